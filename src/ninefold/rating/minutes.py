"""How long a typical player takes, from the score and from how many moves are open."""

from math import exp, log
from operator import mul

from ninefold.grid import Grid
from ninefold.kernel import rating as kernel

_WALKS, _MOVES = 8, 25

WEIGHTS = (2.996, 0.344, -0.625)
"""From ``features`` to the logarithm of the seconds per empty cell; bench.fit_minutes fits them."""


def features(grid: Grid, score: float) -> tuple[float, ...]:
    """What the estimate is linear in. The grid must have an empty cell."""
    digits = bytes(grid)
    moves = min(_MOVES, digits.count(0))
    on_offer = kernel.openings(digits, _WALKS, moves) / (_WALKS * moves)
    return 1.0, log(score), log(1 + on_offer)


def minutes_for(grid: Grid, score: float) -> float:
    """The estimate, to a tenth of a minute."""
    empty = bytes(grid).count(0)
    if not empty:
        return 0.0
    pace = exp(sum(map(mul, WEIGHTS, features(grid, score))))
    return max(0.1, round(empty * pace / 60, 1))
