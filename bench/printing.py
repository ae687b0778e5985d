"""How long `ninefold print` takes over 1,000 puzzles, from start to finished file."""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bench.timing import machine, print_table, race, rounds_option, run_command
from ninefold.generator import generate

BOOKS = ("--per-page 4", "--per-page 6 --answers", "--per-page 1 --answers --candidates")


@click.command(help=__doc__)
@rounds_option
def main(rounds: int) -> None:
    print(machine(), end="\n\n")
    with TemporaryDirectory() as folder:
        puzzles, book = Path(folder, "puzzles.txt"), Path(folder, "book.pdf")
        puzzles.write_text("".join(f"{generate(seed=n, minimal=True)}\n" for n in range(1000)))
        command = [sys.executable, "-m", "ninefold", "print", str(puzzles), "-o", str(book)]
        timings = race({o: partial(run_command, command + o.split()) for o in BOOKS}, rounds)
    print_table(
        ["Options", "Seconds", "Spread"],
        ([f"`{name}`", f"{t.seconds:.1f}", f"±{t.spread:.0%}"] for name, t in timings.items()),
    )


if __name__ == "__main__":
    main()
