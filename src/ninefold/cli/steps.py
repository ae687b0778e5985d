"""``ninefold steps``."""

from collections.abc import Sequence
from functools import partial

import click

from ninefold.cli.plumbing.answers import Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import batch_options, examples, puzzles_argument
from ninefold.cli.plumbing.prose import answer_in_prose
from ninefold.cli.plumbing.reasoning import notation_option
from ninefold.errors import UnreadableError
from ninefold.formats import Record
from ninefold.hints.listing import listed_steps, position_of
from ninefold.hints.prose import Notation, as_json, counted, spelt_out, title_of
from ninefold.render.terminal import draw
from ninefold.search import solve
from ninefold.techniques import Step
from ninefold.techniques.catalogue import TEACHING_ORDER
from ninefold.techniques.listing import named, not_offered


def _answer(record: Record, names: tuple[str, ...], notation: Notation) -> Answer:
    solution, position = solve(record.board), position_of(record)
    techniques = [technique for name in names for technique in named(name)]
    steps = listed_steps(position, techniques)
    nothing = "The puzzle is solved." if position.solved else "No step is open."
    lost = [
        position.words.cell(cell)
        for cell, digit in enumerate(solution)
        if position.unique and not record.board[cell] and not position.places[digit] >> cell & 1
    ]
    warnings = list(not_offered(position, techniques))
    if lost:
        warnings.append(
            f"the candidates leave out the answer in {', '.join(lost)}, so steps may be wrong"
        )

    def drawn(colour: bool) -> str:
        board = draw(record.board, record, colour=colour)
        if not steps:
            return f"{board}\n{nothing}"
        return f"{_summary(steps)}\n\n{board}\n{spelt_out(steps, notation, by_link=True)}"

    return Answer(
        spelt_out(steps, notation) or nothing,
        {"puzzle": str(record), "steps": [as_json(step, notation) for step in steps]},
        drawn=drawn,
        message="; ".join(warnings),
    )


def _summary(steps: Sequence[Step]) -> str:
    """A count by technique, each with the name that ``--technique`` takes."""
    counts = counted(steps)
    width = max(len(title_of(name)) for name, _ in counts)
    lines = [f"{count:5}  {title_of(name):{width}}  -t {name}" for name, count in counts]
    opening = "1 step is open:" if len(steps) == 1 else f"{len(steps)} steps are open:"
    return "\n".join([opening, *lines])


def _known(context: click.Context, option: click.Parameter, names: tuple[str, ...]) -> object:
    try:
        for name in names:
            named(name)
    except UnreadableError as error:
        raise click.BadParameter(f"{error} (see --list)") from None
    return names


def _list(context: click.Context, option: click.Parameter, wanted: bool) -> None:
    if wanted:
        for technique in TEACHING_ORDER:
            click.echo(f"{technique.name:28}{' '.join(technique.codes)}".rstrip())
        context.exit()


@click.command(
    epilog=examples(
        "ninefold steps position.txt",
        "ninefold steps puzzles.txt --technique x-wing --json",
        "ninefold steps library.txt --technique 0400",
        "ninefold steps candidates.txt --notation eureka",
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
@notation_option
@batch_options
def command(
    puzzles: tuple[str, ...], names: tuple[str, ...], notation: Notation, batch: Batch
) -> None:
    """List every step that is open in a position.

    Candidates are used if the format has them. Forcing chains and other last resorts are listed
    when they are named, or when nothing else is open.
    """
    answer_in_prose(batch, puzzles, partial(_answer, names=names, notation=notation))
