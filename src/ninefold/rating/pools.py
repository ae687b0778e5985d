"""Every subset of a unit at once. Subsets, fish and wings all ask how few options one has."""

from collections.abc import Iterable
from operator import itemgetter
from typing import TypeAlias

from ninefold.geometry import UNITS, Cell
from ninefold.techniques import Position
from ninefold.techniques.bits import DigitSet

Contents: TypeAlias = tuple[tuple[Cell, ...], tuple[DigitSet, ...]]
"""A unit's cells and their candidates. A move changes few, so results are remembered by these."""

OPTIONS = 0o777
"""A pool is one integer: nine bits of options, and above them the owners that have those."""

_READERS = tuple((unit.cells, itemgetter(*unit.cells)) for unit in UNITS)


def unit_contents(position: Position) -> list[Contents]:
    return [(cells, read(position.candidates)) for cells, read in _READERS]


def pools(members: Iterable[tuple[int, int]]) -> list[int]:
    """Every union of the (owner, options) pairs. Read backwards, it gives their complements."""
    unions = [0]
    for owner, options in members:
        both = owner << 9 | options
        unions += [pool | both for pool in unions]
    return unions


def locked_sets(members: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """The sets of owners that have as many options as members, and share one with the rest.

    >>> locked_sets([(0b001, 0b011), (0b010, 0b011), (0b100, 0b110)])
    [(3, 3)]
    """
    unions = pools(members)
    return [
        (pool >> 9, pool & OPTIONS)
        for pool, rest in zip(unions, reversed(unions), strict=True)
        if 2 * (pool & OPTIONS).bit_count() == pool.bit_count() and pool & rest
    ]
