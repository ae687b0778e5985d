"""Every single change that leaves a broken puzzle with exactly one solution."""

from collections import Counter
from collections.abc import Iterator

from ninefold.diagnose.diagnosis import Repair
from ninefold.diagnose.trials import NONE, ONE, counts, without_each_given
from ninefold.geometry import CELLS, COLUMN_OF, DIGITS, PEERS, ROW_OF, Cell
from ninefold.grid import Grid


def corrections(puzzle: Grid) -> list[Repair]:
    """The repairs that change a given, erase it, or move it to an empty cell next to it."""
    trials = []
    for cell, left in without_each_given(puzzle).items():
        if left != NONE:  # Otherwise the fault lies elsewhere, whatever becomes of this given.
            trials += [Repair(cell, digit) for digit in (*DIGITS, 0) if digit != puzzle[cell]]
            trials += [Repair(to, puzzle[cell], cell) for to in _neighbours(cell) if not puzzle[to]]
    return [repair for repair, left in _tried(puzzle, trials).items() if left == ONE]


def additions(puzzle: Grid) -> tuple[list[Repair], tuple[Cell, ...]]:
    """For a puzzle with several solutions: the givens that settle it, and the open cells."""
    trials = []
    for cell in CELLS:
        if not puzzle[cell]:
            seen = {puzzle[peer] for peer in PEERS[cell]}
            trials += [Repair(cell, digit) for digit in DIGITS if digit not in seen]
    outcomes = _tried(puzzle, trials)
    possible = Counter(repair.cell for repair, left in outcomes.items() if left != NONE)
    open_cells = tuple(cell for cell, digits in possible.items() if digits > 1)
    return [repair for repair, left in outcomes.items() if left == ONE], open_cells


def _tried(puzzle: Grid, trials: list[Repair]) -> dict[Repair, int]:
    return dict(zip(trials, counts(repair.apply(puzzle) for repair in trials), strict=True))


def _neighbours(cell: Cell) -> Iterator[Cell]:
    """The cells to the left and right, and then those above and below."""
    for line in (ROW_OF[cell].cells, COLUMN_OF[cell].cells):
        place = line.index(cell)
        yield from (other for at, other in enumerate(line) if abs(at - place) == 1)
