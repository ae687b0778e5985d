"""A puzzle's whole rating."""

from dataclasses import dataclass
from typing import Any

from ninefold.grid import Puzzle, Rules, as_read
from ninefold.levels import Level, level_of
from ninefold.rating.budget import BUDGET, checked_budget
from ninefold.rating.minutes import minutes_for
from ninefold.rating.scoring import score_of


@dataclass(frozen=True, slots=True)
class Rating:
    """How hard a puzzle is."""

    level: Level
    score: float | None
    """The value of its hardest step, on Sudoku Explainer's scale: from 1.0 to nearly 12.

    The scale is for classic puzzles, so a variant has None here and for its minutes.
    """
    exact: bool
    """False if the budget ran out, and the true score may be higher."""
    minutes: float | None
    """An estimate of a typical player's time."""
    techniques: tuple[str, ...]
    """What the scoring solve used, easiest first."""

    def __str__(self) -> str:
        if self.score is None:
            return str(self.level)
        return f"{self.level} {self.score:.1f}{'' if self.exact else '+'}"

    def to_json(self) -> dict[str, Any]:
        """The rating as plain data."""
        return {
            "level": self.level.value,
            "score": self.score,
            "exact": self.exact,
            "minutes": self.minutes,
            "techniques": list(self.techniques),
        }


def rate(
    puzzle: Puzzle, *, classic: bool = False, budget: int = BUDGET, variant: Rules = None
) -> Rating:
    """Rate a puzzle on Sukaku Explainer's default scale, or with ``classic`` on that of 1.2.1.

    Once ``budget`` chain nodes are spent, the score is a lower bound and ``exact`` is False. A grid
    without exactly one solution raises ``NoSolutionError`` or ``MultipleSolutionsError``.

    >>> puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    >>> print(rate(puzzle))
    easy 1.2
    """
    grid = as_read(puzzle, variant)
    level = level_of(grid)
    if not grid.variant.is_classic:
        return Rating(level, None, True, None, ())
    score, exact, techniques = score_of(grid, classic=classic, budget=checked_budget(budget))
    return Rating(level, score, exact, minutes_for(grid, score), techniques)
