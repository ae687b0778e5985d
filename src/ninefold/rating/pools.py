"""Every subset of a unit at once.

An *owner* has some *options*: a cell has digits, and in a fish a row has columns. Subsets, fish and
wings all look for a few owners that have few options between them. A *pool* is such a group.
"""

from collections.abc import Iterable
from operator import itemgetter
from typing import TypeAlias

from ninefold.geometry import Cell
from ninefold.rating.classic import TABLES
from ninefold.techniques import Position
from ninefold.techniques.bits import DigitSet, every_union

Contents: TypeAlias = tuple[tuple[Cell, ...], tuple[DigitSet, ...]]
"""A unit's cells and their candidates. A move changes few, so results are remembered by these."""

OPTION_BITS = 9
"""A pool is one integer: this many bits for its options, and above them bits for its owners."""
OPTIONS = (1 << OPTION_BITS) - 1

_READERS = tuple((unit.cells, itemgetter(*unit.cells)) for unit in TABLES.units)


def unit_contents(position: Position) -> list[Contents]:
    return [(cells, read(position.candidates)) for cells, read in _READERS]


def pools(members: Iterable[tuple[int, int]]) -> list[int]:
    """A pool for each subset of these owners, each given with its options.

    The nth pool from the end has just the owners that the nth from the start lacks.
    """
    return every_union([owner << OPTION_BITS | options for owner, options in members])


def locked_sets(members: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """The groups of n owners with n options, where some other owner has one of those options.

    >>> locked_sets([(0b001, 0b011), (0b010, 0b011), (0b100, 0b110)])
    [(3, 3)]
    """
    unions = pools(members)
    found = []
    for pool, other_owners in zip(unions, reversed(unions), strict=True):
        if pool & other_owners:
            owners, options = pool >> OPTION_BITS, pool & OPTIONS
            if owners.bit_count() == options.bit_count():
                found.append((owners, options))
    return found
