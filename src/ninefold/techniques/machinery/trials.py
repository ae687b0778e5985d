"""Following an assumption through singles, and keeping only what its contradiction needs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ninefold.geometry import cell_name
from ninefold.techniques.bits import (
    ALL_CELLS,
    CANDIDATES,
    RIVALS,
    CandidateSet,
    all_at,
    index_of,
    lowest,
    members,
    set_of,
)
from ninefold.techniques.machinery.propagation import CHOICES, CHOICES_OF, Choice, survey
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step

_EVERYTHING = all_at(ALL_CELLS)


class Event(NamedTuple):
    """A candidate found true, or a step taken, and what that struck out."""

    cause: int | Step
    struck: CandidateSet
    seen: CandidateSet
    """What was possible when it was noticed."""


class Trial(NamedTuple):
    """A board under assumptions. Unlike a position's, its candidates include the placed digits."""

    possible: CandidateSet
    placed: CandidateSet
    events: tuple[Event, ...] = ()
    """What has happened since the latest assumption, which comes first."""
    emptied: CandidateSet = 0
    """The candidates of the choices left with none; any at all is a contradiction."""

    @classmethod
    def of(cls, position: Position) -> "Trial":
        placed = set_of(index_of(cell, position.grid[cell]) for cell in position.grid.filled)
        return cls(position.alive | placed, placed)

    def assuming(self, candidate: int, within: CandidateSet = _EVERYTHING) -> "Trial":
        """Follow a candidate until singles run out or clash, changing only what is ``within``."""
        return self._followed(self.possible | _EVERYTHING ^ within, 1 << candidate, [], within)

    def after(self, steps: Sequence[Step]) -> "Trial":
        """Take eliminations, and follow the singles that they leave."""
        possible, events = self.possible, list(self.events)
        for step in steps:
            events.append(Event(step, possible & step._clears, possible))
            possible &= ~step._clears
        return self._followed(possible, 0, events, _EVERYTHING)

    def _followed(
        self, possible: CandidateSet, fresh: CandidateSet, events: list[Event], within: CandidateSet
    ) -> "Trial":
        placed = self.placed
        while True:
            seen = possible
            for candidate in members(fresh):
                if possible >> candidate & 1:
                    struck = possible & RIVALS[candidate] & within
                    possible ^= struck
                    events.append(Event(candidate, struck, seen))
            placed |= fresh
            alone, emptied = survey(possible)
            fresh = alone & ~placed
            if emptied or not fresh:
                return Trial(possible, placed, tuple(events), emptied)


class Forced(NamedTuple):
    """A candidate that is true because it is the last of a choice."""

    candidate: int
    choice: Choice

    def __str__(self) -> str:
        cell, digit = CANDIDATES[self.candidate]
        if self.choice.unit:
            return f"{self.choice.unit} has its {digit} in {cell_name(cell)}"
        return f"{cell_name(cell)} can only be {digit}"


class Refutation(NamedTuple):
    """Why a candidate is false: what it forces, and then a choice in which every case fails."""

    assumed: int
    forced: tuple[Forced | Step, ...]
    choice: Choice
    cases: tuple["Refutation", ...]
    needs: CandidateSet
    """What must be gone before the assumption is made."""

    @property
    def size(self) -> int:
        """The digits that a reader has to place, and the contradictions to check."""
        return 1 + len(self.forced) + (sum(case.size for case in self.cases) or 1)

    def lines(self) -> Iterator[str]:
        """The argument as an outline, each case indented under its choice."""
        cell, digit = CANDIDATES[self.assumed]
        yield " ".join([f"Suppose {cell_name(cell)} is {digit}.", *self._story(), self._ending()])
        for case in self.cases:
            first, *rest = case.lines()
            yield f"- {first}"
            yield from (f"  {line}" for line in rest)

    def _story(self) -> Iterator[str]:
        run: list[str] = []
        for forced in (*self.forced, None):
            if isinstance(forced, Forced):
                run.append(str(forced))
                continue
            if run:
                yield f"Then {'; '.join(run)}."
                run = []
            if forced:
                yield forced.text

    def _ending(self) -> str:
        cell, digit = CANDIDATES[lowest(self.choice.candidates)]
        unit = self.choice.unit
        if not self.cases:
            lack = f"no place for {digit} in {unit}" if unit else f"no digit for {cell_name(cell)}"
            return f"That leaves {lack}."
        left = f"place left for {digit} in {unit}" if unit else f"digit left for {cell_name(cell)}"
        return f"Now try each {left}:"


def contradiction(start: Trial, trial: Trial) -> Refutation:
    """The shortest account of a trial that ended in a contradiction."""
    emptied = (
        c for c in CHOICES if c.candidates & trial.emptied and not c.candidates & trial.possible
    )
    return min((traced(start, trial, choice) for choice in emptied), key=lambda found: found.size)


def traced(
    start: Trial, trial: Trial, choice: Choice, cases: tuple[Refutation, ...] = ()
) -> Refutation:
    """Work back from a choice whose cases all fail, keeping the events that this needs."""
    needs = choice.candidates & ~trial.possible
    for case in cases:
        needs |= case.needs
    assumption, *events = trial.events
    assert isinstance(assumption.cause, int)
    kept: list[Forced | Step] = []
    for cause, struck, seen in reversed(events):
        if not struck & needs:
            continue
        if isinstance(cause, Step):
            kept.append(cause)
            needs |= cause._needs
        else:
            unexplained = start.possible & ~assumption.struck & ~needs
            why = min(
                (c for c in CHOICES_OF[cause] if c.candidates & seen == 1 << cause),
                key=lambda choice: (choice.candidates & unexplained).bit_count(),
            )
            kept.append(Forced(cause, why))
            needs |= why.candidates ^ 1 << cause
    return Refutation(
        assumption.cause, tuple(reversed(kept)), choice, cases, needs & ~start.possible
    )


def arrows(
    refutation: Refutation, alive: CandidateSet
) -> Iterator[tuple[CandidateSet, CandidateSet, bool]]:
    """From each true candidate to those it rules out, and from those to what they force."""
    true = [refutation.assumed]
    singles = [forced for forced in refutation.forced if isinstance(forced, Forced)]
    for candidate, choice in [*singles, (None, refutation.choice)]:
        for gone in members(choice.candidates & alive):
            cause = next((placed for placed in true if RIVALS[placed] >> gone & 1), None)
            if cause is not None and gone != candidate:
                yield 1 << cause, 1 << gone, False
                if candidate is not None:
                    yield 1 << gone, 1 << candidate, True
        if candidate is not None:
            true.append(candidate)


def refutation_step(
    position: Position,
    technique: str,
    reason: str,
    refutations: Sequence[Refutation],
    *,
    counts_on: CandidateSet = 0,
    fills: CandidateSet = 0,
) -> Step:
    """The step that removes the refuted candidates, or fills the one that they leave."""
    links = [arrow for refutation in refutations for arrow in arrows(refutation, position.alive)]
    assumed = set_of(refutation.assumed for refutation in refutations)
    on = off = 0
    for _, target, strong in links:
        on, off = (on | target, off) if strong else (on, off | target)
    for refutation in refutations:
        counts_on |= refutation.needs
    return position.step(
        technique,
        reason,
        counts_on=counts_on,
        removes=0 if fills else assumed,
        fills=fills,
        roles={"second": assumed, "on": on & ~assumed, "off": off & ~on & ~assumed},
        covers=dict.fromkeys(each.choice.unit for each in refutations if each.choice.unit),
        links=dict.fromkeys(links),
    )
