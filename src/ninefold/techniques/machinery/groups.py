"""Groups of a few owners that have few options between them.

In a naked subset the owners are cells and their options digits; in a hidden one, the reverse. In a
fish the owners are rows and their options columns.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from operator import and_, itemgetter, or_
from typing import TypeAlias

from ninefold.geometry import Unit
from ninefold.techniques.bits import BySet, CellSet, DigitSet, members, set_of, union
from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables

_MOST_LISTED = 9
"""The most owners whose every subset is worth listing."""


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
    if len(owned) > _MOST_LISTED or (pool := reduce(or_, options)).bit_count() != len(owned):
        return True
    if pool >> _MOST_LISTED:
        ranks = members(pool)
        owned = [set_of(map(ranks.index, members(own))) for own in owned]
    full = sum(map(_INSIDE.__getitem__, owned), _ROOM)
    return bool(full & reduce(or_, map(_STRADDLING.__getitem__, owned), 0))


def _for_each_pool(value: Callable[[int], int]) -> int:
    """A small number for each set of options, side by side, so that one sum counts for them all."""
    return sum(value(pool) << _FIELD * pool for pool in range(1 << _MOST_LISTED))


_FIELD, _FULL = 5, 16
_ROOM = _for_each_pool(lambda pool: _FULL - pool.bit_count())
"""A pool's number reaches ``_FULL`` when it has as many owners inside it as it has options."""
_WITH_OPTION = BySet(lambda option: _for_each_pool(lambda pool: pool >> option & 1))
_INSIDE = BySet(lambda own: reduce(and_, [_WITH_OPTION[n] for n in members(own)]))
"""1 for each pool that holds all of an owner's options."""
_STRADDLING = BySet(
    lambda own: _FULL * (union(_WITH_OPTION[n] for n in members(own)) ^ _INSIDE[own])
)
"""``_FULL`` for each pool that holds some of them, but not all."""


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
