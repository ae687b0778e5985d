"""New puzzles: of a level, by the frozen recipe; for a technique or a score, by a search."""

from ninefold.generator.recipe import Request, Symmetry, daily, seed_number
from ninefold.grid import Grid
from ninefold.levels import Level

__all__ = ["daily", "generate"]


def generate(
    level: str | None = None,
    *,
    seed: int | str | None = None,
    symmetry: Symmetry = "none",
    minimal: bool = False,
    technique: str | None = None,
    score: str | float | tuple[float, float] | None = None,
    budget: int | None = None,
) -> Grid:
    """A puzzle with one solution and exactly this level; Medium if nothing else is asked for.

    With ``technique``, the techniques before that one cannot finish it, and do with its help. With
    ``score``, such as ``"4.0-5.0"`` or ``(4.0, 5.0)``, it is rated in that range, ends included.
    Both try up to ``budget`` puzzles, and then raise ``BudgetError``.

    A seed gives the same puzzle on every platform and, without those two, in every release.
    """
    request = Request(seed_number(seed), None if level is None else Level(level), symmetry, minimal)
    if technique is None and score is None:
        if budget is not None:
            raise ValueError("a budget needs a technique or a score")
        return request.puzzle(0).puzzle

    from ninefold.generator.hunt import Hunt

    hunt = Hunt.of(request, technique, score, budget)
    return next(filter(None, hunt.within_budget(map(hunt.attempt, range(hunt.budget))))).puzzle
