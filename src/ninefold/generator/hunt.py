"""Puzzles for a technique or a score: those of a seed's series that turn out to fit."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from ninefold.errors import BudgetError
from ninefold.generator.needs import SIFTED, level_needing, needs, why_never_needed
from ninefold.generator.recipe import Generated, Request
from ninefold.generator.scores import REACH, Scores
from ninefold.generator.setting import Setting
from ninefold.levels import LEVELS, Level
from ninefold.rating import score_of
from ninefold.techniques.catalogue import CATALOGUE, RANK, TECHNIQUES
from ninefold.techniques.families.chains import AIC
from ninefold.techniques.listing import named
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.wording.words import series

# Puzzles to try for each one found. The dearer a try, the fewer, so that no refusal takes long.
_BUDGET_IN_KERNEL, _BUDGET_FOR_PATTERNS, _BUDGET_PAST_CHAINS = 100_000, 20_000, 4_000
_FIRST_CHAIN_SCORE = 6.5


@dataclass(frozen=True)
class Hunt:
    """What to look for. Each try depends on no other, so workers can share them in any way."""

    requests: tuple[Request, ...]
    """One for each level that could fit; tries take them in turn."""
    techniques: tuple[str, ...]
    """A puzzle must need one of these, if there are any."""
    scores: Scores | None
    budget: int

    @classmethod
    def of(
        cls,
        request: Request,
        technique: str | None = None,
        score: str | float | tuple[float, float] | None = None,
        budget: int | None = None,
    ) -> Self:
        """Raises ``ValueError`` for an option that makes no sense, alone or with the others."""
        techniques = () if technique is None else _needable(named(technique), request)
        scores = None if score is None else Scores.of(score)
        levels = _levels(request.level, techniques, scores)
        requests: tuple[Request, ...] = ()
        for level in levels[:-1]:
            with suppress(ValueError):  # The request rules this level out, and another may do.
                requests += (replace(request, level=level),)
        requests += (replace(request, level=levels[-1]),)
        return cls(requests, techniques, scores, budget or _default_budget(techniques, scores))

    def attempt(self, index: int) -> Generated | None:
        """The puzzle at ``index`` in the series, if it fits."""
        made = self.requests[index % len(self.requests)].puzzle(index)
        if self.techniques:
            needed = (name for name in self.techniques if needs(made.puzzle, TECHNIQUES[name]))
            if not (technique := next(needed, None)):
                return None
            made = made._replace(technique=technique)
        if self.scores:
            score = score_of(made.puzzle, ceiling=self.scores.high)
            if not (score.exact and self.scores.low <= score.value <= self.scores.high):
                return None
            made = made._replace(score=score.value)
        return made

    def within_budget(self, attempts: Iterable[Generated | None]) -> Iterator[Generated | None]:
        """Pass the attempts on, until as many as the budget fail in a row."""
        misses = 0
        for made in attempts:
            misses = 0 if made else misses + 1
            if misses == self.budget:
                raise BudgetError(
                    f"none of {misses:,} puzzles {self._wish()}; "
                    "raise the budget, or ask for something more common"
                )
            yield made

    def _wish(self) -> str:
        wishes = [f"needed {_titles(self.techniques)}"] if self.techniques else []
        return " and ".join([*wishes, f"scored {self.scores}"] if self.scores else wishes)


def _needable(techniques: tuple[Technique, ...], request: Request) -> tuple[str, ...]:
    """The names of those that some puzzle could need. Raises ``ValueError`` if none could."""
    given_count = 0
    if isinstance(request, Setting):
        given_count = sum(map(bool, request.pattern)) if request.pattern else request.given_count
    reasons = {each.name: why_never_needed(each, given_count) for each in techniques}
    if needable := tuple(name for name, reason in reasons.items() if not reason):
        return needable
    first = techniques[0]
    raise ValueError(f"no puzzle can be made to need {first.indefinite}: {reasons[first.name]}")


def _titles(techniques: tuple[str, ...]) -> str:
    return series((TECHNIQUES[name].indefinite for name in techniques), "or")


def _levels(asked: Level | None, techniques: tuple[str, ...], scores: Scores | None) -> list[Level]:
    levels = [asked] if asked else list(LEVELS)
    if techniques:
        needing = {level_needing(TECHNIQUES[name]) for name in techniques}
        if asked and asked not in needing:
            actual = series((level.title() for level in LEVELS if level in needing), "or")
            raise ValueError(
                f"a puzzle that needs {_titles(techniques)} is {actual}, not {asked.title()}"
            )
        levels = [level for level in levels if level in needing]
    if scores and not any(map(scores.suit, levels)):
        least, most = REACH[levels[0]][0], REACH[levels[-1]][1]
        kind = f"that needs {_titles(techniques)}" if techniques else f"of level {levels[0]}"
        raise ValueError(f"no puzzle {kind} scores {scores}; all lie from {least} to {most}")
    return [level for level in levels if not scores or scores.suit(level)]


def _default_budget(techniques: tuple[str, ...], scores: Scores | None) -> int:
    if not techniques:
        takes_chains = scores and scores.high >= _FIRST_CHAIN_SCORE
        return _BUDGET_PAST_CHAINS if takes_chains else _BUDGET_FOR_PATTERNS
    rank = max(RANK[name] for name in techniques)
    if rank <= RANK[CATALOGUE[SIFTED - 1].name]:
        return _BUDGET_IN_KERNEL
    return _BUDGET_PAST_CHAINS if rank > RANK[AIC.name] else _BUDGET_FOR_PATTERNS
