"""``ninefold daily``."""

import datetime

import click

from ninefold.cli.generate import answer_with, level_choice, size_option, variant_option
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import answer_options, examples
from ninefold.generator.kinds import Kind
from ninefold.generator.recipe import puzzle_of_the_day


@click.command(epilog=examples("ninefold daily", "ninefold daily --level hard --date 2027-01-31"))
@click.option(
    "--level", type=level_choice, help="Each level has its own puzzle.  [default: medium]"
)
@size_option
@variant_option
@click.option(
    "--date",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="The day.  [default: today, by the local clock]",
)
@answer_options
def command(
    level: str | None,
    size: int | None,
    variant: str | None,
    date: datetime.datetime | None,
    batch: Batch,
) -> None:
    """Give the puzzle of a level and a date. It is the same for everyone, and in the game."""
    day = date.date() if date else datetime.date.today()
    try:
        made = puzzle_of_the_day(level, day, Kind.of(size, variant))
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    batch.answer_items([answer_with(made, date=day.isoformat())], lambda answer: answer)
