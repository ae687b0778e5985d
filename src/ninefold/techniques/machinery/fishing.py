"""The one search behind every fish.

Some *base* units each need a digit, and as many *cover* units hold all its places in them. The
bases then supply each cover's digit, and the covers lose their other places. A *fin* is a place
that spoils this, by lying in no cover or in two bases; what is lost must then see every fin too.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from ninefold.geometry import Unit
from ninefold.techniques.bits import CellSet, lowest, members, union
from ninefold.techniques.machinery.groups import may_hold_tight_group, small_groups
from ninefold.techniques.machinery.layouts import unusable
from ninefold.techniques.tables import Tables

Shape: TypeAlias = Literal["plain", "franken", "mutant"]
_Units: TypeAlias = tuple[Unit, ...]
_UnitSet: TypeAlias = int
"""A bit for each unit, in the order of ``tables.units``."""

_LARGEST_PLAIN = 4
_NODE_BUDGET = 750_000
"""For one digit, size and shape. Only the largest mutants, on an open board, come near it."""


class Fish(NamedTuple):
    bases: _Units
    covers: _Units
    body: CellSet
    fins: CellSet
    victims: CellSet
    shape: Shape
    is_sashimi: bool
    """Whether some base would have a single place, or none, without the fins."""


@lru_cache(maxsize=1 << 10)
def fish_among(tables: Tables, places: CellSet, size: int, shape: Shape) -> tuple[Fish, ...]:
    """Every fish among a digit's places that removes something, those with fewest fins first."""
    sides = tables.shared(_sides)[shape]
    found: list[Fish] = []
    if shape == "plain":
        for side, bases, targets in _plain_bases(tables, places).get(size, ()):
            found += _Search(tables, places, size, *sides[side]).on_bases(bases, targets)
    elif targets := unusable(tables, places):
        for side_pair in sides:
            found += _Search(tables, places, size, *side_pair).choose_bases(targets)
    found = [fish for fish in found if fish.shape == shape]
    return tuple(sorted(found, key=lambda fish: fish.fins.bit_count()))


@lru_cache(maxsize=1 << 8)
def may_hold_finless_fish(tables: Tables, places: CellSet) -> bool:
    """A plain fish without fins is a tight group of rows, even if it is seen in columns."""
    row_starts = range(0, tables.area, tables.size)
    return may_hold_tight_group(
        tuple([places >> start & tables.all_digits for start in row_starts])
    )


@lru_cache(maxsize=1 << 8)
def _plain_bases(tables: Tables, places: CellSet) -> dict[int, list[tuple[int, _UnitSet, CellSet]]]:
    """By size: whether rows (0) or columns (1), which of them, and the places that they may remove.

    If such a place were true it would clear the fins and one cover. The bases would then have
    fewer covers left than they need.
    """
    found: dict[int, list[tuple[int, _UnitSet, CellSet]]] = {}
    for side, (lines, _) in enumerate(tables.shared(_sides)["plain"]):
        bases = [(base, places & cells, lowest(cells)) for base, cells in lines.units]
        targets: dict[_UnitSet, CellSet] = {}
        for target in members(unusable(tables, places)):
            # Shifting each line onto the first makes places in one cover coincide.
            left = [
                (base, (held & ~tables.seen_from[target]) >> start)
                for base, held, start in bases
                if held.bit_count() > 1 and not held >> target & 1
            ]
            for chosen, covers in small_groups(left, _LARGEST_PLAIN - 1):
                if covers.bit_count() < chosen.bit_count():
                    targets[chosen] = targets.get(chosen, 0) | 1 << target
        for chosen in sorted(targets, key=members):
            found.setdefault(chosen.bit_count(), []).append((side, chosen, targets[chosen]))
    return found


class _Side(NamedTuple):
    """The units that may serve as bases, or as covers."""

    members: _UnitSet
    units: list[tuple[_UnitSet, CellSet]]
    by_cell: list[list[tuple[_UnitSet, CellSet]]]


