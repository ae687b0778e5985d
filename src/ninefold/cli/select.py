"""``ninefold select``."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Any

import click

from ninefold.batch.workers import Workers
from ninefold.cli.plumbing.answers import Answer, exit_status_of
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.chunks import Chunk, chunks_of
from ninefold.cli.plumbing.inputs import Inputs
from ninefold.cli.plumbing.options import batch_options, examples, puzzles_argument
from ninefold.cli.plumbing.progress import Progress
from ninefold.collection.pencil_marks import pencil_mark_line
from ninefold.collection.selecting import ORDERS, Fit, Selection
from ninefold.errors import NinefoldError, UnreadableError
from ninefold.formats import Record
from ninefold.formats.writers import as_json

_HAD_MORE = "had more than givens"


@click.command(
    epilog=examples(
        "ninefold select heap.txt --distinct",
        "ninefold select heap.txt --level hard --sort score",
        "ninefold select heap.csv --technique x-wing --json | ninefold print -o sheet.pdf",
    )
)
@puzzles_argument
@click.option("--distinct", is_flag=True, help="Keep the first of each set of twins.")
@click.option("--level", metavar="NAMES", help="Keep these levels, such as hard or easy,medium.")
@click.option("--score", metavar="LOW-HIGH", help="Keep those whose rating lies in this range.")
@click.option(
    "--technique",
    metavar="NAME",
    help="Keep those that need it: earlier techniques fail, and succeed with its help.",
)
@click.option("--sort", type=click.Choice(ORDERS), help="Lowest first; ties keep their order.")
@batch_options
def command(puzzles: tuple[str, ...], batch: Batch, **wishes: Any) -> None:
    """Write the puzzles that fit, one to a line. --json keeps all that came with them.

    Twins are puzzles that a symmetry of Sudoku carries into each other. A puzzle that cannot be
    judged is named on standard error, and left out.
    """
    try:
        selection = Selection.of(**wishes)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    inputs = batch.inputs(puzzles)
    with batch.hand_over(threads=selection.runs_in_the_kernel) as workers:
        kept = selection.kept(_fitting(selection, inputs, workers, batch))
        batch.answer_items(kept, partial(_answer, batch.as_json))
    if count := batch.tallies[_HAD_MORE]:
        batch.say(
            f"a line holds only givens, and {count} of {batch.done} had candidates or a player's "
            "digits; --json keeps them"
        )


def _fitting(
    selection: Selection, inputs: Inputs, workers: Workers, batch: Batch
) -> Iterator[tuple[Record, Fit] | None]:
    """The puzzles that fit, with a pause after each chunk so that they are written at once."""
    sent: deque[Chunk] = deque()

    def chunks() -> Iterator[list[Any] | None]:
        for chunk in chunks_of(inputs.pieces(), lambda: workers.chunk_size):
            sent.extend([chunk] if chunk else [])
            yield chunk.items if chunk else None

    progress, read = Progress(inputs.expected_lines), 0
    try:
        for verdicts in workers.map(partial(_judge_each, selection), chunks()):
            chunk = sent.popleft()
            for puzzle, verdict in zip(chunk.items, verdicts, strict=True):
                if isinstance(verdict, Fit):
                    yield puzzle, verdict
                elif verdict:
                    progress.hide()
                    reason = verdict.reason if isinstance(verdict, UnreadableError) else verdict
                    batch.say(
                        chunk.origin.message(puzzle.line, str(reason)), exit_status_of(verdict)
                    )
            if batch.for_people:
                progress.hide()
            yield None
            progress.show(read := read + chunk.size, chunk.items[-1].line or read)
    finally:
        progress.hide()


def _judge_each(selection: Selection, puzzles: list[Any]) -> list[Fit | NinefoldError | None]:
    return list(map(selection.judge, puzzles))


def _answer(in_json: bool, puzzle: Record) -> Answer:
    if in_json:
        return Answer("", as_json(puzzle))
    if line := pencil_mark_line(puzzle):
        return Answer(line, {})
    has_more = puzzle.candidates or puzzle.board != puzzle
    return Answer(str(puzzle), {}, tally=_HAD_MORE if has_more else "")
