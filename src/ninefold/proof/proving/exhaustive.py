"""Proof by exhaustion: every branch is closed, solved, or holds what the goal asks for."""

from collections.abc import Collection
from typing import NamedTuple

from ninefold.errors import BudgetError
from ninefold.geometry import CELLS
from ninefold.kernel import search
from ninefold.kernel.lookahead import rank_splits
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import Rule
from ninefold.proof.proving.constraints import (
    CANDIDATES,
    CONSTRAINTS,
    CONSTRAINTS_OF,
    OPTION_OF,
    Option,
)
from ninefold.proof.proving.plan import Plan, Split, with_placed
from ninefold.proof.proving.trail import Cells, Trail


class Effort(NamedTuple):
    """How hard to look for a short proof. All of it counts nodes, never time."""

    width: int
    """The splits that the look-ahead plays out at each node."""
    surveys: int
    """The boards that all the play-outs together may survey."""
    rivals: int
    """The splits that are worked out in full where little is left to prove."""
    branches: int = 20_000
    """The branches that may be followed before giving up."""


THOROUGH = Effort(width=32, surveys=200_000, rivals=4)
QUICK = Effort(width=3, surveys=1_500, rivals=1)

_LITTLE_LEFT = 60
"""Steps. Below this the look-ahead's estimate is too rough to choose by."""


class Exhauster:
    """Plans proofs for one goal, from any number of boards, on one budget."""

    def __init__(self, goal: Goal, allowed: Collection[Rule], effort: Effort) -> None:
        self._goal, self._allowed, self._effort = goal, allowed, effort
        self._surveys, self._branches = effort.surveys, effort.branches
        self._about_cells = goal.aim in (Aim.MUST_BE, Aim.IMPOSSIBLE)
        self._settling = frozenset(
            option
            for option, candidate in enumerate(CANDIDATES if self._about_cells else ())
            if goal.settled_by(with_placed(bytes(len(CELLS)), candidate))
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
        """The constraints worth splitting here."""
        usable = trail.splits()
        if not usable or Rule.REPEATED not in self._allowed:
            raise BudgetError("the allowed rules are not enough to finish the proof")
        on_goal = self._goal_splits(trail, usable) if solutions else []
        if on_goal and solutions > 1:
            return on_goal
        if len(trail.live(usable[0])) <= 1:
            return usable[:1]
        ranked, spent = rank_splits(bytes(trail.digits), self._effort.width, self._surveys // 4)
        self._surveys -= spent
        ranked = [choice for choice in ranked if choice.constraint in usable]
        close = [choice for choice in ranked if choice.steps < _LITTLE_LEFT]
        # Rivals multiply at every level, and the look-ahead does not count further solutions.
        can_compare = solutions < 2 and self._branches > self._effort.branches // 2
        rivals = close[: self._effort.rivals] if can_compare else []
        chosen = [choice.constraint for choice in rivals or ranked[:1]]
        return list(dict.fromkeys([*(on_goal if first else []), *(chosen or usable[:1])]))

    def _goal_splits(self, trail: Trail, usable: list[int]) -> list[int]:
        """The splits that fill a cell of the goal."""
        target = next((c for c in self._goal.cells if not trail.digits[c.cell]), None)
        if target is None or not self._about_cells:
            return []
        splits = CONSTRAINTS_OF[OPTION_OF[target]]
        if self._goal.aim is Aim.IMPOSSIBLE:
            splits = [split for split in splits if CONSTRAINTS[split].unit is None]
        return [split for split in splits if split in usable]

    def _split(self, trail: Trail, constraint: int, *, may_solve: bool) -> Plan:
        options = CONSTRAINTS[constraint].options
        branches: dict[Option, Plan] = {o: Plan() for o in options if o in self._settling}
        needs, steps = 0, 0
        for option in trail.live(constraint):
            if option not in branches:
                assumed = 1 << CANDIDATES[option].cell
                branch = trail.assume(option)
                branch.paid |= needs
                branches[option] = plan = self._branch(branch, may_solve=may_solve)
                if not plan.needs & assumed:
                    return plan  # It holds without the assumption, so the split is not needed.
                needs, steps = needs | plan.needs & ~assumed, steps + plan.steps
        needs = trail.support(constraint, needs=needs, spared=branches)
        for option in options:
            cell = CANDIDATES[option].cell
            if not trail.digits[cell]:
                steps += 1 if option in branches else 2
            elif trail.price(trail.rests_on[cell] & ~needs) <= 2:
                needs |= trail.rests_on[cell]  # Filling a cell is cheaper than a branch for it.
            else:
                steps += 2
        return Plan((), Split(constraint, branches), steps, needs)


def _resting(trail: Trail, cells: list[int]) -> Cells:
    needs = 0
    for cell in cells:
        needs |= trail.rests_on[cell]
    return needs
