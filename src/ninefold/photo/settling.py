"""Choosing among likely readings by the solver, which never overrules a digit that is plain."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from math import log
from typing import NamedTuple

from ninefold.geometry import Cell
from ninefold.kernel import search
from ninefold.photo.cells import Sight
from ninefold.photo.roles import DOUBT, Roles

# A cost is the log of how much less likely a choice is than the cell's likeliest.
_PLAUSIBLE = log(100)
"""The solver may make no choice that costs more."""
_MOST_COST = 9
_MOST_TRIALS = 1500


class Choice(NamedTuple):
    cost: float
    digit: int
    is_given: bool

    @property
    def given(self) -> int:
        return self.digit if self.is_given else 0


class Settled(NamedTuple):
    givens: bytes
    board: bytes
    doubtful: tuple[Cell, ...]
    is_proper: bool
    """Whether the givens have exactly one solution."""


def settle(sights: Sequence[Sight], roles: Roles) -> Settled:
    """The likeliest reading that has exactly one solution, or failing that, the likeliest."""
    choices = [_choices(sight, odds) for sight, odds in zip(sights, roles, strict=True)]
    chosen, solution = [each[0] for each in choices], b""
    for trial in islice(_by_cost(choices), _MOST_TRIALS):
        givens = bytes(choice.given for choice in trial)
        if search.count(givens, 2) == 1:
            chosen, solution = trial, search.solve(givens)[1]
            break
    doubtful = []
    for cell, (likeliest, *others) in enumerate(choices):
        if solution and chosen[cell].digit and not chosen[cell].is_given:
            # Players are mostly right, so an unclear mark is the right digit or none at all.
            fitting = (
                it for it in choices[cell] if it.digit in (0, solution[cell]) and not it.given
            )
            chosen[cell] = next(fitting, chosen[cell])
        is_close = bool(others) and (others[0].cost < DOUBT or not solution)
        # The judge is too sure of looks that it has not met, so any plausible role is a doubt.
        is_close = is_close or any(it.digit == likeliest.digit for it in others)
        # A handwritten digit that does not fit is as likely our slip as the player's.
        is_amiss = solution and chosen[cell].digit not in (0, solution[cell])
        if chosen[cell] != likeliest or is_close or (is_amiss and sights[cell].handwritten > 0):
            doubtful.append(cell)
    givens, board = bytes(it.given for it in chosen), bytes(it.digit for it in chosen)
    return Settled(givens, board, tuple(doubtful), bool(solution))


def _choices(sight: Sight, odds: float) -> list[Choice]:
    """What the cell may plausibly hold, likeliest first."""
    best = max(sight.chances)
    costs = [log(best / max(chance, 1e-9)) for chance in sight.chances]
    choices = [Choice(costs[0], 0, False)]
    for digit in range(1, 10):
        choices.append(Choice(costs[digit] + max(0, -odds), digit, True))
        choices.append(Choice(costs[digit] + max(0, odds), digit, False))
    return sorted(choice for choice in choices if choice.cost < _PLAUSIBLE)


def _by_cost(choices: list[list[Choice]]) -> Iterator[list[Choice]]:
    """Readings that differ in their givens, likeliest first."""
    likeliest = [each[0] for each in choices]
    changes = sorted(
        (choice, cell)
        for cell, each in enumerate(choices)
        for at, choice in enumerate(each)
        if at and all(choice.given != likelier.given for likelier in each[:at])
    )
    queue: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    while queue:
        cost, made = heappop(queue)
        changed = {cell: choice for choice, cell in (changes[at] for at in made)}
        yield [changed.get(cell, choice) for cell, choice in enumerate(likeliest)]
        for at in range(made[-1] + 1 if made else 0, len(changes)):
            choice, cell = changes[at]
            if cost + choice.cost > _MOST_COST:
                break
            if cell not in changed:
                heappush(queue, (cost + choice.cost, (*made, at)))
