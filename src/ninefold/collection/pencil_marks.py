"""Puzzles that need their candidates, and so are not the puzzle that their givens spell."""

from ninefold.errors import UnreadableError
from ninefold.grid import Grid
from ninefold.search import narrowing


def givens_only(grid: Grid, what: str) -> Grid:
    """The grid, unless it needs candidates, which ``what``, such as "a shuffle", would lose."""
    if narrowing(grid):
        raise UnreadableError(
            f"{what} takes the givens alone, and this puzzle needs its candidates"
        )
    return grid


def pencil_mark_line(grid: Grid) -> str | None:
    """The 729 characters of a classic puzzle that needs its candidates."""
    within = narrowing(grid)
    if not within or not grid.variant.is_classic:
        return None
    digits = grid.variant.digits
    return "".join(str(d) if mask >> d - 1 & 1 else "." for mask in within for d in digits)
