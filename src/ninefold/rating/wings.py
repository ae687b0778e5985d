"""Wings: a cell of two candidates, joined to an almost locked set.

If the cell takes a digit that it sees all of in the set, the set locks and must hold the cell's
other digit. So that other digit is in the cell or in the set.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ninefold.rating.classic import TABLES
from ninefold.rating.move import Move
from ninefold.rating.pools import OPTION_BITS, OPTIONS, Contents, pools, unit_contents
from ninefold.techniques import Position
from ninefold.techniques.bits import DIGITS_IN, CandidateSet, CellSet, DigitSet, members, set_of
from ninefold.techniques.families.wings import pivot_wings

_EVERYWHERE = tuple(
    TABLES.digits_at(digits, TABLES.all_cells) for digits in range(TABLES.all_digits + 1)
)
_EVERYTHING = _EVERYWHERE[TABLES.all_digits]
_NAMES = {4: "wxyz-wing", 5: "vwxyz-wing", 6: "uvwxyz-wing", 7: "tuvwxyz-wing"}

# What a wing adds to its rung, by its number of cells and the candidates of the fullest.
_EXTRAS = {(4, 3): 1, (5, 2): 1, (5, 3): 2, (5, 4): 1}


class _SetsOfUnit(NamedTuple):
    outside: CandidateSet
    """Every candidate that is not in the unit."""
    by_size: list[list[tuple[CellSet, DigitSet, CandidateSet]]]
    """Each set's cells, its digits, and the candidates that would take one of those from it."""


def pivot_wing(position: Position, size: int) -> Move | None:
    """The XY-wing (a pivot of two candidates) or XYZ-wing (of three) with the first pivot."""
    for step in pivot_wings(position, "xy-wing" if size == 2 else "xyz-wing", size):
        return Move(step.technique, step._removes)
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
                other, removable = partners[link]
                if doubly_linked := bool(links >> other & 1):
                    # The pair takes one digit from the set either way, so the set holds the rest.
                    own = position.candidates[TABLES.candidate_at[link].cell]
                    removable |= partners[other][1] | position.alive & ~_EVERYWHERE[own]
                if removes := rivals & removable:
                    yield cells, removes, doubly_linked


def _pairs(
    position: Position,
) -> tuple[dict[int, tuple[int, CandidateSet]], Callable[[DigitSet], CandidateSet]]:
    """Two look-ups for the cells that have two candidates.

    The first takes a candidate to the other one in its cell, and to what that rules out elsewhere.
    The second takes some digits to the candidates of those cells that have no other digits.
    """
    partners, pairs = {}, []
    for cell, own in enumerate(position.candidates):
        if own.bit_count() == 2:
            first, second = (TABLES.index_of(cell, digit) for digit in DIGITS_IN[own])
            both = 1 << first | 1 << second
            partners[first] = second, TABLES.rivals[second] & position.alive & ~both
            partners[second] = first, TABLES.rivals[first] & position.alive & ~both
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
        seeing = _EVERYTHING ^ TABLES.digits_at(digits, TABLES.all_cells ^ TABLES.seen_from[cell])
        rivals += [others & seeing for others in rivals]
    sets: list[list[tuple[CellSet, DigitSet, CandidateSet]]] = [[] for _ in range(9)]
    subsets = pools((1 << cell, digits) for cell, digits in empty)
    for pool, seeing in zip(subsets, rivals, strict=True):
        cells, digits = pool >> OPTION_BITS, pool & OPTIONS
        if (size := cells.bit_count()) + 1 == digits.bit_count():
            sets[size].append((cells, digits, seeing & _EVERYWHERE[digits]))
    return _SetsOfUnit(_EVERYTHING ^ TABLES.all_at(set_of(contents[0])), sets)
