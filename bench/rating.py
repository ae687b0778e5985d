"""Rating speed on one core, beside Sukaku Explainer's serate and skfr, in each band of scores.

Every program is run from its command line and charged its processor time. What it takes on a
single easy puzzle counts as starting up, and is taken off. Rates are puzzles a second.
"""

import os
import random
import shlex
import sys
import tempfile
from pathlib import Path

import click

from bench import peers, timing
from bench.check_rating import BANDS, read_labelled
from tests.puzzles import CLASSIC, shuffled

# How many puzzles each band gets: enough that starting up is a small part of our time. For serate,
# which takes minutes over these, use --scale 0.1.
SIZES = dict(zip(BANDS, (20_000, 10_000, 4_500, 1_500, 450, 225, 120), strict=True))
MINIMAL_SIZE = 3_000
SETS = [*(f"{low}-{high}" for low, high in BANDS), "minimal"]


def samples(corpus: Path, scale: float) -> dict[str, list[str]]:
    """Seeded samples, each puzzle under its own symmetry so that none is met twice."""
    labelled = read_labelled(corpus)
    pools = {
        f"{low}-{high}": ([each.puzzle for each in labelled if low <= each.default <= high], size)
        for (low, high), size in SIZES.items()
    }
    pools["minimal"] = (corpus / "solve" / "minimal.txt").read_text().split(), MINIMAL_SIZE
    chosen = {}
    for name, (puzzles, size) in pools.items():
        rng = random.Random(name)
        drawn = rng.choices(puzzles, k=max(1, round(size * scale)))
        chosen[name] = [str(shuffled(puzzle, rng)) for puzzle in drawn]
    return chosen


def seconds_for(name: str, template: str, puzzles: list[str]) -> float:
    """The processor time of one run, which must give a line for each puzzle."""
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "in.txt"), Path(folder, "out.txt")
        source.write_text("".join(f"{puzzle}\n" for puzzle in puzzles))
        before = os.times()
        timing.run_command(peers.command_line(template, source, target))
        after = os.times()
        if len(target.read_text().splitlines()) != len(puzzles):
            raise click.ClickException(f"{name} did not write one line for each puzzle")
    return sum(after[2:4]) - sum(before[2:4])


@click.command(help=__doc__)
@timing.corpus_option
@peers.command_option
@click.option("--scale", default=1.0, help="Make the samples larger or smaller by this factor.")
@click.option("--only", multiple=True, type=click.Choice(SETS), default=SETS, help="Take this set.")
def main(corpus: Path, commands: dict[str, str], scale: float, only: tuple[str, ...]) -> None:
    timing.keep_to_one_core()
    raters = {"ninefold": f"{shlex.quote(sys.executable)} -m ninefold rate {{in}} -o {{out}}"}
    raters |= commands
    starting = {
        name: min(seconds_for(name, template, [CLASSIC]) for _ in range(3))
        for name, template in raters.items()
    }

    def row(band: str, puzzles: list[str]) -> list[object]:
        rates = [
            len(puzzles) / max(seconds_for(name, template, puzzles) - starting[name], 0.01)
            for name, template in raters.items()
        ]
        ratios = (f"{rates[0] / rate:.2f}x" for rate in rates[1:])
        return [band, len(puzzles), *(f"{rate:,.1f}" for rate in rates), *ratios]

    print(timing.machine())
    print("Starting:", ", ".join(f"{name} {took:.2f} s" for name, took in starting.items()), "\n")
    timing.print_table(
        ["Set", "Puzzles", *raters, *(f"ninefold / {name}" for name in commands)],
        (row(name, puzzles) for name, puzzles in samples(corpus, scale).items() if name in only),
    )


if __name__ == "__main__":
    main()
