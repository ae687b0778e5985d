"""``ninefold grade``: re-check a class's proofs."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from ninefold.cli.plumbing.answers import ERROR, NO, YES, Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.guard import Folder
from ninefold.cli.plumbing.inputs import readings
from ninefold.cli.plumbing.options import batch_options, examples
from ninefold.cli.plumbing.proofs import allow_option, exercise_in
from ninefold.errors import UnreadableError
from ninefold.grid import Grid
from ninefold.proof.marking import grading
from ninefold.proof.marking.grading import COLUMNS, Assignment, csv_line, grade, printable
from ninefold.proof.marking.submissions import Submission, submissions
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import Proof

_STATUSES = {grading.SOLVED: YES, grading.NOT_SOLVED: NO, grading.ERROR: ERROR}


def _answer(
    submission: Submission, assignments: Sequence[Assignment], allowed: frozenset[Rule]
) -> Answer:
    row = grade(submission, assignments, allowed)
    detail = row.first_error or f"{row.proved}, in {row.steps} step{'s' * (row.steps != 1)}"
    return Answer(
        text=csv_line(row),
        data=row._asdict(),
        status=_STATUSES[row.result],
        drawn=lambda _colour: printable(f"{row.result:10}  {row.path}: {detail}"),
        tally=row.result,
    )


def _assignments(argument: str) -> Iterator[Assignment]:
    """The exercises of a LEGUP file, of puzzles in any other form, or of a folder of either."""
    if os.path.isdir(argument):  # noqa: PTH112  Unlike Path, it takes text of any length.
        for path in sorted(Path(argument).iterdir()):
            if not path.name.startswith("."):
                yield from _assignments(str(path))
        return
    name = Path(argument).name
    try:
        if exercise := exercise_in(argument):
            yield Assignment(name, exercise)
            return
        puzzles = list(readings([argument]))
        for number, puzzle in enumerate(puzzles, 1):
            if isinstance(puzzle, UnreadableError):
                raise puzzle
            yield Assignment(f"{name} #{number}" if puzzles[1:] else name, Proof(Grid(puzzle)))
    except UnreadableError as error:
        raise UnreadableError(f"the assignment {name}: {error}") from None


def _is_report(head: bytes) -> bool:
    return head.startswith((b"Name,", b'{"name": ', b"PAR1"))


@click.command(
    epilog=examples(
        "ninefold grade submissions -o result.csv",
        "ninefold grade submissions --assignment week3/ --allow direct,case,contradiction",
    )
)
@click.argument("folder", type=Folder(_is_report))
@click.option(
    "--assignment",
    "set_work",
    multiple=True,
    metavar="PUZZLES",
    help="The exercises that were set: a file, or a folder of them. May be repeated.",
)
@allow_option
@batch_options
def command(
    folder: Path, set_work: tuple[str, ...], allowed: frozenset[Rule], batch: Batch
) -> None:
    """Check every LEGUP proof in FOLDER, which holds a folder for each student, and write CSV.

    With --assignment, a file must have the givens of an exercise, whatever its name, and is judged
    by that exercise's goal.
    """
    assignments = [assignment for argument in set_work for assignment in _assignments(argument)]
    if set_work and not assignments:
        raise UnreadableError("the assignment holds no puzzle")
    output = click.get_current_context().params["output"]
    reports = [f"{output}{suffix}" for suffix in ("", ".resume", ".resume~") if output]
    ignored = [folder / "result.csv", *map(Path, (*set_work, *reports))]
    answer = partial(_answer, assignments=assignments, allowed=allowed)
    header = "" if batch.for_people else csv_line(COLUMNS)
    batch.answer_items(submissions(folder, ignored), answer, header=header)
    counts = [f"{result}: {batch.tallies[result]}" for result in _STATUSES]
    batch.say(", ".join(counts))
