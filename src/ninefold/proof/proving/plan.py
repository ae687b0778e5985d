"""The prover's draft of a branch, and how it becomes steps."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ninefold.geometry import Candidate
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import ProofStep
from ninefold.proof.proving.constraints import CANDIDATES, CONSTRAINTS, Option
from ninefold.proof.proving.trail import Cells, Single


class Split(NamedTuple):
    """A constraint's cases. An option with no plan here is closed as a repeated digit."""

    constraint: int
    branches: Mapping[Option, "Plan"]


class Plan(NamedTuple):
    """Singles, and then a contradiction, a split, or nothing more."""

    singles: Sequence[Single] = ()
    ending: Rule | Split | None = None
    steps: int = 0
    needs: Cells = 0
    """The digits placed above it without which it would be wrong."""


def write_out(plan: Plan, board: bytes, node: int, steps: list[ProofStep]) -> None:
    """Append the plan's steps below ``node``, whose board is given.

    Only now is it known which cells stay empty, and so which branches a split must have.
    """

    def add(parent: int, rule: Rule, *changes: Candidate) -> int:
        steps.append(ProofStep((parent,), rule, changes))
        return len(steps)

    for rule, candidate in plan.singles:
        node, board = add(node, rule, candidate), with_placed(board, candidate)
    if isinstance(plan.ending, Rule):
        add(node, plan.ending)
    elif plan.ending:
        constraint = CONSTRAINTS[plan.ending.constraint]
        for option in constraint.options:
            candidate = CANDIDATES[option]
            if not board[candidate.cell]:
                below = plan.ending.branches.get(option, Plan(ending=Rule.REPEATED))
                branch = add(node, constraint.split, candidate)
                write_out(below, with_placed(board, candidate), branch, steps)


def with_placed(board: bytes, candidate: Candidate) -> bytes:
    """A copy of the board with one more digit."""
    return board[: candidate.cell] + bytes([candidate.digit]) + board[candidate.cell + 1 :]
