"""``solve_many``: a stream of puzzles in, and a stream of results out."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, overload

from ninefold.batch.hiring import hire
from ninefold.batch.lines import Line, for_the_kernel, lines_of
from ninefold.batch.streams import chunks_of
from ninefold.batch.workers import Workers
from ninefold.errors import BudgetError
from ninefold.grid import Grid, Rules, classic_only
from ninefold.kernel import search as kernel
from ninefold.search import STATUSES, Status, attempt, narrowing

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from numpy.typing import NDArray

    from ninefold.batch.arrays import SolvedArray
    from ninefold.formats.decoding.source import Source

_FROM_TEXT = bytes.maketrans(b"0123456789", bytes(range(10)))


class Solved(NamedTuple):
    """One puzzle's status, with its first solution in row order, or None."""

    status: Status
    solution: Grid | None


@overload
def solve_many(  # type: ignore[overload-overlap]
    puzzles: "NDArray[Any]",
    *,
    variant: Rules = None,
    jobs: int | None = None,
    executor: "Executor | None" = None,
) -> "SolvedArray": ...
@overload
def solve_many(
    puzzles: "Iterable[Any] | Source",
    *,
    variant: Rules = None,
    jobs: int | None = None,
    executor: "Executor | None" = None,
) -> Iterator[Solved]: ...
def solve_many(
    puzzles: Any,
    *,
    variant: Rules = None,
    jobs: int | None = None,
    executor: "Executor | None" = None,
) -> "SolvedArray | Iterator[Solved]":
    """Solve puzzles in input order, never raising for one of them.

    Any iterable of puzzles, or anything that ``read`` takes, gives an iterator that works only a
    little ahead of its reader. An (N, 81) or (N, 9, 9) array gives an array of that shape, with
    zeros where there is no solution, and each puzzle's status in ``.status``. Arrays are classic;
    other input may have any rules, and ``variant`` adds to them.

    ``jobs`` is the number of threads, or 0 for every core. With an ``executor`` the work goes there
    instead, and ``jobs`` says how many workers to keep busy; by default, one for each core.

    >>> [str(status) for status, solution in solve_many(["." * 81, "11" + "." * 79, "123"])]
    ['multiple', 'clash', 'unreadable']
    """
    workers = hire(jobs, executor)
    if hasattr(puzzles, "__array__"):
        from ninefold.batch.arrays import as_array, holds_cells, solve_array

        if holds_cells(array := as_array(puzzles)):
            if variant is not None:
                classic_only(Grid(bytes(81), variant), "an array of puzzles")
            with workers:
                return solve_array(array, workers)
    return _stream(lines_of(puzzles, variant), workers)


def _stream(lines: Iterator[Line], workers: Workers) -> Iterator[Solved]:
    with workers:
        for digits, statuses, others in workers.map(_solve_lines, chunks_of(lines, workers)):
            for row, code in enumerate(statuses):
                solution = Grid._of(digits[82 * row : 82 * row + 81]) if digits[82 * row] else None
                yield others[row] if row in others else Solved(STATUSES[code], solution)


def _solve_lines(lines: list[Line]) -> tuple[bytes, bytearray, dict[int, Solved]]:
    """The kernel's solutions and statuses, and by row, the results for what it could not take."""
    solutions, statuses = kernel.solve_rows(for_the_kernel(lines), len(lines), text=True)
    others = {row: _solved(line) for row, line in enumerate(lines) if not isinstance(line, str)}
    return bytes(solutions).translate(_FROM_TEXT), statuses, others


def _solved(grid: Grid) -> Solved:
    try:
        return Solved(*attempt(grid, narrowing(grid)))
    except BudgetError:
        return Solved(Status.OVER_BUDGET, None)
