"""Strong links: two nodes of which at least one is true.

A *node* is one candidate, or a group of one digit's candidates, which is true if any of them is.
Every chain, wing and loop is a sequence of strong links, in which the second node of each link
rules out the first node of the next.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ninefold.geometry import Cell, Digit, Unit
from ninefold.techniques.bits import DIGITS_IN, CandidateSet, CellSet, DigitSet, members
from ninefold.techniques.machinery.cell_sets import CellSets
from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables
from ninefold.variant import Cage


class Strong(NamedTuple):
    """If ``off`` is false, ``on`` is true: in a unit's places for a digit, or in some cells."""

    off: CandidateSet
    on: CandidateSet
    unit: Unit | None = None
    cells: CellSet = 0
    cage: Cage | None = None
    """The cage of those cells, if it is its total that makes the link."""

    def scope(self, tables: Tables) -> CandidateSet:
        """Every candidate that would spoil the link if it still stood."""
        if self.unit:
            return tables.digit_at(tables.digit_of(self.on), tables.cells_in[self.unit])
        return tables.all_at(self.cells)

    @property
    def is_set(self) -> bool:
        return self.cells.bit_count() > 1 and not self.cage


class Bond(NamedTuple):
    """Nodes of which at most one is false, so that any two of them make a strong link."""

    nodes: Sequence[CandidateSet]
    unit: Unit | None = None
    cells: CellSet = 0
    cage: Cage | None = None

    def link(self, off: CandidateSet, on: CandidateSet) -> Strong:
        return Strong(off, on, self.unit, self.cells, self.cage)


def links_of(bonds: Iterable[Bond]) -> list[Strong]:
    return [bond.link(off, on) for bond in bonds for off, on in permutations(bond.nodes, 2)]


def cells_under(tables: Tables, node: CandidateSet) -> CellSet:
    return tables.places_of(tables.digit_of(node), node)


def two_digit_set(position: Position) -> CellSet:
    """The cells that have just two candidates."""
    once = twice = thrice = 0
    for places in position.places[1:]:
        thrice |= twice & places
        twice |= once & places
        once |= places
    return twice & ~thrice


def two_digit_cells(position: Position) -> dict[DigitSet, CellSet]:
    """Those cells, by their two digits."""
    candidates = position.candidates
    alike: dict[DigitSet, CellSet] = {}
    for cell in members(position.shared(two_digit_set)):
        alike[candidates[cell]] = alike.get(candidates[cell], 0) | 1 << cell
    return alike


def cell_bonds(position: Position) -> list[Bond]:
    """The two digits of each cell that has no others."""
    tables, candidates = position.tables, position.candidates
    cells = members(position.shared(two_digit_set))
    return [_cell_bond(tables, cell, candidates[cell]) for cell in cells]


@lru_cache(maxsize=1 << 12)
def _cell_bond(tables: Tables, cell: Cell, digits: DigitSet) -> Bond:
    return Bond([tables.digit_at(digit, 1 << cell) for digit in DIGITS_IN[digits]], None, 1 << cell)


def unit_bonds(position: Position) -> list[Bond]:
    """The two places of each digit that has no others in a unit."""
    return _of_every_digit(position, pairs_of)


@lru_cache(maxsize=1 << 10)
def pairs_of(tables: Tables, digit: Digit, places: CellSet) -> Sequence[Bond]:
    """The unit bonds of one digit."""
    return [
        _unit_bond(tables, digit, unit, pair)
        for unit, cells in (tables.cells_in.items() if places else ())
        if (pair := places & cells).bit_count() == 2
    ]


@lru_cache(maxsize=1 << 12)
def _unit_bond(tables: Tables, digit: Digit, unit: Unit, pair: CellSet) -> Bond:
    return Bond([tables.digit_at(digit, 1 << cell) for cell in members(pair)], unit)


def segments_of_units(tables: Tables) -> dict[Unit, list[CellSet]]:
    """For each unit, the runs of cells that it shares with a unit that crosses it."""
    segments: dict[Unit, list[CellSet]] = {unit: [] for unit in tables.units}
    for box, line, in_box, in_line in tables.crossings:
        segments[box].append(in_box & in_line)
        segments[line].append(in_box & in_line)
    return segments


def group_bonds(position: Position) -> list[Bond]:
    return _of_every_digit(position, groups_of)


@lru_cache(maxsize=1 << 10)
def groups_of(tables: Tables, digit: Digit, places: CellSet) -> Sequence[Bond]:
    """Where three or more places in a unit fall into two groups, each in one line and one box."""
    return [
        Bond([tables.digit_at(digit, group), tables.digit_at(digit, held ^ group)], unit)
        for unit, cells in tables.cells_in.items()
        if (held := places & cells).bit_count() > 2
        for group in _splits(tables, unit, held)
    ]


@lru_cache(maxsize=1 << 13)
def _splits(tables: Tables, unit: Unit, held: CellSet) -> Sequence[CellSet]:
    """One of the two groups, for each way to divide a unit's places so."""
    segments = tables.shared(segments_of_units)[unit]
    groups: list[CellSet] = []
    for segment in segments:
        group, rest = held & segment, held & ~segment
        is_new = group not in groups and rest not in groups
        if group and rest and is_new and any(not rest & ~other for other in segments):
            groups.append(group)
    return groups


def _of_every_digit(
    position: Position, bonds_of: Callable[[Tables, Digit, CellSet], Sequence[Bond]]
) -> list[Bond]:
    tables, places = position.tables, position.places
    return [bond for digit in tables.digits for bond in bonds_of(tables, digit, places[digit])]


def set_bonds(position: Position) -> list[Bond]:
    """The digits of each almost locked set, from the cells with two digits upwards.

    Such cells lie in one unit and have one digit to spare. If they lose one, they must use all the
    rest. A digit that could rule nothing out is left out.
    """
    tables, alive, sets = position.tables, position.alive, position.shared(CellSets)
    found, rivals_of_all, bonds = sets.listed(sets.one_spare), tables.rivals_of_all, []
    of_digit = [0, *(alive & tables.digit_at(digit, tables.all_cells) for digit in tables.digits)]
    for cells in sorted(found, key=int.bit_count):
        own = tables.all_at(cells)
        nodes = [
            node
            for digit in DIGITS_IN[found[cells]]
            if rivals_of_all(node := own & of_digit[digit]) & alive
        ]
        if len(nodes) > 1:
            bonds.append(Bond(nodes, None, cells))
    return bonds
