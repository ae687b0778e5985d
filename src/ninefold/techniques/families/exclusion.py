"""Aligned exclusion: list what a few cells could hold together, and see what never survives.

A *watcher* is a cell with few candidates that sees all of those cells. They cannot take all its
candidates between them.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product

from ninefold.geometry import Cell, Digit
from ninefold.techniques.bits import DIGITS_IN, CellSet, DigitSet, digit_set, members, set_of
from ninefold.techniques.machinery.links import two_digit_set
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.tellers import sets as tell


def aligned_exclusions(position: Position, name: str, size: int) -> Iterator[Step]:
    tables = position.tables
    candidates, standing = position.candidates, position.alive
    if size == 2 and not _any_pair_excludes(position):
        return
    small = set_of(c for c, digits in enumerate(candidates) if 1 < digits.bit_count() <= size)
    for cells, watchers in _watched_groups(tables, position.empty, small, size):
        pool = position.digits_in(watchers)
        for cell in cells:
            others = [other for other in cells if other != cell]
            # A cell with a digit that no watcher has adds nothing to what the rest can exclude.
            if any(candidates[other] & ~pool & ~candidates[cell] for other in others):
                continue
            forbidden = [candidates[watcher] for watcher in members(watchers)]
            for digit in DIGITS_IN[candidates[cell] & pool]:
                if _has_way(position, forbidden, [(cell, 1 << digit - 1)], others):
                    continue
                if (victim := tables.digit_at(digit, 1 << cell)) & standing:
                    standing ^= victim
                    yield _step(position, name, cell, digit, others, watchers)


def _any_pair_excludes(position: Position) -> bool:
    """A quick test, which tries a candidate against every other cell at once."""
    tables, places, seen_from = position.tables, position.places, position.tables.seen_from
    two_digits = position.shared(two_digit_set)
    if any(digits.bit_count() == 1 for digits in position.candidates):
        return True
    for digit in tables.digits:
        once = twice = 0
        barred = []
        for watcher in members(two_digits & places[digit]):
            twice |= once & seen_from[watcher]
            once |= seen_from[watcher]
            (other,) = DIGITS_IN[position.candidates[watcher] ^ 1 << digit - 1]
            barred.append((1 << watcher, tables.digit_at(other, seen_from[watcher])))
        for cell in members(twice & places[digit]):
            # What no other cell could take while this cell has this digit.
            struck = tables.digit_at(digit, seen_from[cell])
            for watcher, its_other_digit in barred:
                if watcher & seen_from[cell]:
                    struck |= its_other_digit
            for emptied in members(position.empty ^ tables.cells_of(position.alive & ~struck)):
                if (two_digits & seen_from[cell] & seen_from[emptied]).bit_count() > 1:
                    return True
    return False


def _has_way(
    position: Position,
    watchers: list[DigitSet],
    chosen: list[tuple[Cell, DigitSet]],
    others: list[Cell],
) -> bool:
    """Whether the other cells can join those chosen, and still leave each watcher a digit."""
    cell, *rest = others
    free, seen, used = position.candidates[cell], position.tables.seen_from[cell], 0
    for earlier, digit in chosen:
        used |= digit
        if seen >> earlier & 1:
            free &= ~digit
    for watcher in watchers:
        if (left := watcher & ~used).bit_count() == 1:
            free &= ~left
    if not rest:
        return free != 0
    for digit in DIGITS_IN[free]:
        if _has_way(position, watchers, [*chosen, (cell, 1 << digit - 1)], rest):
            return True
    return False


def _watched_groups(
    tables: Tables, cells: CellSet, watchers: CellSet, size: int
) -> Iterator[tuple[tuple[Cell, ...], CellSet]]:
    """The groups of cells that two or more watchers see in full, with those watchers."""
    once = twice = 0
    for watcher in members(watchers):
        twice |= once & tables.seen_from[watcher]
        once |= tables.seen_from[watcher]
    cells &= twice
    for cell in members(cells):
        cells ^= 1 << cell
        watching = watchers & tables.seen_from[cell]
        if size == 1:
            yield (cell,), watching
        elif cells:
            for rest, still_watching in _watched_groups(tables, cells, watching, size - 1):
                yield (cell, *rest), still_watching


def _ways(
    position: Position, cell: Cell, digit: Digit, others: Sequence[Cell]
) -> Iterator[tuple[Digit, ...]]:
    """The digits that the cell and the others could hold together, without a plain clash."""
    cells = [cell, *others]
    peers = [
        (i, j)
        for i, j in combinations(range(len(cells)), 2)
        if position.tables.seen_from[cells[i]] >> cells[j] & 1
    ]
    for way in product([digit], *(DIGITS_IN[position.candidates[other]] for other in others)):
        if all(way[i] != way[j] for i, j in peers):
            yield way


def _step(
    position: Position, name: str, cell: Cell, digit: Digit, others: list[Cell], watchers: CellSet
) -> Step:
    tables = position.tables
    emptied: dict[Cell, list[tuple[Digit, ...]]] = {}
    for way in _ways(position, cell, digit, others):
        watcher = next(
            w for w in members(watchers) if not position.candidates[w] & ~digit_set(*way)
        )
        emptied.setdefault(watcher, []).append(way[1:])
    group = 1 << cell | set_of(others)
    return position.step(
        name,
        partial(tell.exclusion, emptied),
        counts_on=tables.all_at(set_of([*others, *emptied])),
        removes=tables.digit_at(digit, 1 << cell),
        roles={"pattern": tables.all_at(group), "second": tables.all_at(set_of(emptied))},
        sets=[group],
    )


ALIGNED_PAIR = Technique(
    "aligned-pair-exclusion",
    "aligned pair exclusion",
    partial(aligned_exclusions, name="aligned-pair-exclusion", size=2),
    "Take two cells and list the pairs of digits that they could hold together. Cross off a pair "
    "that repeats a digit in one unit, or that uses both candidates of a cell that sees the two. A "
    "candidate left in no pair can be removed.",
    codes=("1000",),
    article="an",
)
ALIGNED_TRIPLE = Technique(
    "aligned-triple-exclusion",
    "aligned triple exclusion",
    partial(aligned_exclusions, name="aligned-triple-exclusion", size=3),
    "Take three cells and list the ways to fill them together. Cross off a way that repeats a "
    "digit in one unit, or that uses every candidate of a cell that sees all three. A candidate "
    "left in no way can be removed.",
    codes=("1001",),
    last_resort=True,
    needs=Condition.SMALL,
    article="an",
)
