"""Strong links: two nodes of which at least one is true.

A *node* is one candidate, or a group of one digit's candidates, which is true if any of them is.
Every chain, wing and loop is a sequence of strong links, in which the second node of each link
rules out the first node of the next.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ninefold.geometry import Cell, Digit, Unit
from ninefold.techniques.bits import (
    DIGITS_IN,
    CandidateSet,
    CellSet,
    DigitSet,
    every_union,
    members,
)
from ninefold.techniques.machinery.groups import small_groups, unit_candidates
from ninefold.techniques.model.conditions import LARGEST_SMALL_SIDE
from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables
from ninefold.variant import Cage

_MOST_DIGITS_ON_LARGE_GRIDS = 5
"""A unit of sixteen cells has too many subsets to list, so only those with few digits are."""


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

    def reversed(self) -> "Strong":
        return Strong(self.on, self.off, self.unit, self.cells, self.cage)


def cells_under(tables: Tables, node: CandidateSet) -> CellSet:
    return tables.places_of(tables.digit_of(node), node)


def two_digit_cells(position: Position) -> list[Cell]:
    return members(two_digit_set(position))


def two_digit_set(position: Position) -> CellSet:
    """The cells that have just two candidates."""
    once = twice = thrice = 0
    for places in position.places[1:]:
        thrice |= twice & places
        twice |= once & places
        once |= places
    return twice & ~thrice


def cell_links(position: Position) -> list[Strong]:
    """The two digits of a cell that has no others, both ways round."""
    tables = position.tables
    return [
        Strong(tables.digit_at(off, 1 << cell), tables.digit_at(on, 1 << cell), None, 1 << cell)
        for cell in two_digit_cells(position)
        for off, on in permutations(DIGITS_IN[position.candidates[cell]])
    ]


def unit_links(position: Position) -> list[Strong]:
    """The two places of a digit that has no others in a unit, both ways round."""
    tables = position.tables
    return [
        link for digit in tables.digits for link in pairs_of(tables, digit, position.places[digit])
    ]


@lru_cache(maxsize=1 << 10)
def pairs_of(tables: Tables, digit: Digit, places: CellSet) -> tuple[Strong, ...]:
    """The unit links of one digit."""
    links = []
    for unit, cells in tables.cells_in.items() if places else ():
        if (pair := places & cells).bit_count() == 2:
            both = tables.digit_at(digit, pair)
            first = both & -both
            links += [Strong(first, both ^ first, unit), Strong(both ^ first, first, unit)]
    return tuple(links)


def segments_of_units(tables: Tables) -> dict[Unit, list[CellSet]]:
    """For each unit, the runs of cells that it shares with a unit that crosses it."""
    segments: dict[Unit, list[CellSet]] = {unit: [] for unit in tables.units}
    for box, line, in_box, in_line in tables.crossings:
        segments[box].append(in_box & in_line)
        segments[line].append(in_box & in_line)
    return segments


def group_links(position: Position) -> list[Strong]:
    tables = position.tables
    return [
        link for digit in tables.digits for link in groups_of(tables, digit, position.places[digit])
    ]


@lru_cache(maxsize=1 << 10)
def groups_of(tables: Tables, digit: Digit, places: CellSet) -> tuple[Strong, ...]:
    """Where three or more places in a unit fall into two groups, each in one line and one box."""
    links = []
    for unit, segments in tables.shared(segments_of_units).items():
        if (held := places & tables.cells_in[unit]).bit_count() > 2:
            for segment in segments:
                group, rest = held & segment, held & ~segment
                if group and rest and any(not rest & ~other for other in segments):
                    link = Strong(tables.digit_at(digit, group), tables.digit_at(digit, rest), unit)
                    links += [link, link.reversed()]
    return tuple(dict.fromkeys(links))


def cell_sets(position: Position, unit: Unit) -> Sequence[tuple[CellSet, DigitSet, int]]:
    """A unit's sets of cells with one or two digits to spare: cells, digits, and that number."""
    return _cell_sets(unit.cells, position.shared(unit_candidates)[unit])


@lru_cache(maxsize=1 << 9)
def _cell_sets(
    cells: tuple[Cell, ...], candidates: tuple[DigitSet, ...]
) -> Sequence[tuple[CellSet, DigitSet, int]]:
    empty = [(1 << cell, digits) for cell, digits in zip(cells, candidates, strict=True) if digits]
    sets: Iterable[tuple[CellSet, DigitSet]]
    if len(cells) > LARGEST_SMALL_SIDE:
        sets = small_groups(empty, _MOST_DIGITS_ON_LARGE_GRIDS)
    else:
        sets = zip(
            every_union([own for own, _ in empty]),
            every_union([own for _, own in empty]),
            strict=True,
        )
    return [
        (chosen, digits, spare)
        for chosen, digits in sets
        if 0 < (spare := digits.bit_count() - chosen.bit_count()) <= 2
    ]


def almost_locked_cells(position: Position) -> dict[CellSet, DigitSet]:
    """The cells and digits of each almost locked set."""
    return {
        cells: digits
        for unit in position.tables.units
        for cells, digits, spare in cell_sets(position, unit)
        if spare == 1
    }


class AlmostLockedSet(NamedTuple):
    """Cells of one unit with one digit to spare. If they lose one, they must use all the rest."""

    cells: CellSet
    digits: DigitSet
    nodes: tuple[CandidateSet, ...]
    """Its candidates, digit by digit."""


def almost_locked_sets(position: Position) -> list[AlmostLockedSet]:
    """Smallest first, from the cells with two digits upwards."""
    tables, found = position.tables, position.shared(almost_locked_cells)
    places = position.places
    return [
        AlmostLockedSet(
            cells,
            found[cells],
            tuple(
                [tables.digit_at(digit, places[digit] & cells) for digit in DIGITS_IN[found[cells]]]
            ),
        )
        for cells in sorted(found, key=int.bit_count)
    ]


def set_links(position: Position) -> list[Strong]:
    """Any two digits of an almost locked set, but for those that could rule nothing out."""
    rivals_of_all, links = position.tables.rivals_of_all, []
    for cells, _, nodes in position.shared(almost_locked_sets):
        useful = [node for node in nodes if rivals_of_all(node) & position.alive]
        links += [Strong(off, on, None, cells) for off, on in permutations(useful, 2)]
    return links
