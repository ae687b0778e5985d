"""Fit the weights of `minutes` to players' mean times, and cross-validate the fit.

The weights that it prints belong in src/ninefold/rating/minutes.py.
"""

import csv
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import click
import numpy

from bench import timing
from ninefold.grid import Grid
from ninefold.rating import score_of
from ninefold.rating.minutes import features

Array: TypeAlias = numpy.ndarray[Any, Any]

FOLDS = 10


class Times(NamedTuple):
    """A row for each puzzle."""

    scores: Array
    features: Array
    empty_cells: Array
    seconds: Array


def read_times(corpus: Path) -> Times:
    with (corpus / "rated" / "human-times.csv").open() as file:
        rows = list(csv.DictReader(file))
    grids = [Grid(row["puzzle"]) for row in rows]
    scores = [score_of(grid).value for grid in grids]
    return Times(
        numpy.array(scores),
        numpy.array(list(map(features, grids, scores))),
        numpy.array([bytes(grid).count(0) for grid in grids]),
        numpy.array([float(row["mean_seconds"]) for row in rows]),
    )


def fit(times: Times) -> Array:
    """Least squares, on the logarithm of the seconds per empty cell."""
    return numpy.linalg.lstsq(times.features, numpy.log(times.seconds / times.empty_cells))[0]


def cross_validate(times: Times) -> Array:
    """Each puzzle's seconds, by a fit that did not see its fold."""
    folds = numpy.random.default_rng(0).permutation(len(times.seconds)) % FOLDS
    weights = numpy.array(
        [fit(Times(*(column[folds != fold] for column in times))) for fold in range(FOLDS)]
    )
    return numpy.asarray(times.empty_cells * numpy.exp((times.features * weights[folds]).sum(1)))


def spearman(first: Array, second: Array) -> float:
    return float(numpy.corrcoef(_ranks(first), _ranks(second))[0, 1])


def _ranks(values: Array) -> Array:
    """Equal values share their mean rank."""
    ordered = numpy.sort(values)
    return (ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right")) / 2


def median_error(estimates: Array, seconds: Array) -> float:
    return float(numpy.median(abs(estimates / seconds - 1)))


@click.command(help=__doc__)
@timing.corpus_option
def main(corpus: Path) -> None:
    times = read_times(corpus)
    estimates = cross_validate(times)
    print(f"WEIGHTS = ({', '.join(f'{weight:.3f}' for weight in fit(times))})")
    print(f"{len(estimates)} puzzles, {FOLDS}-fold cross-validation")
    print(f"Spearman, score alone: {spearman(times.scores, times.seconds):.3f}")
    print(f"Spearman, minutes:     {spearman(estimates, times.seconds):.3f}")
    print(f"Median error:          {median_error(estimates, times.seconds):.1%}")


if __name__ == "__main__":
    main()
