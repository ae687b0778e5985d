"""``ninefold mark``."""

import sys
from functools import partial
from itertools import chain
from pathlib import Path

import click

from ninefold.cli.plumbing.answers import ERROR, NO, YES, Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import batch_options, examples
from ninefold.cli.plumbing.tables import csv_row, table_layout, table_option
from ninefold.collection.attempts import ANSWER_NAMES, Attempt, attempts_in
from ninefold.collection.marking import Marked, mark
from ninefold.collection.pencil_marks import pencil_mark_line
from ninefold.errors import UnreadableError
from ninefold.safe_text import csv_line
from ninefold.variant import rule_names

_COLUMNS = ("id", "title", "puzzle", *Marked._fields)
_VERDICTS = ("right", "wrong", "unreadable")


@click.command(
    epilog=examples(
        "ninefold mark attempts.csv",
        "ninefold mark replies.jsonl --answer-column reply -o marks.parquet",
    )
)
@click.argument(
    "table",
    type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path),
    default="-",
)
@click.option(
    "--puzzle-column", metavar="NAME", help="[default: puzzle, quiz, question or the like]"
)
@click.option(
    "--answer-column", metavar="NAME", help=f"[default: the first of {', '.join(ANSWER_NAMES)}]"
)
@click.option("--variant", metavar="NAMES", help="Add rules to the puzzles, such as diagonal.")
@table_option
@batch_options
def command(
    table: Path,
    puzzle_column: str | None,
    answer_column: str | None,
    variant: str | None,
    layout: str | None,
    batch: Batch,
) -> None:
    """Mark attempted answers: right, wrong with the first broken rule, or unreadable.

    TABLE is CSV, JSON Lines or Parquet, with a puzzle and an answer in each row. The exit status
    is 0 if all are right, and 2 if a row or its puzzle cannot be read.
    """
    rules = sorted(rule_names(variant or ""))
    layout = table_layout(layout, batch.as_json)
    batch.as_json = layout == "jsonl"
    source = sys.stdin.buffer if table == Path("-") else table
    attempts = attempts_in(source, puzzle_column, answer_column)
    # Reading a row now refuses a table that lacks the columns before any output is opened.
    attempts = chain([next(attempts)], attempts)
    header = csv_line(_COLUMNS) if layout == "csv" else ""
    batch.answer_items(attempts, partial(_answer, rules, layout == "csv"), header=header)
    if batch.done > 1:
        batch.say(", ".join(f"{batch.tallies[verdict]:,} {verdict}" for verdict in _VERDICTS))


def _answer(rules: list[str], as_csv: bool, attempt: Attempt) -> Answer:
    puzzle, message = None, ""
    try:
        puzzle = attempt.puzzle()._under(rules)
        marked = mark(puzzle, attempt.answer)
        status = YES if marked else NO
    except UnreadableError as error:
        marked, status = Marked("unreadable", None, f"no puzzle: {error.reason}"), ERROR
        message = f"line {attempt.line}: {error.reason}"
    labels = (
        each if isinstance(each, int | None) else str(each) for each in (attempt.id, attempt.title)
    )
    line = puzzle and (pencil_mark_line(puzzle) or str(puzzle))
    row = dict(zip(_COLUMNS, (*labels, line, *marked), strict=True))
    text = csv_row(row) if as_csv else str(marked)
    return Answer(text, row, status, message=message, tally=marked.verdict)
