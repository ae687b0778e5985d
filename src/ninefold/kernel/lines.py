"""Gathering the puzzles of lines that have one shape. kernel/lines/gather.cpp draws a shape."""

from typing import NamedTuple

from ninefold.kernel.library import BYTES, INT, SIZE, bind, pointer_to

# A glance at so many line ends spares a short run from making room for the whole text.
_GLANCE = 64
_gather = bind("nf_gather", SIZE, BYTES, SIZE, SIZE, BYTES, SIZE, SIZE, INT, BYTES)


class Shape(NamedTuple):
    """The bytes that a line may have in each column, and the column where its cells start."""

    bounds: bytes
    offset: int
    needs_blank: bool

    @property
    def width(self) -> int:
        return len(self.bounds) // 4


def gather(text: bytes, start: int, shape: Shape) -> bytearray:
    """The cells of the lines from ``start`` that fit the shape, up to the first that does not."""
    width = shape.width
    if not (0 <= start <= len(text) and 0 <= shape.offset <= width - 81):
        raise ValueError("the cells lie outside the line, or the line outside the text")
    most = (len(text) - start) // width
    if text[start + width - 1 : start + _GLANCE * width : width] != b"\n" * _GLANCE:
        most = min(most, _GLANCE)
    cells = bytearray(81 * most)
    room = pointer_to(cells)
    taken = _gather(text, start, most, shape.bounds, width, shape.offset, shape.needs_blank, room)
    del room  # The array cannot shrink while it is pointed to.
    del cells[81 * taken :]
    return cells
