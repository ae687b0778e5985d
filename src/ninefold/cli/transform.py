"""``ninefold transform``."""

from functools import partial
from typing import Any

import click

from ninefold.cli.plumbing.answers import Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import batch_options, examples, puzzles_argument
from ninefold.collection.transforming import check_forms, transformed
from ninefold.formats import Record
from ninefold.generator.recipe import seed_number
from ninefold.render.terminal import draw

_HAD_MORE = "had more than givens"


@click.command(
    epilog=examples(
        "ninefold transform puzzles.txt --canonical",
        "ninefold transform puzzles.txt --shuffle --seed monday",
        "ninefold transform easy.txt --minimise | ninefold rate",
    )
)
@puzzles_argument
@click.option("--canonical", is_flag=True, help="The least line over all symmetries.")
@click.option("--shuffle", is_flag=True, help="The same logic with another look.")
@click.option("--minimise", is_flag=True, help="The same solution, with no given to spare.")
@click.option("--seed", metavar="S", help="Picks the shuffle, and which givens go first.")
@batch_options
def command(puzzles: tuple[str, ...], seed: str | None, batch: Batch, **forms: Any) -> None:
    """Write each puzzle in another form, one to a line.

    --minimise takes any variant, and may go with one of the others. Those take classic puzzles.
    """
    try:
        check_forms(seed=seed, **forms)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    is_seeded = forms["shuffle"] or seed is not None
    number = batch.remember("seed", seed_number(seed)) if is_seeded else 0
    answer = partial(_answer, seed=number, **forms)
    batch.answer_puzzles(puzzles, answer, blank={"original": None}, threads=not forms["shuffle"])
    if count := batch.tallies[_HAD_MORE]:
        batch.say(f"only givens are kept; {count} of {batch.done} had notes or a player's digits")


def _answer(puzzle: Record, **options: Any) -> Answer:
    result = transformed(puzzle, puzzle.line, **options)
    line = str(result)
    return Answer(
        line,
        {"puzzle": line, "original": str(puzzle)},
        drawn=lambda colour: f"{draw(result, colour=colour)}\n{line}",
        tally=_HAD_MORE if puzzle.candidates or puzzle.board != puzzle else "",
    )
