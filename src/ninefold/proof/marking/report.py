"""The whole class: which exercise each file counts for, what is missing, and what is alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import NamedTuple, TypeAlias

from ninefold.proof.marking.grading import NOT_SOLVED, SOLVED, Assignment, Attempt, Grade
from ninefold.proof.marking.layouts import Student
from ninefold.proof.marking.roster import Enrolled, enrolled_as
from ninefold.proof.model.tree import Proof

MOST_COMPARED = 50
"""Without assignments, only so many exercises are proved for comparison: the commonest."""
_MOST_NAMED = 10
_UNTAGGED = ("", "generic.import.untagged")

Prover: TypeAlias = Callable[[Sequence[Proof]], Iterable[set[bytes]]]
"""Gives ``provers_fingerprints`` for each of some exercises, wherever the work is done."""


class Mark(NamedTuple):
    """A row, and the name of the exercise that it counts for, if any."""

    row: Grade
    exercise: str = ""

    @property
    def is_missing(self) -> bool:
        return not self.row.file_name


@dataclass(frozen=True)
class Report:
    """Each student's marks, in order, and the names of the exercises."""

    marks: Mapping[Student, Sequence[Mark]]
    exercises: Sequence[str]
    warnings: Sequence[str]

    @property
    def rows(self) -> list[Grade]:
        return [mark.row for marks in self.marks.values() for mark in marks]

    def best(self, student: Student, exercise: str) -> Grade | None:
        """The attempt that counts: solved rather than not, on time rather than late, the last."""
        marks = (mark for mark in reversed(self.marks[student]) if not mark.is_missing)
        rows = (mark.row for mark in marks if mark.exercise == exercise)
        return max(rows, key=lambda row: (row.result == SOLVED, not row.late), default=None)


def report_on(
    attempts: Sequence[Attempt],
    assignments: Sequence[Assignment],
    roster: Sequence[Enrolled],
    prover: Prover,
) -> Report:
    """Put the judgements of single files together."""
    attempts, listed, warnings = _enrol(attempts, roster)
    rows = _assigned_rows(attempts)
    if assignments:
        exercises = dict(assignments)
        marks = [Mark(row, row.assignment) for row in rows]
    else:
        exercises, marks = _grouped_by_exercise(attempts, rows)

    solved = Counter(mark.exercise for mark in marks if mark.row.result == SOLVED)
    compared = [name for name, _ in solved.most_common(None if assignments else MOST_COMPARED)]
    if len(compared) < len(solved):
        warnings.append(
            f"only the {MOST_COMPARED} commonest exercises were compared with the prover's "
            "output; with --assignment, all are"
        )
    from_prover = set[bytes]().union(*prover([exercises[name] for name in compared]))

    by_student: dict[Student, list[Mark]] = {}
    for mark in _flagged(marks, [attempt.fingerprint for attempt in attempts], from_prover):
        by_student.setdefault(mark.row.student, []).append(mark)
    for student in listed:
        by_student.setdefault(student, [])
    names = [assignment.name for assignment in assignments]
    complete = {student: _with_missing(student, own, names) for student, own in by_student.items()}
    return Report(complete, list(exercises), warnings)


def distinct_names(names: Iterable[str]) -> list[str]:
    """The names, with a number after any that would repeat one, in either case.

    >>> distinct_names(["q1", "q2", "Q1"])
    ['q1', 'q2', 'Q1 (2)']
    """
    taken: dict[str, str] = {}
    copies: Counter[str] = Counter()
    for name in names:
        free = name
        while free.casefold() in taken:
            copies[name] += 1
            free = f"{name} ({copies[name] + 1})"
        taken[free.casefold()] = free
    return list(taken.values())


