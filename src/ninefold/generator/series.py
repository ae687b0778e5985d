"""From a caller's options to the series of puzzles that they stand for."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeAlias

from ninefold.generator.draws import derived
from ninefold.generator.kinds import Kind
from ninefold.generator.recipe import Request, seed_number
from ninefold.grid import Grid, Rules
from ninefold.levels import LEVELS, Level

if TYPE_CHECKING:
    from ninefold.generator.hunt import Hunt

Series: TypeAlias = "Request | Hunt"
"""Either has ``attempt(index)``, which may find nothing, and ``within_budget(attempts)``."""


def series_of(
    level: str | None = None,
    *,
    seed: int | str | None = None,
    technique: str | None = None,
    score: str | float | tuple[float, float] | None = None,
    pattern: str | Grid | None = None,
    given_count: int | None = None,
    budget: int | None = None,
    size: int | None = None,
    variant: Rules = None,
    **shape: Any,
) -> Series:
    """``shape`` goes to the ``Request``. Options that make no sense raise ``ValueError``."""
    if budget is not None and (not isinstance(budget, int) or budget < 1):
        raise ValueError(f"the budget is a whole number from 1 up, not {budget!r}")
    hunted = technique is not None or score is not None
    kind = Kind.of(size, variant)
    if not kind.is_classic and (hunted or pattern is not None):
        raise ValueError(
            f"a technique, a score or a pattern needs a classic 9x9 puzzle, not {kind}"
        )
    request = Request(
        seed_number(seed), None if level is None else Level(level), kind=kind, **shape
    )
    if pattern is not None or given_count is not None:
        request = _with_givens(request, pattern, given_count, None if hunted else budget)
    elif budget and not hunted:
        raise ValueError("a budget needs a technique or a score, a pattern or a count of givens")
    if not hunted:
        return request

    from ninefold.generator.hunt import Hunt

    return Hunt.of(request, technique, score, budget)


def series_by_level(
    level: str | None, levels: str | Iterable[str] | None, seed: int | str | None, **options: Any
) -> list[Series]:
    """One series; or for ``levels``, one for each, from seeds that are unrelated."""
    if levels is None:
        return [series_of(level, seed=seed, **options)]
    if level is not None:
        raise ValueError("ask for a level or for levels, not both")
    number = seed_number(seed)
    chosen = levels_in(levels)
    if levels in ("all", ["all"]):
        chosen = list(
            filter(Kind.of(options.get("size"), options.get("variant")).has_level, chosen)
        )
    return [series_of(each, seed=derived(number, each), **options) for each in chosen or LEVELS]


def levels_in(names: str | Iterable[str]) -> list[Level]:
    """The levels that a list names, in its order and once each.

    >>> [str(level) for level in levels_in("hard, Easy")], len(levels_in("all"))
    (['hard', 'easy'], 4)
    """
    words = names.replace(",", " ").split() if isinstance(names, str) else list(names)
    if not words:
        raise ValueError(f"name a level or more: {', '.join(LEVELS)}")
    return list(LEVELS) if words == ["all"] else list(dict.fromkeys(map(Level, words)))


def _with_givens(
    request: Request, pattern: str | Grid | None, count: int | None, tries: int | None
) -> Request:
    from ninefold.generator.patterns import pattern_of
    from ninefold.generator.setting import Setting

    cells = None if pattern is None else pattern_of(pattern)
    if cells and count not in (None, sum(cells)):
        raise ValueError(f"the pattern has {sum(cells)} givens, not {count}")
    setting = Setting(**vars(request), pattern=cells, given_count=count or 0)
    return replace(setting, tries=tries) if tries else setting
