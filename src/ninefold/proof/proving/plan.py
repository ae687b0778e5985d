"""The prover's draft of a branch, and how it becomes steps."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ninefold.geometry import Candidate
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import ProofStep
from ninefold.proof.proving.requirements import CANDIDATE_OF, REQUIREMENTS, Option
from ninefold.proof.proving.trail import Cells, Single


class Split(NamedTuple):
    """A split on one requirement. A branch that has no plan here is closed as a repeated digit."""

    requirement: int
    branches: Mapping[Option, "Plan"]


class Plan(NamedTuple):
    """Singles, and then a contradiction, a split, or nothing more."""

    singles: Sequence[Single] = ()
    ending: Rule | Split | None = None
    steps: int = 0
    needs: Cells = 0
    """The cells, filled earlier in the proof, whose digits this plan relies on."""


def write_out(plan: Plan, board: bytes, node: int, steps: list[ProofStep]) -> None:
    """Append the plan's steps below ``node``, whose board is given.

    A split needs a branch for each empty cell. Plans leave out singles that nothing relies on, so
    the empty cells are not known until the steps are written.
    """

    def add(parent: int, rule: Rule, *changes: Candidate) -> int:
        steps.append(ProofStep((parent,), rule, changes))
        return len(steps)

    for rule, candidate in plan.singles:
        node, board = add(node, rule, candidate), with_placed(board, candidate)
    if isinstance(plan.ending, Rule):
        add(node, plan.ending)
    elif plan.ending:
        requirement = REQUIREMENTS[plan.ending.requirement]
        for option in requirement.options:
            candidate = CANDIDATE_OF[option]
            if not board[candidate.cell]:
                below = plan.ending.branches.get(option, Plan(ending=Rule.REPEATED))
                branch = add(node, requirement.split, candidate)
                write_out(below, with_placed(board, candidate), branch, steps)


def with_placed(board: bytes, candidate: Candidate) -> bytes:
    """A copy of the board with one more digit."""
    return board[: candidate.cell] + bytes([candidate.digit]) + board[candidate.cell + 1 :]
