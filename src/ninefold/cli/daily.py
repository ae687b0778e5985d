"""``ninefold daily``."""

import datetime

import click

from ninefold.cli.generate import answer_with, level_choice
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import answer_options, examples
from ninefold.generator.recipe import DEFAULT_LEVEL, puzzle_of_the_day
from ninefold.levels import Level


@click.command(epilog=examples("ninefold daily", "ninefold daily --level hard --date 2027-01-31"))
@click.option("--level", type=level_choice, default=DEFAULT_LEVEL.value, show_default=True)
@click.option(
    "--date",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="[default: today, by the local clock]",
)
@answer_options
def command(level: str, date: datetime.datetime | None, batch: Batch) -> None:
    """Give the puzzle of a level and a date. It is the same for everyone, and in the game."""
    day = date.date() if date else datetime.date.today()
    made = puzzle_of_the_day(Level(level), day)
    batch.answer_items([answer_with(made, date=day.isoformat())], lambda answer: answer)
