"""Why a puzzle does not have exactly one solution, and how to mend it."""

from ninefold.diagnose import reasons
from ninefold.diagnose.core import smallest_core
from ninefold.diagnose.diagnosis import Diagnosis, Repair
from ninefold.diagnose.ranking import better_than_adding, likeliest_first
from ninefold.diagnose.repairs import additions, corrections
from ninefold.diagnose.trials import redundant_givens
from ninefold.geometry import CELLS
from ninefold.grid import Grid, Puzzle
from ninefold.search import Status, attempt, count

__all__ = ["Diagnosis", "Repair", "check"]

COUNT_LIMIT = 10_000


def check(puzzle: Puzzle) -> Diagnosis:
    """Diagnose a puzzle. Only text that is no grid at all raises an error.

    Solutions are counted up to 10,000. The clashes, repairs, open cells and redundant givens are
    complete whatever the count.

    >>> typo = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..78"
    >>> diagnosis = check(typo)
    >>> diagnosis.status.value, str(diagnosis.repairs[0])
    ('clash', 'put 9 in R9C9')
    """
    grid = Grid(puzzle)
    status, solution = attempt(grid)
    if status is Status.UNIQUE:
        return _proper(grid, solution)
    return _ambiguous(grid) if status is Status.MULTIPLE else _unsolvable(grid, status)


def _proper(grid: Grid, solution: Grid | None) -> Diagnosis:
    redundant = redundant_givens(grid)
    return Diagnosis(
        puzzle=grid,
        status=Status.UNIQUE,
        reason=reasons.for_one(grid, redundant),
        count=1,
        solution=solution,
        redundant=redundant,
    )


def _ambiguous(grid: Grid) -> Diagnosis:
    found = count(grid, COUNT_LIMIT)
    capped = found == COUNT_LIMIT
    added, open_cells = additions(grid)
    repairs = likeliest_first(grid, added)
    reason = reasons.for_several(found, capped, open_cells, settled=bool(repairs))
    if slip := better_than_adding(grid, corrections(grid), repairs):
        reason += f" But a given may have been miscopied: {slip}, and there is one solution."
    return Diagnosis(
        puzzle=grid,
        status=Status.MULTIPLE,
        reason=reason,
        count=found,
        capped=capped,
        open_cells=open_cells,
        repairs=repairs,
    )


def _unsolvable(grid: Grid, status: Status) -> Diagnosis:
    if clashes := grid.clashes():
        pair = (clashes[0].first, clashes[0].second)
        core = Grid._of(bytes(grid[cell] if cell in pair else 0 for cell in CELLS))
        reason = reasons.for_clashes(clashes)
    else:
        core = smallest_core(grid)
        reason = reasons.for_no_solution(grid, core)
    return Diagnosis(
        puzzle=grid,
        status=status,
        reason=reason,
        clashes=clashes,
        core=core,
        repairs=likeliest_first(grid, corrections(grid)),
    )
