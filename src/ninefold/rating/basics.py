"""Locked candidates, subsets and fish.

Taking one of these never spoils another of its kind, so each finder takes them all in one move. A
move changes few digits and units, so the results for the others are remembered.

The kernel's sieve finds the same patterns, but runs them all to the end. A score needs to know
which one was the first to remove something.
"""

from functools import lru_cache
from typing import NamedTuple

from ninefold.rating.classic import TABLES
from ninefold.rating.move import Move
from ninefold.rating.pools import OPTIONS, Contents, locked_sets, unit_contents
from ninefold.techniques import Position
from ninefold.techniques.bits import CandidateSet, CellSet, union
from ninefold.techniques.machinery.layouts import unusable

_SUBSETS = {2: "pair", 3: "triple", 4: "quad"}
_FISH = {2: "x-wing", 3: "swordfish", 4: "jellyfish"}
_CROSSINGS = tuple((box & line, box & ~line, line & ~box) for _, _, box, line in TABLES.crossings)
_ROWS = tuple((TABLES.cells_in[row], row.cells[0]) for row in TABLES.rows)
_FIRST_ROW, _FIRST_COLUMN = TABLES.cells_in[TABLES.rows[0]], TABLES.cells_in[TABLES.columns[0]]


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


def _on_each_digit(technique: str, removed_places: list[CellSet]) -> Move | None:
    return (
        Move(technique, union(map(TABLES.digit_at, TABLES.digits, removed_places)))
        if any(removed_places)
        else None
    )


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
    """The places that fish remove, by size.

    A fish on some rows is also a fish on the columns that it leaves out.
    """
    removed_places = [0] * 10
    if not unusable(TABLES, places):
        return removed_places
    rows = [(1 << first, places >> first & OPTIONS) for row, first in _ROWS if places & row]
    for starts, columns in locked_sets(rows):
        # Each product lays a copy of the first line at every bit of the other factor.
        in_columns, in_rows = _FIRST_COLUMN * columns, _FIRST_ROW * starts
        removed = places & in_columns & ~in_rows
        removed_places[columns.bit_count()] |= removed
        removed_places[len(rows) - columns.bit_count()] |= removed
    return removed_places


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
        removed = union(
            [TABLES.digits_at(own & digits, cell) for cell, own in empty if not cell & cells]
        )
        naked[digits.bit_count()] |= removed
        hidden[len(empty) - digits.bit_count()] |= removed
    return _Subsets(naked, hidden)
