"""Groups of a few owners that have few options between them.

In a naked subset the owners are cells and their options digits; in a hidden one, the reverse. In a
fish the owners are rows and their options columns.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from operator import itemgetter, or_
from typing import TypeAlias

from ninefold.geometry import Unit
from ninefold.techniques.bits import CellSet, DigitSet, members, set_of
from ninefold.techniques.machinery.pools import MOST_OPTIONS, has_contested_pool
from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables


def tight_groups(options: Sequence[tuple[int, int]], size: int) -> list[tuple[int, int]]:
    """Each group of ``size`` owners that have just ``size`` options between them."""
    groups = small_groups([each for each in options if each[1].bit_count() > 1], size)
    return [group for group in groups if group[0].bit_count() == size == group[1].bit_count()]


def small_groups(
    options: Iterable[tuple[int, int]], most: int, start: int = 0
) -> list[tuple[int, int]]:
    """Each group of owners whose options, with those in ``start``, number at most ``most``."""
    groups = [(0, start)]
    for owner, own in options:
        if own.bit_count() <= most:
            groups += [
                (owners | owner, pooled | own)
                for owners, pooled in groups
                if (pooled | own).bit_count() <= most
            ]
    return groups


@lru_cache(maxsize=1 << 12)
def may_hold_tight_group(options: tuple[int, ...]) -> bool:
    """False only if no tight group of any size takes an option from another owner.

    It is remembered for each unit's candidates, so a unit that no step has changed costs nothing.
    """
    owned = list(filter(None, options))
    if len(owned) > MOST_OPTIONS or (pool := reduce(or_, options)).bit_count() != len(owned):
        return True
    if pool >> MOST_OPTIONS:
        # On a large grid, number the few options that are left from 0.
        ranks = members(pool)
        owned = [set_of(map(ranks.index, members(own))) for own in owned]
    return has_contested_pool(owned)


def units_with_groups(position: Position) -> list[tuple[Unit, CellSet]]:
    """The units, boxes first, in which a subset may remove something, with their cells."""
    candidates = position.candidates
    return [
        (unit, cells)
        for unit, cells, read in position.tables.shared(_readers)
        if may_hold_tight_group(read(candidates))
    ]


_Reader: TypeAlias = Callable[[Sequence[DigitSet]], tuple[DigitSet, ...]]


def _readers(tables: Tables) -> list[tuple[Unit, CellSet, _Reader]]:
    return [(unit, cells, itemgetter(*unit.cells)) for unit, cells in tables.boxes_first]