def _enrol(
    attempts: Sequence[Attempt], roster: Sequence[Enrolled]
) -> tuple[list[Attempt], list[Student], list[str]]:
    """The attempts under the roster's names, its students, and a warning for each that it lacks."""
    students = dict.fromkeys(attempt.rows[0].student for attempt in attempts)
    matches = enrolled_as(students, roster)
    # The download's id is the one that the learning system knows, so it replaces the roster's.
    listed = {each.student: each.student for each in roster}
    listed |= {entry: Student(entry.name, own.id) for own, entry in matches.items() if own.id}
    enrolled = {own: listed[entry] for own, entry in matches.items()}

    def renamed(row: Grade) -> Grade:
        name, id = enrolled.get(row.student, row.student)
        return row._replace(name=name, student_id=id)

    strangers = [student for student in students if roster and student not in enrolled]
    return (
        [attempt._replace(rows=list(map(renamed, attempt.rows))) for attempt in attempts],
        list(listed.values()),
        [f"{student} matches no single student on the roster" for student in strangers],
    )


def _assigned_rows(attempts: Sequence[Attempt]) -> list[Grade]:
    """One row for each file. A file that fits several exercises counts for one that has none."""
    solving = [[row for row in attempt.rows if row.result == SOLVED] for attempt in attempts]
    chosen: dict[int, Grade] = {}
    taken: set[tuple[Student, str]] = set()
    # Solved files choose first, and among them those that have least choice.
    for index in sorted(range(len(attempts)), key=lambda i: (not solving[i], len(solving[i]))):
        rows = solving[index] or attempts[index].rows
        free = (row for row in rows if (row.student, row.assignment) not in taken)
        chosen[index] = row = next(free, rows[0])
        taken.add((row.student, row.assignment))
    return [chosen[index] for index in range(len(attempts))]


def _grouped_by_exercise(
    attempts: Sequence[Attempt], rows: Sequence[Grade]
) -> tuple[dict[str, Proof], list[Mark]]:
    """Where none were set, an exercise is some givens with a goal, named as most files name it."""
    groups: dict[object, list[int]] = {}
    exercises: list[Proof] = []
    for index, attempt in enumerate(attempts):
        if own := attempt.exercise:
            if (own.givens, own.goal) not in groups:
                exercises.append(replace(own, tag=""))
            groups.setdefault((own.givens, own.goal), []).append(index)
    names = distinct_names(_usual_name([rows[i] for i in group]) for group in groups.values())
    name_at = {i: name for name, group in zip(names, groups.values(), strict=True) for i in group}
    marks = [Mark(row, name_at.get(index, "")) for index, row in enumerate(rows)]
    return dict(sorted(zip(names, exercises, strict=True), key=lambda pair: pair[0])), marks


def _usual_name(rows: Sequence[Grade]) -> str:
    tags = [row.puzzle_tag for row in rows if row.puzzle_tag not in _UNTAGGED]
    return Counter(tags or [PurePosixPath(row.file_name).stem for row in rows]).most_common(1)[0][0]


def _flagged(
    marks: Sequence[Mark], fingerprints: Sequence[bytes], from_prover: set[bytes]
) -> Iterable[Mark]:
    holders: dict[bytes, dict[Student, None]] = {}
    for mark, fingerprint in zip(marks, fingerprints, strict=True):
        if fingerprint:
            holders.setdefault(fingerprint, {})[mark.row.student] = None
    for mark, fingerprint in zip(marks, fingerprints, strict=True):
        others = [each for each in holders.get(fingerprint, ()) if each != mark.row.student]
        named = "; ".join(map(str, others[:_MOST_NAMED]))
        more = f"; and {len(others) - _MOST_NAMED} more" if others[_MOST_NAMED:] else ""
        row = mark.row._replace(
            identical_to=named + more, same_as_prover=fingerprint in from_prover
        )
        yield mark._replace(row=row)


def _with_missing(student: Student, marks: list[Mark], assigned: Sequence[str]) -> list[Mark]:
    """The student's marks, and one for each assignment that no file of theirs is about."""
    blank = Grade(student.name, result=NOT_SOLVED, student_id=student.id)
    if not assigned:
        return marks or [Mark(blank._replace(first_error="missing: nothing was handed in"))]
    files = [mark for mark in marks if not mark.is_missing]
    cause = "no file is a proof of this exercise" if files else "nothing was handed in"
    blank = blank._replace(first_error=f"missing: {cause}")
    attempted = {mark.exercise for mark in files}
    missing = (name for name in assigned if name not in attempted)
    return files + [Mark(blank._replace(assignment=name), name) for name in missing]
