"""Units on a board: the lines of cells, boxes and pieces, the diagonals, and shaded areas."""

from collections.abc import Iterable, Iterator

from ninefold.geometry import Cell, Unit
from ninefold.render.frame import CELL, LABEL_SIZE, Frame, closed
from ninefold.render.shapes import GREY, Box, Path, Point, Shape, Text
from ninefold.variant import Variant

_WINDOW = "#e3e6ea"
_DIAGONAL = "#b9bfc9"
_AREAS = ("#d9e7f8", "#fbe3cb", "#dcf0d8", "#ecdff5", "#f9f2c4", "#d4efef")

Runs = tuple[tuple[Point, ...], ...]


def of_kind(variant: Variant, *kinds: str) -> list[Unit]:
    return [unit for unit in variant.units if unit.kind in kinds]


def cell_lines(variant: Variant) -> Runs:
    """The lines between cells, but for those that ``box_lines`` draws from edge to edge."""
    size = variant.size
    high, wide = variant.box or (size, size)
    return _straight(
        size, (n for n in range(size) if n % wide), (n for n in range(size) if n % high)
    )


def box_lines(variant: Variant) -> Runs:
    """The lines around boxes or jigsaw pieces."""
    size = variant.size
    if variant.box:
        high, wide = variant.box
        return _straight(size, range(wide, size, wide), range(high, size, high))
    return tuple(closed(loop) for piece in variant.pieces for loop in Frame(size).outlines(piece))


def shading(variant: Variant) -> Iterator[Shape]:
    """Windows in grey, and each extra unit in a colour. A cell in several has a stripe of each."""
    frame = Frame.of(variant)
    for window in of_kind(variant, "window"):
        yield tint(frame, window.cells, _WINDOW)
    for cell, areas in _areas_by_cell(variant):
        x, y = frame.corner(cell)
        stripe = CELL / len(areas)
        for place, area in enumerate(areas):
            colour = _AREAS[(area.number - 1) % len(_AREAS)]
            yield Box(x + place * stripe, y, stripe, CELL, colour)


def markings(variant: Variant) -> Iterator[Shape]:
    """The diagonals; and, as colours are lost in print, the numbers of several extra units."""
    frame = Frame.of(variant)
    for diagonal in of_kind(variant, "diagonal"):
        left, right = (0, frame.side) if diagonal.number == 1 else (frame.side, 0)
        yield Path((((left, 0), (right, frame.side)),), _DIAGONAL, 1.4)
    for cell, areas in _areas_by_cell(variant) if variant.extra[1:] else ():
        x, y = frame.corner(cell)
        label = "#" + ",".join(str(area.number) for area in areas)
        size = min(0.8 * LABEL_SIZE, 36 / len(label))
        yield Text(x + CELL - 4.5, y + 10, label, size, GREY, anchor="end")


def tint(frame: Frame, cells: Iterable[Cell], colour: str) -> Box | Path:
    """These cells, filled."""
    loops = frame.outlines(tuple(cells))
    if len(loops) == 1 and len(loops[0]) == 4:
        (left, top), _, (right, bottom), _ = loops[0]
        return Box(left, top, right - left, bottom - top, colour)
    return Path(tuple(map(closed, loops)), fill=colour)


def _areas_by_cell(variant: Variant) -> Iterator[tuple[Cell, list[Unit]]]:
    for cell, units in enumerate(variant.units_of if variant.extra else ()):
        if areas := [unit for unit in units if unit.kind == "shaded area"]:
            yield cell, areas


def _straight(size: int, columns: Iterable[int], rows: Iterable[int]) -> Runs:
    side = size * CELL
    down = [((n * CELL, 0), (n * CELL, side)) for n in columns]
    across = [((0, n * CELL), (side, n * CELL)) for n in rows]
    return (*down, *across)
