"""The one search behind every fish.

Some *base* units each need a digit, and as many *cover* units hold all its places in them. The
bases then supply each cover's digit, and the covers lose their other places. A *fin* is a place
that spoils this, by lying in no cover or in two bases; what is lost must then see every fin too.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from ninefold.geometry import BOXES, CELLS, COLUMNS, ROWS, UNITS, Unit
from ninefold.techniques.bits import CELLS_IN, SEEN_FROM, CellSet, lowest, seen_by_all
from ninefold.techniques.families.templates import unusable

Shape: TypeAlias = Literal["plain", "franken", "mutant"]

_SIDES: dict[Shape, tuple[tuple[tuple[Unit, ...], tuple[Unit, ...]], ...]] = {
    "plain": ((ROWS, COLUMNS), (COLUMNS, ROWS)),
    "franken": ((ROWS + BOXES, COLUMNS + BOXES), (COLUMNS + BOXES, ROWS + BOXES)),
    "mutant": ((UNITS, UNITS),),
}
_NODE_BUDGET = 750_000
"""For one digit, size and shape. Only the largest mutants, on an open board, come near it."""


class Fish(NamedTuple):
    bases: tuple[Unit, ...]
    covers: tuple[Unit, ...]
    body: CellSet
    fins: CellSet
    victims: CellSet

    @property
    def shape(self) -> Shape:
        return next(
            shape
            for shape, sides in _SIDES.items()
            for bases, covers in sides
            if all(base in bases for base in self.bases)
            and all(cover in covers for cover in self.covers)
        )

    @property
    def is_sashimi(self) -> bool:
        """Whether it would fall apart into singles without its fins."""
        return any((self.body & CELLS_IN[base]).bit_count() < 2 for base in self.bases)


@lru_cache(maxsize=1 << 10)
def catch(places: CellSet, size: int, shape: Shape) -> tuple[Fish, ...]:
    """Every fish among a digit's places that removes something, those with fewest fins first."""
    prey = unusable(places)
    if not prey:
        return ()
    caught = (
        fish
        for bases, covers in _SIDES[shape]
        for fish in _Net(places, size, bases, covers).cast(prey)
        if fish.shape == shape
    )
    return tuple(sorted(caught, key=lambda fish: fish.fins.bit_count()))


class _Net:
    """Chooses bases and then covers, giving up a branch as soon as no prey sees all its fins."""

    def __init__(
        self, places: CellSet, size: int, bases: tuple[Unit, ...], covers: tuple[Unit, ...]
    ) -> None:
        self._places, self._size, self._nodes = places, size, 0
        self._bases = [unit for unit in _numbered(bases) if (places & unit[1]).bit_count() > 1]
        self._covers_of = _covers_by_cell(covers)

    def cast(
        self, prey: CellSet, first: int = 0, bases: int = 0, held: CellSet = 0, fins: CellSet = 0
    ) -> Iterator[Fish]:
        if bases.bit_count() == self._size:
            for covers, loose in self._coverings(held & ~fins, prey, self._size, bases):
                if (fish := self._landed(bases, covers, held, fins | loose)).victims:
                    yield fish
            return
        for following, (base, cells) in enumerate(self._bases[first:], first + 1):
            twice = held & cells
            left = prey & seen_by_all(twice)
            if left and self._nodes < _NODE_BUDGET:
                now_held = held | cells & self._places
                yield from self.cast(left, following, bases | base, now_held, fins | twice)

    def _coverings(
        self, bare: CellSet, prey: CellSet, spare: int, barred: int
    ) -> list[tuple[int, CellSet]]:
        """Each way to spend the spare covers on the bare places, with the fins that it leaves."""
        self._nodes += 1
        if not spare:
            return [(0, bare)] if prey & seen_by_all(bare) else []
        if not bare:
            return []
        cell, found = lowest(bare), []
        for cover, cells in self._covers_of[cell]:
            if not barred & cover:
                barred |= cover
                for covers, fins in self._coverings(bare & ~cells, prey, spare - 1, barred):
                    found.append((covers | cover, fins))
        if prey := prey & SEEN_FROM[cell]:
            for covers, fins in self._coverings(bare ^ 1 << cell, prey, spare, barred):
                found.append((covers, fins | 1 << cell))
        return found

    def _landed(self, bases: int, covers: int, held: CellSet, fins: CellSet) -> Fish:
        once = twice = 0
        for cover in _units(covers):
            twice |= once & CELLS_IN[cover]
            once |= CELLS_IN[cover]
        victims = (once & ~held | twice) & self._places & seen_by_all(fins)
        return Fish(_units(bases), _units(covers), held & ~fins, fins, victims)


@lru_cache
def _numbered(units: tuple[Unit, ...]) -> list[tuple[int, CellSet]]:
    """Each unit as its bit in a set of units, with its cells."""
    return [(1 << UNITS.index(unit), CELLS_IN[unit]) for unit in units]


@lru_cache
def _covers_by_cell(units: tuple[Unit, ...]) -> list[list[tuple[int, CellSet]]]:
    return [[unit for unit in _numbered(units) if unit[1] >> cell & 1] for cell in CELLS]


def _units(bits: int) -> tuple[Unit, ...]:
    return tuple(unit for number, unit in enumerate(UNITS) if bits >> number & 1)
