"""How far our scores agree with the labels of rated/explainer.csv, on both scales.

The exit status is 1 if the default scale misses either of its targets.
"""

import csv
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from bench import timing
from ninefold.rating import rate

BANDS = ((1.2, 2.3), (2.5, 4.4), (4.5, 6.1), (6.2, 7.0), (7.1, 7.9), (8.0, 8.9), (9.0, 9.3))
EQUAL_BELOW, CLOSE_ABOVE = 0.98, 0.90
"""The targets: equal up to 6.1, and within 0.1 above it."""


class Labelled(NamedTuple):
    puzzle: str
    default: float
    classic: float


def read_labelled(corpus: Path) -> list[Labelled]:
    with (corpus / "rated" / "explainer.csv").open() as file:
        return [
            Labelled(row["puzzle"], float(row["sukaku_explainer"]), float(row["skfr"]))
            for row in csv.DictReader(file)
        ]


def miss(labelled: Labelled, *, classic: bool) -> int:
    """By how many tenths our score differs from the label."""
    label = labelled.classic if classic else labelled.default
    return abs(round(10 * (rate(labelled.puzzle, classic=classic).score or 0) - 10 * label))


def share(misses: Sequence[int], within: int) -> float:
    return sum(tenths <= within for tenths in misses) / len(misses)


@click.command(help=__doc__)
@timing.corpus_option
@click.option("--every", default=1, type=click.IntRange(1, 50), help="Take one puzzle in so many.")
def main(corpus: Path, every: int) -> None:
    puzzles = read_labelled(corpus)[::every]
    misses = {each: (miss(each, classic=False), miss(each, classic=True)) for each in puzzles}

    def shares(low: float, high: float) -> list[float]:
        band = [pair for each, pair in misses.items() if low <= each.default <= high]
        return [share(scale, within) for scale in zip(*band, strict=True) for within in (0, 1)]

    lower, upper = (1.2, 6.1), (6.2, 9.3)
    timing.print_table(
        ["Band", "Puzzles", "Equal", "Within 0.1", "Classic equal to skfr", "Within 0.1"],
        (
            [
                f"{low}-{high}",
                sum(low <= each.default <= high for each in puzzles),
                *(f"{value:.1%}" for value in shares(low, high)),
            ]
            for low, high in (*BANDS, lower, upper)
        ),
    )
    sys.exit(shares(*lower)[0] < EQUAL_BELOW or shares(*upper)[1] < CLOSE_ABOVE)


if __name__ == "__main__":
    main()
