"""A puzzle book as pages: the puzzles, then a walkthrough, then the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ninefold.errors import UnreadableError
from ninefold.grid import Grid
from ninefold.hints import explain
from ninefold.levels import LEVELS, Level
from ninefold.render.board import LARGE, PLAIN, board, caption
from ninefold.render.evidence import KEY
from ninefold.render.frame import Frame
from ninefold.render.panels import Strip
from ninefold.render.prose import Measure, set_lines, wrapped
from ninefold.render.shapes import (
    BLACK,
    FAINT,
    GREY,
    INK,
    Block,
    Group,
    Path,
    Picture,
    Shape,
    Text,
    circle,
)
from ninefold.techniques import Position

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}

# Columns and rows, for each number of boards on a page. Only the answer key takes twelve.
_LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
_CAPTION_SIZES = {1: 15, 2: 13, 4: 11.5, 6: 10.5, 12: 9}
_MARGIN = 45
_FOOTER = 30
_GAP = 20
_PANEL_GAP = 12
_TITLE_SIZES = (20, 17, 14, 12)


class Entry(NamedTuple):
    """A puzzle of the book, which has exactly one solution."""

    number: int
    puzzle: Grid
    solution: Grid
    level: Level
    board: Grid
    """The givens, and any digits that came with ``candidates``."""
    candidates: Sequence[int] | None
    """Those that the input gave."""

    def notes(self) -> Sequence[int]:
        """The candidates given, or else all that the digits allow."""
        return self.candidates or Position.of(self.puzzle).candidates


@dataclass(frozen=True, kw_only=True)
class Style:
    title: str = ""
    paper: str = "a4"
    per_page: int = 4
    large: bool = False
    candidates: bool = False
    answers: bool = False
    walkthrough: int | None = None
    """The number of the puzzle to solve step by step."""


class Book:
    """Lays entries out in a style, for a font that is known only by its ``measure``."""

    def __init__(self, entries: Sequence[Entry], style: Style, measure: Measure) -> None:
        self._entries, self._style, self._measure = entries, style, measure
        self._paper_width, self._paper_height = PAPERS[style.paper]
        self._width = self._paper_width - 2 * _MARGIN
        self._title_size, self._title_lines = self._fitted_title()
        self._rule = _MARGIN + 1.25 * self._title_size * len(self._title_lines)
        self._top = self._rule + _GAP
        self._height = self._paper_height - self._top - _FOOTER - _GAP
        self._text_size = 16 if style.large else 10

    def pages(self) -> Iterator[Picture]:
        """Every page. The first of each part has the part's name for its title."""
        style = self._style
        parts = {"Puzzles": self._sheets(style.per_page, solved=False)}
        if style.walkthrough:
            entry = self._entries[style.walkthrough - 1]
            parts[f"Puzzle {entry.number}, step by step"] = self._walkthrough(entry)
        if style.answers:
            parts["Answers"] = self._sheets(4 if style.large else 12, solved=True)
        number = 0
        for name, bodies in parts.items():
            for index, body in enumerate(bodies):
                number += 1
                shapes = [*self._head(name), Group(_MARGIN, self._top, body), self._folio(number)]
                yield Picture(self._paper_width, self._paper_height, shapes, "" if index else name)

    def _fitted_title(self) -> tuple[float, list[str]]:
        """The largest size at which the title takes one line; failing that, up to three."""
        title = self._style.title or "Sudoku"
        room = self._width - 4 * _GAP - (80 if self._style.walkthrough else 0)
        for size in _TITLE_SIZES:
            lines = list(wrapped(title, room, size, self._measure, bold=True))
            if len(lines) == 1 and self._measure(title, size, True) <= room:
                return size, lines
        if len(lines) > 3 or any(self._measure(line, size, True) > room for line in lines):
            raise UnreadableError("the title is too long: it must fit on three lines of the page")
        return size, lines

    def _head(self, part: str) -> Iterator[Shape]:
        right, baseline = _MARGIN + self._width, self._rule - 9
        for above, line in reversed(list(enumerate(reversed(self._title_lines)))):
            y = baseline - 1.25 * self._title_size * above
            yield Text(_MARGIN, y, line, self._title_size, BLACK, bold=True)
        if part != "Puzzles":
            yield Text(right, baseline, part, 14 if self._style.large else 12, INK, anchor="end")
        yield Path((((_MARGIN, self._rule), (right, self._rule)),), FAINT, 0.6)

    def _folio(self, number: int) -> Text:
        x, y = self._paper_width / 2, self._paper_height - _FOOTER + 4
        return Text(x, y, str(number), self._text_size - 1, GREY, anchor="middle")

    def _sheets(self, per_page: int, solved: bool) -> Iterator[list[Shape]]:
        """Boards as large as will fit, with the spare height shared out around the rows."""
        columns, rows = _LAYOUTS[per_page]
        size = _CAPTION_SIZES[per_page] + 4 * self._style.large
        heading = 1.5 * size
        side = (self._width - _GAP * (columns - 1)) / columns
        room = (self._height - 0.8 * _GAP * (rows - 1)) / rows - heading
        narrowest = min(side, 0.8 * room)
        under = (
            0.0 if solved else max(self._rules(e, narrowest, size).height for e in self._entries)
        )
        side = min(side, room - under)
        spare = self._height - rows * (side + heading + under)
        between = min(spare / max(rows - 1, 1), 2.5 * _GAP)
        top = (spare - between * (rows - 1)) / 3 + heading
        gap = min((self._width - columns * side) / max(columns - 1, 1), 2.2 * _GAP)
        left = (self._width - columns * side - gap * (columns - 1)) / 2
        for first in range(0, len(self._entries), per_page):
            sheet: list[Shape] = []
            for place, entry in enumerate(self._entries[first : first + per_page]):
                row, column = divmod(place, columns)
                x, y = left + column * (side + gap), top + row * (side + heading + under + between)
                sheet.append(Group(x, y, list(self._caption(entry, side, size, solved))))
                scale = side / Frame.of(entry.puzzle.variant).side
                sheet.append(Group(x, y, self._board(entry, solved), scale))
                if not solved:
                    sheet.append(Group(x, y + side + 4, self._rules(entry, side, size).shapes))
            yield sheet

    def _caption(self, entry: Entry, side: float, size: float, solved: bool) -> Iterator[Shape]:
        """The number and, on a puzzle, its level in a word and as one to four full dots."""
        baseline = -0.6 * size
        yield Text(0, baseline, f"Puzzle {entry.number}", size, BLACK, bold=True)
        if not solved:
            pitch, radius = 0.66 * size, 0.22 * size
            dots = side - radius - pitch * (len(LEVELS) - 1)
            yield Text(dots - pitch, baseline, entry.level.title(), 0.92 * size, anchor="end")
            for rank in range(len(LEVELS)):
                fill = INK if rank <= LEVELS.index(entry.level) else None
                yield circle((dots + rank * pitch, baseline - 0.31 * size), radius, fill, INK)

    def _rules(self, entry: Entry, width: float, size: float) -> Block:
        variant = entry.puzzle.variant
        if variant.is_classic:
            return Block(0, [])
        return set_lines(caption(variant), width, 0.72 * size, self._measure)

    def _board(self, entry: Entry, solved: bool) -> list[Shape]:
        look = LARGE if self._style.large else PLAIN
        if solved:
            look = look._replace(digit_size=max(look.digit_size, 28), entry_colour=INK)
            return list(board(entry.puzzle, entry.solution, look=look))
        if self._style.candidates:
            return list(board(entry.puzzle, entry.board, entry.notes(), look))
        return list(board(entry.puzzle, look=look))

    def _walkthrough(self, entry: Entry) -> Iterator[list[Shape]]:
        """Three panels to a page, or in large print one, above the key to their marks."""
        size = 0.8 * self._text_size
        lines = list(wrapped(KEY, self._width, size, self._measure))
        height = self._height - 1.3 * size * len(lines)
        key: list[Shape] = [
            Text(0, height + 4 + 1.3 * size * number, line, size, GREY)
            for number, line in enumerate(lines, 1)
        ]
        side = 0.8 * self._width if self._style.large else (height - 2 * _PANEL_GAP) // 3
        frame = Frame.of(entry.puzzle.variant)
        strip = Strip(self._width, side, self._text_size, self._measure, height, frame)
        sheet: list[Shape] = []
        y = 0.0
        for panel in strip.panels(explain(entry.puzzle).steps):
            if sheet and y + panel.height > height:
                yield sheet + key
                sheet, y = [], 0
            sheet.append(Group(0, y, panel.shapes))
            y += panel.height + _PANEL_GAP
        if sheet:
            yield sheet + key
