"""``ninefold hint``."""

from functools import partial
from typing import Any

import click

from ninefold.cli.plumbing.answers import Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.inputs import Origin, one_puzzle
from ninefold.cli.plumbing.options import answer_options, examples, givens_option, puzzles_argument
from ninefold.cli.plumbing.reasoning import notation_option, notes_option, remark_on_candidates
from ninefold.errors import UnreadableError
from ninefold.formats import Record
from ninefold.hints import hint
from ninefold.hints.prose import Notation
from ninefold.hints.stages import where_to_look
from ninefold.render.terminal import draw


def _answer(
    record: Record,
    stage: int,
    cell: str | None,
    givens: Record | None,
    notes: bool,
    notation: Notation,
) -> Answer:
    try:
        found = hint(record, stage=stage, cell=cell, givens=givens, notes=notes, notation=notation)
    except UnreadableError as error:  # The board was read, so an option is at fault.
        raise click.UsageError(str(error)) from None

    def drawn(colour: bool) -> str:
        if stage == 1:
            return found.text
        cells = where_to_look(found.steps).cells if stage == 2 and found.steps else found.cells
        board = draw(record.board, givens or record, highlight=cells, colour=colour)
        return f"{board}\n{found.text}"

    data = {"puzzle": str(givens or record), **found.to_json()}
    return Answer(found.text, data, drawn=drawn, message=remark_on_candidates(record, notes))


@click.command(
    epilog=examples(
        "ninefold hint photo.jpg --stage 1",
        "ninefold hint puzzle.txt --cell R3C5",
        "ninefold hint my-board.txt --givens puzzle.txt",
        "ninefold hint candidates.txt --notes --notation eureka",
    )
)
@puzzles_argument
@click.option(
    "--stage",
    type=click.IntRange(1, 3),
    metavar="N",
    default=3,
    show_default=True,
    help="1 names the technique, 2 says where to look, 3 spells it out.",
)
@click.option("--cell", metavar="R3C5", help="Give the shortest route found to this cell.")
@givens_option
@notes_option
@notation_option
@answer_options
def command(
    puzzles: tuple[str, ...],
    stage: int,
    cell: str | None,
    givens: str | None,
    notes: bool,
    notation: Notation,
    batch: Batch,
) -> None:
    """Show the easiest way to the next digit.

    The hint reasons from the digits on the board, and refuses a board with a wrong digit. It uses
    pencil marks only with --notes.
    """
    start = None if givens is None else one_puzzle([givens])
    answer = partial(_answer, stage=stage, cell=cell, givens=start, notes=notes, notation=notation)
    items: list[Any] = [Origin(has_lines=False), one_puzzle(puzzles)]
    batch.answer_items(items, answer, blank={"steps": []})
