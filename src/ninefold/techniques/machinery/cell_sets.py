"""Almost locked sets, without listing them: each set of a unit's cells is a bit of one integer.

So one ``&`` puts a question to every set on the board, and only the answers are spelt out.
"""

from bisect import bisect
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import compress, pairwise
from operator import and_, or_
from typing import NamedTuple, TypeAlias

from ninefold.geometry import Cell, Unit
from ninefold.techniques.bits import BySet, CellSet, DigitSet, members, set_of, union
from ninefold.techniques.model.conditions import LARGEST_SMALL_SIDE
from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables

Sets: TypeAlias = int
"""A bit for each set of cells, unit by unit. A set that lies in two units has two."""

_MOST_DIGITS_ON_LARGE_GRIDS = 5
"""A unit of sixteen cells has too many subsets to number, so only those with few digits are."""


class CellSets:
    """Get one from ``position.shared(CellSets)``."""

    def __init__(self, position: Position) -> None:
        tables, candidates, cells = position.tables, position.candidates, position.empty
        most_digits = tables.size
        if tables.size > LARGEST_SMALL_SIDE:
            most_digits = _MOST_DIGITS_ON_LARGE_GRIDS
            cells = set_of(c for c in members(cells) if candidates[c].bit_count() <= most_digits)
        self._candidates = candidates
        self._numbering = numbering = _numbering(tables, cells, most_digits - 1)
        self.holding, self.in_unit = numbering.holding, numbering.in_unit
        self.of_size = numbering.of_size

        digits = [_of_digit(numbering, places & cells) for places in position.places[1:]]
        self.having = [0, *(having for having, _ in digits)]
        """For each digit, the sets that have it as a candidate."""
        self.seen_from = dict(enumerate((seen_from for _, seen_from in digits), 1))
        """For each digit and cell, the sets that have the digit only in cells that see this one."""

        counted = self._by_digit_count(most_digits)
        self.one_spare = union(map(and_, self.of_size, counted[1:]))
        """The almost locked sets."""
        self.two_spare = union(map(and_, self.of_size, counted[2:]))

    def listed(self, sets: Sets) -> dict[CellSet, DigitSet]:
        """The cells and digits of each set."""
        starts, blocks, found = self._numbering.starts, self._numbering.blocks, {}
        for number in members(sets):
            start, cells, subsets = blocks[bisect(starts, number) - 1]
            chosen = digits = 0
            for cell in compress(cells, subsets[number - start]):
                chosen |= 1 << cell
                digits |= self._candidates[cell]
            found[chosen] = digits
        return found

    def _by_digit_count(self, most: int) -> list[Sets]:
        """The sets that have no digits, those that have one, and so on."""
        at_least = [reduce(or_, self.having)] + [0] * (most + 1)
        for seen, sets in enumerate(filter(None, self.having), 1):
            for count in range(min(seen, most + 1), 0, -1):
                at_least[count] |= at_least[count - 1] & sets
        return [some ^ more for some, more in pairwise(at_least)]


class _Subsets(NamedTuple):
    """The subsets of a few things, numbered from 0."""

    choices: list[tuple[bool, ...]]
    holding: list[Sets]
    of_size: list[Sets]


@lru_cache(maxsize=64)
def _subsets(count: int, largest: int) -> _Subsets:
    subsets = [subset for subset in range(1, 1 << count) if subset.bit_count() <= largest]
    numbered = list(enumerate(subsets))
    return _Subsets(
        [tuple(bool(subset >> thing & 1) for thing in range(count)) for subset in subsets],
        [set_of(n for n, subset in numbered if subset >> thing & 1) for thing in range(count)],
        [
            set_of(n for n, subset in numbered if subset.bit_count() == size)
            for size in range(min(count, largest) + 1)
        ],
    )


@dataclass(eq=False)
class _Numbering:
    tables: Tables
    holding: list[Sets]
    """For each cell, the sets that it is in."""
    in_unit: dict[Unit, Sets]
    of_size: list[Sets]
    starts: list[int]
    blocks: list[tuple[int, list[Cell], list[tuple[bool, ...]]]]
    """For each unit: its first number, its cells, and which of them each of its sets has."""


@lru_cache(maxsize=4)
def _numbering(tables: Tables, cells: CellSet, largest: int) -> _Numbering:
    """Number the sets that these cells make in each unit, up to a size."""
    holding, in_unit, of_size = [0] * tables.area, {}, [0] * (largest + 1)
    start, blocks = 0, []
    for unit, own in tables.cells_in.items():
        chosen = members(own & cells)
        subsets = _subsets(len(chosen), largest)
        for cell, sets in zip(chosen, subsets.holding, strict=True):
            holding[cell] |= sets << start
        for size, sets in enumerate(subsets.of_size):
            of_size[size] |= sets << start
        in_unit[unit] = (1 << len(subsets.choices)) - 1 << start
        blocks.append((start, chosen, subsets.choices))
        start += len(subsets.choices)
    return _Numbering(tables, holding, in_unit, of_size, [start for start, _, _ in blocks], blocks)


@lru_cache(maxsize=32)
def _of_digit(numbering: _Numbering, places: CellSet) -> tuple[Sets, BySet[Sets]]:
    """One digit's part of ``having`` and of ``seen_from``."""
    holders = [(1 << cell, numbering.holding[cell]) for cell in members(places)]
    having = union([sets for _, sets in holders])

    def seen_from(cell: Cell) -> Sets:
        seen, others = numbering.tables.seen_from[cell], 0
        for place, sets in holders:
            if not place & seen:
                others |= sets
        return having ^ others

    return having, BySet(seen_from)
