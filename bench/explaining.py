"""Walkthroughs a second on minimal puzzles, beside another checkout of Ninefold."""

import os
import resource
import subprocess
import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bench.timing import corpus_option, keep_to_one_core, machine, print_table

ROUNDS = 3
_LIBRARY = """
import sys, ninefold
for puzzle in ninefold.read(sys.argv[1]):
    ninefold.explain(puzzle).text
"""
JOBS = {
    "`explain(puzzle).text`": ["-c", _LIBRARY],
    "`ninefold explain FILE`": ["-m", "ninefold", "explain", "--jobs", "1"],
    "The same with `--json`": ["-m", "ninefold", "explain", "--jobs", "1", "--json"],
}


def seconds(source: Path | None, job: list[str], file: Path) -> float:
    """The CPU time of one process."""
    environment = os.environ | ({"PYTHONPATH": str(source)} if source else {})
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, *job, str(file)]
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


@click.command(help=__doc__)
@corpus_option
@click.option(
    "--against", type=click.Path(exists=True, path_type=Path), help="A built checkout's src."
)
@click.option("--puzzles", default=500, type=click.IntRange(50), show_default=True)
@click.option("--rounds", default=ROUNDS, type=click.IntRange(1), show_default=True)
def main(corpus: Path, against: Path | None, puzzles: int, rounds: int) -> None:
    keep_to_one_core()
    sources = [None, against] if against else [None]
    rows = []
    with TemporaryDirectory() as folder, (corpus / "solve" / "minimal.txt").open() as minimal:
        first, *rest = islice(minimal, puzzles + 1)
        (one := Path(folder, "one.txt")).write_text(first)
        (many := Path(folder, "many.txt")).write_text("".join([first, *rest]))
        for name, job in JOBS.items():
            # The time for one puzzle is that of starting up.
            runs = [
                [seconds(source, job, many) - seconds(source, job, one) for source in sources]
                for _ in range(rounds)
            ]
            own, *other = (len(rest) / min(times) for times in zip(*runs, strict=True))
            beside = [f"{other[0]:.0f}", f"{own / other[0]:.1f}x"] if other else ["", ""]
            rows.append([name, f"{own:.0f}", *beside])
    print(f"{machine()}; puzzles a second of CPU, without start-up, the best of {rounds}\n")
    print_table(["job", "this checkout", "the other", "ratio"], rows)


if __name__ == "__main__":
    main()
