"""Wings of three to seven cells: a cell of two candidates, joined to an almost locked set.

If the cell takes a digit that it sees all of in the set, the set locks and must hold the cell's
other digit. So that other digit is in the cell or in the set.
"""

from functools import lru_cache
from typing import NamedTuple

from ninefold.geometry import Cell
from ninefold.rating.basics import groups, unit_contents
from ninefold.rating.move import Move
from ninefold.techniques import Position
from ninefold.techniques.bits import (
    ALL_CELLS,
    CANDIDATES,
    DIGITS_IN,
    RIVALS,
    CandidateSet,
    CellSet,
    DigitSet,
    all_at,
    digit_at,
    digits_at,
    index_of,
    lowest,
    members,
    seen_by_all,
    set_of,
)

_NAMES = {4: "wxyz-wing", 5: "vwxyz-wing", 6: "uvwxyz-wing", 7: "tuvwxyz-wing"}

# What a wing adds to its rung, by its number of cells and the candidates of the fullest.
_EXTRAS = {(4, 3): 1, (5, 2): 1, (5, 3): 2, (5, 4): 1}


class _Wing(NamedTuple):
    locked: CellSet
    """The almost locked set."""
    pair: Cell
    removes: CandidateSet
    doubly_linked: bool


def small_wing(position: Position, pivot_size: int) -> Move | None:
    """The XY-wing (a pivot of two candidates) or XYZ-wing (of three) with the first pivot."""
    found = []
    for locked, pair, removes, _ in _wings(position, 3):
        sizes = {cell: position.candidates[cell].bit_count() for cell in members(locked)}
        if max(sizes.values()) == pivot_size:
            pivot = lowest(locked & seen_by_all(1 << pair))
            found.append((pivot, removes))
    return Move("xy-wing" if pivot_size == 2 else "xyz-wing", min(found)[1]) if found else None


def wing(position: Position, size: int) -> Move | None:
    """The cheapest wing of ``size`` cells; of those, the one that removes most."""
    ranked = []
    for locked, _, removes, doubly_linked in _wings(position, size):
        sizes = [position.candidates[cell].bit_count() for cell in members(locked)]
        extra = _EXTRAS.get((size, max(sizes)), 0)
        ranked.append((extra, -removes.bit_count(), doubly_linked, max(sizes), sum(sizes), removes))
    if not ranked:
        return None
    extra, *_, removes = min(ranked)
    return Move(_NAMES[size], removes, extra)


def _wings(position: Position, size: int) -> list[_Wing]:
    alive, in_pairs, wings = position.alive, position.shared(_in_pairs), []
    for cells, candidates in position.shared(unit_contents):
        for locked, digits, rivals in _almost_locked(cells, candidates, size - 1):
            for index in members(rivals & in_pairs):
                pair, link = CANDIDATES[index]
                own = position.candidates[pair]
                if own & ~digits:
                    continue
                other = index_of(pair, (own ^ 1 << link - 1).bit_length())
                removes = rivals & RIVALS[other] & ~all_at(1 << pair)
                if doubly_linked := bool(rivals >> other & 1):
                    removes |= rivals & (RIVALS[index] | ~digits_at(own, ALL_CELLS))
                    removes &= ~all_at(1 << pair)
                if removes := removes & alive:
                    wings.append(_Wing(locked, pair, removes, doubly_linked))
    return wings


def _in_pairs(position: Position) -> CandidateSet:
    pairs = [cell for cell, digits in enumerate(position.candidates) if digits.bit_count() == 2]
    return position.alive & all_at(set_of(pairs))


@lru_cache(maxsize=2048)
def _almost_locked(
    cells: tuple[Cell, ...], candidates: tuple[DigitSet, ...], size: int
) -> list[tuple[CellSet, DigitSet, CandidateSet]]:
    """A unit's sets of ``size`` cells with one digit more, and the candidates that lock each."""
    sets, places = _sets_and_places(cells, candidates)
    found = []
    for locked, digits in sets[size]:
        rivals = 0
        for digit in DIGITS_IN[digits]:
            rivals |= digit_at(digit, seen_by_all(places[digit] & locked))
        found.append((locked, digits, rivals))
    return found


@lru_cache(maxsize=512)
def _sets_and_places(
    cells: tuple[Cell, ...], candidates: tuple[DigitSet, ...]
) -> tuple[list[list[tuple[CellSet, DigitSet]]], list[CellSet]]:
    options = [(1 << cell, digits) for cell, digits in zip(cells, candidates, strict=True)]
    sets: list[list[tuple[CellSet, DigitSet]]] = [[] for _ in cells]
    for locked, digits in groups(options, spare=1):
        sets[locked.bit_count()].append((locked, digits))
    places = [0] * 10
    for cell, digits in options:
        for digit in DIGITS_IN[digits]:
            places[digit] |= cell
    return sets, places
