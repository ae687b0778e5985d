"""``ninefold generate``."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

import click

from ninefold.batch.workers import Workers
from ninefold.cli.plumbing.answers import NO, Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import batch_options, examples
from ninefold.cli.plumbing.progress import Progress
from ninefold.errors import BudgetError
from ninefold.formats import Record
from ninefold.formats.writers import WRITERS, write
from ninefold.generator.recipe import SYMMETRIES, Generated, Request, Symmetry, seed_number
from ninefold.levels import LEVELS, Level
from ninefold.render.terminal import draw

if TYPE_CHECKING:
    from ninefold.generator.hunt import Hunt

level_choice = click.Choice([level.value for level in LEVELS], case_sensitive=False)


@click.command(
    epilog=examples(
        "ninefold generate --level hard",
        "ninefold generate -n 1000 --minimal --seed 7 --jobs 2 -o minimal.txt",
        "ninefold generate -n 20 --technique hidden-pair | ninefold print -o worksheet.pdf",
        "ninefold generate --score 4.0-5.0 --symmetry half-turn",
    )
)
@click.option("--level", type=level_choice, help="[default: medium, unless more is asked for]")
@click.option(
    "--technique",
    metavar="NAME",
    help="The hardest technique that a puzzle needs; `ninefold steps --list` names them.",
)
@click.option("--score", metavar="LOW-HIGH", help="The range that its rating lies in.")
@click.option(
    "--budget",
    type=click.IntRange(1),
    metavar="N",
    help="With --technique or --score, give up when N puzzles in a row do not fit.  "
    "[default: 4,000 to 100,000, by the cost of a try]",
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
    technique: str | None,
    score: str | None,
    budget: int | None,
    number: int,
    seed: str | None,
    symmetry: Symmetry,
    minimal: bool,
    format_name: str | None,
    batch: Batch,
) -> None:
    """Make puzzles that have one solution, and the level, technique or score asked for."""
    first_seed = batch.remember("seed", seed_number(seed))
    request = Request(first_seed, Level(level) if level else None, symmetry, minimal)
    hunt = _hunt(request, technique, score, budget)
    batch.for_people &= format_name is None
    is_document = not batch.as_json and format_name not in (None, "line")
    if not hunt and not is_document:
        batch.answer_items(range(number), partial(_answer, request), threads=True)
        return

    with batch.hand_over(threads=not hunt) as workers:
        attempts = _in_order(workers, hunt.attempt if hunt else request.puzzle)
        found = _found(hunt.within_budget(attempts) if hunt else attempts, number, batch)
        if is_document:
            records = (Record(bytes(made.puzzle), line) for line, made in enumerate(found, 1))
            batch.write_document(write(records, str(format_name)))
        else:
            answers = chain.from_iterable((answer_with(made), None) for made in found)
            batch.answer_items(answers, lambda answer: answer)


def _hunt(
    request: Request, technique: str | None, score: str | None, budget: int | None
) -> "Hunt | None":
    if technique is None and score is None:
        if budget:
            raise click.UsageError("--budget needs --technique or --score")
        return None

    from ninefold.generator.hunt import Hunt

    try:
        return Hunt.of(request, technique, score, budget)
    except ValueError as error:
        raise click.UsageError(str(error)) from None


def _in_order(
    workers: Workers, attempt: Callable[[int], Generated | None]
) -> Iterator[Generated | None]:
    """The endless series of attempts, whoever makes them."""

    def chunks() -> Iterator[range]:
        chunk = range(0)
        while True:
            yield (chunk := range(chunk.stop, chunk.stop + workers.chunk_size))

    return chain.from_iterable(workers.map(partial(_attempt_each, attempt), chunks()))


def _attempt_each(
    attempt: Callable[[int], Generated | None], chunk: range
) -> list[Generated | None]:
    return list(map(attempt, chunk))


def _found(attempts: Iterator[Generated | None], number: int, batch: Batch) -> Iterator[Generated]:
    """The first puzzles that fit. A refusal ends them early, and those before it are kept."""
    progress, found, tried = Progress(lambda: number, counting="tried"), 0, 0
    try:
        while found < number:
            if made := next(attempts):
                if sys.stdout.isatty():
                    progress.hide()
                yield made
                found += 1
            progress.show(tried := tried + 1, found)
    except BudgetError as error:
        progress.hide()
        batch.say(f"made {found:,} of {number:,}, and then {error}" if found else str(error), NO)
    finally:
        progress.hide()


def _answer(request: Request, index: int) -> Answer:
    return answer_with(request.puzzle(index))


def answer_with(made: Generated, **facts: str) -> Answer:
    """A new puzzle in each form of output, with any further ``facts`` about it."""
    puzzle = made.puzzle
    asked = {"technique": made.technique, "score": made.score}
    known = {name: fact for name, fact in asked.items() if fact} | facts

    def drawn(colour: bool) -> str:
        caption = [made.level.title(), f"{len(puzzle.filled)} givens", *map(str, known.values())]
        return f"{draw(puzzle, colour=colour)}\n{', '.join(caption)}\n{puzzle}"

    data = {"puzzle": str(puzzle), "solution": str(made.solution), "level": made.level, **known}
    return Answer(str(puzzle), data, drawn=drawn)
