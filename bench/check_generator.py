"""Ask the generator for a puzzle of every technique, and say how many tries each one took."""

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click

from bench.timing import print_table
from ninefold.generator.hunt import Hunt
from ninefold.generator.recipe import Request
from ninefold.techniques.catalogue import TECHNIQUES


def survey(wanted: int, name: str) -> tuple[str, ...]:
    """Search within one default budget, for up to ``wanted`` puzzles."""
    try:
        hunt, start = Hunt.of(Request(seed=0), name), time.perf_counter()
    except ValueError:
        return name, "never needed", "", ""
    found = tries = 0
    while found < wanted and tries < hunt.budget:
        found += hunt.attempt(tries) is not None
        tries += 1
    return name, str(found), f"{tries:,}", f"{time.perf_counter() - start:.1f}"


@click.command(help=__doc__)
@click.argument("techniques", nargs=-1, type=click.Choice(list(TECHNIQUES)), metavar="[NAME]...")
@click.option("--puzzles", default=5, type=click.IntRange(1), help="How many to look for.")
@click.option("--jobs", default=1, type=click.IntRange(1))
def main(techniques: tuple[str, ...], puzzles: int, jobs: int) -> None:
    with ProcessPoolExecutor(jobs) as pool:
        rows: Iterator[tuple[str, ...]] = pool.map(
            partial(survey, puzzles), techniques or TECHNIQUES
        )
        print_table(("Technique", "Found", "Tries", "Seconds"), rows)


if __name__ == "__main__":
    main()
