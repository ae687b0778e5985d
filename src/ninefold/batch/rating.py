"""``rate_many``: a stream of puzzles in, and a stream of ratings out."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ninefold.batch.hiring import hire
from ninefold.batch.lines import Line, for_the_kernel, lines_of
from ninefold.batch.streams import MOST_ROWS, chunks_of, status_of
from ninefold.errors import NinefoldError
from ninefold.grid import Grid, Rules
from ninefold.kernel.levels import grade_rows
from ninefold.rating.budget import BUDGET, checked_budget
from ninefold.rating.rater import Rating, rate
from ninefold.search import STATUSES, Status

if TYPE_CHECKING:
    from concurrent.futures import Executor

_TO_TEXT = b"0123456789".ljust(256, b"?")


class Rated(NamedTuple):
    """One puzzle's status, with its rating if that is ``unique``, and otherwise None."""

    status: Status
    rating: Rating | None


def rate_many(
    puzzles: Any,
    *,
    classic: bool = False,
    budget: int = BUDGET,
    variant: Rules = None,
    jobs: int | None = None,
    executor: "Executor | None" = None,
) -> Iterator[Rated]:
    """Rate puzzles in input order, never raising for one of them.

    It takes what ``solve_many`` takes, arrays and pandas columns included, and works only a little
    ahead of its reader. ``jobs`` is the number of processes, or 0 for every core. With an
    ``executor`` the work goes there instead, and ``jobs`` says how many workers to keep busy. A
    variant's rating has a level and no score. Candidates are not used, so a pencil-mark puzzle
    is ``multiple``.

    >>> [str(status) for status, rating in rate_many(["." * 81, "11" + "." * 79, "123"])]
    ['multiple', 'clash', 'unreadable']
    """
    work = partial(_rate_lines, classic, checked_budget(budget))
    lines, workers = _lines(puzzles, variant), hire(jobs, executor, threads=False)

    def stream() -> Iterator[Rated]:
        with workers:
            for ratings in workers.map(work, chunks_of(lines, workers)):
                yield from ratings

    return stream()


def _lines(puzzles: Any, variant: Rules) -> Iterator[Line]:
    """Reading an array cell by cell would take longer than rating an easy puzzle."""
    if hasattr(puzzles, "__array__") and not variant:
        from ninefold.batch.arrays import as_array, as_bytes, holds_cells

        if holds_cells(array := as_array(puzzles)):
            blocks = (array[start : start + MOST_ROWS] for start in range(0, len(array), MOST_ROWS))
            rows = (row for block in blocks for row in as_bytes(block.reshape(-1, 81)))
            return (row.tobytes().translate(_TO_TEXT).decode() for row in rows)
    return lines_of(puzzles, variant)


def _rate_lines(classic: bool, budget: int, lines: list[Line]) -> list[Rated]:
    levels, statuses = grade_rows(for_the_kernel(lines), len(lines), text=True)
    return [
        Rated(STATUSES[code], rate(line, classic=classic, budget=budget) if level else None)
        if isinstance(line, str)
        else _rated(line, classic, budget)
        for line, level, code in zip(lines, levels, statuses, strict=True)
    ]


def _rated(grid: Grid, classic: bool, budget: int) -> Rated:
    try:
        return Rated(Status.UNIQUE, rate(grid, classic=classic, budget=budget))
    except NinefoldError as error:
        return Rated(status_of(error), None)
