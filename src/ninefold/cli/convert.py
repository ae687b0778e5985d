"""``ninefold convert``."""

from collections.abc import Iterator

import click

from ninefold.cli.plumbing.answers import ERROR, Answer, Lines
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import answer_options, examples, output_option, puzzles_argument
from ninefold.errors import UnreadableError
from ninefold.formats import Record
from ninefold.formats.layouts.cells import counted
from ninefold.formats.layouts.runs import Run
from ninefold.formats.reader import NoPuzzleError
from ninefold.formats.record import Reading
from ninefold.formats.writers import WRITERS, as_json, unfit, write
from ninefold.render.terminal import draw
from ninefold.search import narrowing

_HAS_CANDIDATES, _HAS_ENTRIES = "has candidates", "has only a player's digits"


@click.command(
    epilog=examples(
        "ninefold convert easy.opensudoku --to line",
        "ninefold convert killer.ipuz --to sudokupad",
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

    line, json, csv, fpuzzles, sudokupad, position and link hold any variant, and all but line
    keep a player's digits and candidates too. A format that cannot hold a puzzle refuses it.
    """
    if batch.as_json or format_name is None or (format_name == "line" and not batch.for_people):
        batch.answer_puzzles(puzzles, _answer, bulk=None if batch.as_json else _lines)
        with_candidates = batch.tallies[_HAS_CANDIDATES]
        if batch.for_people and with_candidates:
            batch.say("a drawing leaves candidates out; --to json keeps them")
        elif not batch.for_people and not batch.as_json:
            _report_loss(batch, "line", with_candidates + batch.tallies[_HAS_ENTRIES])
    else:
        batch.write_document(write(_reported(puzzles, format_name, batch), format_name))


def _has_work(puzzle: Record) -> bool:
    return bool(puzzle.candidates) or puzzle.board != puzzle


def _report_loss(batch: Batch, format_name: str, puzzles: int) -> None:
    if puzzles:
        batch.say(
            f"{format_name} holds only givens, so the candidates or a player's digits of "
            f"{counted(puzzles, 'puzzle')} are left out; json keeps them"
        )


def _answer(puzzle: Record) -> Answer:
    return Answer(
        str(puzzle),
        as_json(puzzle),
        drawn=lambda colour: draw(puzzle.board, puzzle, colour=colour),
        tally=_HAS_CANDIDATES if puzzle.candidates else _HAS_ENTRIES if _has_work(puzzle) else "",
    )


def _lines(run: Run, _as_json: bool) -> Iterator[Lines]:
    yield Lines("\n".join([*run.texts(), ""]).encode(), {})


def _refusal(puzzle: Record, format_name: str) -> UnreadableError | None:
    if WRITERS[format_name].as_notes and narrowing(puzzle):
        reason = (
            f"the format {format_name} cannot hold a puzzle that needs its candidates; use json"
        )
        return UnreadableError(reason, puzzle.line)
    return unfit(puzzle, format_name)


def _reported(puzzles: tuple[str, ...], format_name: str, batch: Batch) -> Iterator[Reading]:
    """The readings, with each bad one reported as it passes. Bad arguments are refused at once."""
    inputs = batch.inputs(puzzles)

    def readings() -> Iterator[Reading]:
        lost = 0
        for origin, reading in inputs.readings():
            if isinstance(reading, Record):
                reading = _refusal(reading, format_name) or reading
            if isinstance(reading, Record):
                lost += _has_work(reading) and not WRITERS[format_name].keeps_work
            else:
                batch.say(origin.message(reading.line, reading.reason), ERROR)
            if not isinstance(reading, NoPuzzleError):
                yield reading
        _report_loss(batch, format_name, lost)

    return readings()
