"""What an input's candidates add to a diagnosis."""

from collections.abc import Sequence
from dataclasses import replace

from ninefold.diagnose.diagnosis import Diagnosis
from ninefold.diagnose.repairs import Repair
from ninefold.formats.layouts.cells import digits_in
from ninefold.geometry import Candidate, Cell
from ninefold.grid import Grid
from ninefold.search import Status, attempt, count_solutions
from ninefold.techniques.wording.words import series

_ALONE = "The givens alone leave several solutions."


def with_lost_digits(diagnosis: Diagnosis, masks: Sequence[int]) -> Diagnosis:
    """A proper puzzle's diagnosis, naming each cell whose candidates lack its true digit."""
    lost = tuple(
        Candidate(cell, digit)
        for cell, digit in enumerate(diagnosis.solution or ())
        if masks[cell] and digit not in digits_in(masks[cell])
    )
    sentence = f" But the candidates have lost {_listed(diagnosis.puzzle, lost)}." if lost else ""
    return replace(diagnosis, reason=diagnosis.reason + sentence, lost=lost)


def within_candidates(grid: Grid, within: Sequence[int], limit: int) -> Diagnosis:
    """The diagnosis of a puzzle that only its candidates can settle."""
    status, solution = attempt(grid, within)
    verdict = Diagnosis(puzzle=grid, status=status, reason="", within_candidates=True, lost=())
    if solution is None:
        lost = _restorable(grid, within)
        reason = f"{_ALONE} None of them is within the candidates."
        if lost:
            reason += f" They may have lost {_listed(grid, lost, 'or')}."
        return replace(verdict, reason=reason, lost=lost)
    if status is Status.UNIQUE:
        reason = f"{_ALONE} Within the candidates there is exactly one."
        return replace(verdict, reason=reason, count=1, solution=solution)
    found = count_solutions(grid, limit, within)
    counts = {
        Candidate(cell, digit): count_solutions(grid.with_digit(cell, digit), 2, within)
        for cell in grid.variant.cells
        if not grid[cell]
        for digit in digits_in(within[cell])
    }
    open_cells = {cell for (cell, digit), n in counts.items() if n and digit != solution[cell]}
    return replace(
        verdict,
        reason=f"Even within the candidates there are {'at least ' * (found == limit)}{found:,} "
        f"solutions, which differ in {len(open_cells)} cells.",
        count=found,
        capped=found == limit,
        open_cells=tuple(sorted(open_cells)),
        repairs=tuple(
            Repair._on(grid.variant, *candidate) for candidate, n in counts.items() if n == 1
        ),
    )


def _restorable(grid: Grid, within: Sequence[int]) -> tuple[Candidate, ...]:
    """Each candidate that, put back, leaves exactly one solution."""

    def settles(cell: Cell, digit: int) -> bool:
        return count_solutions(grid.with_digit(cell, digit), 2, within) == 1

    return tuple(
        Candidate(cell, digit)
        for cell in grid.variant.cells
        for digit in grid.variant.digits
        if not grid[cell] and digit not in digits_in(within[cell]) and settles(cell, digit)
    )


def _listed(grid: Grid, lost: Sequence[Candidate], last: str = "and") -> str:
    symbol, name = grid.variant.symbol, grid.variant.cell_name
    return series([f"the {symbol(digit)} of {name(cell)}" for cell, digit in lost], last)
