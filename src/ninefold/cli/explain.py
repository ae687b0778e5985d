"""``ninefold explain``."""

from functools import partial

import click

from ninefold.cli.plumbing.answers import Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.inputs import one_puzzle
from ninefold.cli.plumbing.options import batch_options, examples, givens_option, puzzles_argument
from ninefold.cli.plumbing.prose import answer_in_prose
from ninefold.formats import Record
from ninefold.hints import explain
from ninefold.render.terminal import draw


def _answer(record: Record, givens: Record | None) -> Answer:
    walkthrough, puzzle = explain(record, givens=givens), givens or record

    def drawn(colour: bool) -> str:
        start, end = (draw(g, puzzle, colour=colour) for g in (record.board, walkthrough.solution))
        return f"{start}\n{walkthrough.text}\n{end}"

    return Answer(walkthrough.text, {"puzzle": str(puzzle), **walkthrough.to_json()}, drawn=drawn)


@click.command(
    epilog=examples(
        "ninefold explain puzzle.txt",
        "ninefold explain puzzles.txt --json --jobs 4",
    )
)
@puzzles_argument
@givens_option
@batch_options
def command(puzzles: tuple[str, ...], givens: str | None, batch: Batch) -> None:
    """Walk through a whole solution, one deduction at a time."""
    start = None if givens is None else one_puzzle([givens])
    answer_in_prose(batch, puzzles, partial(_answer, givens=start))
