"""Two, three or four strong links on one digit, joined end to end by weak ones.

A strong link splits a digit's places in a unit into two ends, each a cell or a group of cells where
a box crosses a line. One end of the whole chain is true, so whatever sees both is false.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ninefold.rating.classic import TABLES
from ninefold.rating.move import Move, Tenths
from ninefold.techniques import Position
from ninefold.techniques.bits import CellSet, lowest
from ninefold.techniques.machinery.layouts import unusable

_BOX, _ROW, _COLUMN, _GROUPED = 1, 2, 4, 8
_KINDS = {"box": _BOX, "row": _ROW, "column": _COLUMN}
_UNITS = tuple(
    (
        TABLES.cells_in[unit],
        _KINDS[unit.kind],
        [
            in_box & in_line
            for box, line, in_box, in_line in TABLES.crossings
            if unit in (box, line)
        ],
    )
    for unit in TABLES.units
)
_NAMES = {3: "three-strong-links", 4: "four-strong-links"}
_PAIR_NAMES = {_ROW: "skyscraper", _COLUMN: "skyscraper", _ROW | _COLUMN: "two-string-kite"}


class _Chain(NamedTuple):
    head: CellSet
    head_sees: CellSet
    tail_sees: CellSet
    cells: CellSet
    kinds: int
    """The kinds of unit that its links lie in, and whether any end is a group."""
    beside: CellSet
    """What sees both sides of a weak link, and so is removed if the chain closes into a ring."""


def strong_links(position: Position, count: int) -> Move | None:
    """The plainest chain of ``count`` links; of those, the one that removes most."""
    found = [
        (best, digit)
        for digit in TABLES.digits
        if (best := _best_chain(position.places[digit], count))
    ]
    if not found:
        return None
    (removable, kinds), digit = min(found, key=lambda entry: _merit(entry[0]))
    name = _NAMES.get(count) or _PAIR_NAMES.get(kinds & ~_GROUPED, "turbot-fish")
    if kinds & _GROUPED:
        name = f"grouped-{name}"
    return Move(name, TABLES.digit_at(digit, removable), _shape(kinds))


def _shape(kinds: int) -> Tenths:
    """What a chain's shape adds to its value."""
    if kinds & _GROUPED:
        return 3
    if kinds in (_ROW, _COLUMN):
        return 0
    return 2 if kinds == _BOX | _ROW | _COLUMN else 1


def _merit(result: tuple[CellSet, int]) -> tuple[Tenths, int]:
    removable, kinds = result
    return _shape(kinds), -removable.bit_count()


@lru_cache(maxsize=256)
def _best_chain(places: CellSet, count: int) -> tuple[CellSet, int] | None:
    if not unusable(TABLES, places):
        return None
    results = []
    for head, head_sees, tail_sees, cells, kinds, beside in _chains(places, count):
        removable = head_sees & tail_sees
        if head & tail_sees == head:
            removable |= beside
        if removable := removable & ~cells:
            results.append((removable, kinds))
    return min(results, key=_merit, default=None)


@lru_cache(maxsize=256)
def _chains(places: CellSet, count: int) -> list[_Chain]:
    if count == 1:
        return list(_links(places))
    links = _chains(places, 1)
    return [
        _Chain(head, head_sees, next_sees, cells | more, kinds | kind, beside | sees & start_sees)
        for head, head_sees, sees, cells, kinds, beside in _chains(places, count - 1)
        for start, start_sees, next_sees, more, kind, _ in links
        if start & sees == start and not more & cells
    ]


def _links(places: CellSet) -> Iterator[_Chain]:
    """Each strong link, in both directions."""
    for in_unit, kind, crossings in _UNITS:
        if not (cells := places & in_unit):
            continue
        if cells.bit_count() == 2:
            ends = [1 << lowest(cells)]
        else:
            kind |= _GROUPED
            ends = [
                end
                for crossing in crossings
                if (end := cells & crossing) not in (0, cells)
                and any(not (cells ^ end) & ~other for other in crossings)
            ]
        for head in dict.fromkeys(ends + [cells ^ end for end in ends]):
            head_sees, tail_sees = (
                TABLES.seen_by_all(head) & places,
                TABLES.seen_by_all(cells ^ head) & places,
            )
            yield _Chain(head, head_sees, tail_sees, cells, kind, 0)
