"""Counting for every *pool*, or set of up to nine options, at once.

A tally is one integer with a small number for each pool, side by side. Adding two tallies adds all
512 pairs of numbers.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import and_, or_

from ninefold.techniques.bits import BySet, members, union

MOST_OPTIONS = 9
_BITS_OF_A_NUMBER = 5
_FULL = 1 << _BITS_OF_A_NUMBER - 1


def has_contested_pool(owners: Sequence[int]) -> bool:
    """Whether some owners use up a pool of options, of which another owner has some too."""
    filled = sum(map(_INSIDE.__getitem__, owners), _ROOM)
    return bool(filled & reduce(or_, map(_STRADDLING.__getitem__, owners), 0))


def _tally(number_of: Callable[[int], int]) -> int:
    return sum(number_of(pool) << _BITS_OF_A_NUMBER * pool for pool in range(1 << MOST_OPTIONS))


def _with_option(option: int) -> int:
    return _tally(lambda pool: pool >> option & 1)


def _inside(own: int) -> int:
    """1 for each pool that has all of an owner's options."""
    return reduce(and_, map(_WITH_OPTION.__getitem__, members(own)))


def _straddling(own: int) -> int:
    """``_FULL`` for each pool that has some of them, but not all."""
    return _FULL * (union(map(_WITH_OPTION.__getitem__, members(own))) ^ _INSIDE[own])


_WITH_OPTION, _INSIDE, _STRADDLING = BySet(_with_option), BySet(_inside), BySet(_straddling)
_ROOM = _tally(lambda pool: _FULL - pool.bit_count())
"""A pool's number reaches ``_FULL`` when it has as many owners inside it as it has options."""
