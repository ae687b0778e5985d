"""Locked candidates, subsets and fish.

None of these can spoil another of its kind, so each finder takes all of them in one move. A move
changes few digits and units, so what was worked out for the others is kept.
"""

from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter

from ninefold.geometry import COLUMNS, DIGITS, ROWS, UNITS, Cell
from ninefold.rating.move import Move
from ninefold.techniques import Position
from ninefold.techniques.bits import (
    CELLS_IN,
    CandidateSet,
    CellSet,
    DigitSet,
    digit_at,
    digits_at,
    union,
)
from ninefold.techniques.intersections import CROSSINGS

_SUBSETS = {2: "pair", 3: "triple", 4: "quad"}
_FISH = {2: "x-wing", 3: "swordfish", 4: "jellyfish"}
_READERS = tuple((unit.cells, itemgetter(*unit.cells)) for unit in UNITS)
_CROSSINGS = tuple((box & line, box & ~line, line & ~box) for _, _, box, line in CROSSINGS)
_ROWS = tuple((CELLS_IN[row], row.cells[0]) for row in ROWS)
_FIRST_COLUMN = CELLS_IN[COLUMNS[0]]


def pointing(position: Position) -> Move | None:
    return _on_each_digit("pointing", [_locked(places)[0] for places in position.places[1:]])


def claiming(position: Position) -> Move | None:
    return _on_each_digit("claiming", [_locked(places)[1] for places in position.places[1:]])


def fish(position: Position, size: int) -> Move | None:
    return _on_each_digit(_FISH[size], [_fish(places)[size] for places in position.places[1:]])


def naked_subset(position: Position, size: int) -> Move | None:
    removes = union([naked[size] for naked, _ in position.shared(_subsets)])
    return Move(f"naked-{_SUBSETS[size]}", removes) if removes else None


def hidden_subset(position: Position, size: int) -> Move | None:
    removes = union([hidden[size] for _, hidden in position.shared(_subsets)])
    return Move(f"hidden-{_SUBSETS[size]}", removes) if removes else None


def unit_contents(position: Position) -> list[tuple[tuple[Cell, ...], tuple[DigitSet, ...]]]:
    """Each unit's cells and their candidates, as a key to remember results by."""
    return [(cells, read(position.candidates)) for cells, read in _READERS]


def groups(options: Iterable[tuple[int, int]], spare: int = 0) -> list[tuple[int, int]]:
    """Each set of owners that has ``spare`` more options than members, and those options.

    An owner is a set of bits apart from the others', and has a nine-bit set of options.
    """
    pools = [0]
    for owner, own in options:
        if own:
            both = owner << 9 | own
            pools += [pool | both for pool in pools]
    return [
        (pool >> 9, pool & 0o777)
        for pool in pools
        if 2 * (pool & 0o777).bit_count() - pool.bit_count() == spare
    ]


def _on_each_digit(technique: str, falling: list[CellSet]) -> Move | None:
    return Move(technique, union(map(digit_at, DIGITS, falling))) if any(falling) else None


@lru_cache(maxsize=256)
def _locked(places: CellSet) -> tuple[CellSet, CellSet]:
    """The places that pointing removes, and those that claiming does."""
    pointed = claimed = 0
    for shared, rest_of_box, rest_of_line in _CROSSINGS if places else ():
        if places & shared:
            if not places & rest_of_box:
                pointed |= places & rest_of_line
            elif not places & rest_of_line:
                claimed |= places & rest_of_box
    return pointed, claimed


@lru_cache(maxsize=256)
def _fish(places: CellSet) -> list[CellSet]:
    """The places that fish remove, by size. One on some rows is also one on the other columns."""
    rows = [(1 << first, places >> first & 0o777) for row, first in _ROWS if places & row]
    falling = [0] * 10
    for starts, columns in groups(rows):
        if removed := places & _FIRST_COLUMN * columns & ~(starts * 0o777):
            falling[columns.bit_count()] |= removed
            falling[len(rows) - columns.bit_count()] |= removed
    return falling


def _subsets(position: Position) -> list[tuple[list[CandidateSet], list[CandidateSet]]]:
    found = [_subsets_in(cells, digits) for cells, digits in position.shared(unit_contents)]
    return [subsets for subsets in found if subsets]


@lru_cache(maxsize=1024)
def _subsets_in(
    cells: tuple[Cell, ...], candidates: tuple[DigitSet, ...]
) -> tuple[list[CandidateSet], list[CandidateSet]] | None:
    """What a unit's naked subsets remove, by size, and the same for its hidden ones.

    The cells that a naked subset leaves are a hidden one, which removes the same candidates.
    """
    empty = [(1 << cell, digits) for cell, digits in zip(cells, candidates, strict=True) if digits]
    if len(empty) < 4:
        return None
    naked, hidden = [0] * 10, [0] * 10
    for owners, pooled in groups(empty)[1:-1]:
        removed = union([digits_at(own & pooled, cell) for cell, own in empty if not cell & owners])
        naked[pooled.bit_count()] |= removed
        hidden[len(empty) - pooled.bit_count()] |= removed
    return (naked, hidden) if any(naked) else None
