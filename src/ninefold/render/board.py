"""A board as shapes, in a square of side `SIDE` with its corner at the origin."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ninefold.geometry import COLUMN_OF, COLUMNS, DIGITS, ROW_OF, ROWS, Cell, Digit
from ninefold.grid import Grid
from ninefold.render.shapes import BLACK, FAINT, GREY, Box, Path, Point, Shape, Text, centred

CELL = 40
SIDE = 9 * CELL
LABEL_MARGIN = 18
ENTERED = "#1f5fbf"

_NOTE_PITCH = 11.6


class Look(NamedTuple):
    """The weight of a board's digits and lines."""

    digit_size: float = 25
    bold_givens: bool = False
    entry_colour: str = ENTERED
    note_size: float = 10
    note_colour: str = GREY
    cell_line: float = 0.6
    cell_line_colour: str = FAINT
    box_line: float = 1.9


PLAIN = Look()
LARGE = Look(33, True, BLACK, 12, BLACK, 1, BLACK, 3.2)


def board(
    givens: Grid, digits: Grid | None = None, notes: Sequence[int] = (), look: Look = PLAIN
) -> Iterator[Shape]:
    """Lines and digits, in reading order. ``notes`` has bit ``d - 1`` for each pencil mark."""
    digits = digits or givens
    # Where a board holds more than the givens, weight tells them apart without colour.
    bold = look.bold_givens or digits != givens
    yield from _lines(look)
    for cell, (given, digit) in enumerate(zip(givens, digits, strict=True)):
        if given:
            yield _digit(cell, given, look.digit_size, BLACK, bold)
        elif digit:
            yield _digit(cell, digit, look.digit_size, look.entry_colour, False)
        elif notes:
            yield from _notes(cell, notes[cell], look.note_size, look.note_colour)


def labels() -> Iterator[Text]:
    """Row and column numbers in the margin, for texts that name cells."""
    for column in COLUMNS:
        yield centred((centre(column.cells[0])[0], -9), f"C{column.number}", 10, GREY)
    for row in ROWS:
        yield centred((-10.5, centre(row.cells[0])[1]), f"R{row.number}", 10, GREY)


def tint(cells: Iterable[Cell], colour: str) -> Box:
    """The rectangle that spans these cells, filled."""
    across, down = zip(*map(centre, cells), strict=True)
    left, top = min(across) - CELL / 2, min(down) - CELL / 2
    return Box(left, top, max(across) + CELL / 2 - left, max(down) + CELL / 2 - top, colour)


def centre(cell: Cell) -> Point:
    return (COLUMN_OF[cell].number - 0.5) * CELL, (ROW_OF[cell].number - 0.5) * CELL


def note_centre(cell: Cell, digit: Digit) -> Point:
    """Where a pencil mark sits: 1 to 9 as on a telephone."""
    x, y = centre(cell)
    down, across = divmod(digit - 1, 3)
    return x + (across - 1) * _NOTE_PITCH, y + (down - 1) * _NOTE_PITCH


@cache
def _digit(cell: Cell, digit: Digit, size: float, colour: str, bold: bool) -> Text:
    return centred(centre(cell), str(digit), size, colour, bold)


@cache
def _notes(cell: Cell, mask: int, size: float, colour: str) -> list[Text]:
    return [_note(cell, digit, size, colour) for digit in DIGITS if mask >> digit - 1 & 1]


@cache
def _note(cell: Cell, digit: Digit, size: float, colour: str) -> Text:
    return centred(note_centre(cell, digit), str(digit), size, colour)


@cache
def _lines(look: Look) -> tuple[Shape, ...]:
    def rules(*offsets: int) -> tuple[tuple[Point, Point], ...]:
        down = [((n * CELL, 0), (n * CELL, SIDE)) for n in offsets]
        across = [((0, n * CELL), (SIDE, n * CELL)) for n in offsets]
        return (*down, *across)

    return (
        Path(rules(1, 2, 4, 5, 7, 8), look.cell_line_colour, look.cell_line),
        Path(rules(3, 6), BLACK, look.box_line),
        Box(0, 0, SIDE, SIDE, stroke=BLACK, weight=look.box_line * 1.3),
    )
