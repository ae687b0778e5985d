"""A card: one board, under its heading and above its rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ninefold.formats import Record
from ninefold.grid import Grid
from ninefold.levels import LEVELS, Level
from ninefold.render.board import LARGE, PLAIN, Look, board, caption, labels
from ninefold.render.book import qr
from ninefold.render.book.style import Entry, Style
from ninefold.render.frame import LABEL_SIZE, Frame
from ninefold.render.prose import shortened
from ninefold.render.shapes import BLACK, FAINT, INK, Shape, Text, circle

_SMALLEST_TOTAL = 4.5
"""In points. An answer's cages are left out if their totals would be smaller."""


class Card(NamedTuple):
    heading: str
    givens: Grid
    digits: Grid | None = None
    notes: Sequence[int] = ()
    level: Level | None = None
    aside: str = ""
    """Stands opposite the heading, if there is no level."""
    rules: str = ""
    reference: str = ""
    link: str = ""
    is_answer: bool = False
    has_labels: bool = False


def puzzle_card(entry: Entry, style: Style) -> Card:
    puzzle = entry.puzzle
    card = Card(f"Puzzle {entry.number}", puzzle, level=entry.level)
    if not puzzle.variant.is_classic:
        card = card._replace(rules=caption(puzzle.variant))
    if not entry.level:
        card = card._replace(rules=f"{card.rules} Each cell holds one of its small digits.".strip())
    if style.candidates or not entry.level:
        card = card._replace(digits=entry.board, notes=entry.notes())
    # The game has no pencil-mark puzzles.
    if style.site and entry.level:
        bare = puzzle._with(bytes(puzzle)) if isinstance(puzzle, Record) else puzzle
        card = card._replace(link=qr.link_to(bare, style.site))
    return card


def answer_card(entry: Entry) -> Card:
    return Card(f"Puzzle {entry.number}", entry.puzzle, entry.solution, is_answer=True)


def heading_of(card: Card, width: float, size: float, style: Style) -> Iterator[Shape]:
    """Above the origin: the heading, and opposite it the level, in a word and as full dots."""
    baseline, right = -0.6 * size, width
    if card.level:
        pitch = 0.66 * size
        right -= 0.22 * size + pitch * len(LEVELS)
    aside = card.level.title() if card.level else card.aside
    room = right - style.measure(aside, 0.92 * size, False) - 0.4 * size
    heading, heading_size = shortened(card.heading, room, size, style.measure)
    yield Text(0, baseline, heading, heading_size, BLACK, bold=True)
    if aside:
        yield Text(right, baseline, aside, 0.92 * size, anchor="end")
    if card.level:
        yield from dots(card.level, right + pitch, baseline - 0.31 * size, size)


def dots(level: Level, x: float, y: float, size: float) -> Iterator[Shape]:
    """Four dots from (x, y), with one filled for Easy and all for Expert."""
    for rank in range(len(LEVELS)):
        fill = INK if rank <= LEVELS.index(level) else None
        yield circle((x + rank * 0.66 * size, y), 0.22 * size, fill, INK)


def board_of(card: Card, scale: float, style: Style, thinnest: float) -> list[Shape]:
    """The board, to be drawn at ``scale`` with no line under ``thinnest`` points."""
    givens, digits, variant = card.givens, card.digits, card.givens.variant
    look = _weighted(LARGE if style.large else PLAIN, variant.size, thinnest / scale)
    if variant.cages and not card.is_answer:  # Heavy lines would swamp the dashes beside them.
        look = look._replace(box_line=min(look.box_line, 2.2), cell_line_colour=FAINT)
    if card.notes:
        look = look._replace(total_size=LABEL_SIZE)
    if card.is_answer and digits:
        look = look._replace(digit_size=max(look.digit_size, 28), entry_colour=INK)
        if variant.cages and (thinnest or scale * look.total_size < _SMALLEST_TOTAL):
            uncaged = variant.replace(cages=())
            givens, digits = Grid._of(bytes(givens), uncaged), Grid._of(bytes(digits), uncaged)
    shapes = list(board(givens, digits, card.notes, look))
    return [*shapes, *labels(Frame.of(variant))] if card.has_labels else shapes


def _weighted(look: Look, size: int, thinnest: float) -> Look:
    """A small grid is drawn large, so its lines are made finer to match a classic one's."""
    fineness = min(size / 9, 1)
    cell_line = max(look.cell_line * fineness, thinnest)
    return look._replace(
        cell_line=round(cell_line, 2),
        box_line=round(max(look.box_line * fineness, 2 * cell_line), 2),
    )
