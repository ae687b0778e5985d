"""Walkthroughs a second on minimal puzzles, beside another checkout of Ninefold."""

import os
import subprocess
import sys
from pathlib import Path

import click

from bench.timing import corpus_option, keep_to_one_core, machine, print_table

ROUNDS = 3
_TIMED = """
import sys, time, ninefold
from itertools import islice
puzzles = list(islice(ninefold.read(sys.argv[1]), int(sys.argv[2])))
ninefold.explain(puzzles[0])
steps = words = 0.0
for puzzle in puzzles:
    start = time.process_time()
    walkthrough = ninefold.explain(puzzle)
    found = time.process_time()
    walkthrough.text
    steps, words = steps + found - start, words + time.process_time() - start
print(steps, words)
"""


def seconds(source: Path | None, file: Path, puzzles: int) -> list[float]:
    """The CPU time to find the steps, and to word them too, in a process of its own."""
    environment = os.environ | ({"PYTHONPATH": str(source)} if source else {})
    command = [sys.executable, "-c", _TIMED, str(file), str(puzzles)]
    return list(map(float, subprocess.check_output(command, env=environment).split()))


@click.command(help=__doc__)
@corpus_option
@click.option(
    "--against", type=click.Path(exists=True, path_type=Path), help="A built checkout's src."
)
@click.option("--puzzles", default=500, type=click.IntRange(1), show_default=True)
@click.option("--rounds", default=ROUNDS, type=click.IntRange(1), show_default=True)
def main(corpus: Path, against: Path | None, puzzles: int, rounds: int) -> None:
    keep_to_one_core()
    sources = [None, against] if against else [None]
    file = corpus / "solve" / "minimal.txt"
    runs = [[seconds(source, file, puzzles) for source in sources] for _ in range(rounds)]
    rows = []
    for job, name in enumerate(["The steps", "The steps and their text"]):
        own, *other = (
            puzzles / min(run[side][job] for run in runs) for side in range(len(sources))
        )
        beside = [f"{other[0]:.0f}", f"{own / other[0]:.1f}x"] if other else ["", ""]
        rows.append([name, f"{own:.0f}", *beside])
    print(f"{machine()}; puzzles a second of CPU, the best of {rounds}\n")
    print_table(["job", "this checkout", "the other", "ratio"], rows)


if __name__ == "__main__":
    main()
