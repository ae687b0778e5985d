"""Whatever a caller hands over as many puzzles, as grids; and work on each of them, in order."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from os import PathLike
from typing import Any, TypeAlias, TypeVar

from ninefold.batch.workers import Workers
from ninefold.errors import (
    BudgetError,
    ClashError,
    MultipleSolutionsError,
    NinefoldError,
    NoSolutionError,
    UnreadableError,
)
from ninefold.grid import Grid, Rules, as_read
from ninefold.search import Status
from ninefold.variant import Variant, rule_names

MOST_ROWS = 1 << 14
"""In one chunk."""

Given: TypeAlias = Grid | UnreadableError
"""A puzzle, which is a ``Record`` if it was read, or the reason why there is none in its place."""

Item = TypeVar("Item")
Result = TypeVar("Result")

_STATUS_OF = (
    (ClashError, Status.CLASH),
    (NoSolutionError, Status.NONE),
    (MultipleSolutionsError, Status.MULTIPLE),
    (BudgetError, Status.OVER_BUDGET),
)


def items_of(puzzles: Any) -> Iterator[Any]:
    """The items of an iterable or an array, or the readings of anything that ``read`` takes."""
    if isinstance(puzzles, Grid):
        raise TypeError("this takes many puzzles, and a Grid is one")
    if hasattr(puzzles, "__array__"):
        from ninefold.batch.arrays import as_array, holds_cells

        holds_cells(puzzles := as_array(puzzles))  # It refuses a table, and puzzles as numbers.
    elif isinstance(puzzles, str | bytes | PathLike) or hasattr(puzzles, "read"):
        from ninefold.formats.reader import located, scan

        return scan(located(puzzles))
    items: Iterator[Any] = iter(puzzles)
    return items


def grids_of(puzzles: Any, variant: Rules = None) -> Iterator[Given]:
    """Each puzzle under the rules that the caller adds."""
    if variant is not None and not isinstance(variant, Variant):
        variant = rule_names(variant)
    return (grid_of(item, variant) for item in items_of(puzzles))


def grid_of(item: Any, variant: Rules = None) -> Given:
    try:
        return item if isinstance(item, UnreadableError) else as_read(item, variant)
    except UnreadableError as error:
        return error


def chunks_of(items: Iterator[Item], workers: Workers) -> Iterator[list[Item]]:
    """The items in chunks of the size that the workers want at the time."""
    while chunk := list(islice(items, min(workers.chunk_size, MOST_ROWS))):
        yield chunk


def each_of(
    work: Callable[[Item], Result], items: Iterator[Item], workers: Workers
) -> Iterator[Result]:
    """``map``, by the workers, who are let go at the end."""
    with workers:
        for results in workers.map(partial(_all_of, work), chunks_of(items, workers)):
            yield from results


def status_of(error: NinefoldError) -> Status:
    """The status of a puzzle that was refused with this error."""
    found = (status for kind, status in _STATUS_OF if isinstance(error, kind))
    return next(found, Status.UNREADABLE)


def _all_of(work: Callable[[Item], Result], chunk: list[Item]) -> list[Result]:
    return list(map(work, chunk))
