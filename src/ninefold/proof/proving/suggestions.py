"""The next step of a proof that a student is building."""

from collections.abc import Collection, Mapping

from ninefold.errors import BudgetError
from ninefold.formats.layouts.cells import extends
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import ROOT, Proof, ProofStep
from ninefold.proof.proving.exhaustive import QUICK, Exhauster
from ninefold.proof.proving.leaves import plan_to_settle, solved_first
from ninefold.proof.proving.plan import Plan, write_out
from ninefold.proof.proving.strategy import Strategy, strategies
from ninefold.proof.proving.witness import plan_walk

_EFFORT = QUICK._replace(branches=5_000)
"""A student is waiting, so a branch that needs more than this is given up."""


def suggest(exercise: Proof, leaves: Mapping[int, bytes]) -> list[ProofStep]:
    """One step, or all the branches of a split, below the first of the leaves that needs one.

    ``leaves`` has the board at the end of every branch that is not closed, by the caller's ids.
    The goal is about the whole tree, so some of them may need nothing. The result is empty only
    if the goal is met; if no way to meet it is found, an error says why.
    """
    boards = solved_first(leaves.values())
    *preferred, last = strategies(exercise.goal, bytes(exercise.givens), boards, _EFFORT.branches)
    for strategy in preferred:
        try:
            return _next_move(strategy, leaves, exercise.rules)
        except BudgetError:
            continue
    return _next_move(last, leaves, exercise.rules)


def _next_move(
    strategy: Strategy, leaves: Mapping[int, bytes], allowed: Collection[Rule]
) -> list[ProofStep]:
    unreached = [solution for solution in strategy.reach if solution not in leaves.values()]
    for node, board in leaves.items():
        plan = Plan()
        if goal := strategy.settle:
            plan = plan_to_settle(board, goal, allowed, Exhauster(goal, allowed, _EFFORT))
        here = [solution for solution in unreached if extends(solution, board)]
        if here and not (plan.singles or plan.ending):
            plan = plan_walk(board, here, allowed)
        steps: list[ProofStep] = []
        write_out(plan, board, ROOT, steps)
        if steps:
            return [step._replace(parents=(node,)) for step in steps if step.parents == (ROOT,)]
    return []
