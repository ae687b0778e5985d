"""What follows from laying some units over others: the law of leftovers, and hidden windows."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ninefold.geometry import Digit, Unit
from ninefold.techniques.bits import CellSet, digit_set, members, set_of, union
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.tellers import leftovers as tell

_MOST_LEFT_OVER = 7
"""The most cells on each side. With more, each side could nearly always hold any digit."""


class _Overlay(NamedTuple):
    """Some lines, and as many pieces that nearly fill them."""

    lines: tuple[Unit, ...]
    pieces: tuple[Unit, ...]
    only_in_lines: CellSet
    only_in_pieces: CellSet


def law_of_leftovers(position: Position) -> Iterator[Step]:
    tables = position.tables
    for lines, pieces, in_lines, in_pieces in tables.shared(_overlays):
        for source, mirror in ((in_lines, in_pieces), (in_pieces, in_lines)):
            owed = _placed_in(position, source) - _placed_in(position, mirror)
            allowed = position.digits_in(source) | digit_set(*owed)
            evidence = partial(
                position.step,
                LEFTOVERS.name,
                cells=source | mirror,
                units=lines,
                covers=pieces,
                sets=[in_lines, in_pieces],
            )
            filled = tables.all_at((source | mirror) & ~position.empty)
            if lacking := position.digits_in(mirror) & ~allowed:
                yield evidence(
                    partial(tell.lacking, source, lacking),
                    counts_on=tables.digits_at(lacking, source) | filled,
                    removes=tables.digits_at(lacking, mirror),
                    roles={"pattern": tables.all_at(source)},
                )
            for digit in sorted(owed):
                places = tables.digit_at(digit, position.places[digit] & mirror)
                if places and tables.rivals_of_all(places) & position.alive:
                    is_single = places.bit_count() == 1
                    yield evidence(
                        partial(tell.owed, source, places),
                        counts_on=tables.digit_at(digit, mirror) | filled,
                        fills=places if is_single else 0,
                        removes=tables.rivals_of_all(places),
                        roles={"pattern": places},
                    )


def _placed_in(position: Position, cells: CellSet) -> Counter[Digit]:
    return Counter(filter(None, (position.grid[cell] for cell in members(cells))))


def _overlays(tables: Tables) -> list[_Overlay]:
    """Each run of rows or columns with the pieces that lie most in it, fewest leftovers first."""
    found: dict[frozenset[CellSet], _Overlay] = {}
    for count in range(1, tables.size):
        for lines in (tables.rows, tables.columns):
            for first in range(tables.size - count + 1):
                overlay = _overlay(tables, lines[first : first + count])
                if 0 < overlay.only_in_lines.bit_count() <= _MOST_LEFT_OVER:
                    sides = frozenset([overlay.only_in_lines, overlay.only_in_pieces])
                    found.setdefault(sides, overlay)
    return sorted(found.values(), key=lambda overlay: overlay.only_in_lines.bit_count())


def _overlay(tables: Tables, lines: tuple[Unit, ...]) -> _Overlay:
    in_lines = union(tables.cells_in[line] for line in lines)
    most_inside = sorted(tables.boxes, key=lambda it: (tables.cells_in[it] & ~in_lines).bit_count())
    pieces = tuple(sorted(most_inside[: len(lines)]))
    in_pieces = union(tables.cells_in[piece] for piece in pieces)
    return _Overlay(lines, pieces, in_lines & ~in_pieces, in_pieces & ~in_lines)


def hidden_windows(position: Position) -> Iterator[Step]:
    tables = position.tables
    for window in tables.variant.implied_units:
        cells = set_of(window.cells)
        evidence = partial(position.step, HIDDEN_WINDOW.name, cells=cells, sets=[cells])
        placed = {position.grid[cell]: cell for cell in window.cells}
        for digit in tables.digits:
            places = tables.digit_at(digit, position.places[digit] & cells)
            if places and digit in placed:
                yield evidence(
                    partial(tell.placed_in_window, window, placed[digit]),
                    counts_on=tables.all_at(1 << placed[digit]),
                    removes=tables.digit_at(digit, cells ^ 1 << placed[digit]),
                    roles={"placed": tables.digit_at(digit, 1 << placed[digit])},
                )
            elif places and tables.rivals_of_all(places) & position.alive:
                yield evidence(
                    partial(tell.confined_in_window, window, places),
                    counts_on=tables.digit_at(digit, cells),
                    fills=places if places.bit_count() == 1 else 0,
                    removes=tables.rivals_of_all(places),
                    roles={"pattern": places},
                )


LEFTOVERS = Technique(
    "law-of-leftovers",
    "law of leftovers",
    law_of_leftovers,
    "Take a few neighbouring rows or columns, and as many pieces that nearly fill them. Both hold "
    "every digit equally often. So the cells that are only in the lines hold the same digits as "
    "the cells that are only in the pieces. A digit that one side cannot have leaves the other, "
    "and a digit placed on one side must be on the other.",
    article="the",
    needs=Condition.PIECES,
)
HIDDEN_WINDOW = Technique(
    "hidden-window",
    "hidden window",
    hidden_windows,
    "In windoku, rows 2 to 4 hold every digit three times, and their two windows take two of each. "
    "So the nine cells left in those rows hold every digit once, as a unit does. The same goes for "
    "rows 6 to 8, for those columns, and for the nine cells that are then left over.",
    needs=Condition.WINDOWS,
)
