"""A puzzle's score: the value of the hardest step of a solve that always takes the easiest.

The scale and the solve are in kernel/rating/, so that the page can score without Python.
"""

from math import floor
from typing import NamedTuple

from ninefold.grid import Grid
from ninefold.kernel import rating as kernel
from ninefold.rating.budget import BUDGET

_ABOVE_THE_SCALE = 1000
"""In tenths, as the kernel counts."""


class Score(NamedTuple):
    value: float
    exact: bool
    """False if the solve was cut short, and ``value`` is only a lower bound."""
    techniques: tuple[str, ...]
    """Those used, in order of their highest values."""


def score_of(
    grid: Grid, *, classic: bool = False, budget: int = BUDGET, ceiling: float | None = None
) -> Score:
    """The score of a grid that is known to have exactly one solution.

    With a ``ceiling``, the solve stops once the score is sure to be above it.
    """
    highest = _ABOVE_THE_SCALE
    if ceiling is not None:
        highest = floor(max(0, min(highest, round(ceiling * 10, 6))))
    solve = kernel.solve(bytes(grid), bool(classic), highest, budget)
    return Score(solve.tenths / 10, bool(solve.exact), tuple(solve.techniques.decode().split()))
