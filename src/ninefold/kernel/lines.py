"""Gathering the puzzles of lines that have one shape. kernel/lines/gather.cpp draws a shape."""

from typing import NamedTuple

from ninefold.kernel.library import BYTES, INT, SIZE, bind, pointer_to

_gather = bind("nf_gather", SIZE, BYTES, SIZE, SIZE, BYTES, SIZE, SIZE, INT, BYTES)


class Shape(NamedTuple):
    """The bytes that a line may have in each column, and the column where its cells start."""

    bounds: bytes
    offset: int
    needs_blank: bool


def gather(text: bytes, start: int, shape: Shape) -> bytearray:
    """The cells of the lines from ``start`` that fit the shape, up to the first that does not."""
    width = len(shape.bounds) // 4
    if not (0 <= start <= len(text) and 0 <= shape.offset <= width - 81):
        raise ValueError("the cells lie outside the line, or the line outside the text")

    def take(most: int) -> bytearray:
        cells = bytearray(81 * most)
        taken = _gather(
            text, start, most, shape.bounds, width, shape.offset, shape.needs_blank,
            pointer_to(cells),
        )  # fmt: skip
        del cells[81 * taken :]
        return cells

    # A short look comes first, so that a short run does not pay for room for the whole text.
    lines = (len(text) - start) // width
    cells = take(min(lines, 256))
    return take(lines) if len(cells) == 81 * 256 else cells
