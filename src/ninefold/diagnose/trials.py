"""Questions about many near copies of one puzzle."""

from collections.abc import Iterable

from ninefold.errors import BudgetError
from ninefold.geometry import Cell
from ninefold.grid import Grid
from ninefold.kernel.search import count_rows
from ninefold.kernel.variant_search import Search

NONE, ONE, SEVERAL, UNKNOWN = range(4)

BUDGET = 300_000
"""Dead ends, for all the questions that one part of a variant's diagnosis asks."""
_FOR_ONE_QUESTION = 20_000
_FOR_ASKING = 10
"""What a question costs even if it meets no dead end, so that their number is bounded too."""


class Trials:
    """Counts solutions. A classic grid always gets its answer; another may get ``UNKNOWN``."""

    def __init__(self) -> None:
        self._left = BUDGET
        self._has_given_up = False
        self._parts: list[Trials] = []

    def part(self) -> "Trials":
        """Trials with a budget of their own, whose unanswered questions count here too."""
        self._parts.append(Trials())
        return self._parts[-1]

    @property
    def are_complete(self) -> bool:
        return not self._has_given_up and all(part.are_complete for part in self._parts)

    def counts(self, grids: Iterable[Grid], limit: int = SEVERAL) -> list[int]:
        """Each grid's number of solutions, up to ``limit``."""
        listed = list(grids)
        if all(grid.variant.is_classic for grid in listed):
            return count_rows(b"".join(map(bytes, listed)), len(listed), limit=limit)
        found = (self.solutions(grid, limit) for grid in listed)
        return [UNKNOWN if solutions is None else len(solutions) for solutions in found]

    def solutions(self, grid: Grid, limit: int) -> list[bytes] | None:
        """Up to ``limit`` solutions, or None if the budget does not stretch to them."""
        search = Search(grid.variant, min(self._left, _FOR_ONE_QUESTION))
        try:
            if self._left > 0:
                return search.some(bytes(grid), limit)
        except BudgetError:
            pass
        finally:
            self._left -= search.spent + _FOR_ASKING
        self._has_given_up = True
        return None

    def without_each_given(self, puzzle: Grid) -> dict[Cell, int]:
        """For each given, the count of solutions that are left once it is erased."""
        givens = puzzle.filled
        left = self.counts(puzzle.with_digit(cell, 0) for cell in givens)
        return dict(zip(givens, left, strict=True))

    def redundant_givens(self, puzzle: Grid) -> tuple[Cell, ...]:
        """The givens of a proper puzzle of which any one could go."""
        return tuple(cell for cell, left in self.without_each_given(puzzle).items() if left == ONE)
