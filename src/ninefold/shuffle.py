"""A symmetry of Sudoku: it gives a puzzle another look, and leaves its logic as it was."""

from random import Random
from typing import NamedTuple, Self

from ninefold.geometry import Candidate, Cell, Digit
from ninefold.grid import Grid
from ninefold.variant import CLASSIC


class Shuffle(NamedTuple):
    sources: tuple[Cell, ...]
    """Where each cell's content comes from."""
    digits: tuple[Digit, ...]
    """What each digit becomes; 0 stays 0."""

    @classmethod
    def drawn(cls, rng: Random) -> Self:
        """New orders of bands, stacks, rows, columns and digits, and perhaps a transposition."""
        down, across, digits = _lines(rng), _lines(rng), (0, *rng.sample(CLASSIC.digits, 9))
        lines, _ = rng.sample([CLASSIC.rows, CLASSIC.columns], 2)
        return cls(tuple(lines[line].cells[place] for line in down for place in across), digits)

    def of_grid(self, grid: Grid) -> Grid:
        return Grid._of(bytes(self.digits[grid[source]] for source in self.sources))

    def of_candidate(self, candidate: Candidate) -> Candidate:
        return Candidate(self.sources.index(candidate.cell), self.digits[candidate.digit])


def _lines(rng: Random) -> list[int]:
    return [3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
