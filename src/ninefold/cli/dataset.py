"""``ninefold dataset``."""

from functools import partial
from typing import Any, NamedTuple

import click

from ninefold.cli.plumbing.answers import ERROR, NO, YES, Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import batch_options, examples, puzzles_argument
from ninefold.cli.plumbing.tables import csv_row, table_layout, table_option
from ninefold.collection.tabulating import columns, row_of
from ninefold.errors import UnreadableError
from ninefold.formats import Record
from ninefold.formats.reader import NoPuzzleError
from ninefold.safe_text import csv_line

_EXIT_STATUSES = {"unique": YES, "unreadable": ERROR}


@click.command(
    epilog=examples(
        "ninefold dataset puzzles.csv -o facts.parquet",
        "ninefold dataset puzzles.txt --trace --jobs 0 -o facts.jsonl.gz",
        "ninefold generate -n 1000 --minimal | ninefold dataset --to csv",
    )
)
@puzzles_argument
@click.option("--trace", is_flag=True, help="Add every step's technique and effects.")
@table_option
@batch_options
def command(puzzles: tuple[str, ...], trace: bool, layout: str | None, batch: Batch) -> None:
    """Write a row for each puzzle: its id and title, solution, level and score.

    The table is JSON Lines, CSV or Parquet. A puzzle without exactly one solution keeps its row,
    with a status and an error. A variant has a level and no score.
    """
    batch.as_json = table_layout(layout, batch.as_json) != "csv"
    items = map(_with_a_row, batch.inputs(puzzles).pieces())
    batch.answer_items(items, partial(_answer, trace), header=csv_line(columns(trace)))


class _Unreadable(NamedTuple):
    """An error that needs a whole row, where a batch would give it one word."""

    error: UnreadableError


def _with_a_row(piece: Any) -> Any:
    is_bad_record = isinstance(piece, UnreadableError) and not isinstance(piece, NoPuzzleError)
    return _Unreadable(piece) if is_bad_record else piece


def _answer(trace: bool, item: Record | _Unreadable) -> Answer:
    row = row_of(item.error if isinstance(item, _Unreadable) else item, trace)
    status = _EXIT_STATUSES.get(row["status"], NO)
    return Answer(csv_row(row), row, status, message=row["error"] or "")
