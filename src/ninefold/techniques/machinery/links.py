"""Strong links: two nodes of which at least one is true.

A *node* is one candidate, or a group of one digit's candidates, which is true if any of them is.
Every chain, wing and loop is a row of strong links in which each one's second node is a rival of
the next one's first.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ninefold.geometry import DIGITS, UNITS, Cell, Digit, Unit
from ninefold.techniques.bits import (
    CANDIDATES,
    CELLS_IN,
    DIGITS_IN,
    CandidateSet,
    CellSet,
    DigitSet,
    all_at,
    digit_at,
    lowest,
    members,
    places_of,
)
from ninefold.techniques.model.position import Position


class Strong(NamedTuple):
    """If ``off`` is false, ``on`` is true: in a unit's places for a digit, or in some cells."""

    off: CandidateSet
    on: CandidateSet
    unit: Unit | None = None
    cells: CellSet = 0

    @property
    def scope(self) -> CandidateSet:
        """Every candidate that could spoil the link by standing."""
        return digit_at(digit_of(self.on), CELLS_IN[self.unit]) if self.unit else all_at(self.cells)

    @property
    def is_set(self) -> bool:
        return self.cells.bit_count() > 1

    def reversed(self) -> "Strong":
        return Strong(self.on, self.off, self.unit, self.cells)


def digit_of(node: CandidateSet) -> Digit:
    return CANDIDATES[lowest(node)].digit


def cells_under(node: CandidateSet) -> CellSet:
    return places_of(digit_of(node), node)


def two_digit_cells(position: Position) -> list[Cell]:
    return [cell for cell, digits in enumerate(position.candidates) if digits.bit_count() == 2]


def cell_links(position: Position) -> list[Strong]:
    """The two digits of a cell that has no others, both ways round."""
    return [
        Strong(digit_at(off, 1 << cell), digit_at(on, 1 << cell), None, 1 << cell)
        for cell in two_digit_cells(position)
        for off, on in permutations(DIGITS_IN[position.candidates[cell]])
    ]


def unit_links(position: Position) -> list[Strong]:
    """The two places of a digit that has no others in a unit, both ways round."""
    return [link for digit in DIGITS for link in pairs_of(digit, position.places[digit])]


@lru_cache(maxsize=1 << 10)
def pairs_of(digit: Digit, places: CellSet) -> tuple[Strong, ...]:
    """The unit links of one digit."""
    return tuple(
        Strong(digit_at(digit, 1 << off), digit_at(digit, 1 << on), unit)
        for unit, cells in CELLS_IN.items()
        if (places & cells).bit_count() == 2
        for off, on in permutations(members(places & cells))
    )


_SEGMENTS = {
    unit: [cells & other for other in CELLS_IN.values() if (cells & other).bit_count() == 3]
    for unit, cells in CELLS_IN.items()
}
"""The runs of three cells in which a unit meets a box or a line."""


def group_links(position: Position) -> list[Strong]:
    return [link for digit in DIGITS for link in groups_of(digit, position.places[digit])]


@lru_cache(maxsize=1 << 10)
def groups_of(digit: Digit, places: CellSet) -> tuple[Strong, ...]:
    """Where three or more places in a unit fall into two groups, each in one line and one box."""
    links = []
    for unit, segments in _SEGMENTS.items():
        if (held := places & CELLS_IN[unit]).bit_count() > 2:
            for segment in segments:
                group, rest = held & segment, held & ~segment
                if group and rest and any(not rest & ~other for other in segments):
                    link = Strong(digit_at(digit, group), digit_at(digit, rest), unit)
                    links += [link, link.reversed()]
    return tuple(dict.fromkeys(links))


def cell_sets(position: Position, unit: Unit) -> tuple[tuple[CellSet, DigitSet, int], ...]:
    """A unit's sets of cells with one or two digits to spare: cells, digits, and that number."""
    return _cell_sets(tuple((cell, position.candidates[cell]) for cell in unit.cells))


@lru_cache(maxsize=1 << 9)
def _cell_sets(
    unit: tuple[tuple[Cell, DigitSet], ...],
) -> tuple[tuple[CellSet, DigitSet, int], ...]:
    sets = [(0, 0)]
    for cell, own in unit:
        if own:
            sets += [(cells | 1 << cell, digits | own) for cells, digits in sets]
    return tuple(
        (cells, digits, spare)
        for cells, digits in sets
        if 0 < (spare := digits.bit_count() - cells.bit_count()) <= 2
    )


class AlmostLockedSet(NamedTuple):
    """Cells of one unit with one digit more than they can hold: take one away, the rest are in."""

    cells: CellSet
    digits: DigitSet
    nodes: tuple[CandidateSet, ...]
    """Its candidates, digit by digit."""

    def links(self) -> Iterator[Strong]:
        return (Strong(off, on, None, self.cells) for off, on in permutations(self.nodes, 2))


def almost_locked_sets(position: Position) -> list[AlmostLockedSet]:
    """Smallest first, from the cells with two digits upwards."""
    found = {
        cells: digits
        for unit in UNITS
        for cells, digits, spare in cell_sets(position, unit)
        if spare == 1
    }
    places = position.places
    return [
        AlmostLockedSet(
            cells,
            found[cells],
            tuple([digit_at(digit, places[digit] & cells) for digit in DIGITS_IN[found[cells]]]),
        )
        for cells in sorted(found, key=int.bit_count)
    ]


def set_links(position: Position) -> list[Strong]:
    """Any two digits of an almost locked set."""
    return [link for cells in position.shared(almost_locked_sets) for link in cells.links()]
