"""The workbench's calls. The page owns the steps, and a copy here keeps their judgements.

Steps travel under the page's ids: 0 is the start, and each step's id is above its parents'.
"""

from base64 import b64decode
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from ninefold import formats
from ninefold.bridge import exercises
from ninefold.bridge.exercises import Json
from ninefold.errors import UnreadableError
from ninefold.geometry import Candidate
from ninefold.grid import Grid
from ninefold.proof.checking import checker
from ninefold.proof.checking.compatibility import rejected_by_legup
from ninefold.proof.checking.live import Ending, LiveProof, renumbered
from ninefold.proof.files.reader import MAX_BYTES, mentions_legup, read_proof
from ninefold.proof.files.writer import write_proof
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import ROOT, Proof, ProofStep
from ninefold.proof.model.verdict import Conclusion, Verdict
from ninefold.proof.proving import prover
from ninefold.proof.proving.exhaustive import QUICK

_SEARCHED_BYTES = 1 << 20
"""How far into a file that is no proof to look for its first puzzle."""

_live = LiveProof(Proof(Grid("." * 81)))


# Ways in. Each gives an exercise and its steps, and opens nothing.


def read_link(link: dict[str, str]) -> Json:
    """The exercise of a link or, for one of the game's questions, the proof that answers it."""
    exercise = exercises.from_link(link)
    if "why-not" in link:
        goal = Goal(Aim.IMPOSSIBLE, _claim(link["why-not"]))
    elif link.get("why"):
        goal = Goal(Aim.MUST_BE, _claim(link["why"]), assume_solution=True)
    else:
        return _document(prover.prove(exercise.givens) if "why" in link else exercise)
    return _document(prover.finish(replace(exercise, goal=goal)))


def read_file(base64: str) -> Json:
    """A LEGUP proof or puzzle, or else the first puzzle in any format that Ninefold reads."""
    content = b64decode(base64)
    if len(content) > MAX_BYTES:
        raise UnreadableError(f"it is larger than {MAX_BYTES >> 20} MiB")
    if mentions_legup(content):
        return _document(read_proof(content))
    return _document(Proof(Grid._of(bytes(next(formats.read(content[:_SEARCHED_BYTES]))))))


def _claim(text: str) -> tuple[Candidate, ...]:
    cells = exercises.cells_in(text)
    if not cells or not all(digit for _, digit in cells):
        raise UnreadableError(f"{text!r:.40} is not a cell and a digit, such as R3C5:7")
    return cells


def _document(proof: Proof) -> Json:
    return {"exercise": exercises.to_json(proof), "steps": _steps_to_json(proof.steps, 1)}


# The open proof


def begin(exercise: Json, steps: list[Json]) -> Json:
    """Open a proof in place of the last, and give the rules and a report on every node."""
    global _live
    live = LiveProof(exercises.from_json(exercise))
    nodes = live.edit((), _steps_from_json(steps)) | {ROOT}
    _live = live
    rules = [
        {"id": r.id, "title": r.title, "group": r.group, "unit": r.unit_kind, "summary": r.summary}
        for r in Rule
    ]
    return {"rules": rules, "goal": str(live.exercise.goal)} | _report(nodes)


def edit(removed: list[int], added: list[Json]) -> Json:
    """Make an edit, and report on the nodes that it reaches."""
    return _report(_live.edit(removed, _steps_from_json(added)))


def split(node: int, rule: str, cell: int, digit: int, first_id: int) -> list[Json]:
    """The branches that a case rule makes at a node, whether or not the split is right."""
    cases = checker.cases(_live.finding(node).board, Rule(rule), cell, digit)
    return _steps_to_json([ProofStep((node,), Rule(rule), (case,)) for case in cases], first_id)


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
        findings.append((node, found))
    conclusion = _live.conclusion()
    return {"findings": findings, "proved": bool(conclusion), "status": _status(conclusion)}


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
    return " ".join(sentences) or f"No branch is open, but this does not show that {goal}."


# Help. Each gives steps to add, numbered from ``first_id``.


def close_clashes(first_id: int) -> list[Json]:
    """A contradiction for each unfinished branch on which one holds as the board stands."""
    leaves = _live.leaves[Ending.OPEN] | _live.leaves[Ending.SETTLED]
    steps = [
        ProofStep((node,), rule)
        for node, board in sorted(leaves.items())
        if (node == ROOT or _live.steps[node].finished)
        and (rule := prover.contradiction_on(board, _live.exercise.rules))
    ]
    return _steps_to_json(steps, first_id)


def suggest(node: int, first_id: int) -> Json:
    """A good move from a leaf, if it needs one, with the reason and the cells that it rests on."""
    board, exercise = _live.finding(node).board, _live.exercise
    move = prover.suggest(board, exercise.goal, exercise.rules)
    _, reason, cells = checker.judge(board, move)[0] if move else checker.Judgement(True, "")
    steps = [renumbered(step, {ROOT: node}) for step in move]
    return {"steps": _steps_to_json(steps, first_id), "reason": reason, "cells": cells}


def finish(exercise: Json, steps: list[Json], first_id: int) -> list[Json]:
    """The steps that complete a proof. It needs no open proof, so any worker can do it."""
    own = dict(sorted(_steps_from_json(steps).items()))
    number = {node: index for index, node in enumerate([ROOT, *own])}
    begun = tuple(renumbered(step, number) for step in own.values())
    added = prover.finish(replace(exercises.from_json(exercise), steps=begun)).steps[len(own) :]
    ids = dict(enumerate([ROOT, *own, *range(first_id, first_id + len(added))]))
    return _steps_to_json([renumbered(step, ids) for step in added], first_id)


# Setting exercises


def set_exercise(exercise: Json) -> Json:
    """The link and the file of an exercise that an instructor has filled in, and its goal."""
    start = exercises.from_json(exercise)
    return {"link": exercises.to_link(start), "xml": write_proof(start), "goal": str(start.goal)}


def try_exercise(exercise: Json) -> int:
    """The length of some proof of the exercise; the prover's refusal if it finds none."""
    start = exercises.from_json(exercise)
    return len(prover.finish(start, start.rules, QUICK).steps)


def _steps_to_json(steps: Sequence[ProofStep], first_id: int) -> list[Json]:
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
