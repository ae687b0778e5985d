"""Aligned exclusion and chains. The kernel searches; this module names and values what it finds."""

from ninefold.kernel import rating as kernel
from ninefold.kernel.rating import Search
from ninefold.rating.budget import Budget
from ninefold.rating.move import Move, Tenths, candidate_set
from ninefold.techniques import Position

# What each kind adds to the cheapest, in the order that settles ties.
_SIMPLE_KINDS = (
    (Search.X_CYCLE, "x-cycle", 0),
    (Search.Y_CYCLE, "y-cycle", 0),
    (Search.X_CHAIN, "x-chain", 1),
    (Search.CYCLE, "continuous-loop", 5),
    (Search.CHAIN, "aic", 5),
)
_FORCING_NAMES = {
    Search.NISHIO: "nishio",
    Search.CASES: "unit-forcing-chain",
    Search.DYNAMIC: "dynamic-forcing-chain",
    Search.WITH_PATTERNS: "dynamic-forcing-chain-plus",
}


def length_bonus(nodes: int) -> Tenths:
    """A tenth for each of 4, 6, 8, 12, 16, 24, 32 ... that ``nodes - 2`` exceeds.

    >>> [length_bonus(nodes) for nodes in (6, 7, 8, 9, 10, 11, 14, 15, 35)]
    [0, 1, 1, 2, 2, 3, 3, 4, 7]
    """
    bonus, threshold = 0, 4
    while nodes - 2 > threshold:
        threshold = threshold * 4 // 3 if bonus % 2 else threshold * 3 // 2
        bonus += 1
    return bonus


def aligned_exclusion(position: Position, size: int) -> Move | None:
    removed = kernel.aligned_exclusion(position.candidates, size)
    name = "aligned-pair-exclusion" if size == 2 else "aligned-triple-exclusion"
    return Move(name, candidate_set(removed)) if removed else None


def simple_chain(position: Position, budget: Budget) -> Move | None:
    """The cheapest chain or cycle that does not branch; of those, the shortest."""
    ranked: list[tuple[Tenths, int, int, Move]] = []
    for search, name, extra in _SIMPLE_KINDS:
        if ranked and min(ranked)[0] < extra:
            break
        if chain := kernel.shortest_chain(position.candidates, search, budget.spend):
            move = _move(name, chain, extra)
            ranked.append((move.extra, chain.length, len(ranked), move))
    return min(ranked)[-1] if ranked else None


def forcing_chain(position: Position, budget: Budget, search: Search) -> Move | None:
    chain = kernel.shortest_chain(position.candidates, search, budget.spend)
    if not chain:
        return None
    if search is Search.CASES and chain.shape == kernel.CELL_SHAPE:
        return _move("cell-forcing-chain", chain)
    return _move(_FORCING_NAMES.get(search, "nested-forcing-chain"), chain)


def _move(name: str, chain: kernel.Chain, extra: Tenths = 0) -> Move:
    extra += length_bonus(chain.length)
    return Move(name, candidate_set(chain.removed), extra, candidate_set(chain.placed))
