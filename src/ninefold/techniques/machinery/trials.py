"""Following an assumption through singles and totals, and keeping what its contradiction needs.

Hints and the diagnosis both trace singles back to their causes here. Two twins remain: the rater's
in the kernel must count a chain's length as Sudoku Explainer does, and the prover's must yield
LEGUP's rules.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ninefold.techniques.bits import CandidateSet, members, union
from ninefold.techniques.machinery.narrowing import WatchedSum, partners, watched_sums
from ninefold.techniques.machinery.propagation import requirements_forcing, survey
from ninefold.techniques.machinery.sums import Sum
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.tables import Requirement, Tables


class Event(NamedTuple):
    """A candidate found true, a step taken or a total applied, and what that struck out."""

    cause: int | Step | Sum
    struck: CandidateSet
    seen: CandidateSet
    """What was possible when it was noticed."""


class Trial(NamedTuple):
    """A board under assumptions. Unlike a position's, its candidates include the placed digits."""

    tables: Tables
    possible: CandidateSet
    placed: CandidateSet
    events: tuple[Event, ...] = ()
    """What has happened since the latest assumption, which comes first."""
    emptied: CandidateSet = 0
    """The candidates of the requirements left with none; any at all is a contradiction."""
    sums: Sequence[WatchedSum] = ()
    """The totals that are applied whenever the singles run out."""

    @classmethod
    def of(cls, position: Position) -> "Trial":
        tables, placed = position.tables, position.placed
        return cls(tables, position.alive | placed, placed, sums=position.shared(watched_sums))

    def assuming(self, candidate: int, within: CandidateSet | None = None) -> "Trial":
        """Follow a candidate until singles run out or clash, changing only what is ``within``."""
        everything = self.tables.all_candidates
        within = within or everything
        # With every other candidate put back, no single can arise outside ``within``.
        return self._followed(self.possible | everything ^ within, 1 << candidate, [], within)

    def after(self, steps: Sequence[Step]) -> "Trial":
        """Take eliminations, and follow the singles that they leave."""
        possible, events = self.possible, list(self.events)
        for step in steps:
            events.append(Event(step, possible & step._clears, possible))
            possible &= ~step._clears
        return self._followed(possible, 0, events, self.tables.all_candidates)

    def _followed(
        self, possible: CandidateSet, fresh: CandidateSet, events: list[Event], within: CandidateSet
    ) -> "Trial":
        tables, placed = self.tables, self.placed
        while True:
            seen = possible
            for candidate in members(fresh):
                if possible >> candidate & 1:
                    struck = possible & tables.rivals[candidate] & within
                    possible ^= struck
                    events.append(Event(candidate, struck, seen))
            placed |= fresh
            alone, emptied = survey(tables, possible)
            fresh = alone & ~placed
            if fresh and not emptied:
                continue
            before = possible
            for watched in self.sums if not emptied and within == tables.all_candidates else ():
                if struck := watched.rules_out(possible):
                    events.append(Event(watched.sum, struck, possible))
                    possible ^= struck
                    if not possible & watched.candidates:
                        break
            if possible == before:
                return Trial(tables, possible, placed, tuple(events), emptied, self.sums)


class Forced(NamedTuple):
    """A candidate that is true because it is the last of a requirement."""

    candidate: int
    requirement: Requirement


class Narrowed(NamedTuple):
    """Candidates that are false because a sum could not make its total with them."""

    sum: Sum
    removes: CandidateSet


Consequence: TypeAlias = Forced | Narrowed | Step


class Refutation(NamedTuple):
    """Why a candidate is false: what it forces, and then a requirement whose every case fails."""

    assumed: int
    forced: tuple[Consequence, ...]
    requirement: Requirement
    cases: tuple["Refutation", ...]
    needs: CandidateSet
    """What must be gone before the assumption is made."""

    @property
    def size(self) -> int:
        """The digits that a reader has to place, and the contradictions to check."""
        return 1 + len(self.forced) + (sum(case.size for case in self.cases) or 1)

    def sums(self) -> Iterator[Sum]:
        """The totals that it uses, in any of its cases."""
        yield from (each.sum for each in self.forced if isinstance(each, Narrowed))
        for case in self.cases:
            yield from case.sums()


def contradiction(start: Trial, trial: Trial) -> Refutation:
    """The shortest account of a trial that ended in a contradiction."""
    accounts = (traced(start, trial, requirement) for requirement in unmet(trial))
    return min(accounts, key=lambda found: found.size)


def unmet(trial: Trial) -> list[Requirement]:
    """The requirements that have no candidate left."""
    return [
        requirement
        for requirement in trial.tables.requirements
        if requirement.candidates & trial.emptied and not requirement.candidates & trial.possible
    ]


def traced(
    start: Trial, trial: Trial, requirement: Requirement, cases: tuple[Refutation, ...] = ()
) -> Refutation:
    """Work back from a requirement whose cases all fail, keeping the events that this needs."""
    needs = requirement.candidates & ~trial.possible | union(case.needs for case in cases)
    assumption, *events = trial.events
    assert isinstance(assumption.cause, int)

    def easiest_to_explain(candidate: int, seen: CandidateSet, needs: CandidateSet) -> Requirement:
        unexplained = start.possible & ~assumption.struck & ~needs
        forcing = requirements_forcing(trial.tables, candidate, seen)
        return min(forcing, key=lambda each: (each.candidates & unexplained).bit_count())

    kept, needs = causes(trial.tables, events, needs, easiest_to_explain)
    return Refutation(assumption.cause, kept, requirement, cases, needs & ~start.possible)


def causes(
    tables: Tables,
    events: Sequence[Event],
    needs: CandidateSet,
    why: Callable[[int, CandidateSet, CandidateSet], Requirement],
) -> tuple[tuple[Consequence, ...], CandidateSet]:
    """The events without which ``needs`` would not be gone, and all that they need gone in turn.

    ``why`` picks the requirement that forced a single. It is given the single, what was possible
    when that was noticed, and what is needed so far.
    """
    kept: list[Consequence] = []
    for cause, struck, seen in reversed(events):
        if not struck & needs:
            continue
        if isinstance(cause, Step):
            kept.append(cause)
            needs |= cause._needs
        elif isinstance(cause, Sum):
            kept.append(Narrowed(cause, struck & needs))
            needs |= partners(tables, cause, struck & needs) & ~seen
        else:
            requirement = why(cause, seen, needs)
            kept.append(Forced(cause, requirement))
            needs |= requirement.candidates ^ 1 << cause
    return tuple(reversed(kept)), needs
