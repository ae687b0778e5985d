"""Questions about many near copies of one puzzle, each batch put to the kernel in one call."""

from collections.abc import Iterable

from ninefold.geometry import Cell
from ninefold.grid import Grid
from ninefold.kernel.search import count_rows

NONE, ONE, SEVERAL = range(3)


def counts(grids: Iterable[Grid | bytes | bytearray], limit: int = SEVERAL) -> list[int]:
    """Each grid's number of solutions, up to ``limit``."""
    rows = [bytes(grid) for grid in grids]
    return count_rows(b"".join(rows), len(rows), limit=limit)


def without_each_given(puzzle: Grid) -> dict[Cell, int]:
    """`NONE`, `ONE` or `SEVERAL` for each given: the solutions that are left once it is erased."""
    givens = puzzle.filled
    return dict(zip(givens, counts(puzzle.with_digit(cell, 0) for cell in givens), strict=True))


def redundant_givens(puzzle: Grid) -> tuple[Cell, ...]:
    """The givens of a proper puzzle of which any one could go."""
    return tuple(cell for cell, left in without_each_given(puzzle).items() if left == ONE)
