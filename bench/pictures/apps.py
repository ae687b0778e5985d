"""Made-up apps and printed pages as HTML, drawn by a browser and not by the training's code."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from ninefold.variant import CLASSIC
from training.drawing.games import Game

_CSS = Path(__file__).with_name("looks.css").read_text(encoding="utf-8")
_PROSE = "Fill the grid so that every row, column and box holds the digits 1 to 9. No 24, page 7. "


def app(random: Random, game: Game, look: str, width: int) -> str:
    """A screen in one of the looks of looks.css: a title, the board, and a row of keys."""
    layout = random.choice(("slots", "slots", "slots", "corners", "centre", "top"))
    noted = random.choice((0, 0, 0.2, 0.9))
    picked = game.picked

    def cell(at: int) -> str:
        digit = game.board[at]
        kinds = {
            "given": game.givens[at],
            "own": digit and not game.givens[at],
            "wrong": at in game.mistakes,
            "picked": at == picked,
            "peer": picked is not None and at in CLASSIC.peers[picked],
            "same": picked is not None and digit and digit == game.board[picked],
        }
        inside = digit or (_notes(random, layout) if random.random() < noted else "")
        return (
            f'<p id="{at}" class="{" ".join(kind for kind in kinds if kinds[kind])}">{inside}</p>'
        )

    board = min(width, 520) - random.choice((4, 12, 24, 40))
    keys = "".join(f"<b>{digit}</b>" for digit in range(1, 10))
    return f"""<style>{_CSS}</style>
        <body class="{look}" style="--board: {board}px; --pad: {random.choice((4, 12, 40))}px">
        <header><span>9:41</span><span>5G 87%</span></header>
        <nav><span>Medium</span><span>Mistakes: 1/3</span><span>12:58</span></nav>
        {_board([cell(at) for at in range(81)])}<footer>{keys}</footer>
        <nav><span>Undo</span><span>Erase</span><span>Notes</span><span>Hint</span></nav>"""


def printed(random: Random, game: Game, others: Sequence[Game], width: int) -> str:
    """The middle of a page: the puzzle among columns of text and parts of other puzzles."""
    board = round(width * random.uniform(0.5, 0.7))
    shade = random.choice(("none", "none", "none", "#ddd", "#cfe0ee", "#f3dfc0"))

    def puzzle(it: Game) -> str:
        return _board([f"<p>{digit or ''}</p>" for digit in it.givens])

    around = [puzzle(it) for it in others] + [_PROSE * 22] * (8 - len(others))
    random.shuffle(around)
    around.insert(4, puzzle(game))
    return f"""<style>{_CSS}
        body {{
          --board: {board}px; --pad: 0; --size: {random.uniform(0.55, 0.9)};
          --paper: {random.choice(("#fff", "#f4efe2", "#dedbd2", "#f6dcc8"))};
          --thin: {random.choice(("#222", "#555", "#aaa"))};
          --thick: {random.choice(("#222", "#222", "#1b4f8f", "#a22"))};
          display: grid; grid: repeat(3, {board}px) / repeat(3, {board}px); place-content: center;
          gap: {random.randint(25, 70)}px; height: {width}px; overflow: hidden; font-size: 22px;
        }}
        div {{ overflow: hidden }}
        main {{ --rule: {random.randint(2, 6)}px; gap: var(--rule); padding: var(--rule) }}
        p {{ font-weight: {random.choice((400, 700))} }}
        section:nth-child(even) p {{ background: {shade.replace("none", "var(--paper)")} }}
        </style><body>{"".join(f"<div>{part}</div>" for part in around)}"""


def _board(cells: Sequence[str]) -> str:
    corners = [27 * band + 3 * stack for band in range(3) for stack in range(3)]
    boxes = ("".join(cells[at + 9 * y + x] for y in range(3) for x in range(3)) for at in corners)
    return f"<main>{''.join(f'<section>{box}</section>' for box in boxes)}</main>"


def _notes(random: Random, layout: str) -> str:
    most = 6 if layout == "slots" else 4
    digits = sorted(random.sample(range(1, 10), random.randint(1, most)))
    shown = [it if it in digits else "" for it in range(1, 10)] if layout == "slots" else digits
    marks = "".join(f"<span>{it}</span>" for it in shown)
    return f'<small class="{layout}"><span style="display: {_FLOW[layout]}">{marks}</span></small>'


_FLOW = {"slots": "contents", "corners": "contents", "centre": "inline", "top": "inline"}
