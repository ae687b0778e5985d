"""Sets of digits, cells and candidates as integers, so that one ``&`` tests a whole pattern.

Nothing here depends on the rules. What does is in ``tables.py``.
"""

from collections.abc import Callable, Iterable
from typing import TypeAlias, TypeVar

from ninefold.geometry import Digit

DigitSet: TypeAlias = int
"""Bit ``digit - 1`` for each digit."""

CellSet: TypeAlias = int
"""Bit ``cell`` for each cell."""

CandidateSet: TypeAlias = int
"""Bit ``tables.index_of(cell, digit)`` for each candidate."""

_T = TypeVar("_T")


class BySet(dict[int, _T]):
    """A table with an entry for each set, worked out on first use: 16 digits have 65,536 sets."""

    def __init__(self, work_out: Callable[[int], _T]) -> None:
        self._work_out = work_out

    def __missing__(self, bits: int) -> _T:
        self[bits] = entry = self._work_out(bits)
        return entry


def members(bits: int) -> list[int]:
    """The numbers of the set bits, lowest first."""
    numbers = []
    while bits:  # From the top, so that the integer shrinks as it goes.
        numbers.append(number := bits.bit_length() - 1)
        bits ^= 1 << number
    numbers.reverse()
    return numbers


def lowest(bits: int) -> int:
    """The number of the lowest set bit."""
    return (bits & -bits).bit_length() - 1


def union(sets: Iterable[int]) -> int:
    total = 0
    for bits in sets:
        total |= bits
    return total


def set_of(numbers: Iterable[int]) -> int:
    total = 0
    for number in numbers:
        total |= 1 << number
    return total


def digit_set(*digits: Digit) -> DigitSet:
    return set_of(digits) >> 1


DIGITS_IN: BySet[tuple[Digit, ...]] = BySet(lambda digits: tuple(members(digits << 1)))
"""The digits of a set, in order."""
