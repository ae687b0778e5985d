"""A small set of a puzzle's givens that already has no solution."""

from random import Random

from ninefold.diagnose.dead_end import dead_ends
from ninefold.diagnose.trials import NONE, without_each_given
from ninefold.geometry import CELLS, Cell
from ninefold.grid import Grid
from ninefold.kernel.search import count_rows

_RANDOM_ORDERS = 96
_GUIDED_ORDERS = 32


def smallest_core(puzzle: Grid) -> Grid:
    """Givens of a clash-free, unsolvable puzzle that have no solution, and none to spare.

    Dropping givens one by one, and putting back each that turns out to be needed, always ends in
    such a set. Its size depends on the order, so this is the smallest over a fixed list of orders.
    """
    # A given whose loss makes the whole puzzle solvable is in every core.
    optional = [cell for cell, left in without_each_given(puzzle).items() if left == NONE]
    random = Random(0).random  # The one method whose sequence Python promises to keep.
    last = [end.givens for end in dead_ends(puzzle)[:_GUIDED_ORDERS]] + [()] * _RANDOM_ORDERS
    orders = [tuple(sorted(optional, key=lambda cell: random() + (cell in kept))) for kept in last]
    cores = _whittled(puzzle, list(dict.fromkeys(orders)))
    return min(cores, key=lambda core: len(core.filled))


def _whittled(puzzle: Grid, orders: list[tuple[Cell, ...]]) -> list[Grid]:
    """The different cores that the orders give. They advance together, one batch a step."""
    rows = bytearray(bytes(puzzle) * len(orders))
    starts = range(0, len(rows), len(CELLS))
    for dropped in zip(*orders, strict=True):
        for start, cell in zip(starts, dropped, strict=True):
            rows[start + cell] = 0
        solvable = count_rows(rows, len(orders), limit=1)
        for start, cell, needed in zip(starts, dropped, solvable, strict=True):
            if needed:
                rows[start + cell] = puzzle[cell]
    return list(dict.fromkeys(Grid._of(bytes(rows[at : at + len(CELLS)])) for at in starts))
