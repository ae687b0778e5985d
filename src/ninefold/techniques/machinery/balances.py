"""The rule of 45: a block of units has a known total, and so have the cages that nearly cover it.

The *innies* are the block's cells that those cages leave out, and the *outies* are their cells that
stick out of it. The innies less the outies make the block's total less the cages'.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ninefold.geometry import Unit
from ninefold.grid import Grid
from ninefold.techniques.bits import CellSet, members, set_of, union
from ninefold.techniques.tables import Tables
from ninefold.variant import Cage

MOST_BOXES = 4
"""The most boxes in a block. More would leave over the same cells as the rest of the grid does."""
MOST_LEFT_OVER = 4
"""The most empty innies and outies in a balance, unless they all lie in one cage."""


class Balance(NamedTuple):
    """A block set against some cages."""

    units: tuple[Unit, ...]
    cages: tuple[Cage, ...]
    innies: CellSet
    outies: CellSet
    """Filled or not, as are the innies."""
    empty: CellSet
    """The innies and outies that are empty."""
    excess: int
    """What the empty innies make, less what the empty outies do."""


class _Crossing(NamedTuple):
    """A cage that lies partly in a block."""

    cage: Cage
    inside: CellSet
    outside: CellSet


class _Block(NamedTuple):
    units: tuple[Unit, ...]
    whole: tuple[Cage, ...]
    crossing: tuple[_Crossing, ...]
    uncaged: CellSet


def unit_total(size: int) -> int:
    return size * (size + 1) // 2


def is_wide(tables: Tables, units: tuple[Unit, ...]) -> bool:
    """Whether a block is three or more boxes, or the whole grid, which only Expert puzzles need."""
    return len(units) == tables.size or (len(units) > 2 and units[0].kind in ("box", "piece"))


@lru_cache(maxsize=1 << 6)
def balances(tables: Tables, grid: Grid) -> list[Balance]:
    """Those that leave few empty cells over, each once, from the plainest block that gives it."""
    empty = tables.all_cells ^ set_of(grid.filled)
    found: dict[tuple[CellSet, CellSet], Balance] = {}
    for block in tables.shared(_blocks):
        for counted, innies, outies in _ways_to_count(block, empty):
            sides = (innies & empty, outies & empty)
            if any(sides) and (key := (min(sides), max(sides))) not in found:
                cages = (*block.whole, *counted)
                excess = len(block.units) * unit_total(tables.size)
                excess -= sum([cage.total or 0 for cage in cages])
                excess -= sum([grid[cell] for cell in members(innies & ~empty)])
                excess += sum([grid[cell] for cell in members(outies & ~empty)])
                found[key] = Balance(block.units, cages, innies, outies, union(sides), excess)
    return list(found.values())


def _ways_to_count(block: _Block, empty: CellSet) -> Iterator[tuple[list[Cage], CellSet, CellSet]]:
    """Which crossing cages to count, with the innies and outies that this gives.

    A cage with empty cells on both sides of the edge is *split*. The ways are to count no split
    cage, to count them all, and to count each whose outside is the smaller part.
    """
    split = [each for each in block.crossing if each.inside & empty and each.outside & empty]
    if len(split) > MOST_LEFT_OVER:
        return
    smaller_outside = [
        each
        for each in split
        if (each.outside & empty).bit_count() < (each.inside & empty).bit_count()
    ]
    for chosen in ([], split, smaller_outside):
        counted, innies, outies = [], block.uncaged, 0
        for crossing in block.crossing:
            cage, inside, outside = crossing
            if crossing in chosen or (inside & empty and not outside & empty):
                counted.append(cage)
                outies |= outside
            else:
                innies |= inside
        in_one_cage = len(split) == 1 and not block.uncaged & empty
        if in_one_cage or ((innies | outies) & empty).bit_count() <= MOST_LEFT_OVER:
            yield counted, innies, outies


def _blocks(tables: Tables) -> list[_Block]:
    """Each unit, each run of rows or columns, and each few boxes that touch. Plainest first."""
    groups: list[tuple[Unit, ...]] = [(unit,) for unit, _ in tables.boxes_first]
    for lines in (tables.rows, tables.columns):
        for count in range(2, tables.size + 1):
            groups += [lines[first : first + count] for first in range(tables.size - count + 1)]
    groups += _touching_boxes(tables)
    groups.sort(key=lambda units: (is_wide(tables, units), len(units)))
    cages = _separate_cages(tables)
    return [_block(tables, units, cages) for units in groups]


def _separate_cages(tables: Tables) -> list[tuple[Cage, CellSet]]:
    """Totals add up only over cages that do not overlap, so an earlier cage shuts out a later."""
    chosen, taken = [], 0
    for cage in tables.variant.cages:
        if cage.total and not (cells := set_of(cage.cells)) & taken:
            chosen.append((cage, cells))
            taken |= cells
    return chosen


def _block(tables: Tables, units: tuple[Unit, ...], cages: list[tuple[Cage, CellSet]]) -> _Block:
    cells = uncaged = union([tables.cells_in[unit] for unit in units])
    whole, crossing = [], []
    for cage, own in cages:
        if inside := own & cells:
            uncaged ^= inside
            if inside == own:
                whole.append(cage)
            else:
                crossing.append(_Crossing(cage, inside, own ^ inside))
    return _Block(units, tuple(whole), tuple(crossing), uncaged)


def _touching_boxes(tables: Tables) -> list[tuple[Unit, ...]]:
    boxes, size = tables.boxes, tables.size
    box_of = {cell: number for number, box in enumerate(boxes) for cell in box.cells}
    beside = [0] * len(boxes)
    for cell, number in box_of.items():
        for neighbour in (cell + size, cell + 1) if (cell + 1) % size else (cell + size,):
            if neighbour in box_of:
                beside[number] |= 1 << box_of[neighbour]
                beside[box_of[neighbour]] |= 1 << number
    groups: list[int] = []
    latest = [1 << number for number in range(len(boxes))]
    for _ in range(MOST_BOXES - 1):
        grown = {
            group | 1 << added
            for group in latest
            for added in members(union([beside[number] for number in members(group)]) & ~group)
        }
        latest = sorted(grown)
        groups += latest
    return [tuple([boxes[number] for number in members(group)]) for group in groups]
