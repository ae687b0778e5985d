"""Checking what a ``Variant`` is made from, and bringing equal rules to one form."""

import re
from collections.abc import Hashable, Iterable
from functools import cache
from math import isqrt
from operator import index
from typing import Literal, TypeAlias

from ninefold.errors import UnreadableError
from ninefold.geometry import Cell
from ninefold.variant import units
from ninefold.variant.units import Units

SIZES = range(4, 17)
SYMBOLS = "123456789ABCDEFG"
MOST_GROUPS = 256
"""The limit on a puzzle's cages, and again on its extra units."""

RULE_NAMES = ("diagonal", "windoku", "jigsaw", "disjoint", "anti-knight", "anti-king", "killer")
DIAGONALS = ("falling-diagonal", "rising-diagonal")
NEED_DATA = {"jigsaw": "pieces", "killer": "cages"}

Groups: TypeAlias = tuple[tuple[Cell, ...], ...]
Box: TypeAlias = tuple[int, int]


def checked_size(size: int) -> int:
    if not hasattr(size, "__index__") or size not in SIZES:
        raise UnreadableError(f"a grid's side is from 4 to 16, not {size!r:.20}")
    return int(size)


def rule_names(names: str | Iterable[str]) -> set[str]:
    """The rules that a list names, such as ``"diagonal,anti-king"``."""
    words = names.replace(",", " ").split() if isinstance(names, str) else names
    found = {str(word).lower() for word in words} - {"classic"}
    for name in sorted(found.difference(RULE_NAMES, DIAGONALS)):
        raise UnreadableError(f"{name!r:.40} is not a rule; choose from {', '.join(RULE_NAMES)}")
    return found


@cache
def cell_names(size: int) -> tuple[str, ...]:
    numbers = range(1, size + 1)
    return tuple(f"R{row}C{column}" for row in numbers for column in numbers)


def checked_box(size: int, box: Box | Literal["usual"] | None) -> Box | None:
    if box is None or box == "usual":
        return units.usual_box(size) if box else None
    if tuple(box) not in units.box_shapes(size):
        raise UnreadableError(f"boxes of {box!r:.20} do not tile a {size}x{size} grid")
    return int(box[0]), int(box[1])


def boxes_of(box: Box | None, pieces: Groups) -> Units:
    return units.boxes(*box) if box else units.numbered("piece", pieces)


def box_or_pieces(size: int, labels: Iterable[Hashable]) -> tuple[Box | None, Groups]:
    """Pieces that are plain boxes become boxes."""
    by_label: dict[Hashable, list[Cell]] = {}
    for cell, label in enumerate(labels):
        by_label.setdefault(label, []).append(cell)
    if (count := sum(map(len, by_label.values()))) != size * size:
        raise UnreadableError(f"the pieces cover {count} cells, and the grid has {size * size}")
    pieces = tuple(map(tuple, by_label.values()))
    for piece in pieces:
        if len(piece) != size:
            place = cell_names(size)[piece[0]]
            raise UnreadableError(f"the piece at {place} has {len(piece)} cells, not {size}")
    for shape in units.box_shapes(size):
        if pieces == tuple(box.cells for box in units.boxes(*shape)):
            return shape, ()
    return None, pieces


def checked_group(size: int, cells: Iterable[Cell], what: str) -> tuple[Cell, ...]:
    group = tuple(sorted(map(index, cells)))  # NumPy's integers would overflow in a mask.
    if not group or group[0] < 0 or group[-1] >= size * size:
        raise UnreadableError(f"{what} needs cells, all of them on the {size}x{size} grid")
    if len(set(group)) < len(group) or len(group) > size:
        fault = "names a cell twice" if len(set(group)) < len(group) else f"has over {size} cells"
        raise UnreadableError(f"{what} at {cell_names(size)[group[0]]} {fault}")
    return group


def checked_total(total: int | None) -> int | None:
    if total is not None and not (hasattr(total, "__index__") and 0 <= total < 1000):
        raise UnreadableError(f"a cage's total is a whole number below 1000, not {total!r:.20}")
    return int(total) if total else None


def checked_symbols(size: int, symbols: str | None) -> str:
    if symbols is None:
        return SYMBOLS[:size]
    if len(set(symbols)) != size or not re.fullmatch(f"[0-9A-Za-z]{{{size}}}", symbols):
        raise UnreadableError(f"{symbols!r:.40} is not {size} different letters or figures")
    return symbols


def units_by_rule(size: int, boxes: Units, names: Iterable[str]) -> dict[str, Units]:
    """The units that each of the named rules adds, if this board can have them."""
    found: dict[str, Units] = {}
    for name in names:
        if name == "diagonal":
            found[name] = units.diagonals(size)
        elif name in DIAGONALS:
            found[name] = (units.diagonals(size)[DIAGONALS.index(name)],)
        elif name == "windoku" and isqrt(size) ** 2 == size:
            found[name] = units.windows(size)
        elif name == "disjoint" and boxes:
            found[name] = units.disjoint_groups(boxes)
    return found


def names_and_extra(
    size: int, names: set[str], extra: set[tuple[Cell, ...]], boxes: Units
) -> tuple[set[str], Groups]:
    """The rules, with a name for any that the extra units spell out; and the units left over."""
    if "windoku" in names and isqrt(size) ** 2 != size:
        raise UnreadableError(f"windoku needs a side of 4, 9 or 16, not {size}")
    if "disjoint" in names and not boxes:
        raise UnreadableError(f"disjoint groups need boxes, and this {size}x{size} grid has none")
    if extra:
        for name, group in units_by_rule(size, boxes, (*DIAGONALS, *RULE_NAMES)).items():
            spelled = {unit.cells for unit in group}
            if name in names or spelled <= extra:
                names.add(name)
                extra -= spelled
    if "diagonal" in names or names.issuperset(DIAGONALS):
        names = names.difference(DIAGONALS) | {"diagonal"}
    return names, tuple(sorted(extra))
