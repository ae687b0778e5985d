"""Scoring a puzzle by solving it.

The *ladder* is the scale's techniques in order, and each is a *rung*. Every step is taken from the
lowest rung that has one, and the score is the highest value of any step.
"""

from collections.abc import Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from ninefold.errors import BudgetError
from ninefold.grid import Grid
from ninefold.kernel import rating as kernel
from ninefold.rating.budget import BUDGET, Budget
from ninefold.rating.classic import TABLES
from ninefold.rating.move import Move, Tenths
from ninefold.rating.scale import DIRECT_RUNGS, RUNGS, Rung
from ninefold.techniques import Position

_DIRECT_ORDER = bytes(rung.step for rung in DIRECT_RUNGS)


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
    direct, filled = kernel.fill(bytes(grid), None, _DIRECT_ORDER)
    if 0 not in filled.digits:
        return _direct_score(direct)

    ladder, nodes = _ladder(classic), Budget(budget)
    highest = inf if ceiling is None else round(ceiling * 10, 6)
    highest_of: dict[str, Tenths] = {}
    while 0 in (digits := filled.digits):
        position = Position(Grid._of(digits), filled.alive, 0, True, filled.by_cell)
        value, move = next_move(position, ladder, nodes, highest)
        if move:
            highest_of[move.technique] = max(value, highest_of.get(move.technique, 0))
        if not move or value > highest:
            return _score(direct, highest_of, at_least=value)
        for cell, digit in TABLES.listed(move.fills):
            digits = bytes(position.grid.with_digit(cell, digit))
        used, filled = kernel.fill(digits, position.alive & ~move.removes, _DIRECT_ORDER)
        direct |= used
    return _score(direct, highest_of)


def next_move(
    position: Position, ladder: Sequence[tuple[Rung, Tenths]], budget: Budget, highest: float = inf
) -> tuple[Tenths, Move | None]:
    """The next move and its value; or no move, and the least that it can be worth."""
    for rung, least in ladder:
        if least > highest:
            break
        try:
            move = rung.find(position, budget)
        except BudgetError:
            break
        if move:
            return rung.value + move.extra, move
    return least, None


@cache
def _ladder(classic: bool) -> tuple[tuple[Rung, Tenths], ...]:
    """Each rung of a scale, with the least value of it and all after it."""
    rungs = [rung for rung in RUNGS if rung.classic or not classic]
    return tuple(
        (rung, min(later.value for later in rungs[index:])) for index, rung in enumerate(rungs)
    )


@cache
def _direct_score(direct: int) -> Score:
    return _score(direct, {})


def _score(direct: int, highest_of: dict[str, Tenths], at_least: Tenths = 0) -> Score:
    used = [rung for index, rung in enumerate(DIRECT_RUNGS) if direct >> index & 1]
    values = {rung.technique: rung.value for rung in used} | highest_of
    techniques = tuple(sorted(values, key=values.__getitem__))
    return Score(max([at_least, *values.values()]) / 10, not at_least, techniques)
