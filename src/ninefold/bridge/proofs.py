"""The workbench's calls. The page owns the steps, and a copy here keeps their judgements.

Steps travel under the page's ids: 0 is the start, and each step's id is above its parents'.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, TypeAlias

from ninefold.geometry import Candidate
from ninefold.grid import Grid
from ninefold.proof.checking import checker
from ninefold.proof.checking.compatibility import rejected_by_legup
from ninefold.proof.checking.live import Ending, LiveProof, renumbered
from ninefold.proof.files.links import from_terms
from ninefold.proof.files.writer import write_proof
from ninefold.proof.model.rules import Group, Rule
from ninefold.proof.model.tree import ROOT, Proof, ProofStep
from ninefold.proof.model.verdict import Conclusion, Verdict
from ninefold.proof.proving import prover, suggestions
from ninefold.proof.proving.leaves import contradiction_on

Json: TypeAlias = dict[str, Any]

_live = LiveProof(Proof(Grid("." * 81)))


# The open proof


def begin(exercise: Json, steps: list[Json]) -> Json:
    """Open a proof in place of the last, and give the rules and a report on every node."""
    global _live
    live = LiveProof(from_terms(exercise))
    nodes = live.edit((), _steps_from_json(steps)) | {ROOT}
    _live = live
    rules = [
        {"id": r.id, "title": r.title, "group": r.group, "unit": r.unit_kind, "summary": r.summary}
        for r in Rule
    ]
    goal = live.exercise.goal
    cells = [cell for cell, _ in goal.cells] if goal.aim.is_about_cells else []
    about = {"claim": str(goal), "howToMeet": goal.how_to_meet, "cells": cells}
    return {"rules": rules, "goal": about} | _report(nodes)


def is_proved(exercise: Json, steps: list[Json]) -> bool:
    """Whether a saved proof is complete. The open proof stays open."""
    saved = LiveProof(from_terms(exercise))
    saved.edit((), _steps_from_json(steps))
    return saved.conclusion() is not None


def edit(removed: list[int], added: list[Json]) -> Json:
    """Make an edit, and report on the nodes that it reaches."""
    return _report(_live.edit(removed, _steps_from_json(added)))


def split(node: int, rule: str, cell: int, digit: int, first_id: int) -> list[Json]:
    """The branches that a case rule makes at a node, whether or not the split is right."""
    cases = checker.cases(_live.finding(node).board, Rule(rule), cell, digit)
    return steps_to_json([ProofStep((node,), Rule(rule), (case,)) for case in cases], first_id)


def download(saved: str) -> Json:
    """The file, what ``verify`` will say of it, and the right steps that LEGUP will reject."""
    proof = _live.proof()
    return {
        "xml": write_proof(proof, saved=datetime.fromisoformat(saved)),
        "verdict": str(checker.check(proof)),
        "rejected": rejected_by_legup(proof),
    }


def _report(nodes: Iterable[int]) -> Json:
    findings = []
    for node in nodes:
        board, (right, reason, cells), ending = _live.finding(node)
        line = str(Grid._of(board))
        found = {"board": line, "right": right, "reason": reason, "cells": cells, "ending": ending}
        findings.append((node, found | {"clash": _clash(node)}))
    conclusion = _live.conclusion()
    return {"findings": findings, "proved": bool(conclusion), "status": _status(conclusion)}


def _clash(node: int) -> Json | None:
    """If the node supposes a digit that its cell already sees, where the other one is."""
    step = _live.steps.get(node)
    if not (step and step.rule and step.rule.group is Group.CASE) or node in _live.wrong:
        return None
    clash = checker.clash(_live.finding(step.parents[0]).board, *step.changes[0])
    return {"reason": clash.reason, "cells": clash.cells} if clash else None


def _status(conclusion: Conclusion | None) -> str:
    goal = _live.exercise.goal
    if conclusion:
        return f"Proved: {Verdict(goal, conclusion, len(_live.steps), (), 0).claim}."
    unnamed = sum(_live.steps[node].rule is None for node in _live.wrong)
    remaining = [
        (len(_live.wrong) - unnamed, "step is wrong", "steps are wrong"),
        (unnamed, "step needs a rule", "steps need a rule"),
        (len(_live.leaves[Ending.OPEN]), "branch is open", "branches are open"),
    ]
    sentences = [f"{n:,} {one if n == 1 else many}." for n, one, many in remaining if n]
    if not sentences and _live.leaves[Ending.SETTLED]:
        return "Every branch meets the goal, but none is solved yet."
    return " ".join(sentences) or f"No branch is open, but this does not show that {goal}."


# Help. Each gives steps to add, numbered from ``first_id``.


def close_clashes(first_id: int) -> list[Json]:
    """A contradiction for each unfinished branch on which one holds as the board stands."""
    leaves = _live.leaves[Ending.OPEN] | _live.leaves[Ending.SETTLED]
    steps = [
        ProofStep((node,), rule)
        for node, board in sorted(leaves.items())
        if (node == ROOT or _live.steps[node].finished)
        and (rule := contradiction_on(board, _live.exercise.rules))
    ]
    return steps_to_json(steps, first_id)


def suggest(node: int, first_id: int) -> Json | None:
    """A good move at ``node`` or at a later leaf, with its reason and that reason's cells."""
    unclosed = [leaves for ending, leaves in _live.leaves.items() if ending is not Ending.CLOSED]
    boards = {leaf: board for leaves in unclosed for leaf, board in leaves.items()}
    order = _live.reading_order()
    start = order.index(node)
    leaves = {leaf: boards[leaf] for leaf in order[start:] + order[:start] if leaf in boards}
    move = [] if _live.conclusion() else suggestions.suggest(_live.exercise, leaves)
    if not move:
        return None
    _, reason, cells = checker.judge(boards[move[0].parents[0]], move)[0]
    return {"steps": steps_to_json(move, first_id), "reason": reason, "cells": cells}


def finish(exercise: Json, steps: list[Json], first_id: int) -> list[Json]:
    """The steps that complete a proof. It needs no open proof, so any worker can do it."""
    own = dict(sorted(_steps_from_json(steps).items()))
    number = {node: index for index, node in enumerate([ROOT, *own])}
    begun = tuple(renumbered(step, number) for step in own.values())
    added = prover.finish(replace(from_terms(exercise), steps=begun)).steps[len(own) :]
    ids = dict(enumerate([ROOT, *own, *range(first_id, first_id + len(added))]))
    return steps_to_json([renumbered(step, ids) for step in added], first_id)


def steps_to_json(steps: Sequence[ProofStep], first_id: int) -> list[Json]:
    return [
        step._asdict() | {"id": node, "rule": step.rule.id if step.rule else ""}
        for node, step in enumerate(steps, first_id)
    ]


def _steps_from_json(steps: Iterable[Json]) -> dict[int, ProofStep]:
    return {
        step["id"]: ProofStep(
            tuple(step["parents"]),
            Rule(step["rule"]) if step["rule"] else None,
            tuple(Candidate(*change) for change in step["changes"]),
            step["finished"],
        )
        for step in steps
    }
