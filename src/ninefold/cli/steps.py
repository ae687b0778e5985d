"""``ninefold steps``."""

from functools import partial

import click

from ninefold.cli.plumbing.answers import Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import batch_options, examples, puzzles_argument
from ninefold.cli.plumbing.prose import answer_in_prose
from ninefold.errors import UnreadableError
from ninefold.formats import Record
from ninefold.geometry import cell_name
from ninefold.hints.prose import spelt_out
from ninefold.render.terminal import draw
from ninefold.search import count, solve
from ninefold.techniques import Position
from ninefold.techniques.catalogue import CATALOGUE
from ninefold.techniques.listing import named, open_steps


def _answer(record: Record, names: tuple[str, ...]) -> Answer:
    solution, unique = solve(record.board), count(record, limit=2) == 1
    position = Position.of(record.board, record.candidates, givens=record, unique=unique)
    techniques = [technique for name in names for technique in named(name)]
    steps = open_steps(position, techniques)
    text = spelt_out(steps) or ("The puzzle is solved." if position.solved else "No step is open.")
    lost = [
        cell_name(cell)
        for cell, digit in enumerate(solution)
        if unique and not record.board[cell] and not position.places[digit] >> cell & 1
    ]
    return Answer(
        text,
        {"puzzle": str(record), "steps": [step.to_json() for step in steps]},
        drawn=lambda colour: f"{draw(record.board, record, colour=colour)}\n{text}",
        message=f"the candidates leave out the answer in {', '.join(lost)}, so steps may be wrong"
        if lost
        else "",
    )


def _known(context: click.Context, option: click.Parameter, names: tuple[str, ...]) -> object:
    try:
        for name in names:
            named(name)
    except UnreadableError as error:
        raise click.BadParameter(f"{error} (see --list)") from None
    return names


def _list(context: click.Context, option: click.Parameter, wanted: bool) -> None:
    if wanted:
        for technique in CATALOGUE:
            click.echo(f"{technique.name:28}{' '.join(technique.codes)}".rstrip())
        context.exit()


@click.command(
    epilog=examples(
        "ninefold steps position.txt",
        "ninefold steps puzzles.txt --technique x-wing --json",
        "ninefold steps library.txt --technique 0400",
    )
)
@puzzles_argument
@click.option(
    "--technique",
    "-t",
    "names",
    multiple=True,
    metavar="NAME",
    callback=_known,
    help="Only this technique, by name or HoDoKu code. May be repeated.",
)
@click.option(
    "--list",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_list,
    help="List the techniques and their codes in teaching order, and exit.",
)
@batch_options
def command(puzzles: tuple[str, ...], names: tuple[str, ...], batch: Batch) -> None:
    """List every step that is open in a position.

    Candidates are used if the format has them. Forcing chains and other last resorts are listed
    when they are named, or when nothing else is open.
    """
    answer_in_prose(batch, puzzles, partial(_answer, names=names))
