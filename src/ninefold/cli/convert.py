"""``ninefold convert``."""

from collections.abc import Iterator

import click

from ninefold.cli.plumbing.answers import ERROR, Answer, Lines
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import answer_options, examples, output_option, puzzles_argument
from ninefold.formats import Record
from ninefold.formats.layouts.runs import Run
from ninefold.formats.reader import NoPuzzleError
from ninefold.formats.record import Reading
from ninefold.formats.writers import WRITERS, as_json, write
from ninefold.render.terminal import draw


@click.command(
    epilog=examples(
        "ninefold convert easy.opensudoku --to line",
        "ninefold convert puzzles.txt --to opensudoku -o puzzles.opensudoku",
        "ninefold convert 'https://www.sudokuwiki.org/sudoku.htm?bd=...' --to candidates",
    )
)
@puzzles_argument
@click.option(
    "--to",
    "format_name",
    type=click.Choice(list(WRITERS), case_sensitive=False),
    help="The format to write.  [default: line, or a drawing on a terminal]",
)
@output_option
@answer_options
def command(puzzles: tuple[str, ...], format_name: str | None, batch: Batch) -> None:
    """Write PUZZLES in another format. Their own is recognised by its content.

    json, csv and library keep givens, a player's digits and candidates apart. candidates shows the
    position as forums do. The others hold the givens.
    """
    if batch.as_json or format_name is None or (format_name == "line" and not batch.for_people):
        batch.answer_puzzles(puzzles, _answer, bulk=None if batch.as_json else _lines)
        return
    batch.write_document(write(_reported(puzzles, batch), format_name))


def _answer(puzzle: Record) -> Answer:
    return Answer(
        str(puzzle), as_json(puzzle), drawn=lambda colour: draw(puzzle.board, puzzle, colour=colour)
    )


def _lines(run: Run, _as_json: bool) -> Iterator[Lines]:
    yield Lines("\n".join([*run.texts(), ""]).encode(), {})


def _reported(puzzles: tuple[str, ...], batch: Batch) -> Iterator[Reading]:
    """The readings, with each bad one reported as it passes. Bad arguments are refused at once."""
    inputs = batch.inputs(puzzles)

    def readings() -> Iterator[Reading]:
        for origin, reading in inputs.readings():
            if not isinstance(reading, Record):
                batch.say(origin.message(reading.line, reading.reason), ERROR)
            if not isinstance(reading, NoPuzzleError):
                yield reading

    return readings()
