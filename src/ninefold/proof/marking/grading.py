"""Grading one submission. Nothing that the file says of itself is believed."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ninefold.errors import UnreadableError
from ninefold.formats.decoding.safe_xml import Element
from ninefold.proof.checking.checker import check
from ninefold.proof.files.reader import parse, proof_in
from ninefold.proof.marking.submissions import Submission
from ninefold.proof.model.rules import ALL_RULES, Rule
from ninefold.proof.model.tree import Proof
from ninefold.proof.model.verdict import Conclusion, Verdict
from ninefold.variant import CLASSIC

SOLVED, NOT_SOLVED, ERROR = "Solved", "Not Solved", "Error"
"""LEGUP's three results."""


class Assignment(NamedTuple):
    """An exercise as the instructor set it: givens, a goal, a tag and the allowed rules."""

    name: str
    exercise: Proof


class Grade(NamedTuple):
    """One row of the report, in the order of ``COLUMNS``."""

    name: str
    file_name: str
    puzzle_type: str = ""
    puzzle_tag: str = ""
    result: str = ERROR
    last_saved: str = ""
    proved: str = ""
    steps: int | None = None
    first_error: str = ""
    assignment: str = ""
    path: str = ""


COLUMNS = (
    *("Name", "File Name", "Puzzle Type", "Puzzle Tag", "Solved?", "Last Saved"),
    *("Proved", "Steps", "First Error", "Assignment", "Path"),
)

_LONGEST_FIELD = 1000


def grade(
    submission: Submission,
    assignments: Sequence[Assignment] = (),
    allowed: Collection[Rule] = ALL_RULES,
) -> Grade:
    """The submission's row. With assignments, it must have the givens of one, and meet its goal."""
    row = Grade(submission.student, submission.file_name, path=submission.path)
    if submission.fault:
        result = ERROR if submission.file_name else NOT_SOLVED
        return row._replace(result=result, first_error=submission.fault)
    try:
        root = parse(submission.document)
        row = row._replace(
            puzzle_type=_attribute(root, "puzzle", "name"),
            puzzle_tag=_attribute(root, "puzzle", "tag"),
            last_saved=_attribute(root, "solved", "lastSaved"),
        )
        proof = proof_in(root, with_terms=not assignments)
    except UnreadableError as error:
        return row._replace(first_error=str(error))
    row = row._replace(result=NOT_SOLVED, steps=len(proof.steps))
    if not assignments:
        return _judged(row, check(proof, allowed))
    matching = [each for each in assignments if each.exercise.givens == proof.givens]
    if not matching:
        return row._replace(first_error=_mismatch(proof, assignments))
    # Exercises can share their givens; then the tag decides, and failing that a goal that is met.
    matching = [each for each in matching if each.exercise.tag == proof.tag] or matching
    rows = [
        _judged(row._replace(assignment=name), check(replace(exercise, steps=proof.steps), allowed))
        for name, exercise in matching
    ]
    return next((row for row in rows if row.result == SOLVED), rows[0])


def _attribute(root: Element, tag: str, name: str) -> str:
    return next((element.attributes.get(name, "") for element in root.named(tag)), "")


def _judged(row: Grade, verdict: Verdict) -> Grade:
    if verdict.conclusion is None:
        return row._replace(first_error=str(verdict.errors[0] if verdict.errors else verdict))
    detail = f": {verdict.claim}" if verdict.conclusion is Conclusion.GOAL else ""
    return row._replace(result=SOLVED, proved=verdict.conclusion + detail)


def _mismatch(proof: Proof, assignments: Sequence[Assignment]) -> str:
    def differences(assignment: Assignment) -> list[str]:
        givens = assignment.exercise.givens
        return [
            CLASSIC.cell_name(cell) for cell in CLASSIC.cells if givens[cell] != proof.givens[cell]
        ]

    nearest = min(assignments, key=lambda assignment: len(differences(assignment)))
    cells = differences(nearest)
    near_miss = f"; they differ from {nearest.name} in {', '.join(cells)}"
    return "the givens match no assignment" + (near_miss if len(cells) <= 5 else "")


def printable(text: str) -> str:
    """Text from a file or its name, on one line of bounded length, with no control codes."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", "?", text[:_LONGEST_FIELD])


def csv_line(fields: Iterable[object]) -> str:
    """One line of CSV, in which a spreadsheet finds no formula.

    >>> print(csv_line(["=1+1", "O'Neil, Pat", None, 53]))
    '=1+1,"O'Neil, Pat",,53
    """
    texts = [printable("" if field is None else str(field)) for field in fields]
    # Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
    guarded = [re.sub(r"(^|;)(?=[\s\"]*[=+\-@])", r"\1'", text) for text in texts]
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(guarded)
    return line.getvalue()
