"""Planning the rest of one branch, whoever began it."""

from collections.abc import Collection, Sequence

from ninefold.errors import BudgetError
from ninefold.proof.checking.checker import closes, is_solved
from ninefold.proof.checking.compatibility import legup_rejects
from ninefold.proof.model.goals import Goal
from ninefold.proof.model.rules import ALL_RULES, Group, Rule
from ninefold.proof.model.tree import ROOT, Proof, ProofStep, boards_of, children_of
from ninefold.proof.proving.exhaustive import Exhauster
from ninefold.proof.proving.plan import Plan


def open_leaves(proof: Proof) -> dict[int, bytes]:
    """The board at the end of each branch that can go on, by its node."""

    def is_open(step: ProofStep) -> bool:
        return step.finished and not (step.rule and step.rule.group is Group.CONTRADICTION)

    boards, children = boards_of(proof), children_of(proof)
    leaves = (node for node, below in enumerate(children) if not below)
    return {node: boards[node] for node in leaves if node == ROOT or is_open(proof.steps[node - 1])}


def solved_first(boards: Collection[bytes]) -> Sequence[bytes]:
    """The order in which to look for solutions, since one that is reached needs no more steps."""
    return sorted(boards, key=lambda board: not is_solved(board))


def plan_to_settle(
    board: bytes, goal: Goal, allowed: Collection[Rule], exhauster: Exhauster
) -> Plan:
    """A plan after which the branch is closed, solved or settled. The board may hold a clash."""
    if goal.settled_by(board) or is_solved(board):
        return Plan()
    if not closes(board, Rule.REPEATED).right:
        return exhauster.plan(board)
    if rule := contradiction_on(board, allowed):
        return Plan(ending=rule)
    raise BudgetError(
        f"no proof was found: a branch repeats a digit, and {Rule.REPEATED} is not allowed"
    )


def contradiction_on(board: bytes, allowed: Collection[Rule] = ALL_RULES) -> Rule | None:
    """The plainest allowed rule that closes the board, here and in LEGUP."""
    for rule in reversed(Rule):
        usable = rule.group is Group.CONTRADICTION and rule in allowed
        if usable and closes(board, rule).right and not legup_rejects(board, rule):
            return rule
    return None
