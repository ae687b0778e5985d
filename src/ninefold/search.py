"""Solve a grid, count its solutions, or list them."""

import sys
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import islice
from typing import TYPE_CHECKING, TypeAlias

from ninefold.errors import (
    BudgetError,
    ClashError,
    MultipleSolutionsError,
    NinefoldError,
    NoSolutionError,
)
from ninefold.grid import Grid, Puzzle, Rules, as_read
from ninefold.kernel import search as kernel
from ninefold.variant import Variant

if TYPE_CHECKING:
    from ninefold.kernel.variant_search import Search

DEFAULT_COUNT_LIMIT = 1_000_000


class Status(StrEnum):
    """What solving a puzzle showed."""

    NONE = "none"
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    CLASH = "clash"
    UNREADABLE = "unreadable"
    OVER_BUDGET = "over-budget"


STATUSES = tuple(Status)
"""Indexed by the kernel's status codes."""


Within: TypeAlias = Sequence[int] | None
"""For each empty cell, a mask of the digits that it may hold, with bit ``d - 1`` for ``d``."""


def narrowing(grid: Grid) -> Within:
    """The candidates to solve a record within: its own, if its givens leave several solutions.

    A player's notes never count.
    """
    listed = grid._listed()
    return listed if listed and count_solutions(grid, 2) > 1 else None


def attempt(grid: Grid, within: Within = None) -> tuple[Status, Grid | None]:
    """The grid's status, with its first solution in row order if it has one."""
    if grid.variant.is_classic and within is None:
        code, solution = kernel.solve(bytes(grid))
        is_solved = code in (kernel.UNIQUE, kernel.MULTIPLE)
        return STATUSES[code], grid._with(solution) if is_solved else None
    search, allowed = _table_search(grid), _allowed(grid, within)
    found = search.some(bytes(grid), 2, allowed)
    if len(found) == 1:
        return Status.UNIQUE, grid._with(found[0])
    if found:
        return Status.MULTIPLE, grid._with(search.first(bytes(grid), min(found), allowed))
    return Status.CLASH if grid.clashes() else Status.NONE, None


def count_solutions(grid: Grid, limit: int | None, within: Within = None) -> int:
    """The number of solutions, up to ``limit``."""
    if grid.variant.is_classic and within is None:
        return kernel.count(bytes(grid), limit)
    return _table_search(grid).count(bytes(grid), limit, _allowed(grid, within))


def count_and_solve(grid: Grid, limit: int) -> tuple[int, Grid | None]:
    """The number of solutions up to ``limit``, and the solution if there is only one."""
    if grid.variant.is_classic:
        count = count_solutions(grid, limit)
        return count, attempt(grid)[1] if count == 1 else None
    found = _table_search(grid).some(bytes(grid), limit)  # Too slow a search to make twice.
    return len(found), grid._with(found[0]) if len(found) == 1 else None


def list_solutions(grid: Grid, within: Within = None) -> Iterator[Grid]:
    """The solutions in row order."""
    if grid.variant.is_classic and within is None:
        return map(grid._with, kernel.solutions(bytes(grid)))
    return map(grid._with, _table_search(grid).in_row_order(bytes(grid), _allowed(grid, within)))


def allows_no_grid(variant: Variant) -> bool:
    """Whether the rules alone, with no givens, are shown to have no solution."""
    try:
        return not count_solutions(Grid._of(bytes(len(variant.cells)), variant), 1)
    except BudgetError:
        return False


def refusal(grid: Grid, status: Status, within: Within = None) -> NinefoldError:
    """The error that says why a grid of this status lacks exactly one solution."""
    if status is Status.MULTIPLE:
        return MultipleSolutionsError("the puzzle has several solutions")
    if within:
        return NoSolutionError("the givens leave several solutions, but none within the candidates")
    if status is Status.CLASH:
        clashes = grid.clashes()
        more = f"; and {len(clashes) - 3} more" if len(clashes) > 3 else ""
        return ClashError("; ".join(map(str, clashes[:3])) + more)
    if not grid.variant.is_classic and (not grid.filled or allows_no_grid(grid.variant)):
        return NoSolutionError(f"these rules ({grid.variant}) allow no grid at all")
    return NoSolutionError("no two givens clash, but the puzzle has no solution")


def solve(puzzle: Puzzle, *, unique: bool = False, variant: Rules = None) -> Grid:
    """The puzzle's solution; of several, the first in row order, digits ascending.

    Raises ``NoSolutionError`` (``ClashError`` where two givens clash), and with ``unique`` also
    ``MultipleSolutionsError``. A variant's search can end in ``BudgetError``. Where the givens
    leave several solutions and the input lists candidates, it is solved within those.

    >>> solve("." * 81).rows[1]
    [4, 5, 6, 7, 8, 9, 1, 2, 3]
    """
    # The kernel reads a plain line itself, which halves the cost of a call on an easy puzzle.
    if isinstance(puzzle, str) and puzzle.isascii() and variant is None:
        code, digits = kernel.solve(puzzle.encode(), True)
        if code == kernel.UNIQUE:
            return Grid._of(digits)
    grid = as_read(puzzle, variant)
    within = narrowing(grid)
    status, solution = attempt(grid, within)
    if solution is None or (unique and status is Status.MULTIPLE):
        raise refusal(grid, status, within)
    return solution


def count(puzzle: Puzzle, limit: int | None = DEFAULT_COUNT_LIMIT, *, variant: Rules = None) -> int:
    """The number of solutions, or ``limit`` if there are at least that many. ``None`` counts all.

    >>> count("." * 81, limit=1000)
    1000
    """
    grid = as_read(puzzle, variant)
    return count_solutions(grid, _checked(limit), narrowing(grid))


def solutions(puzzle: Puzzle, limit: int | None = None, *, variant: Rules = None) -> Iterator[Grid]:
    """The solutions in row order, digits ascending, found as they are asked for."""
    grid = as_read(puzzle, variant)
    return islice(list_solutions(grid, narrowing(grid)), _checked(limit))


def solve_sudoku(matrix: Puzzle) -> bool:
    """Print the first solution as nine lists and return True; without one, print nothing."""
    grid = as_read(matrix)
    _, solution = attempt(grid, narrowing(grid))
    if solution is None:
        return False
    for row in solution.rows:
        print(f"[{','.join(map(str, row))}]")
    return True


def _table_search(grid: Grid) -> "Search":
    from ninefold.kernel.variant_search import Search  # A classic puzzle need not wait for it.

    return Search(grid.variant)


def _allowed(grid: Grid, within: Within) -> Within:
    """The masks, with each given allowed in its own cell."""
    if within is None:
        return None
    return [1 << digit - 1 if digit else mask for digit, mask in zip(grid, within, strict=True)]


def _checked(limit: int | None) -> int | None:
    if limit is None:
        return None
    if not hasattr(limit, "__index__") or limit < 1:
        raise ValueError(f"limit is a whole number from 1 up, or None, not {limit!r}")
    return min(int(limit), sys.maxsize)
