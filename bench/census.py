"""How long `ninefold census` takes, from start to finish."""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bench.timing import machine, print_table, race, rounds_option, run_command

RUNS = ("--entries 4", "--entries 5", "--entries 5 --certificate FILE", "--verify FILE")


@click.command(help=__doc__)
@rounds_option
def main(rounds: int) -> None:
    print(machine(), end="\n\n")
    with TemporaryDirectory() as folder:
        file = str(Path(folder, "five.json"))

        def census(options: str) -> None:
            words = [file if word == "FILE" else word for word in options.split()]
            run_command([sys.executable, "-m", "ninefold", "census", *words])

        timings = race({options: partial(census, options) for options in RUNS}, rounds)
    print_table(
        ["Options", "Seconds", "Spread"],
        ([f"`{name}`", f"{t.seconds:.1f}", f"±{t.spread:.0%}"] for name, t in timings.items()),
    )


if __name__ == "__main__":
    main()
