"""``ninefold generate``."""

from functools import partial

import click

from ninefold.cli.plumbing.answers import Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import batch_options, examples
from ninefold.formats import Record
from ninefold.formats.writers import WRITERS, write
from ninefold.generator import SYMMETRIES, Generated, Request, Symmetry, seed_number
from ninefold.levels import LEVELS, Level
from ninefold.render.terminal import draw

level_choice = click.Choice([level.value for level in LEVELS], case_sensitive=False)


@click.command(
    epilog=examples(
        "ninefold generate --level hard",
        "ninefold generate -n 1000 --minimal --seed 7 --jobs 2 -o minimal.txt",
        "ninefold generate -n 20 --symmetry half-turn | ninefold print -o book.pdf",
    )
)
@click.option("--level", type=level_choice, help="[default: medium; with --minimal, any]")
@click.option(
    "-n",
    "--number",
    type=click.IntRange(0, 10**12),
    default=1,
    metavar="N",
    help="How many puzzles.  [default: 1]",
)
@click.option(
    "--seed", metavar="S", help="A number or a word; the same one gives the same puzzles."
)
@click.option("--symmetry", type=click.Choice(SYMMETRIES), default="none", show_default=True)
@click.option("--minimal", is_flag=True, help="No given, or symmetric group of them, can go.")
@click.option(
    "--to",
    "format_name",
    type=click.Choice(list(WRITERS), case_sensitive=False),
    help="The format to write.  [default: line, or a drawing on a terminal]",
)
@batch_options
def command(
    level: str | None,
    number: int,
    seed: str | None,
    symmetry: Symmetry,
    minimal: bool,
    format_name: str | None,
    batch: Batch,
) -> None:
    """Make puzzles that have one solution and exactly the level asked for."""
    first_seed = batch.remember("seed", seed_number(seed))
    request = Request(first_seed, Level(level) if level else None, symmetry, minimal)
    if format_name and not batch.as_json:
        batch.for_people = False
    if batch.as_json or format_name in (None, "line"):
        batch.answer_items(range(number), partial(_answer, request), threads=True)
        return
    records = (Record(bytes(request.puzzle(index).puzzle), index + 1) for index in range(number))
    batch.answer_items(write(records, str(format_name)), _verbatim, threads=True)


def _answer(request: Request, index: int) -> Answer:
    return answer_with(request.puzzle(index))


def _verbatim(part: str) -> Answer:
    return Answer(part.removesuffix("\n"), {})


def answer_with(made: Generated, **facts: str) -> Answer:
    """A new puzzle in each form of output, with any further ``facts`` about it."""
    puzzle = made.puzzle

    def drawn(colour: bool) -> str:
        caption = ", ".join([made.level.title(), f"{len(puzzle.filled)} givens", *facts.values()])
        return f"{draw(puzzle, colour=colour)}\n{caption}\n{puzzle}"

    data = {"puzzle": str(puzzle), "solution": str(made.solution), "level": made.level, **facts}
    return Answer(str(puzzle), data, drawn=drawn)
