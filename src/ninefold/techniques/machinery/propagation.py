"""Every single on the board at once, by arithmetic on the 729-bit set of candidates.

A *choice* is nine candidates of which exactly one is true: the digits of a cell, or the places
of a digit in a unit. Each kind of choice is a 3x3 lattice of bits with two strides, so shifting
the set by those strides counts the candidates of all 81 choices of that kind together. The count
lands on each choice's lowest bit, its *anchor*.
"""

from typing import NamedTuple

from ninefold.geometry import BOXES, COLUMNS, ROWS, UNITS_OF, Unit
from ninefold.techniques.bits import (
    ALL_CELLS,
    CANDIDATES,
    CELLS_IN,
    RIVALS,
    CandidateSet,
    all_at,
    digit_at,
    members,
    set_of,
    union,
)


class _Lattice(NamedTuple):
    near: int
    far: int
    anchors: CandidateSet
    shape: CandidateSet


def _unit_lattice(near: int, far: int, units: tuple[Unit, ...]) -> _Lattice:
    return _Lattice(near, far, all_at(set_of(unit.cells[0] for unit in units)), CELLS_IN[units[0]])


_LATTICES = (
    _Lattice(81, 243, ALL_CELLS, all_at(1)),
    _unit_lattice(1, 9, BOXES),
    _unit_lattice(1, 3, ROWS),
    _unit_lattice(9, 27, COLUMNS),
)


class Choice(NamedTuple):
    candidates: CandidateSet
    unit: Unit | None
    """None for the digits of a cell."""


_CELL_CHOICES = tuple(Choice(all_at(1 << cell), None) for cell in members(ALL_CELLS))
CHOICES_OF = tuple(
    (
        _CELL_CHOICES[cell],
        *(Choice(digit_at(digit, CELLS_IN[unit]), unit) for unit in reversed(UNITS_OF[cell])),
    )
    for cell, digit in CANDIDATES
)
"""The four choices that each candidate is part of."""

CHOICES = tuple(dict.fromkeys(choice for kind in zip(*CHOICES_OF, strict=True) for choice in kind))
"""All 324 choices, cells first."""


def survey(possible: CandidateSet) -> tuple[CandidateSet, CandidateSet]:
    """The candidates that are alone in a choice, and all those of the choices left with none."""
    alone = emptied = 0
    for near, far, anchors, shape in _LATTICES:
        second, third = possible >> near, possible >> 2 * near
        either = possible | second
        some, many = either | third, possible & second | either & third
        second, third = some >> far, some >> 2 * far
        either = some | second
        many |= many >> far | many >> 2 * far | some & second | either & third
        some = (either | third) & anchors
        alone |= (some & ~many) * shape
        if some != anchors:
            emptied |= (some ^ anchors) * shape
    return alone & possible, emptied


def all_singles(alive: CandidateSet) -> CandidateSet:
    """Every digit that singles alone go on to place, in a position that has a solution."""
    placed = 0
    while fresh := survey(alive)[0] & ~placed:
        placed |= fresh
        alive &= ~union(RIVALS[index] for index in members(fresh))
    return placed
