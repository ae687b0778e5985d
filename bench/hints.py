"""How long a hint takes, for a player who asks for every digit of generated puzzles."""

import time
from collections.abc import Iterator, Sequence

import click

from bench.timing import keep_to_one_core, machine, print_table
from ninefold.generator import generate
from ninefold.grid import Grid
from ninefold.hints import hint
from ninefold.levels import Level


def hint_times(puzzle: Grid) -> Iterator[float]:
    """The CPU milliseconds of each hint, from the givens to the solution."""
    board = puzzle
    while True:
        start = time.process_time()
        found = hint(board, givens=puzzle)
        found.to_json()
        elapsed = time.process_time() - start
        if found.placement is None:
            return
        yield 1000 * elapsed
        board = board.with_digit(*found.placement)


def percentile(times: Sequence[float], share: float) -> str:
    return f"{sorted(times)[int(share * (len(times) - 1))]:.1f}"


def _row(level: Level, puzzles: int) -> list[object]:
    games = [list(hint_times(generate(level, seed=seed))) for seed in range(puzzles)]
    every, slowest = [ms for game in games for ms in game], [max(game) for game in games]
    return [
        level,
        len(every),
        *(percentile(every, share) for share in (0.5, 0.99)),
        *(percentile(slowest, share) for share in (0.5, 0.95, 0.99)),
    ]


@click.command(help=__doc__)
@click.option("--puzzles", default=200, type=click.IntRange(1), show_default=True)
def main(puzzles: int) -> None:
    keep_to_one_core()
    print(f"{machine()}; milliseconds of CPU\n")
    print_table(
        ["level", "hints", "median", "99th", "a puzzle's slowest: median", "95th", "99th"],
        (_row(level, puzzles) for level in Level),
    )


if __name__ == "__main__":
    main()
