"""``ninefold explain``."""

from functools import partial

import click

from ninefold.cli.plumbing.answers import Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.inputs import one_puzzle
from ninefold.cli.plumbing.options import batch_options, examples, givens_option, puzzles_argument
from ninefold.cli.plumbing.prose import answer_in_prose
from ninefold.cli.plumbing.reasoning import notation_option, notes_option, remark_on_candidates
from ninefold.formats import Record
from ninefold.hints import explain
from ninefold.hints.prose import Notation, spelt_out
from ninefold.render.terminal import draw


def _answer(
    record: Record, givens: Record | None, notes: bool, notation: Notation, as_json: bool
) -> Answer:
    walkthrough = explain(record, givens=givens, notes=notes, notation=notation)
    puzzle, message = givens or record, remark_on_candidates(record, notes)
    if as_json:
        return Answer("", {"puzzle": str(puzzle), **walkthrough.to_json()}, message=message)

    def drawn(colour: bool) -> str:
        start, end = (draw(g, puzzle, colour=colour) for g in (record.board, walkthrough.solution))
        text = spelt_out(walkthrough.steps, notation, by_link=True) or walkthrough.text
        return f"{start}\n{text}\n{end}"

    return Answer(walkthrough.text, {}, drawn=drawn, message=message)


@click.command(
    epilog=examples(
        "ninefold explain puzzle.txt",
        "ninefold explain puzzles.txt --json --jobs 4",
        "ninefold explain candidates.txt --notes --notation eureka",
    )
)
@puzzles_argument
@givens_option
@notes_option
@notation_option
@batch_options
def command(
    puzzles: tuple[str, ...], givens: str | None, notes: bool, notation: Notation, batch: Batch
) -> None:
    """Walk through a whole solution, one deduction at a time."""
    start = None if givens is None else one_puzzle([givens])
    answer = partial(_answer, givens=start, notes=notes, notation=notation, as_json=batch.as_json)
    answer_in_prose(batch, puzzles, answer)
