"""The four levels: the cheapest set of techniques that finishes a puzzle."""

from enum import StrEnum

from ninefold.errors import MultipleSolutionsError
from ninefold.grid import Grid
from ninefold.kernel import levels as kernel
from ninefold.kernel import variant_levels
from ninefold.search import attempt, count_solutions, narrowing, refusal


class Level(StrEnum):
    """Easy needs naked singles; Medium adds hidden singles; Hard adds locked candidates, naked and
    hidden pairs and naked triples; Expert needs more. Cages add techniques of their own."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @classmethod
    def _missing_(cls, value: object) -> "Level":
        if isinstance(value, str) and value.upper() in cls.__members__:
            return cls[value.upper()]
        raise ValueError(f"{value!r} is not a level; choose from {', '.join(cls)}")


LEVELS = tuple(Level)
"""In order of difficulty. The kernel numbers them from 1."""


def level_of(grid: Grid) -> Level:
    """The grid's level. Without exactly one solution it raises the error that says why."""
    if grid.variant.is_classic:
        code = kernel.grade(bytes(grid))
    else:
        code = count_solutions(grid, 2) == 1 and variant_levels.grade(grid.variant, bytes(grid))
    if not code and narrowing(grid):
        raise MultipleSolutionsError(
            "the givens alone leave several solutions, and a rating does not use candidates"
        )
    if not code:
        raise refusal(grid, attempt(grid)[0])
    return LEVELS[code - 1]
