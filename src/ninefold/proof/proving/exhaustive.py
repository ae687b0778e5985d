"""Proof by exhaustion: every branch is closed, solved, or holds what the goal asks for."""

from collections.abc import Collection
from typing import NamedTuple

from ninefold.errors import BudgetError
from ninefold.kernel import search
from ninefold.kernel.lookahead import rank_splits
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import Rule
from ninefold.proof.proving.plan import Plan, Split, with_placed
from ninefold.proof.proving.requirements import (
    CANDIDATE_OF,
    OPTION_OF,
    REQUIREMENTS,
    REQUIREMENTS_OF,
    Option,
)
from ninefold.proof.proving.trail import Cells, Trail
from ninefold.variant import CLASSIC


class Effort(NamedTuple):
    """How hard to look for a short proof. Work is counted, never timed, so results repeat."""

    width: int
    """How many splits the look-ahead tries at each node, to estimate the proof that each gives."""
    surveys: int
    """How many boards the look-ahead may examine over the whole proof."""
    rivals: int
    """How many splits are planned in full and compared, when little is left to prove."""
    branches: int = 20_000
    """How many branches may be followed before giving up."""


THOROUGH = Effort(width=32, surveys=200_000, rivals=4)
QUICK = Effort(width=3, surveys=1_500, rivals=1)

_LITTLE_LEFT = 60
"""Below this many steps, the look-ahead's estimate is too rough to choose a split by."""


class Exhauster:
    """Plans proofs for one goal, from any number of boards, on one budget."""

    def __init__(self, goal: Goal, allowed: Collection[Rule], effort: Effort) -> None:
        self._goal, self._allowed, self._effort = goal, allowed, effort
        self._surveys, self._branches = effort.surveys, effort.branches
        self._about_cells = goal.aim in (Aim.MUST_BE, Aim.IMPOSSIBLE)
        self._settling = frozenset(
            option
            for option, candidate in enumerate(CANDIDATE_OF if self._about_cells else ())
            if goal.settled_by(with_placed(bytes(len(CLASSIC.cells)), candidate))
        )

    def plan(self, board: bytes) -> Plan:
        """A short plan for a clash-free board."""
        return self._branch(Trail(board, self._allowed), may_solve=True, first=True)

    def _branch(self, trail: Trail, *, may_solve: bool, first: bool = False) -> Plan:
        self._branches -= 1
        if self._branches < 0:
            raise BudgetError(f"no proof was found within {self._effort.branches:,} branches")
        above = trail.filled
        dead_end = trail.follow(self._goal.settled_by)
        board = bytes(trail.digits)
        solutions = search.count(board, 2) if may_solve and not dead_end else 0
        # On the way to a solution every digit is placed sooner or later, so none is dropped.
        kept = trail.filled if solutions and not self._about_cells else 0
        trail.paid |= kept
        if dead_end:
            rest = Plan((), dead_end.rule, 1, dead_end.needs)
        elif self._goal.settled_by(board):
            rest = Plan(needs=_resting(trail, [cell for cell, _ in self._goal.cells]))
        elif all(board):
            rest = Plan(needs=trail.filled)
        else:
            splits = self._splits(trail, solutions, first=first)
            plans = (self._split(trail, split, may_solve=bool(solutions)) for split in splits)
            rest = min(plans, key=lambda plan: plan.steps + trail.price(plan.needs))
        needs = rest.needs | kept
        singles = [single for single in trail.singles if needs >> single.candidate.cell & 1]
        return Plan(
            [*singles, *rest.singles], rest.ending, len(singles) + rest.steps, needs & above
        )

    def _splits(self, trail: Trail, solutions: int, *, first: bool) -> list[int]:
        """The requirements worth splitting here."""
        usable = trail.splits()
        if not usable or Rule.REPEATED not in self._allowed:
            raise BudgetError("no proof was found with the allowed rules")
        on_goal = self._goal_splits(trail, usable) if solutions else []
        if on_goal and solutions > 1:
            return on_goal
        if len(trail.live(usable[0])) <= 1:
            return usable[:1]
        ranked, spent = rank_splits(bytes(trail.digits), self._effort.width, self._surveys // 4)
        self._surveys -= spent
        estimates = [(requirement, steps) for requirement, steps in ranked if requirement in usable]
        close = [(requirement, steps) for requirement, steps in estimates if steps < _LITTLE_LEFT]
        # Comparing splits multiplies the work at every level. So it stops once half the budget is
        # spent, and is not done with several solutions, where the estimates are far too low.
        can_compare = solutions < 2 and self._branches > self._effort.branches // 2
        rivals = close[: self._effort.rivals] if can_compare else []
        chosen = [requirement for requirement, _ in rivals or estimates[:1]]
        return list(dict.fromkeys([*(on_goal if first else []), *(chosen or usable[:1])]))

    def _goal_splits(self, trail: Trail, usable: list[int]) -> list[int]:
        """The splits that fill a cell of the goal."""
        target = next((c for c in self._goal.cells if not trail.digits[c.cell]), None)
        if target is None or not self._about_cells:
            return []
        splits = REQUIREMENTS_OF[OPTION_OF[target]]
        if self._goal.aim is Aim.IMPOSSIBLE:
            splits = [split for split in splits if REQUIREMENTS[split].unit is None]
        return [split for split in splits if split in usable]

    def _split(self, trail: Trail, requirement: int, *, may_solve: bool) -> Plan:
        """Plan each branch of a split, and count its steps."""
        options = REQUIREMENTS[requirement].options
        branches: dict[Option, Plan] = {o: Plan() for o in options if o in self._settling}
        needs, steps = 0, 0
        for option in trail.live(requirement):
            if option not in branches:
                assumed = 1 << CANDIDATE_OF[option].cell
                branch = trail.assume(option)
                branch.paid |= needs
                branches[option] = plan = self._branch(branch, may_solve=may_solve)
                if not plan.needs & assumed:
                    return plan  # It holds without the assumption, so the split is not needed.
                needs, steps = needs | plan.needs & ~assumed, steps + plan.steps
        needs = trail.support(requirement, needs=needs, spared=branches)
        # Each case takes a step, and one that repeats a digit takes another to close it.
        for option in options:
            cell = CANDIDATE_OF[option].cell
            if not trail.digits[cell]:
                steps += 1 if option in branches else 2
            elif trail.price(trail.rests_on[cell] & ~needs) <= 2:
                needs |= trail.rests_on[cell]  # Filling a cell is cheaper than a branch for it.
            else:
                steps += 2
        return Plan((), Split(requirement, branches), steps, needs)


def _resting(trail: Trail, cells: list[int]) -> Cells:
    """These cells, and all that their digits rely on."""
    needs = 0
    for cell in cells:
        needs |= trail.rests_on[cell]
    return needs
