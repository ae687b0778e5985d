"""A short report for each student. It says nothing of other students, or of any flag."""

import re
from collections.abc import Iterator

from ninefold.proof.marking.grading import Grade
from ninefold.proof.marking.layouts import Student
from ninefold.proof.marking.report import Report, distinct_names
from ninefold.safe_text import printable

HEADING = "Proofs handed in by "
_LONGEST_NAME = 50
"""Characters. Even at four bytes each, they fit in a file's name on every system."""


def feedback(report: Report) -> Iterator[tuple[str, str]]:
    """The name of a file, safe on any system, and its text, for each student."""
    names = distinct_names(map(_file_name, report.marks))
    for name, student in zip(names, report.marks, strict=True):
        yield f"{name}.txt", "\n".join([*map(printable, _lines(report, student)), ""])


def _lines(report: Report, student: Student) -> Iterator[str]:
    yield f"{HEADING}{student.name}"
    marks = report.marks[student]
    concerned = {mark.exercise for mark in marks}
    for exercise in filter(concerned.__contains__, report.exercises):
        row = report.best(student, exercise)
        yield ""
        yield f"{exercise}: {row.result.lower() if row else 'not handed in'}"
        if row:
            yield _about(row)
    for mark in marks:
        if not mark.exercise:
            yield ""
            yield "Nothing was handed in." if mark.is_missing else "Not marked"
            if not mark.is_missing:
                yield _about(mark.row)


def _about(row: Grade) -> str:
    late = " (late)" if row.late else ""
    detail = row.first_error or "every step is right, and the goal is met"
    return f"  {row.file_name}{late}: {detail}."


def _file_name(student: Student) -> str:
    words = f"{student.name[:_LONGEST_NAME]} {student.id[:20]}"
    name = "_".join(re.findall(r"[\w-]+", words)).lstrip("-") or "student"
    is_reserved_on_windows = re.fullmatch(r"(?i)con|prn|aux|nul|com\d|lpt\d", name)
    return f"{name}_" if is_reserved_on_windows else name
