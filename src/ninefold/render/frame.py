"""Where things lie on a board: its cells, its pencil marks, and the outlines of sets of cells."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from ninefold.geometry import Cell, Digit
from ninefold.render.shapes import Point
from ninefold.variant import Variant

CELL = 40
LABEL_SIZE = 8.6
"""Of what is written in a cell's corner, such as a cage's total."""

_USUAL_PITCH = 11.6
_ROOM_FOR_NOTES = 3 * _USUAL_PITCH
_ROOM_UNDER_A_LABEL = 24.6

_Corner = tuple[int, int]


class Frame(NamedTuple):
    """A board's measurements, in a square with its corner at the origin."""

    size: int
    labelled: bool = False
    """Whether the top of each cell is kept clear for labels."""

    @classmethod
    def of(cls, variant: Variant) -> "Frame":
        return cls(variant.size, bool(variant.cages or variant.extra[1:]))

    @property
    def side(self) -> int:
        return self.size * CELL

    @property
    def note_scale(self) -> float:
        """The size of pencil marks, beside those of a classic board."""
        room = _ROOM_UNDER_A_LABEL if self.labelled else _ROOM_FOR_NOTES
        pitch = min(room / self._note_rows, _ROOM_FOR_NOTES / self._note_columns)
        return min(pitch / _USUAL_PITCH, 1)

    def corner(self, cell: Cell) -> Point:
        """The cell's top left."""
        row, column = divmod(cell, self.size)
        return column * CELL, row * CELL

    def centre(self, cell: Cell) -> Point:
        x, y = self.corner(cell)
        return x + CELL / 2, y + CELL / 2

    def digit_centre(self, cell: Cell) -> Point:
        x, y = self.centre(cell)
        return x, y + 2 * self.labelled

    def note_centre(self, cell: Cell, digit: Digit) -> Point:
        """Where a pencil mark sits: in rows, as 1 to 9 do on a telephone."""
        x, y = self.centre(cell)
        down, across = divmod(digit - 1, self._note_columns)
        pitch = _USUAL_PITCH * self.note_scale
        spacing = max(pitch, 28 / self._note_columns)
        if self.labelled:
            y, spacing = y + 3.6, min(spacing, 30 / self._note_columns)
        return (
            x + (across - (self._note_columns - 1) / 2) * spacing,
            y + (down - (self._note_rows - 1) / 2) * pitch,
        )

    def outlines(self, cells: Collection[Cell], inset: float = 0) -> list[list[Point]]:
        """The corners of each loop that bounds the cells, ``inset`` inside their edge.

        An outer loop runs clockwise from the top left corner of its first cell.
        """
        return [list(_moved_in(loop, inset)) for loop in _loops(tuple(cells), self.size)]

    def parts(self, cells: Collection[Cell]) -> list[list[Cell]]:
        """The cells in sets that hang together by their sides, each in reading order."""
        waiting = set(cells)
        parts = []
        while waiting:
            part = [min(waiting)]
            waiting.remove(part[0])
            for cell in part:
                joined = {other for other in waiting if self._share_a_side(cell, other)}
                waiting -= joined
                part.extend(joined)
            parts.append(sorted(part))
        return parts

    def _share_a_side(self, first: Cell, second: Cell) -> bool:
        (x, y), (other_x, other_y) = self.corner(first), self.corner(second)
        return abs(x - other_x) + abs(y - other_y) == CELL

    @property
    def _note_columns(self) -> int:
        return max(3, ceil(sqrt(self.size))) if self.size > 4 else 2

    @property
    def _note_rows(self) -> int:
        return ceil(self.size / self._note_columns)


def closed(loop: list[Point]) -> tuple[Point, ...]:
    """A loop as a run that starts and ends within a side, so that every corner is drawn whole."""
    (x, y), (next_x, next_y) = loop[:2]
    start = (x + next_x) / 2, (y + next_y) / 2
    return (start, *loop[1:], loop[0], start)


@lru_cache(maxsize=4096)
def _loops(cells: tuple[Cell, ...], size: int) -> list[list[_Corner]]:
    """Walk each cell's sides clockwise. A side that two cells share is walked both ways."""
    sides: set[tuple[_Corner, _Corner]] = set()
    for y, x in (divmod(cell, size) for cell in cells):
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        sides.update(zip(corners, corners[1:] + corners[:1], strict=True))
    border = {(start, end) for start, end in sides if (end, start) not in sides}
    loops = []
    while border:
        first = side = min(border, key=lambda side: (side[0][::-1], side[1][::-1]))
        loop = []
        while True:
            (x, y), (end_x, end_y) = side
            dx, dy = end_x - x, end_y - y
            # Turning right first keeps apart two cells that touch only at a corner.
            turns = ((-dy, dx), (dx, dy), (dy, -dx))
            onward = [(side[1], (end_x + across, end_y + down)) for across, down in turns]
            side = next(each for each in onward if each in border)
            border.remove(side)
            if side != onward[1]:
                loop.append(side[0])
            if side == first:
                break
        loops.append(loop[-1:] + loop[:-1])
    return loops


def _moved_in(loop: list[_Corner], inset: float) -> Iterator[Point]:
    """Each corner moved to the right of both its sides, where the cells are."""
    for at, (x, y) in enumerate(loop):
        (last_x, last_y), (next_x, next_y) = loop[at - 1], loop[(at + 1) % len(loop)]
        yield x * CELL - inset * _sign(next_y - last_y), y * CELL + inset * _sign(next_x - last_x)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
