"""``ninefold generate``."""

import os
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import click

from ninefold.batch.generating import attempts, runs_in_the_kernel
from ninefold.batch.workers import Workers
from ninefold.cli.plumbing.answers import NO, Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import batch_options, examples
from ninefold.cli.plumbing.progress import Progress
from ninefold.errors import BudgetError
from ninefold.formats import Record
from ninefold.formats.writers import WRITERS, write
from ninefold.generator.recipe import SYMMETRIES, Generated, Request, seed_number
from ninefold.generator.series import Series, series_by_level
from ninefold.levels import LEVELS
from ninefold.render.terminal import draw
from ninefold.variant import RULE_NAMES, SIZES

_LONGEST_PATTERN = 1 << 16

level_choice = click.Choice([level.value for level in LEVELS], case_sensitive=False)
size_option = click.option(
    "--size",
    type=click.IntRange(SIZES[0], SIZES[-1]),
    metavar="N",
    help="The side, from 4 to 16.  [default: 9]",
)
variant_option = click.option(
    "--variant",
    metavar="NAMES",
    help=f"Further rules, with commas between: {', '.join(RULE_NAMES)}.",
)


@click.command(
    epilog=examples(
        "ninefold generate --level hard",
        "ninefold generate --size 6 --variant jigsaw,killer",
        "ninefold generate -n 1000 --minimal --seed 7 --jobs 2 -o minimal.txt",
        "ninefold generate -n 20 --technique hidden-pair | ninefold print -o worksheet.pdf",
        "ninefold generate --score 4.0-5.0 --symmetry half-turn",
        "ninefold generate --levels all -n 50 --seed book",
        "ninefold generate --pattern heart.txt --level medium",
    )
)
@click.option(
    "--level", type=level_choice, help="How hard.  [default: medium, unless more is asked for]"
)
@size_option
@variant_option
@click.option(
    "--levels",
    metavar="NAMES",
    help="N unrelated puzzles of each of these levels, such as easy,hard or all.",
)
@click.option(
    "--technique",
    metavar="NAME",
    help="The hardest technique that a puzzle needs; `ninefold steps --list` names them.",
)
@click.option("--score", metavar="LOW-HIGH", help="The range that its rating lies in.")
@click.option(
    "--pattern",
    metavar="PATTERN",
    help="The cells that hold givens: 81 characters or a file, with . or 0 for an empty cell.",
)
@click.option("--given-count", type=int, metavar="N", help="Exactly this many givens.")
@click.option(
    "--budget",
    type=click.IntRange(1),
    metavar="N",
    help="Give up after N tries in a row.  [default: 4,000 to 100,000 for --technique or --score; "
    "otherwise 30, for --pattern or --given-count]",
)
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
@click.option(
    "--symmetry",
    type=click.Choice(SYMMETRIES),
    default="none",
    show_default=True,
    help="Of the pattern of givens, or of a Killer's cages.",
)
@click.option("--minimal", is_flag=True, help="No given, or symmetric group of them, can go.")
@click.option(
    "--to",
    "format_name",
    type=click.Choice(list(WRITERS), case_sensitive=False),
    help="The format to write.  [default: line, or a drawing on a terminal]",
)
@batch_options
def command(
    number: int,
    seed: str | None,
    pattern: str | None,
    format_name: str | None,
    batch: Batch,
    **options: Any,
) -> None:
    """Make puzzles that have one solution, and the level, technique or score asked for.

    Two runs with one seed and different --level give related puzzles. --levels does not.
    """
    first_seed = batch.remember("seed", seed_number(seed))
    try:
        every_series = series_by_level(seed=first_seed, pattern=_drawn(pattern), **options)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    batch.for_people &= format_name is None
    is_document = not batch.as_json and format_name not in (None, "line")
    requests = [series for series in every_series if type(series) is Request]
    if requests and not is_document:
        answer = partial(_answer, requests, number)
        batch.answer_items(range(number * len(requests)), answer, threads=True)
        return

    with batch.hand_over(threads=runs_in_the_kernel(every_series[0])) as workers:
        found = _found(every_series, workers, number, batch)
        if is_document:
            records = (
                Record(bytes(made.puzzle), line, variant=made.puzzle.variant)
                for line, made in enumerate(found, 1)
            )
            batch.write_document(write(records, str(format_name)))
        else:
            answers = chain.from_iterable((answer_with(made), None) for made in found)
            batch.answer_items(answers, lambda answer: answer)


def _drawn(pattern: str | None) -> str | None:
    """The text of ``--pattern``, from its file if it names one."""
    # os.path, because pathlib raises for a name that is too long, as a typed pattern may be.
    if not pattern or (len(pattern) >= 64 and not os.path.exists(pattern)):  # noqa: PTH110
        return pattern
    with Path(pattern).open("rb") as file:
        data = file.read(_LONGEST_PATTERN)
    is_wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")


def _found(
    every_series: Sequence[Series], workers: Workers, number: int, batch: Batch
) -> Iterator[Generated]:
    """The first puzzles of each series. A refusal ends them early, and those before it are kept."""
    total = number * len(every_series)
    progress, found, tried = Progress(lambda: total, counting="tried"), 0, 0
    try:
        for place, series in enumerate(every_series, 1):
            tries = attempts(series, workers, number)
            while found < place * number:
                if made := next(tries):
                    if sys.stdout.isatty():
                        progress.hide()
                    yield made
                    found += 1
                progress.show(tried := tried + 1, found)
    except BudgetError as error:
        progress.hide()
        batch.say(f"made {found:,} of {total:,}, and then {error}" if found else str(error), NO)
    finally:
        progress.hide()


def _answer(requests: Sequence[Request], number: int, index: int) -> Answer:
    place, index = divmod(index, number)
    return answer_with(requests[place].puzzle(index))


def answer_with(made: Generated, **facts: str) -> Answer:
    """A new puzzle in each form of output, with any further ``facts`` about it."""
    puzzle = made.puzzle
    asked = {"technique": made.technique, "score": made.score}
    known = {name: fact for name, fact in asked.items() if fact} | facts

    def drawn(colour: bool) -> str:
        givens, cages = len(puzzle.filled), len(puzzle.variant.cages)
        clues = f"{cages} cages" if cages and not givens else f"{givens} givens"
        caption = [made.level.title(), clues, *map(str, known.values())]
        return f"{draw(puzzle, colour=colour)}\n{', '.join(caption)}\n{puzzle}"

    data = {"puzzle": str(puzzle), "solution": made.solution.digits, "level": made.level, **known}
    return Answer(str(puzzle), data, drawn=drawn)
