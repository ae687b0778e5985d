"""``solve_many``: a stream of puzzles in, and a stream of results out."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, overload

from ninefold.batch.hiring import hire
from ninefold.batch.lines import chunks_of, lines_of
from ninefold.batch.workers import Workers
from ninefold.grid import Grid
from ninefold.kernel import search as kernel
from ninefold.search import STATUSES, Status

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
    puzzles: "NDArray[Any]", *, jobs: int | None = None, executor: "Executor | None" = None
) -> "SolvedArray": ...
@overload
def solve_many(
    puzzles: "Iterable[Any] | Source",
    *,
    jobs: int | None = None,
    executor: "Executor | None" = None,
) -> Iterator[Solved]: ...
def solve_many(
    puzzles: Any, *, jobs: int | None = None, executor: "Executor | None" = None
) -> "SolvedArray | Iterator[Solved]":
    """Solve puzzles in input order, never raising for one of them.

    Any iterable of puzzles, or anything that ``read`` takes, gives an iterator that works only a
    little ahead of its reader. An (N, 81) or (N, 9, 9) array gives an array of that shape, with
    zeros where there is no solution, and each puzzle's status in ``.status``.

    ``jobs`` is the number of threads, or 0 for every core. With an ``executor`` the work goes there
    instead, and ``jobs`` says how many workers to keep busy; by default, one for each core.

    >>> [str(status) for status, solution in solve_many(["." * 81, "11" + "." * 79, "123"])]
    ['multiple', 'clash', 'unreadable']
    """
    workers = hire(jobs, executor)
    if hasattr(puzzles, "__array__"):
        from ninefold.batch.arrays import holds_cells, solve_array

        if holds_cells(array := puzzles.__array__()):
            with workers:
                return solve_array(array, workers)
    return _stream(lines_of(puzzles), workers)


def _stream(lines: Iterator[str], workers: Workers) -> Iterator[Solved]:
    with workers:
        for digits, statuses in workers.map(_solve_lines, chunks_of(lines, workers)):
            for row, code in enumerate(statuses):
                solution = Grid._of(digits[82 * row : 82 * row + 81]) if digits[82 * row] else None
                yield Solved(STATUSES[code], solution)


def _solve_lines(lines: list[str]) -> tuple[bytes, bytearray]:
    solutions, statuses = kernel.solve_rows("".join(lines).encode(), len(lines), text=True)
    return bytes(solutions).translate(_FROM_TEXT), statuses
