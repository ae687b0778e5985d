"""Wings: a cell of two candidates, joined to an almost locked set.

If the cell takes a digit that it sees all of in the set, the set locks and must hold the cell's
other digit. So that other digit is in the cell or in the set.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ninefold.rating.move import Move, candidate_set
from ninefold.rating.pools import OPTIONS, Contents, pools, unit_contents
from ninefold.techniques import Position
from ninefold.techniques.bits import (
    ALL_CELLS,
    ALL_DIGITS,
    CANDIDATES,
    DIGITS_IN,
    RIVALS,
    SEEN_FROM,
    CandidateSet,
    CellSet,
    DigitSet,
    all_at,
    digits_at,
    index_of,
    members,
    set_of,
)
from ninefold.techniques.families.wings import pivot_wings

_EVERYWHERE = tuple(digits_at(digits, ALL_CELLS) for digits in range(ALL_DIGITS + 1))
_EVERYTHING = _EVERYWHERE[ALL_DIGITS]
_NAMES = {4: "wxyz-wing", 5: "vwxyz-wing", 6: "uvwxyz-wing", 7: "tuvwxyz-wing"}

# What a wing adds to its rung, by its number of cells and the candidates of the fullest.
_EXTRAS = {(4, 3): 1, (5, 2): 1, (5, 3): 2, (5, 4): 1}


class _SetsOfUnit(NamedTuple):
    outside: CandidateSet
    by_size: list[list[tuple[CellSet, DigitSet, CandidateSet]]]
    """Each set's cells, its digits, and the candidates that would take one of those from it."""


def pivot_wing(position: Position, size: int) -> Move | None:
    """The XY-wing (a pivot of two candidates) or XYZ-wing (of three) with the first pivot."""
    for step in pivot_wings(position, "xy-wing" if size == 2 else "xyz-wing", size):
        return Move(step.technique, candidate_set(step.eliminations))
    return None


def wing(position: Position, size: int) -> Move | None:
    """The cheapest wing of ``size`` cells; of those, the one that removes most."""
    ranked = []
    for cells, removes, doubly_linked in _wings(position, size):
        sizes = [position.candidates[cell].bit_count() for cell in members(cells)]
        extra = _EXTRAS.get((size, max(sizes)), 0)
        ranked.append((extra, -removes.bit_count(), doubly_linked, max(sizes), sum(sizes), removes))
    if not ranked:
        return None
    extra, *_, removes = min(ranked)
    return Move(_NAMES[size], removes, extra)


def _wings(position: Position, size: int) -> Iterator[tuple[CellSet, CandidateSet, bool]]:
    """Each wing's almost locked set, what it removes, and whether it is doubly linked."""
    partners, within = position.shared(_pairs)
    for outside, sets in position.shared(_almost_locked):
        for cells, digits, rivals in sets[size - 1]:
            # A pair in the set's own unit would make a naked subset with it.
            links = rivals & within(digits) & outside
            for link in members(links) if links else ():
                other, falling = partners[link]
                if doubly_linked := bool(links >> other & 1):
                    # The pair takes one digit from the set either way, so the set holds the rest.
                    own = position.candidates[CANDIDATES[link].cell]
                    falling |= partners[other][1] | position.alive & ~_EVERYWHERE[own]
                if removes := rivals & falling:
                    yield cells, removes, doubly_linked


def _pairs(
    position: Position,
) -> tuple[dict[int, tuple[int, CandidateSet]], Callable[[DigitSet], CandidateSet]]:
    """For each candidate in a cell of two, the other one and its rivals in other cells; and a
    look-up of the cells whose two candidates are both among some digits."""
    partners, pairs = {}, []
    for cell, own in enumerate(position.candidates):
        if own.bit_count() == 2:
            first, second = (index_of(cell, digit) for digit in DIGITS_IN[own])
            both = 1 << first | 1 << second
            partners[first] = second, RIVALS[second] & position.alive & ~both
            partners[second] = first, RIVALS[first] & position.alive & ~both
            pairs.append((own, both))
    return partners, cache(lambda digits: sum([both for own, both in pairs if not own & ~digits]))


def _almost_locked(position: Position) -> list[_SetsOfUnit]:
    return list(map(_almost_locked_in, position.shared(unit_contents)))


@lru_cache(maxsize=512)
def _almost_locked_in(contents: Contents) -> _SetsOfUnit:
    empty = [(cell, digits) for cell, digits in zip(*contents, strict=True) if digits]
    # For each subset, the candidates that see every place that their digit has in it.
    rivals = [_EVERYTHING]
    for cell, digits in empty:
        seeing = _EVERYTHING ^ digits_at(digits, ALL_CELLS ^ SEEN_FROM[cell])
        rivals += [others & seeing for others in rivals]
    sets: list[list[tuple[CellSet, DigitSet, CandidateSet]]] = [[] for _ in range(9)]
    subsets = pools((1 << cell, digits) for cell, digits in empty)
    for pool, seeing in zip(subsets, rivals, strict=True):
        size = (digits := pool & OPTIONS).bit_count() - 1
        if pool.bit_count() == 2 * size + 1:
            sets[size].append((pool >> 9, digits, seeing & _EVERYWHERE[digits]))
    return _SetsOfUnit(_EVERYTHING ^ all_at(set_of(contents[0])), sets)
