"""New puzzles: of a level, by the frozen recipe; for a technique or a score, by a search."""

from itertools import count

from ninefold.generator.recipe import Symmetry, daily
from ninefold.generator.series import series_of
from ninefold.grid import Grid, Rules

__all__ = ["daily", "generate"]


def generate(
    level: str | None = None,
    *,
    size: int | None = None,
    variant: Rules = None,
    seed: int | str | None = None,
    symmetry: Symmetry = "none",
    minimal: bool = False,
    technique: str | None = None,
    score: str | float | tuple[float, float] | None = None,
    pattern: str | Grid | None = None,
    given_count: int | None = None,
    budget: int | None = None,
) -> Grid:
    """A puzzle with one solution and exactly this level; Medium if nothing else is asked for.

    ``size`` is the side, and ``variant`` names rules, such as ``"jigsaw,killer"``. A ``Variant``
    serves too, with its own boxes or pieces.

    With ``technique``, the techniques before that one cannot finish it, and do with its help. With
    ``score``, such as ``"4.0-5.0"`` or ``(4.0, 5.0)``, it is rated in that range, ends included.
    Both try up to ``budget`` puzzles, and then raise ``BudgetError``.

    ``pattern`` says which cells hold givens: 81 characters, of which ``.`` and ``0`` are empty.
    ``given_count`` says how many do. Without a technique or a score, ``budget`` is their tries.

    A seed gives the same puzzle on every platform and, but for a technique or a score, in every
    release. For several levels from one seed, use ``generate_many``.
    """
    series = series_of(
        level,
        size=size,
        variant=variant,
        seed=seed,
        symmetry=symmetry,
        minimal=minimal,
        technique=technique,
        score=score,
        pattern=pattern,
        given_count=given_count,
        budget=budget,
    )
    return next(filter(None, series.within_budget(map(series.attempt, count())))).puzzle
