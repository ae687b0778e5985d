"""Solve a grid, count its solutions, or list them."""

import sys
from collections.abc import Iterator
from enum import StrEnum
from itertools import islice

from ninefold.errors import ClashError, MultipleSolutionsError, NinefoldError, NoSolutionError
from ninefold.grid import Grid, Puzzle
from ninefold.kernel import search as kernel

DEFAULT_COUNT_LIMIT = 1_000_000


class Status(StrEnum):
    """What solving a puzzle showed."""

    NONE = "none"
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    CLASH = "clash"
    UNREADABLE = "unreadable"


STATUSES = tuple(Status)
"""Indexed by the kernel's status codes."""


def attempt(grid: Grid) -> tuple[Status, Grid | None]:
    """The grid's status, with its first solution in row order if it has one."""
    code, solution = kernel.solve(bytes(grid))
    return STATUSES[code], Grid._of(solution) if code in (kernel.UNIQUE, kernel.MULTIPLE) else None


def refusal(grid: Grid, status: Status) -> NinefoldError:
    """The error that says why a grid of this status lacks exactly one solution."""
    if status is Status.MULTIPLE:
        return MultipleSolutionsError("the puzzle has several solutions")
    if status is Status.CLASH:
        clashes = grid.clashes()
        more = f"; and {len(clashes) - 3} more" if len(clashes) > 3 else ""
        return ClashError("; ".join(map(str, clashes[:3])) + more)
    return NoSolutionError("no two givens clash, but the puzzle has no solution")


def solve(puzzle: Puzzle, *, unique: bool = False) -> Grid:
    """The puzzle's solution; of several, the first in row order, digits ascending.

    Raises ``NoSolutionError`` (``ClashError`` where two givens clash), and with ``unique`` also
    ``MultipleSolutionsError``.

    >>> solve("." * 81).rows[1]
    [4, 5, 6, 7, 8, 9, 1, 2, 3]
    """
    # The kernel reads a plain line itself, which halves the cost of a call on an easy puzzle.
    if isinstance(puzzle, str) and puzzle.isascii():
        code, digits = kernel.solve(puzzle.encode(), True)
        if code == kernel.UNIQUE:
            return Grid._of(digits)
    grid = Grid(puzzle)
    status, solution = attempt(grid)
    if solution is None or (unique and status is Status.MULTIPLE):
        raise refusal(grid, status)
    return solution


def count(puzzle: Puzzle, limit: int | None = DEFAULT_COUNT_LIMIT) -> int:
    """The number of solutions, or ``limit`` if there are at least that many. ``None`` counts all.

    >>> count("." * 81, limit=1000)
    1000
    """
    return kernel.count(bytes(Grid(puzzle)), _checked(limit))


def solutions(puzzle: Puzzle, limit: int | None = None) -> Iterator[Grid]:
    """The solutions in row order, digits ascending, found as they are asked for."""
    return map(Grid._of, islice(kernel.solutions(bytes(Grid(puzzle))), _checked(limit)))


def solve_sudoku(matrix: Puzzle) -> bool:
    """Print the first solution as nine lists and return True; without one, print nothing."""
    _, solution = attempt(Grid(matrix))
    if solution is None:
        return False
    for row in solution.rows:
        print(f"[{','.join(map(str, row))}]")
    return True


def _checked(limit: int | None) -> int | None:
    if limit is None:
        return None
    if not hasattr(limit, "__index__") or limit < 1:
        raise ValueError(f"limit is a whole number from 1 up, or None, not {limit!r}")
    return min(int(limit), sys.maxsize)
