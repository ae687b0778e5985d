"""``explain_many``: a stream of puzzles in, and a stream of walkthroughs out."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ninefold.batch.hiring import hire
from ninefold.batch.streams import Given, each_of, grids_of, status_of
from ninefold.errors import NinefoldError
from ninefold.grid import Rules
from ninefold.hints import Walkthrough, explain
from ninefold.search import Status

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Explained(NamedTuple):
    """One puzzle's status, with its walkthrough if that is ``unique``, and otherwise None."""

    status: Status
    walkthrough: Walkthrough | None


def explain_many(
    puzzles: Any,
    *,
    variant: Rules = None,
    notes: bool = False,
    jobs: int | None = None,
    executor: "Executor | None" = None,
) -> Iterator[Explained]:
    """Explain puzzles in input order, as ``rate_many`` rates them.

    With ``notes`` each starts from its candidates, which a pencil-mark puzzle needs.

    >>> [str(status) for status, walkthrough in explain_many(["." * 81, "123"])]
    ['multiple', 'unreadable']
    """
    workers = hire(jobs, executor, threads=False)
    return each_of(partial(_explained, notes), grids_of(puzzles, variant), workers)


def _explained(notes: bool, puzzle: Given) -> Explained:
    if isinstance(puzzle, NinefoldError):
        return Explained(Status.UNREADABLE, None)
    try:
        return Explained(Status.UNIQUE, explain(puzzle, notes=notes))
    except NinefoldError as error:
        return Explained(status_of(error), None)
