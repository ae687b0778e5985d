"""A variant's units and peers as sets of bits: one object for each variant, worked out once.

A set of candidates is a set of cells for each digit, side by side, digit 1 lowest. On a 9x9 grid::

    bit 728 ... 648 | ... | 161 ... 81 | 80 ... 0
        digit 9     |     |  digit 2   | digit 1
"""

from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import combinations
from struct import unpack
from typing import Any, NamedTuple, TypeVar

from ninefold.geometry import Candidate, Cell, Digit, Unit
from ninefold.techniques.bits import (
    DIGITS_IN,
    BySet,
    CandidateSet,
    CellSet,
    DigitSet,
    members,
    set_of,
    union,
)
from ninefold.techniques.wording.words import Words
from ninefold.variant import Variant

_T = TypeVar("_T")


class Requirement(NamedTuple):
    """Candidates of which exactly one is true: a cell's digits, or a digit's places in a unit."""

    candidates: CandidateSet
    unit: Unit | None
    """None for the digits of a cell."""


class Crossing(NamedTuple):
    """Two units that share several cells, such as a box and a line through it."""

    box: Unit
    """Any unit but a row or a column."""
    line: Unit
    """A row or a column, or the earlier of two other units."""
    in_box: CellSet
    in_line: CellSet


class Tables:
    """Get one from ``position.tables`` or ``tables_of``."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.words = Words(variant)
        self.size, self.area = variant.size, len(variant.cells)
        self.cells, self.digits = variant.cells, variant.digits
        self.rows, self.columns, self.boxes = variant.rows, variant.columns, variant.boxes
        self.units, self.units_of = variant.units, variant.units_of
        self.further_units = self.units[2 * self.size + len(self.boxes) :]
        """Diagonals, windows and the like."""
        self.all_digits: DigitSet = (1 << self.size) - 1
        self.all_cells: CellSet = (1 << self.area) - 1
        self.all_candidates: CandidateSet = (1 << self.area * self.size) - 1
        self.cells_in = {unit: set_of(unit.cells) for unit in self.units}
        self.unit_cells = tuple(self.cells_in.values())
        self.boxes_first = tuple(
            (unit, self.cells_in[unit])
            for unit in self.boxes + self.rows + self.columns + self.further_units
        )
        """Each unit with its cells, in the order that people scan them."""
        self.seen_from = tuple(map(set_of, variant.peers))
        self.cells_around = tuple(
            tuple([self.cells_in[unit] for unit in units]) for units in self.units_of
        )
        """The cells of each of ``units_of``."""
        self.candidate_at = _candidates(self.size)
        """The candidate that each bit of a ``CandidateSet`` stands for."""
        self._layers = _layers(self.size)
        self._every_layer = self._layers[self.all_digits]
        self._folds = [digits for digits in (8, 4, 2, 1) if digits < self.size]
        """Shifting by so many digits in turn brings every digit's part onto the first."""
        self._wide_ones = int.from_bytes(b"\0\1" * self.area * self.size)
        self.rivals = tuple(
            self.digit_at(digit, self.seen_from[cell] | 1 << cell) ^ self._every_layer << cell
            for cell, digit in self.candidate_at
        )
        """What each candidate rules out if it is true."""
        self.seen_by_all = lru_cache(maxsize=1 << 14)(self._seen_by_all)
        self.rivals_of_all = lru_cache(maxsize=1 << 14)(self._rivals_of_all)
        self.cleared_by = lru_cache(maxsize=1 << 11)(self._cleared_by)
        self.listed = lru_cache(maxsize=1 << 11)(self._listed)
        self.units_holding = lru_cache(maxsize=1 << 12)(self._units_holding)
        self._worked_out: dict[object, Any] = {}

    def shared(self, work_out: Callable[["Tables"], _T]) -> _T:
        """``work_out(self)``, done once: a table that only some techniques want."""
        try:
            result: _T = self._worked_out[work_out]
        except KeyError:
            result = self._worked_out[work_out] = work_out(self)
        return result

    def index_of(self, cell: Cell, digit: Digit) -> int:
        return self.area * (digit - 1) + cell

    def digit_at(self, digit: Digit, cells: CellSet) -> CandidateSet:
        """One digit in each of the cells."""
        return cells << self.area * (digit - 1)

    def digits_at(self, digits: DigitSet, cells: CellSet) -> CandidateSet:
        """Each of the digits in each of the cells. The product lays a copy in each digit's part."""
        return cells * self._layers[digits]

    def all_at(self, cells: CellSet) -> CandidateSet:
        """Every digit in each of the cells."""
        return cells * self._every_layer

    def places_of(self, digit: Digit, candidates: CandidateSet) -> CellSet:
        return candidates >> self.area * (digit - 1) & self.all_cells

    def cells_of(self, candidates: CandidateSet) -> CellSet:
        for digits in self._folds:
            candidates |= candidates >> self.area * digits
        return candidates & self.all_cells

    def by_digit(self, candidates: CandidateSet) -> list[CellSet]:
        """Each digit's places, from digit 1."""
        area, all_cells = self.area, self.all_cells
        return [candidates >> start & all_cells for start in range(0, area * self.size, area)]

    def by_cell(self, candidates: CandidateSet) -> tuple[DigitSet, ...]:
        """Each cell's digits, without a loop over the candidates."""
        # As binary figures in UTF-16, each candidate has sixteen bits: room for a set of digits.
        wide = int.from_bytes(f"{candidates:b}".encode("utf-16-be")) & self._wide_ones
        for digits in self._folds:
            # One bit less than a whole part for each digit lands it on its own bit of the cell.
            wide |= wide >> (16 * self.area - 1) * digits
        cells = wide & (1 << 16 * self.area) - 1
        return unpack(f"<{self.area}H", cells.to_bytes(2 * self.area, "little"))

    def digit_of(self, candidates: CandidateSet) -> Digit:
        """The digit of some candidates that all have the same one."""
        return (candidates.bit_length() - 1) // self.area + 1

    def _cleared_by(self, placed: CandidateSet) -> CandidateSet:
        """The placed candidates and their rivals."""
        return placed | union([self.rivals[index] for index in members(placed)])

    def _listed(self, candidates: CandidateSet) -> tuple[Candidate, ...]:
        """The candidates in reading order."""
        return tuple(sorted([self.candidate_at[index] for index in members(candidates)]))

    def seen_by_any(self, cells: CellSet) -> CellSet:
        """The cells that are peers of at least one of these."""
        return union([self.seen_from[cell] for cell in members(cells)])

    def _units_holding(self, cells: CellSet) -> tuple[Unit, ...]:
        """The units that hold every one of these cells: row, then column, then box."""
        cell = cells.bit_length() - 1
        around = zip(self.units_of[cell], self.cells_around[cell], strict=True)
        return tuple([unit for unit, own in around if cells & own == cells])

    @cached_property
    def crossings(self) -> tuple[Crossing, ...]:
        others = self.boxes + self.further_units
        pairs = [(box, line) for box in others for line in self.rows + self.columns]
        pairs += [(later, earlier) for earlier, later in combinations(others, 2)]
        return tuple(
            Crossing(box, line, self.cells_in[box], self.cells_in[line])
            for box, line in pairs
            if 1 < (self.cells_in[box] & self.cells_in[line]).bit_count() < self.size
        )

    @cached_property
    def requirements(self) -> tuple[Requirement, ...]:
        """All that a solution must meet, cells first: 324 on a classic grid."""
        of_cells = [Requirement(self.all_at(1 << cell), None) for cell in self.cells]
        of_units = [
            Requirement(self.digit_at(digit, self.cells_in[unit]), unit)
            for units in (self.boxes, self.columns, self.rows, self.further_units)
            for digit in self.digits
            for unit in units
        ]
        return (*of_cells, *of_units)

    @cached_property
    def requirements_of(self) -> tuple[tuple[Requirement, ...], ...]:
        """The requirements that each candidate is part of, its cell's first."""
        found = [[self.requirements[cell]] for cell, _ in self.candidate_at]
        for requirement in self.requirements:
            if requirement.unit:
                first = self.index_of(0, self.digit_of(requirement.candidates))
                for cell in requirement.unit.cells:
                    found[first + cell].append(requirement)
        return tuple(map(tuple, found))

    def _seen_by_all(self, cells: CellSet) -> CellSet:
        """The cells that are peers of every one of these."""
        seen = self.all_cells
        for cell in members(cells):
            seen &= self.seen_from[cell]
        return seen

    def _rivals_of_all(self, candidates: CandidateSet) -> CandidateSet:
        """What is ruled out whichever of these candidates is true."""
        rivals = self.all_candidates
        for index in members(candidates):
            rivals &= self.rivals[index]
        return rivals

    def __reduce__(self) -> tuple[Any, ...]:
        return tables_of, (self.variant,)


@lru_cache(maxsize=8)
def tables_of(variant: Variant) -> Tables:
    """The tables of a variant. Few are kept, since every jigsaw and Killer is a new variant."""
    return Tables(variant)


@lru_cache(maxsize=4)
def _candidates(size: int) -> tuple[Candidate, ...]:
    return tuple(Candidate(cell, digit + 1) for digit in range(size) for cell in range(size * size))


@lru_cache(maxsize=4)
def _layers(size: int) -> BySet[CandidateSet]:
    """For each set of digits, its candidates in the first cell."""
    return BySet(lambda digits: set_of(size * size * (digit - 1) for digit in DIGITS_IN[digits]))
