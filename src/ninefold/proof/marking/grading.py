"""Grading one submission. Nothing that the file says of itself is believed."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from ninefold.errors import UnreadableError
from ninefold.formats.decoding.safe_xml import Element
from ninefold.proof.checking.checker import check
from ninefold.proof.files.reader import parse, proof_in
from ninefold.proof.marking.layouts import Student
from ninefold.proof.marking.likeness import digest, fingerprint
from ninefold.proof.marking.submissions import Submission
from ninefold.proof.model.rules import ALL_RULES, Rule
from ninefold.proof.model.tree import Proof
from ninefold.proof.model.verdict import Conclusion, Verdict
from ninefold.variant import CLASSIC

SOLVED, NOT_SOLVED, ERROR = "Solved", "Not Solved", "Error"
"""LEGUP's three results."""

_LONGEST_FIELD = 1000


class Assignment(NamedTuple):
    """An exercise as the instructor set it: givens, a goal, a tag and the allowed rules."""

    name: str
    exercise: Proof


class Grade(NamedTuple):
    """One row of the report, in the order of ``COLUMNS``."""

    name: str
    file_name: str = ""
    puzzle_type: str = ""
    puzzle_tag: str = ""
    result: str = ERROR
    last_saved: str = ""
    proved: str = ""
    steps: int | None = None
    first_error: str = ""
    assignment: str = ""
    path: str = ""
    student_id: str = ""
    late: bool = False
    identical_to: str = ""
    same_as_prover: bool = False

    @property
    def student(self) -> Student:
        return Student(self.name, self.student_id)

    @property
    def detail(self) -> str:
        """What was proved, or the first thing that is wrong."""
        return self.first_error or f"{self.proved}, in {self.steps} step{'s' * (self.steps != 1)}"


COLUMNS = (
    *("Name", "File Name", "Puzzle Type", "Puzzle Tag", "Solved?", "Last Saved"),
    *("Proved", "Steps", "First Error", "Assignment", "Path"),
    *("Student ID", "Late", "Identical To", "Same As Prover"),
)


class Attempt(NamedTuple):
    """What can be said of a file without looking at any other."""

    rows: Sequence[Grade]
    """One for each exercise that it may be meant for, the likeliest first."""
    fingerprint: bytes = b""
    exercise: Proof | None = None
    """The file's own exercise, if it is a proof."""


def grade(
    submission: Submission,
    assignments: Sequence[Assignment] = (),
    allowed: Collection[Rule] = ALL_RULES,
) -> Attempt:
    """Judge a file. With assignments, it must have the givens of one, and meet that one's goal."""
    student, path, file_name, late, document, fault = submission
    row = Grade(student.name, file_name, path=path, student_id=student.id, late=late)
    if fault:
        return Attempt([row._replace(result=ERROR if file_name else NOT_SOLVED, first_error=fault)])
    try:
        root = parse(document)
        row = row._replace(
            puzzle_type=_attribute(root, "puzzle", "name"),
            puzzle_tag=_attribute(root, "puzzle", "tag"),
            last_saved=_attribute(root, "solved", "lastSaved"),
        )
        proof = proof_in(root, with_terms=not assignments)
    except UnreadableError as error:
        return Attempt([row._replace(first_error=str(error))], document and digest(document))
    row = row._replace(result=NOT_SOLVED, steps=len(proof.steps))
    if assignments:
        rows = [
            _judged(row._replace(assignment=name), check(answer, allowed))
            for name, answer in answers_to(assignments, proof)
        ] or [row._replace(first_error=mismatch(proof, assignments))]
    else:
        rows = [_judged(row, check(proof, allowed))]
    return Attempt(rows, fingerprint(proof), replace(proof, steps=()))


def answers_to(assignments: Sequence[Assignment], proof: Proof) -> list[tuple[str, Proof]]:
    """The proof's steps under each exercise that has its givens. A tag that fits narrows them."""
    matching = [each for each in assignments if each.exercise.givens == proof.givens]
    tagged = [each for each in matching if proof.tag and each.exercise.tag == proof.tag]
    return [(name, replace(exercise, steps=proof.steps)) for name, exercise in tagged or matching]


def _attribute(root: Element, tag: str, name: str) -> str:
    value = next((element.attributes.get(name, "") for element in root.named(tag)), "")
    return value[:_LONGEST_FIELD]


def _judged(row: Grade, verdict: Verdict) -> Grade:
    if verdict.conclusion is None:
        return row._replace(first_error=str(verdict.errors[0] if verdict.errors else verdict))
    detail = f": {verdict.claim}" if verdict.conclusion is Conclusion.GOAL else ""
    return row._replace(result=SOLVED, proved=verdict.conclusion + detail)


def mismatch(proof: Proof, assignments: Sequence[Assignment]) -> str:
    """Why the proof answers no assignment, with the cells at fault if it is a near miss."""

    def differences(assignment: Assignment) -> list[str]:
        givens = assignment.exercise.givens
        return [
            CLASSIC.cell_name(cell) for cell in CLASSIC.cells if givens[cell] != proof.givens[cell]
        ]

    nearest = min(assignments, key=lambda assignment: len(differences(assignment)))
    cells = differences(nearest)
    near_miss = f"; they differ from {nearest.name} in {', '.join(cells)}"
    return "the givens match no assignment" + (near_miss if len(cells) <= 5 else "")
