"""The gradebook: a row for each student, and a column for each exercise."""

from ninefold.proof.marking.grading import SOLVED
from ninefold.proof.marking.report import Report
from ninefold.safe_text import csv_line


def gradebook(report: Report) -> str:
    """CSV with 1 for a solved exercise, 0 for a failed attempt, and a blank for no attempt."""
    has_ids = any(student.id for student in report.marks)
    lines = [csv_line(["Name", *(["ID"] if has_ids else []), *report.exercises])]
    for student in report.marks:
        best = (report.best(student, exercise) for exercise in report.exercises)
        scores = [None if row is None else int(row.result == SOLVED) for row in best]
        lines.append(csv_line([student.name, *([student.id] if has_ids else []), *scores]))
    return "\n".join([*lines, ""])
