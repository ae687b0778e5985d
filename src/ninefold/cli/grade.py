"""``ninefold grade``: re-check a class's proofs."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

import click

from ninefold.batch.workers import Workers
from ninefold.cli.plumbing.answers import ERROR, NO, YES, Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.class_files import (
    check_feedback_folder,
    columns_for,
    is_report,
    roster_in,
    save_feedback,
)
from ninefold.cli.plumbing.documents import save
from ninefold.cli.plumbing.guard import Folder, resume_files
from ninefold.cli.plumbing.options import batch_options, examples
from ninefold.cli.plumbing.progress import Progress
from ninefold.cli.plumbing.proofs import allow_option, assignment_option, assignments_in
from ninefold.proof.marking import grading
from ninefold.proof.marking.gradebook import gradebook
from ninefold.proof.marking.grading import COLUMNS, Grade, grade
from ninefold.proof.marking.likeness import provers_fingerprints
from ninefold.proof.marking.report import report_on
from ninefold.proof.marking.submissions import submissions
from ninefold.proof.model.rules import Rule
from ninefold.safe_text import csv_line, printable

Item = TypeVar("Item")
Result = TypeVar("Result")

_STATUSES = {grading.SOLVED: YES, grading.NOT_SOLVED: NO, grading.ERROR: ERROR}
_MOST_IN_A_CHUNK = 16
"""A file can be large, so few of them are held at once."""


def _each(function: Callable[[Item], Result], chunk: Sequence[Item]) -> list[Result]:
    return list(map(function, chunk))


def _shared_out(
    workers: Workers, function: Callable[[Item], Result], items: Iterable[Item]
) -> list[Result]:
    """The function's result for each item, in order."""
    waiting = iter(items)

    def chunks() -> Iterator[list[Item]]:
        while chunk := list(islice(waiting, min(workers.chunk_size, _MOST_IN_A_CHUNK))):
            yield chunk

    results: list[Result] = []
    progress = Progress(lambda: None)
    try:
        for some in workers.map(partial(_each, function), chunks()):
            results += some
            progress.show(len(results), len(results))
    finally:
        progress.hide()
    return results


def _answer(row: Grade, columns: int) -> Answer:
    notes = {
        "late": row.late,
        f"identical to {row.identical_to}": row.identical_to,
        "same as the prover's": row.same_as_prover,
    }
    place = row.path or ", ".join(filter(None, [str(row.student), row.assignment]))
    line = f"{row.result:10}  {place}: {row.detail}"
    line += "".join(f" [{note}]" for note, holds in notes.items() if holds)
    cells = [("yes" if field else "") if isinstance(field, bool) else field for field in row]
    return Answer(
        text=csv_line(cells[:columns]),
        data=dict(islice(row._asdict().items(), columns)),
        status=_STATUSES[row.result],
        drawn=lambda _colour: printable(line),
    )


def _summary(rows: Sequence[Grade]) -> Iterator[str]:
    counts = [f"{result}: {sum(row.result == result for row in rows)}" for result in _STATUSES]
    missing = sum(not row.file_name for row in rows)
    yield ", ".join(counts) + (f"; of those not solved, {missing} missing" if missing else "")
    identical = sum(bool(row.identical_to) for row in rows)
    from_prover = sum(row.same_as_prover for row in rows)
    if identical or from_prover:
        yield (
            f"Identical to another student's: {identical}, Same as the prover's: {from_prover}. "
            "Short proofs often coincide, so a flag is only a reason to look."
        )


@click.command(
    epilog=examples(
        "ninefold grade submissions.zip -o result.csv",
        "ninefold grade submissions --assignment week3/ --roster class.csv --gradebook marks.csv",
    )
)
@click.argument("folder", metavar="FOLDER-OR-ZIP", type=Folder(is_report, file_okay=True))
@assignment_option
@allow_option
@click.option(
    "--roster",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The class list, so that students who handed in nothing get rows.",
)
@click.option(
    "--gradebook",
    "book",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Also write CSV with a row for each student and a column for each exercise.",
)
@click.option(
    "--feedback",
    type=click.Path(file_okay=False, readable=False, path_type=Path),
    metavar="FOLDER",
    help="Also write a short report for each student into FOLDER.",
)
@batch_options
def command(
    folder: Path,
    set_work: tuple[str, ...],
    allowed: frozenset[Rule],
    roster: Path | None,
    book: Path | None,
    feedback: Path | None,
    batch: Batch,
) -> None:
    """Check every LEGUP proof that a class handed in, and write CSV with a row for each file.

    It takes a download from Canvas or Moodle, zipped or not, or a folder for each student. With
    --assignment, a file must have the givens of an exercise, whatever its name, and is judged by
    that exercise's goal and rules.
    """
    params = click.get_current_context().params
    output = params["output"]
    assignments = assignments_in(set_work)
    enrolled = roster_in(roster) if roster else []
    if feedback:
        check_feedback_folder(feedback)
    if book == Path("-") and output in (None, book):
        raise click.UsageError("with the gradebook on standard output, the rows need -o FILE")
    own_files = [roster, book, feedback, output, *(resume_files(output) if output else ())]
    set_files = [Path(argument) for argument in set_work if os.path.exists(argument)]  # noqa: PTH110
    ignored = [folder / "result.csv", *set_files, *filter(None, own_files)]

    # The flags compare the whole class, so no row is written until every file is graded.
    with batch.hand_over(threads=False) as workers:
        grade_one = partial(grade, assignments=assignments, allowed=allowed)
        attempts = _shared_out(workers, grade_one, submissions(folder, ignored))
        prover = partial(_shared_out, workers, provers_fingerprints)
        report = report_on(attempts, assignments, enrolled, prover)

    rows, columns = report.rows, columns_for(output, resume=params["resume"])
    if columns < len(COLUMNS):
        # The first release began this report. It had no rows for missing work, so those go last.
        rows.sort(key=lambda row: not row.path)
    if book:
        save(book, gradebook(report))
    if feedback:
        save_feedback(feedback, report)
    header = "" if batch.for_people else csv_line(COLUMNS[:columns])
    batch.answer_items(rows, partial(_answer, columns=columns), header=header)
    if not attempts:
        batch.say(f"{folder} holds no file to grade")
    for message in [*report.warnings, *_summary(rows)]:
        batch.say(message)
