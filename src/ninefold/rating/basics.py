"""Locked candidates, subsets and fish.

None of these can spoil another of its kind, so each finder takes all of them in one move. A move
changes few digits and units, so what was worked out for the others is kept.
"""

from functools import lru_cache
from typing import NamedTuple

from ninefold.geometry import COLUMNS, DIGITS, ROWS
from ninefold.rating.move import Move
from ninefold.rating.pools import OPTIONS, Contents, locked_sets, unit_contents
from ninefold.techniques import Position
from ninefold.techniques.bits import (
    CELLS_IN,
    CandidateSet,
    CellSet,
    digit_at,
    digits_at,
    union,
)
from ninefold.techniques.families.intersections import CROSSINGS
from ninefold.techniques.families.templates import unusable

_SUBSETS = {2: "pair", 3: "triple", 4: "quad"}
_FISH = {2: "x-wing", 3: "swordfish", 4: "jellyfish"}
_CROSSINGS = tuple((box & line, box & ~line, line & ~box) for _, _, box, line in CROSSINGS)
_ROWS = tuple((CELLS_IN[row], row.cells[0]) for row in ROWS)
_FIRST_ROW, _FIRST_COLUMN = CELLS_IN[ROWS[0]], CELLS_IN[COLUMNS[0]]


class _Subsets(NamedTuple):
    """What the subsets of one unit remove, by their size."""

    naked: list[CandidateSet]
    hidden: list[CandidateSet]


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
    falling = [0] * 10
    if not unusable(places):
        return falling
    rows = [(1 << first, places >> first & OPTIONS) for row, first in _ROWS if places & row]
    for starts, columns in locked_sets(rows):
        removed = places & _FIRST_COLUMN * columns & ~(_FIRST_ROW * starts)
        falling[columns.bit_count()] |= removed
        falling[len(rows) - columns.bit_count()] |= removed
    return falling


def _subsets(position: Position) -> list[_Subsets]:
    return list(filter(None, map(_subsets_in, position.shared(unit_contents))))


@lru_cache(maxsize=1024)
def _subsets_in(contents: Contents) -> _Subsets | None:
    """The cells that a naked subset leaves are a hidden one, which removes the same candidates."""
    empty = [(1 << cell, digits) for cell, digits in zip(*contents, strict=True) if digits]
    if len(empty) < 3 or not (found := locked_sets(empty)):
        return None
    naked, hidden = [0] * 10, [0] * 10
    for cells, digits in found:
        removed = union([digits_at(own & digits, cell) for cell, own in empty if not cell & cells])
        naked[digits.bit_count()] |= removed
        hidden[len(empty) - digits.bit_count()] |= removed
    return _Subsets(naked, hidden)
