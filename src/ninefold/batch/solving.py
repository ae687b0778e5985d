"""``solve_many``: a stream of puzzles in, and a stream of results out."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple, overload

from ninefold.batch.workers import Workers, cores
from ninefold.errors import UnreadableError
from ninefold.grid import Grid
from ninefold.kernel import search as kernel
from ninefold.search import STATUSES, Status

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from numpy.typing import NDArray

    from ninefold.batch.arrays import SolvedArray
    from ninefold.formats.source import Source

MOST_ROWS = 1 << 14
_NO_PUZZLE = "?" * 81
_CELLS = b".0123456789"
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
    if jobs is not None and (not hasattr(jobs, "__index__") or jobs < 0):
        raise ValueError(f"jobs is a whole number from 0 up, not {jobs!r}")
    if isinstance(puzzles, Grid):
        raise TypeError("solve_many takes many puzzles; for one, use solve")
    if hasattr(puzzles, "__array__"):
        from ninefold.batch.arrays import holds_cells, solve_array

        if holds_cells(array := puzzles.__array__()):
            with _workers(jobs, executor) as workers:
                return solve_array(array, workers)
        puzzles = array
    if isinstance(puzzles, str | bytes | PathLike) or hasattr(puzzles, "read"):
        from ninefold.formats.reader import located, scan

        puzzles = scan(located(puzzles))
    return _stream(iter(puzzles), lambda: _workers(jobs, executor))


def _workers(jobs: int | None, executor: "Executor | None") -> Workers:
    if executor is not None:
        return Workers(executor, jobs or cores())
    if jobs in (None, 1):
        return Workers()
    from ninefold.batch.pools import Threads

    return Threads(jobs or cores())


def _stream(puzzles: Iterator[Any], hire: Callable[[], Workers]) -> Iterator[Solved]:
    with hire() as workers:
        for digits, statuses in workers.map(_solve_lines, _chunks(puzzles, workers)):
            for row, code in enumerate(statuses):
                solution = Grid._of(digits[82 * row : 82 * row + 81]) if digits[82 * row] else None
                yield Solved(STATUSES[code], solution)


def _chunks(puzzles: Iterator[Any], workers: Workers) -> Iterator[list[str]]:
    # Each puzzle becomes text at once, in case its source reuses one list for them all.
    while chunk := list(map(_line, islice(puzzles, min(workers.chunk_size, MOST_ROWS)))):
        yield chunk


def _line(puzzle: Any) -> str:
    """The 81 characters of a puzzle, or 81 that the kernel will call unreadable."""
    if isinstance(puzzle, bytes):
        puzzle = puzzle if len(puzzle) == 81 and max(puzzle) <= 9 else puzzle.decode("latin-1")
    if isinstance(puzzle, str):
        line = puzzle.rstrip("\r\n")
        if len(line) == 81 and line.isascii() and not line.encode().translate(None, _CELLS):
            return line
    try:
        return str(Grid(puzzle))
    except UnreadableError:
        return _NO_PUZZLE


def _solve_lines(lines: list[str]) -> tuple[bytes, bytearray]:
    solutions, statuses = kernel.solve_rows("".join(lines).encode(), len(lines), text=True)
    return bytes(solutions).translate(_FROM_TEXT), statuses
