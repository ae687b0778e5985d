"""A small set of a puzzle's givens and cages that already has no solution."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from ninefold.diagnose.dead_end import dead_ends
from ninefold.diagnose.trials import NONE, ONE, Trials
from ninefold.grid import Grid
from ninefold.kernel.search import count
from ninefold.techniques.bits import set_of
from ninefold.variant import Cage

# The orders to try: those that contradictions of singles suggest, and random ones.
_CLASSIC_ORDERS = (32, 96)
_VARIANT_ORDERS = (3, 3)
_FEWEST_CLASSIC_GIVENS = 5  # As the census shows.


def smallest_core(puzzle: Grid, trials: Trials, suspects: Sequence[Cage] = ()) -> Grid:
    """Clues of a clash-free, unsolvable puzzle that have no solution, and none to spare.

    Dropping clues one by one, and putting back each that turns out to be needed, always ends in
    such a set. Its size depends on the order, so this is the smallest over a fixed list of orders.
    """
    search = _Search(puzzle, trials)
    # A clue whose loss makes the whole puzzle solvable is in every core.
    optional = [clue for clue in search.clues if search.is_unsolvable(search.whole ^ 1 << clue)]
    if puzzle.variant.cages:
        orders = _orders_around(puzzle, optional, suspects or puzzle.variant.cages[:1])
    else:
        orders = _shuffled_orders(puzzle, optional)
    for order in orders:
        size = search.whittle(order).bit_count()
        if puzzle.variant.is_classic and size == _FEWEST_CLASSIC_GIVENS:
            break
    return search.grid_of(min(search.cores, key=int.bit_count))


def _shuffled_orders(puzzle: Grid, givens: list[int]) -> Iterator[list[int]]:
    """Random orders, of which the first keep the givens of a contradiction till last."""
    guided, unguided = _CLASSIC_ORDERS if puzzle.variant.is_classic else _VARIANT_ORDERS
    random = Random(0).random  # The one method whose sequence Python promises to keep.
    guides = [end.givens for end in dead_ends(puzzle)[:guided]]
    for last in [*guides, *[()] * unguided]:
        yield sorted(givens, key=lambda cell: random() + (cell in last))


def _orders_around(puzzle: Grid, clues: list[int], suspects: Sequence[Cage]) -> Iterator[list[int]]:
    """From far to near a suspect cage: by rows, by columns, and by both."""
    size, cages = puzzle.variant.size, puzzle.variant.cages

    def middle(cells: Sequence[int]) -> complex:
        return sum(complex(*divmod(cell, size)) for cell in cells) / len(cells)

    centre = middle(suspects[0].cells)
    away = {
        clue: middle([clue] if clue < len(puzzle) else cages[clue - len(puzzle)].cells) - centre
        for clue in clues
    }
    for down, across in ((1, 1), (4, 1), (1, 4)):
        far = {clue: abs(to.real) * down + abs(to.imag) * across for clue, to in away.items()}
        yield sorted(clues, key=far.__getitem__, reverse=True)


class _Search:
    """Remembers its answers, since sparse grids on the edge of solvable are the kernel's worst.

    A clue is a given's cell, or the number of cells plus a cage's place in the list. A set of clues
    is an integer with a bit for each.
    """

    def __init__(self, puzzle: Grid, trials: Trials) -> None:
        self._puzzle, self._trials, self._givens = puzzle, trials, puzzle.filled
        self.clues = [*self._givens, *range(len(puzzle), len(puzzle) + len(puzzle.variant.cages))]
        self.whole = set_of(self.clues)
        self._not_cores: set[int] = set()
        self.cores: list[int] = []

    def whittle(self, order: Iterable[int]) -> int:
        """The core that is left when each clue that can go, in this order, does."""
        kept, cores_kept = self.whole, self.cores
        for clue in order:
            cores_left = [core for core in cores_kept if not core >> clue & 1]
            if cores_left or self.is_unsolvable(kept ^ 1 << clue):
                kept, cores_kept = kept ^ 1 << clue, cores_left
        if not cores_kept:
            self.cores.append(kept)
        return kept

    def is_unsolvable(self, clues: int) -> bool:
        if clues in self._not_cores:
            return False
        grid = self.grid_of(clues)
        left = (
            count(bytes(grid), 1)
            if grid.variant.is_classic
            else self._trials.counts([grid], ONE)[0]
        )
        if left != NONE:
            self._not_cores.add(clues)
        return left == NONE

    def grid_of(self, clues: int) -> Grid:
        puzzle, variant = self._puzzle, self._puzzle.variant
        digits = bytearray(len(puzzle))
        for cell in self._givens:
            digits[cell] = puzzle[cell] * (clues >> cell & 1)
        if variant.cages:
            numbered = enumerate(variant.cages, len(puzzle))
            variant = variant.replace(cages=[cage for clue, cage in numbered if clues >> clue & 1])
        return Grid._of(bytes(digits), variant)
