"""A small set of a puzzle's givens that already has no solution."""

from collections.abc import Iterable
from random import Random

from ninefold.diagnose.dead_end import dead_ends
from ninefold.diagnose.trials import NONE, without_each_given
from ninefold.geometry import CELLS, Cell
from ninefold.grid import Grid
from ninefold.kernel.search import count
from ninefold.techniques.bits import CellSet, set_of

_GUIDED_ORDERS = 32
_RANDOM_ORDERS = 96
_FEWEST_POSSIBLE = 5  # As the census shows.


def smallest_core(puzzle: Grid) -> Grid:
    """Givens of a clash-free, unsolvable puzzle that have no solution, and none to spare.

    Dropping givens one by one, and putting back each that turns out to be needed, always ends in
    such a set. Its size depends on the order, so this is the smallest over a fixed list of orders.
    """
    # A given whose loss makes the whole puzzle solvable is in every core.
    optional = [cell for cell, left in without_each_given(puzzle).items() if left == NONE]
    random = Random(0).random  # The one method whose sequence Python promises to keep.
    guides = [end.givens for end in dead_ends(puzzle)[:_GUIDED_ORDERS]]
    search = _Search(puzzle)
    for last in [*guides, *[()] * _RANDOM_ORDERS]:
        core = search.whittle(sorted(optional, key=lambda cell: random() + (cell in last)))
        if core.bit_count() == _FEWEST_POSSIBLE:
            break
    smallest = min(search.cores, key=int.bit_count)
    return Grid._of(bytes(puzzle[cell] * (smallest >> cell & 1) for cell in CELLS))


class _Search:
    """Remembers its answers, since sparse grids on the edge of solvable are the kernel's worst."""

    def __init__(self, puzzle: Grid) -> None:
        self._puzzle = puzzle
        self._givens = set_of(puzzle.filled)
        self._solvable: set[CellSet] = set()
        self.cores: list[CellSet] = []

    def whittle(self, order: Iterable[Cell]) -> CellSet:
        """The core that is left when each given that can go, in this order, does."""
        kept, digits, cores_kept = self._givens, bytearray(bytes(self._puzzle)), self.cores
        for cell in order:
            rest, digits[cell] = kept ^ 1 << cell, 0
            cores_left = [core for core in cores_kept if not core >> cell & 1]
            if not cores_left and (rest in self._solvable or count(bytes(digits), 1)):
                self._solvable.add(rest)
                digits[cell] = self._puzzle[cell]
            else:
                kept, cores_kept = rest, cores_left
        if not cores_kept:
            self.cores.append(kept)
        return kept
