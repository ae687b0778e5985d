"""How long a diagnosis takes, and how often its first suggestions undo the slip that was made."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from random import Random

import click

from bench.timing import corpus_option, machine, print_table
from ninefold.diagnose import MOST_SUGGESTIONS, Diagnosis, check
from ninefold.formats import read
from ninefold.grid import Grid
from ninefold.variant import CLASSIC

CELLS, DIGITS = CLASSIC.cells, CLASSIC.digits
SETS = ("rated/explainer.csv", "rated/human-times.csv", "solve/minimal.txt", "solve/hardest.txt")


def mistyped(puzzle: Grid, rng: Random) -> Grid:
    cell = rng.choice(puzzle.filled)
    return puzzle.with_digit(cell, rng.choice([d for d in DIGITS if d != puzzle[cell]]))


def moved(puzzle: Grid, rng: Random) -> Grid:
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


def swapped(puzzle: Grid, rng: Random) -> Grid:
    """Two givens that are typed one after the other."""
    one, other = rng.choice([(a, b) for a, b in pairwise(puzzle.filled) if puzzle[a] != puzzle[b]])
    return puzzle.with_digit(one, puzzle[other]).with_digit(other, puzzle[one])


def missed_skip(puzzle: Grid, rng: Random) -> Grid:
    """The rest of the row, or of the grid, comes one cell early."""
    digits = bytes(puzzle)
    start = rng.choice([cell for cell in range(puzzle.filled[-1]) if not digits[cell]])
    end = rng.choice([start // 9 * 9 + 9, 81])
    return Grid._of(digits[:start] + digits[start + 1 : end] + b"\0" + digits[end:])


def extra_skip(puzzle: Grid, rng: Random) -> Grid:
    """All that follows comes one cell late, up to some empty cell or off the end."""
    digits, start = bytes(puzzle), rng.choice(puzzle.filled)
    end = rng.choice([rng.choice([c for c in range(start, 81) if not digits[c]] or [80]), 80])
    return Grid._of(digits[:start] + b"\0" + digits[start:end] + digits[end + 1 :])


def two_typos(puzzle: Grid, rng: Random) -> Grid:
    return mistyped(mistyped(puzzle, rng), rng)


SLIPS = (mistyped, moved, dropped, swapped, missed_skip, extra_skip, two_typos)


def timed(puzzle: Grid) -> tuple[Diagnosis, float]:
    start = time.process_time()
    return check(puzzle), 1000 * (time.process_time() - start)


def measure(puzzles: Sequence[Grid], slip: Callable[[Grid, Random], Grid]) -> Iterator[str]:
    """The figures of one row. A slip that leaves exactly one solution goes unnoticed."""
    rng = Random(0)
    times, ranks, noticed = [], [], 0
    for puzzle in puzzles:
        diagnosis, milliseconds = timed(slip(puzzle, rng))
        times.append(milliseconds)
        noticed += not diagnosis
        mended = [suggestion.puzzle for suggestion in diagnosis.suggestions]
        if puzzle in mended:
            ranks.append(mended.index(puzzle))
    yield f"{statistics.median(times):.1f}"
    yield f"{max(times):.0f}"
    yield str(noticed)
    for places in (MOST_SUGGESTIONS, 3, 1):
        yield f"{sum(rank < places for rank in ranks) / max(noticed, 1):.0%}"


def is_symmetric(puzzle: Grid) -> bool:
    return {80 - cell for cell in puzzle.filled} == set(puzzle.filled)


@click.command(help=__doc__)
@corpus_option
@click.option("--puzzles", default=300, type=click.IntRange(1), help="How many from each set.")
def main(corpus: Path, puzzles: int) -> None:
    print(machine(), end="\n\n")
    sets = {name: list(islice(read(corpus / name), 5000)) for name in SETS}
    symmetric = [puzzle for each in sets.values() for puzzle in each if is_symmetric(puzzle)]
    others = [puzzle for each in sets.values() for puzzle in each if not is_symmetric(puzzle)]
    print_table(
        ["Set", "Slip", "Median ms", "Worst ms", "Noticed", "Listed", "Top 3", "First"],
        (
            [name, slip.__name__, *measure(Random(0).sample(all_, min(puzzles, len(all_))), slip)]
            for name, all_ in (("symmetric", symmetric), ("others", others))
            for slip in SLIPS
        ),
    )
    lines = (corpus / "edge-cases.txt").read_text().splitlines()
    worst = max(timed(Grid(line[:81]))[1] for line in lines if not line.startswith("#"))
    print(f"\nThe slowest of the edge cases took {worst:.0f} ms.")


if __name__ == "__main__":
    main()
