"""How long a diagnosis takes, and how often its first repair undoes the slip that was made."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random

import click

from bench.timing import corpus_option, machine, print_table
from ninefold.diagnose import Diagnosis, check
from ninefold.diagnose.ranking import better_than_adding
from ninefold.diagnose.repairs import corrections
from ninefold.formats import read
from ninefold.geometry import CELLS, DIGITS
from ninefold.grid import Grid

SETS = ("rated/explainer.csv", "rated/human-times.csv", "solve/minimal.txt", "solve/hardest.txt")


def mistyped(puzzle: Grid, rng: Random) -> Grid:
    cell = rng.choice(puzzle.filled)
    return puzzle.with_digit(cell, rng.choice([d for d in DIGITS if d != puzzle[cell]]))


def shifted(puzzle: Grid, rng: Random) -> Grid:
    moves = [
        (cell, to)
        for cell in puzzle.filled
        for to in CELLS
        if abs(cell // 9 - to // 9) + abs(cell % 9 - to % 9) == 1 and not puzzle[to]
    ]
    cell, to = rng.choice(moves)
    return puzzle.with_digit(cell, 0).with_digit(to, puzzle[cell])


def dropped(puzzle: Grid, rng: Random) -> Grid:
    return puzzle.with_digit(rng.choice(puzzle.filled), 0)


def timed(puzzle: Grid) -> tuple[Diagnosis, float]:
    start = time.process_time()
    return check(puzzle), 1000 * (time.process_time() - start)


def advice(diagnosis: Diagnosis) -> Grid | None:
    """What comes of making the change that the reason suspects or, if none, the first repair."""
    puzzle, repairs = diagnosis.puzzle, diagnosis.repairs
    if diagnosis.count > 1 and (slip := better_than_adding(puzzle, corrections(puzzle), repairs)):
        return slip.apply(puzzle)
    return repairs[0].apply(puzzle) if repairs else None


def measure(puzzles: Sequence[Grid], slip: Callable[[Grid, Random], Grid]) -> Iterator[str]:
    """The figures of one row. A slip that leaves exactly one solution goes unnoticed."""
    rng = Random(0)
    times, ranks, noticed, advised = [], [], 0, 0
    for puzzle in puzzles:
        diagnosis, milliseconds = timed(slip(puzzle, rng))
        times.append(milliseconds)
        noticed += not diagnosis
        mended = [repair.apply(diagnosis.puzzle) for repair in diagnosis.repairs]
        advised += advice(diagnosis) == puzzle and not diagnosis
        if puzzle in mended:
            ranks.append(mended.index(puzzle))
    yield f"{statistics.median(times):.1f}"
    yield f"{max(times):.0f}"
    yield str(noticed)
    for places in (len(CELLS) * len(DIGITS), 3, 1):
        yield f"{sum(rank < places for rank in ranks) / max(noticed, 1):.0%}"
    yield f"{advised / max(noticed, 1):.0%}"


@click.command(help=__doc__)
@corpus_option
@click.option("--puzzles", default=500, type=click.IntRange(1), help="How many from each set.")
def main(corpus: Path, puzzles: int) -> None:
    print(machine(), end="\n\n")
    sets = {name: list(islice(read(corpus / name), 5000)) for name in SETS}
    print_table(
        ["Set", "Slip", "Median ms", "Worst ms", "Noticed", "Listed", "Top 3", "First", "Advised"],
        (
            [name, slip.__name__, *measure(Random(0).sample(all_, min(puzzles, len(all_))), slip)]
            for name, all_ in sets.items()
            for slip in (mistyped, shifted, dropped)
        ),
    )
    lines = (corpus / "edge-cases.txt").read_text().splitlines()
    worst = max(timed(Grid(line[:81]))[1] for line in lines if not line.startswith("#"))
    print(f"\nThe slowest of the edge cases took {worst:.0f} ms.")


if __name__ == "__main__":
    main()
