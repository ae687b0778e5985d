"""The units that each rule adds to a board."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import isqrt

from ninefold.geometry import Cell, Unit, UnitKind

Units = tuple[Unit, ...]


def numbered(kind: UnitKind, groups: Iterable[Iterable[Cell]]) -> Units:
    return tuple(Unit(kind, number, tuple(cells)) for number, cells in enumerate(groups, 1))


@cache
def rows(size: int) -> Units:
    return numbered("row", (range(row * size, (row + 1) * size) for row in range(size)))


@cache
def columns(size: int) -> Units:
    return numbered("column", (range(column, size * size, size) for column in range(size)))


@cache
def box_shapes(size: int) -> tuple[tuple[int, int], ...]:
    """Every height and width that a box can have. A prime side has none."""
    return tuple((height, size // height) for height in range(2, size) if size % height == 0)


@cache
def usual_box(size: int) -> tuple[int, int] | None:
    """The squarest box that is no taller than it is wide."""
    return max(((high, wide) for high, wide in box_shapes(size) if high <= wide), default=None)


@cache
def boxes(height: int, width: int) -> Units:
    size = height * width
    return numbered("box", _crossings(_runs(size, height), _runs(size, width), size))


@cache
def diagonals(size: int) -> Units:
    """From the top left, and from the bottom left."""
    falling = (row * size + row for row in range(size))
    rising = (row * size + size - 1 - row for row in range(size))
    return numbered("diagonal", (falling, rising))


@cache
def windows(size: int) -> Units:
    """Windoku's squares, which stand one cell from the edge and from each other."""
    bands = _window_bands(size)
    return numbered("window", _crossings(bands, bands, size))


@cache
def hidden_windows(size: int) -> Units:
    """The units that windoku implies, in the rows and columns that its windows leave out."""
    bands = _window_bands(size)
    gaps = [list(range(0, size, isqrt(size) + 1))]
    groups = _crossings(bands, gaps, size) + _crossings(gaps, bands + gaps, size)
    return numbered("hidden window", groups)


def disjoint_groups(boxes_or_pieces: Units) -> Units:
    """The first cells of all the boxes, their second cells, and so on."""
    places = zip(*(unit.cells for unit in boxes_or_pieces), strict=True)
    return numbered("disjoint group", map(sorted, places))


def _window_bands(size: int) -> list[list[int]]:
    side = isqrt(size)
    return [list(range(start, start + side)) for start in range(1, size - 1, side + 1)]


def _runs(size: int, length: int) -> list[range]:
    return [range(start, start + length) for start in range(0, size, length)]


def _crossings(
    bands: Sequence[Sequence[int]], stacks: Sequence[Sequence[int]], size: int
) -> list[list[Cell]]:
    return [
        [row * size + column for row in band for column in stack]
        for band in bands
        for stack in stacks
    ]
