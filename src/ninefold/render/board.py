"""A board as shapes, in a square with its corner at the origin. `Frame` has its measurements."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ninefold.geometry import Cell
from ninefold.grid import Grid
from ninefold.render.frame import LABEL_SIZE, Frame
from ninefold.render.rules import cages, units
from ninefold.render.shapes import BLACK, FAINT, GREY, Box, Path, Shape, Text, centred
from ninefold.variant import Variant
from ninefold.variant.sentences import rules_line

LABEL_MARGIN = 18
ENTERED = "#1f5fbf"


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
    total_size: float = LABEL_SIZE


PLAIN = Look()
LARGE = Look(33, True, BLACK, 12, BLACK, 1, BLACK, 3.2, 11.5)


def board(
    givens: Grid,
    digits: Grid | None = None,
    notes: Sequence[int] = (),
    look: Look = PLAIN,
    beneath: Iterable[Shape] = (),
) -> Iterator[Shape]:
    """Rules and digits, in reading order. ``notes`` has bit ``d - 1`` for each pencil mark.

    The shapes ``beneath`` lie over the shading, and under the lines and digits.
    """
    variant, digits = givens.variant, digits or givens
    frame = Frame.of(variant)
    # Where a board holds more than the givens, weight tells them apart without colour.
    bold = look.bold_givens or digits != givens
    size = min(look.digit_size, 26) if frame.labelled else look.digit_size
    yield from _shading(variant)
    yield from beneath
    yield from _lines(variant, look)
    for cell, (given, digit) in enumerate(zip(givens, digits, strict=True)):
        if given:
            yield _digit(frame, cell, variant.symbol(given), size, BLACK, bold)
        elif digit:
            yield _digit(frame, cell, variant.symbol(digit), size, look.entry_colour, False)
        elif notes:
            yield from _notes(frame, cell, notes[cell], variant.symbols, look)


@lru_cache(maxsize=256)
def caption(variant: Variant, child: bool = False) -> str:
    """The rules, and how to read their drawing."""
    return " ".join([rules_line(variant, child=child), *cages.legend(variant)])


def labels(frame: Frame) -> Iterator[Text]:
    """Row and column numbers in the margin, for texts that name cells."""
    for column in range(frame.size):
        yield centred((frame.centre(column)[0], -9), f"C{column + 1}", 10, GREY)
    for row in range(frame.size):
        size = 10 if row < 9 else 8.5
        yield centred((-10.5, frame.centre(row * frame.size)[1]), f"R{row + 1}", size, GREY)


@lru_cache(maxsize=1 << 14)
def _digit(frame: Frame, cell: Cell, symbol: str, size: float, colour: str, bold: bool) -> Text:
    return centred(frame.digit_centre(cell), symbol, size, colour, bold)


@lru_cache(maxsize=1 << 16)
def _notes(frame: Frame, cell: Cell, mask: int, symbols: str, look: Look) -> list[Text]:
    size = look.note_size * frame.note_scale
    return [
        centred(frame.note_centre(cell, digit), symbol, size, look.note_colour)
        for digit, symbol in enumerate(symbols, 1)
        if mask >> digit - 1 & 1
    ]


@lru_cache(maxsize=64)
def _shading(variant: Variant) -> tuple[Shape, ...]:
    return tuple(units.shading(variant))


@lru_cache(maxsize=64)
def _lines(variant: Variant, look: Look) -> tuple[Shape, ...]:
    side = Frame.of(variant).side
    heavy = units.box_lines(variant)
    return (
        *units.markings(variant),
        Path(units.cell_lines(variant), look.cell_line_colour, look.cell_line),
        *([Path(heavy, BLACK, look.box_line)] if heavy else []),
        Box(0, 0, side, side, stroke=BLACK, weight=look.box_line * 1.3),
        *cages.shapes(variant, look.cell_line, look.total_size),
    )
