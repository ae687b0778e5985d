"""A proof as indented text: a line for each step, under the number that errors cite."""

from collections.abc import Collection

from ninefold.proof.checking.checker import Judgement, check, is_solved, judge_all
from ninefold.proof.model.goals import Goal
from ninefold.proof.model.rules import ALL_RULES, Group, Rule
from ninefold.proof.model.tree import Proof, ProofStep, boards_of, children_of
from ninefold.variant import CLASSIC

_MAX_INDENT = 40
"""The most levels of indentation, so that a very deep proof does not give a huge outline."""


def outline(proof: Proof, allowed: Collection[Rule] = ALL_RULES) -> str:
    """Every step with its reason, and then the verdict.

    A branch that at once repeats a digit shares a line with the step that closes it.
    """
    boards, children, judged = boards_of(proof), children_of(proof), judge_all(proof, allowed)
    depths = [0]
    folded: set[int] = set()
    lines = []

    def write(label: object, depth: int, text: str) -> None:
        margin = f"{label:>{len(str(len(proof.steps)))}}"
        lines.append(f"{margin}  {'  ' * min(depth, _MAX_INDENT)}{text}")

    for number, (step, judgement) in enumerate(zip(proof.steps, judged, strict=True), 1):
        depth = min(depths[parent] for parent in step.parents)
        group = step.rule.group if step.rule else None
        below = children[number]
        if group is Group.CASE:
            if judgement.right and number == children[step.parents[0]][0]:
                write("", depth, f"Cases: {judgement.reason} ({step.rule})")
            depths.append(depth + 2)
            depth += 1
        else:
            depth = max(depth - 2, 0) if group is Group.MERGE else depth
            depths.append(depth)
        if number in folded:
            continue
        text = _sentence(step, judgement)
        if group is Group.CASE and judgement.right and len(below) == 1:
            closing = proof.steps[below[0] - 1]
            if closing.rule is Rule.REPEATED and judged[below[0] - 1].right:
                text += f" then {judged[below[0] - 1].reason} ({closing.rule})"
                folded.update(below)
        if not below and judgement.right and group is not Group.CONTRADICTION:
            text += _mark(boards[number], proof.goal)
        write(number, depth, text)
    verdict = str(check(proof, allowed))
    return "\n".join([*lines, f"{verdict[0].upper()}{verdict[1:]}."])


def _mark(leaf: bytes, goal: Goal) -> str:
    return " [solved]" if is_solved(leaf) else " [goal]" if goal.settled_by(leaf) else " [open]"


def _sentence(step: ProofStep, judgement: Judgement) -> str:
    placed = ", ".join(f"{CLASSIC.cell_name(cell)} = {digit}" for cell, digit in step.changes)
    if not judgement.right or step.rule is None:
        cited = f" ({step.rule})" if step.rule else ""
        return f"WRONG{placed and ' '}{placed}: {judgement.reason}{cited}"
    match step.rule.group:
        case Group.DIRECT:
            return f"{placed}: {judgement.reason} ({step.rule})"
        case Group.CASE:
            return f"If {placed}"
        case Group.CONTRADICTION:
            return f"Contradiction: {judgement.reason} ({step.rule})"
        case Group.MERGE:
            return f"Merge of steps {', '.join(map(str, step.parents))}: {judgement.reason}"
