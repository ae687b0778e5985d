"""Case analysis: assumptions within assumptions, for when no named technique is left."""

from collections.abc import Iterator
from functools import partial

from ninefold.errors import BudgetError
from ninefold.search import attempt
from ninefold.techniques.bits import CandidateSet, members, set_of
from ninefold.techniques.machinery.trials import Refutation, Trial, contradiction, traced
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Requirement
from ninefold.techniques.tellers import nets
from ninefold.techniques.tellers.steps import refutation_step

NODE_BUDGET = 6_000
"""Assumptions followed before the search settles for the best answer that it has finished."""
VARIANT_LIMIT = 10_000
"""Assumptions after which it gives up on a variant. A classic puzzle always gets an answer."""

_CAVEAT = (
    "No named technique goes any further here, so this is a case analysis: the shortest found "
    "within the search's budget."
)


def case_analysis(position: Position) -> Iterator[Step]:
    """One digit, shown by refuting every other case of a requirement."""
    if position.solved:
        return
    start, search = Trial.of(position), _Search()
    if not (solution := _solution(position)):
        return
    found: list[tuple[Requirement, list[Refutation]]] = []
    for requirement, trials in search.promising_requirements(start, ignoring=solution):
        try:
            found.append((requirement, [search.refuted(start, trial) for trial in trials]))
        except BudgetError:
            if not found:
                raise
        if search.nodes > NODE_BUDGET:
            break
    requirement, refutations = min(found, key=lambda each: sum(case.size for case in each[1]))
    yield refutation_step(
        position,
        CASE_ANALYSIS.name,
        partial(nets.cases, _CAVEAT, requirement, refutations),
        refutations,
        counts_on=requirement.candidates,
        fills=requirement.candidates & solution,
    )


def refutation_of(position: Position, candidate: int) -> Refutation:
    """Why a false candidate fails, with cases if singles and totals are not enough."""
    start = Trial.of(position)
    return _Search().refuted(start, start.assuming(candidate))


class _Search:
    def __init__(self) -> None:
        self.nodes = 0

    def refuted(self, start: Trial, trial: Trial) -> Refutation:
        """Why a trial that has no solution fails."""
        if trial.emptied:
            return contradiction(start, trial)
        if self.nodes > VARIANT_LIMIT and not trial.tables.variant.is_classic:
            raise BudgetError(
                "no named technique goes any further here, and a case analysis found no digit "
                f"within its budget of {VARIANT_LIMIT:,} suppositions"
            )
        requirement, trials = self.promising_requirements(trial)[0]
        return traced(
            start, trial, requirement, tuple(self.refuted(trial, case) for case in trials)
        )

    def promising_requirements(
        self, trial: Trial, ignoring: CandidateSet = 0
    ) -> list[tuple[Requirement, list[Trial]]]:
        """The narrowest requirements with their cases tried, the most promising first."""
        undecided = trial.possible & ~trial.placed & ~ignoring
        tried: dict[int, Trial] = {}
        found: dict[CandidateSet, tuple[Requirement, list[Trial]]] = {}
        for requirement in _narrowest(trial):
            cases = list(members(requirement.candidates & undecided))
            tried |= {case: trial.assuming(case) for case in cases if case not in tried}
            found.setdefault(
                requirement.candidates & undecided, (requirement, [tried[c] for c in cases])
            )
        self.nodes += len(tried)
        return sorted(found.values(), key=lambda each: sum(map(_work_left, each[1])))


def _work_left(trial: Trial) -> int:
    """A guess at the size of a trial's refutation, which doubles with every few candidates."""
    if trial.emptied:
        return len(trial.events)
    return 100 << (trial.possible & ~trial.placed).bit_count() // 16


def _narrowest(trial: Trial) -> list[Requirement]:
    requirements, undecided = trial.tables.requirements, trial.possible & ~trial.placed
    widths = [(requirement.candidates & undecided).bit_count() for requirement in requirements]
    narrowest = min(filter(None, widths), default=None)
    return [
        requirement
        for requirement, width in zip(requirements, widths, strict=True)
        if width == narrowest
    ]


def _solution(position: Position) -> CandidateSet:
    """The true candidates, which tell the search what there is to refute; none if unsolvable."""
    _, solution = attempt(position.grid, position.candidates)
    return set_of(map(position.tables.index_of, position.tables.cells, solution or ()))


CASE_ANALYSIS = Technique(
    "case-analysis",
    "case analysis",
    case_analysis,
    "When nothing else works, take a cell or a digit with few options and try each wrong one. "
    "Where the singles run out, split again, until every branch ends in a contradiction. This "
    "always succeeds, given time, but it is a proof to check and not a pattern to spot.",
    last_resort=True,
    caveat=_CAVEAT,
    needs=Condition.UNIQUE,
)
