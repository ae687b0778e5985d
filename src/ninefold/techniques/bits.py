"""Sets of digits, cells and candidates as integers, so that one ``&`` tests a whole pattern.

A set of candidates is nine sets of cells side by side, digit 1 lowest::

    bit 728 ... 648 | ... | 161 ... 81 | 80 ... 0
        digit 9     |     |  digit 2   | digit 1
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from ninefold.geometry import CELLS, DIGITS, PEERS, UNITS, UNITS_OF, Candidate, Cell, Digit, Unit

DigitSet: TypeAlias = int
"""Bit ``digit - 1`` for each digit."""

CellSet: TypeAlias = int
"""Bit ``cell`` for each cell."""

CandidateSet: TypeAlias = int
"""Bit ``index_of(cell, digit)`` for each candidate."""


def members(bits: int) -> Iterator[int]:
    """The numbers of the set bits, lowest first."""
    while bits:
        bit = bits & -bits
        yield bit.bit_length() - 1
        bits ^= bit


def lowest(bits: int) -> int:
    """The number of the lowest set bit."""
    return (bits & -bits).bit_length() - 1


def union(sets: Iterable[int]) -> int:
    total = 0
    for bits in sets:
        total |= bits
    return total


def set_of(numbers: Iterable[int]) -> int:
    return union(1 << number for number in numbers)


def digit_set(*digits: Digit) -> DigitSet:
    return set_of(digit - 1 for digit in digits)


ALL_DIGITS: DigitSet = digit_set(*DIGITS)
ALL_CELLS: CellSet = set_of(CELLS)
DIGITS_IN = tuple(tuple(bit + 1 for bit in members(bits)) for bits in range(ALL_DIGITS + 1))
CELLS_IN = {unit: set_of(unit.cells) for unit in UNITS}
SEEN_FROM = tuple(set_of(peers) for peers in PEERS)

CANDIDATES = tuple(Candidate(cell, digit) for digit in DIGITS for cell in CELLS)
"""The candidate that each bit of a ``CandidateSet`` stands for."""

_LAYERS = tuple(set_of(len(CELLS) * (digit - 1) for digit in digits) for digits in DIGITS_IN)


def index_of(cell: Cell, digit: Digit) -> int:
    return 81 * (digit - 1) + cell


def digit_at(digit: Digit, cells: CellSet) -> CandidateSet:
    """One digit in each of the cells."""
    return cells << 81 * (digit - 1)


def digits_at(digits: DigitSet, cells: CellSet) -> CandidateSet:
    """Each of the digits in each of the cells."""
    return cells * _LAYERS[digits]


def all_at(cells: CellSet) -> CandidateSet:
    """Every digit in each of the cells."""
    return cells * _LAYERS[ALL_DIGITS]


def places_of(digit: Digit, candidates: CandidateSet) -> CellSet:
    return candidates >> 81 * (digit - 1) & ALL_CELLS


def cells_of(candidates: CandidateSet) -> CellSet:
    return union(places_of(digit, candidates) for digit in DIGITS)


def listed(candidates: CandidateSet) -> tuple[Candidate, ...]:
    """The candidates in reading order."""
    return tuple(sorted(CANDIDATES[index] for index in members(candidates)))


RIVALS = tuple(
    digit_at(digit, SEEN_FROM[cell]) | digits_at(ALL_DIGITS ^ digit_set(digit), 1 << cell)
    for cell, digit in CANDIDATES
)
"""What each candidate rules out if it is true."""


def seen_by_any(cells: CellSet) -> CellSet:
    """The cells that are peers of at least one of these."""
    return union(SEEN_FROM[cell] for cell in members(cells))


@lru_cache(maxsize=1 << 14)
def seen_by_all(cells: CellSet) -> CellSet:
    """The cells that are peers of every one of these."""
    seen = ALL_CELLS
    for cell in members(cells):
        seen &= SEEN_FROM[cell]
    return seen


@lru_cache(maxsize=1 << 14)
def rivals_of_all(candidates: CandidateSet) -> CandidateSet:
    """What is ruled out whichever of these candidates is true."""
    rivals = all_at(ALL_CELLS)
    for index in members(candidates):
        rivals &= RIVALS[index]
    return rivals


def units_holding(cells: CellSet) -> tuple[Unit, ...]:
    """The units that hold every one of these cells: row, then column, then box."""
    return tuple(unit for unit in UNITS_OF[lowest(cells)] if not cells & ~CELLS_IN[unit])
