"""Puzzles whose givens fill a chosen pattern, or come to a chosen number."""

from dataclasses import dataclass

from ninefold.errors import BudgetError, NinefoldError
from ninefold.generator.draws import derived, shuffled
from ninefold.generator.patterns import FEWEST_GIVENS, groups_of, may_be_easy, taking
from ninefold.generator.recipe import SYMMETRIES, Generated, Request
from ninefold.grid import Grid
from ninefold.kernel import setting as kernel
from ninefold.levels import LEVELS, Level, level_of
from ninefold.search import solve
from ninefold.variant import CLASSIC

TRIES = 30
"""The default budget for one puzzle."""

_FULL_ENOUGH_TO_ADJUST = 45
_PUZZLES_ADJUSTED_IN_A_TRY = 20


@dataclass(frozen=True)
class Setting(Request):
    """A request with a pattern of givens or, failing that, a count of them."""

    pattern: bytes | None = None
    given_count: int = 0
    tries: int = TRIES

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.minimal:
            raise ValueError("a minimal puzzle cannot also have a set pattern or count of givens")
        if self.pattern and self.symmetry != "none":
            raise ValueError("a pattern has its own symmetry; give one or the other")
        if not self.pattern:
            self._check_count()
        elif self.level is Level.EASY and not may_be_easy(self.pattern):
            raise ValueError(
                "no puzzle in this pattern is Easy: a naked single needs eight filled cells in "
                "its row, column and box, and these givens are too spread out"
            )

    def _check_count(self) -> None:
        count, size = self.given_count, self.kind.fixed.size
        fewest = FEWEST_GIVENS if self.kind.is_classic else 0
        if not hasattr(count, "__index__") or not fewest <= count <= size * size:
            raise ValueError(
                f"a puzzle has from {fewest} to {size * size} givens, not {count!r:.20}"
            )
        if taking(groups_of(size, self.symmetry), count) is None:
            raise ValueError(f"{count} givens cannot have {self.symmetry} symmetry")

    def puzzle(self, index: int) -> Generated:
        """The puzzle at ``index`` in the series. The budget decides only whether it is found."""
        is_sparse = self.kind.is_classic and self.given_count < _FULL_ENOUGH_TO_ADJUST
        searched = self.pattern or is_sparse
        for attempt in range(self.tries):
            seed = derived(self.seed, "givens", index, attempt)
            if puzzle := self._filled(seed) if searched else self._adjusted(seed):
                return Generated(puzzle, solve(puzzle), level_of(puzzle))
        kind = f"{self.level} puzzle" if self.level else "puzzle"
        wish = "in this pattern" if self.pattern else f"with {self.given_count} givens"
        raise BudgetError(
            f"found no {kind} {wish} in {self.tries:,} tries; there may be none, "
            "or a larger budget may find one"
        )

    def _filled(self, seed: int) -> Grid | None:
        """The kernel's search, which changes digits until one solution is left."""
        pattern = self.pattern
        if not pattern:
            groups = shuffled(groups_of(CLASSIC.size, self.symmetry), seed)
            cells = taking(groups, self.given_count) or []
            pattern = bytes(cell in cells for cell in CLASSIC.cells)
        level = LEVELS.index(self.level) + 1 if self.level else 0
        symmetry = SYMMETRIES.index(self.symmetry)
        digits = kernel.fill(seed, 0, pattern, not self.pattern, symmetry, level)
        return Grid._of(digits) if digits else None

    def _adjusted(self, seed: int) -> Grid | None:
        """An ordinary puzzle, given more digits or fewer for as long as it keeps its level."""
        ordinary = Request(seed, self.level or Level.EASY, self.symmetry, kind=self.kind)
        for index in range(_PUZZLES_ADJUSTED_IN_A_TRY):
            made = ordinary.puzzle(index)
            if puzzle := self._brought_to_count(made, derived(seed, index)):
                return puzzle
        return None

    def _brought_to_count(self, made: Generated, seed: int) -> Grid | None:
        puzzle = made.puzzle
        adding = len(puzzle.filled) < self.given_count
        for group in shuffled(groups_of(puzzle.variant.size, self.symmetry), seed):
            distance = abs(self.given_count - len(puzzle.filled))
            if len(group) <= distance and adding != bool(puzzle[group[0]]):
                changed = puzzle
                for cell in group:
                    changed = changed.with_digit(cell, made.solution[cell] if adding else 0)
                if self._suits(changed):
                    puzzle = changed
        return puzzle if len(puzzle.filled) == self.given_count else None

    def _suits(self, puzzle: Grid) -> bool:
        try:
            level = level_of(puzzle)
        except NinefoldError:
            return False
        return self.level in (None, level)