def _sides(tables: Tables) -> dict[Shape, list[tuple[_Side, _Side]]]:
    def side(chosen: _Units) -> _Side:
        units = [(1 << tables.units.index(unit), tables.cells_in[unit]) for unit in chosen]
        by_cell = [[unit for unit in units if unit[1] >> cell & 1] for cell in tables.cells]
        return _Side(union(bit for bit, _ in units), units, by_cell)

    others = tables.boxes + tables.further_units
    rows, columns, every = side(tables.rows), side(tables.columns), side(tables.units)
    rows_and_boxes, columns_and_boxes = side(tables.rows + others), side(tables.columns + others)
    return {
        "plain": [(rows, columns), (columns, rows)],
        "franken": [(rows_and_boxes, columns_and_boxes), (columns_and_boxes, rows_and_boxes)],
        "mutant": [(every, every)],
    }


class _Search:
    """Chooses bases and then covers.

    The *targets* are the places that might still be removed. Each fin narrows them to those that
    see it, and a branch is given up when none is left.
    """

    def __init__(
        self, tables: Tables, places: CellSet, size: int, bases: _Side, covers: _Side
    ) -> None:
        self._tables, self._places, self._size, self._nodes = tables, places, size, 0
        self._bases = [
            (base, cells) for base, cells in bases.units if (places & cells).bit_count() > 1
        ]
        self._covers_of = covers.by_cell

    def choose_bases(
        self,
        targets: CellSet,
        first: int = 0,
        bases: _UnitSet = 0,
        held: CellSet = 0,
        fins: CellSet = 0,
    ) -> Iterator[Fish]:
        """Add to ``bases``, which hold the places ``held``, from the base numbered ``first`` on."""
        if bases.bit_count() == self._size:
            yield from self._covered(bases, held, fins, targets)
            return
        for following, (base, cells) in enumerate(self._bases[first:], first + 1):
            twice = held & cells
            left = targets & self._tables.seen_by_all(twice)
            if left and self._nodes < _NODE_BUDGET:
                now_held = held | cells & self._places
                yield from self.choose_bases(left, following, bases | base, now_held, fins | twice)

    def on_bases(self, bases: _UnitSet, targets: CellSet) -> Iterator[Fish]:
        """The fish on some bases that do not overlap."""
        held = self._places & union([cells for base, cells in self._bases if base & bases])
        return self._covered(bases, held, 0, targets)

    def _covered(
        self, bases: _UnitSet, held: CellSet, fins: CellSet, targets: CellSet
    ) -> Iterator[Fish]:
        for covers, uncovered in self._coverings(held & ~fins, targets, self._size, bases):
            if (fish := self._fish(bases, covers, held, fins | uncovered)).victims:
                yield fish

    def _coverings(
        self, bare: CellSet, targets: CellSet, spare: int, barred: _UnitSet
    ) -> list[tuple[_UnitSet, CellSet]]:
        """Each way to cover the bare places with ``spare`` more units, and the fins left over."""
        self._nodes += 1
        if not spare:
            return [(0, bare)] if targets & self._tables.seen_by_all(bare) else []
        if not bare:
            return []
        cell, found = lowest(bare), []
        for cover, cells in self._covers_of[cell]:
            if not barred & cover:
                barred |= cover
                for covers, fins in self._coverings(bare & ~cells, targets, spare - 1, barred):
                    found.append((covers | cover, fins))
        if targets := targets & self._tables.seen_from[cell]:
            for covers, fins in self._coverings(bare ^ 1 << cell, targets, spare, barred):
                found.append((covers, fins | 1 << cell))
        return found

    def _fish(self, bases: _UnitSet, covers: _UnitSet, held: CellSet, fins: CellSet) -> Fish:
        tables, body = self._tables, held & ~fins
        base_units, cover_units = (
            tuple([tables.units[number] for number in members(side)]) for side in (bases, covers)
        )
        once = twice = 0
        for cover in cover_units:
            twice |= once & tables.cells_in[cover]
            once |= tables.cells_in[cover]
        victims = (once & ~held | twice) & self._places & tables.seen_by_all(fins)
        shape = next(
            shape
            for shape, sides in tables.shared(_sides).items()
            for base_side, cover_side in sides
            if not (bases & ~base_side.members or covers & ~cover_side.members)
        )
        is_sashimi = any((body & tables.cells_in[base]).bit_count() < 2 for base in base_units)
        return Fish(base_units, cover_units, body, fins, victims, shape, is_sashimi)
