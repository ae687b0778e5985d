"""Explain every puzzle of a file, hold each step to the solution, and count what was needed."""

import time
from collections import Counter
from itertools import islice
from pathlib import Path

import click

from bench.timing import print_table
from ninefold.formats import read
from ninefold.grid import Grid
from ninefold.hints import explain
from ninefold.search import solve
from ninefold.techniques import Step
from ninefold.techniques.catalogue import TECHNIQUES


def is_sound(step: Step, solution: Grid) -> bool:
    """Whether a step concludes something, and all of it agrees with the solution."""
    return (
        bool(step.placements) != bool(step.eliminations)
        and all(solution[cell] == digit for cell, digit in step.placements)
        and all(solution[cell] != digit for cell, digit in step.eliminations)
    )


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--limit", type=click.IntRange(1), help="Stop after this many puzzles.")
def main(file: Path, limit: int | None) -> None:
    used: Counter[str] = Counter()
    hardest: Counter[str] = Counter()
    seconds, faults = [], 0
    for puzzle in islice(read(file), limit):
        start = time.process_time()
        walkthrough = explain(puzzle)
        seconds.append(time.process_time() - start)
        used.update(step.technique for step in walkthrough.steps)
        hardest.update(walkthrough.techniques[-1:])
        solution = solve(puzzle)
        for step in walkthrough.steps:
            if not is_sound(step, solution):
                faults += 1
                print(f"unsound in {puzzle}: {step}")
    rows = ((name, used[name], hardest[name]) for name in TECHNIQUES if used[name])
    print_table(["technique", "steps", "puzzles where it is the hardest"], rows)
    seconds.sort()
    print(
        f"\n{len(seconds)} puzzles, {used.total()} steps, {faults} unsound; "
        f"{hardest['case-analysis']} need case analysis; CPU seconds a puzzle: median "
        f"{seconds[len(seconds) // 2]:.3f}, most {seconds[-1]:.1f}"
    )
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
