"""The one table of grids that every engine answers, with the brute force's answers."""

import random
from functools import cache
from itertools import islice
from typing import NamedTuple

from ninefold import Grid, backtrack
from ninefold.variant import CLASSIC as RULES
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, IMPOSSIBLE, THREE_SOLUTIONS, shuffled

LIMIT = 20


class Case(NamedTuple):
    grid: bytes
    solutions: list[bytes]  # The first LIMIT of them.
    clashes: bool


def _damaged(rng):
    """A full grid with holes, and often a digit changed or two swapped."""
    digits = list(shuffled(CLASSIC_SOLVED, rng))
    damage = rng.randrange(4)
    if damage == 1:
        first, second = rng.sample(rng.choice(RULES.rows).cells, 2)
        digits[first], digits[second] = digits[second], digits[first]
    for cell in rng.sample(RULES.cells, rng.choice([0, 1, 5, 30, 42, 46, 48, 50, 52])):
        digits[cell] = 0
    if damage == 2:
        cell = rng.choice(RULES.cells)
        lawful = [d for d in range(1, 10) if not Grid(digits).with_digit(cell, d).clashes()]
        digits[cell] = rng.choice(lawful)
    return shuffled(digits, rng)


@cache
def cases():
    rng = random.Random(81)
    named = [CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS, CLASHING, IMPOSSIBLE, "." * 81, "1" * 81]
    grids = [*map(Grid, named), *(_damaged(rng) for _ in range(500))]
    return [
        Case(
            bytes(grid),
            list(map(bytes, islice(backtrack.solutions(grid), LIMIT))),
            bool(grid.clashes()),
        )
        for grid in grids
    ]
