"""Why a puzzle does not have exactly one solution, and how to mend it."""

from collections.abc import Sequence

from ninefold.diagnose import reasons
from ninefold.diagnose.candidates import with_lost_digits, within_candidates
from ninefold.diagnose.core import smallest_core
from ninefold.diagnose.diagnosis import Diagnosis
from ninefold.diagnose.ranking import likeliest_first
from ninefold.diagnose.repairs import Repair, additions, corrections
from ninefold.diagnose.slips import Suggestion, shifted_runs, swaps, two_slips
from ninefold.diagnose.totals import Miscount, miscount, new_totals
from ninefold.diagnose.trials import Trials
from ninefold.formats import Record
from ninefold.grid import Clash, Grid, Puzzle, Rules, as_read
from ninefold.search import Status, allows_no_grid, count_and_solve, narrowing
from ninefold.variant import Cage

__all__ = ["Diagnosis", "Repair", "check"]

COUNT_LIMIT = 10_000
MOST_SUGGESTIONS = 20


def check(puzzle: Puzzle, *, variant: Rules = None) -> Diagnosis:
    """Diagnose a puzzle. Only text that is no grid at all, or a spent budget, raises an error.

    Solutions are counted up to 10,000. The clashes, repairs, open cells and redundant givens are
    complete whatever the count, unless the reason says that a variant outran its budget.
    Candidates that the input lists count as they do for ``solve``.

    >>> typo = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..78"
    >>> diagnosis = check(typo)
    >>> diagnosis.status.value, str(diagnosis.repairs[0])
    ('clash', 'put 9 in R9C9')
    """
    read = as_read(puzzle, variant)
    grid = Grid(read)
    if grid.variant.cages and not grid.clashes() and (plain := miscount(grid)):
        return _unsolvable(grid, plain)
    if within := narrowing(read):
        return within_candidates(grid, within, COUNT_LIMIT)
    found, solution = count_and_solve(grid, COUNT_LIMIT)
    if solution:
        masks = read.candidates if isinstance(read, Record) else None
        proper = _proper(grid, solution)
        return with_lost_digits(proper, masks) if masks else proper
    return _ambiguous(grid, found) if found else _unsolvable(grid)


def _proper(grid: Grid, solution: Grid) -> Diagnosis:
    trials = Trials()
    redundant = trials.redundant_givens(grid)
    return Diagnosis(
        puzzle=grid,
        status=Status.UNIQUE,
        reason=reasons.for_one(grid, redundant) + reasons.for_budget(trials),
        count=1,
        solution=solution,
        redundant=redundant,
    )


def _ambiguous(grid: Grid, found: int) -> Diagnosis:
    trials = Trials()
    capped = found == COUNT_LIMIT
    added, open_cells = additions(grid, trials)
    # One slip leaves far fewer solutions than this, and a variant's searches are too slow to waste.
    changed, slips = [], []
    if grid.variant.is_classic or not capped:
        further = trials.part()
        changed = corrections(grid, further)
        slips = [*new_totals(grid, further), *_misplacings(grid, further)]
    suggestions, repairs = _ranked(grid, [*added, *changed], slips)
    reason = reasons.for_several(grid, found, capped, open_cells, settled=bool(added))
    if suggestions and suggestions[0].kind != "add":
        reason += f" But it may have been miscopied: {suggestions[0]}, and there is one solution."
    return Diagnosis(
        puzzle=grid,
        status=Status.MULTIPLE,
        reason=reason + reasons.for_budget(trials),
        count=found,
        capped=capped,
        open_cells=open_cells,
        repairs=tuple(repair for repair in repairs if repair in added),
        changes=tuple(repair for repair in repairs if repair not in added),
        suggestions=suggestions,
    )


def _unsolvable(grid: Grid, plain: Miscount | None = None) -> Diagnosis:
    variant, clashes = grid.variant, grid.clashes()
    status = Status.CLASH if clashes else Status.NONE
    without_cages = variant.replace(cages=()) if variant.cages else variant
    if not without_cages.is_classic and allows_no_grid(without_cages):
        core = Grid._of(bytes(len(grid)), without_cages)
        reason = reasons.for_no_grid(without_cages)
        return Diagnosis(puzzle=grid, status=status, reason=reason, clashes=clashes, core=core)

    trials = Trials()
    corrected = corrections(grid, trials)
    totals = [] if clashes else new_totals(grid, trials)
    if clashes:
        core, reason = _core_of(grid, clashes[0]), reasons.for_clashes(clashes)
    else:
        core, reason = _core_and_reason(grid, plain, totals, trials.part())
    further = trials.part()
    slips = [*totals, *_misplacings(grid, further)]
    if not corrected and not slips:
        slips = two_slips(grid, core, further)
    suggestions, repairs = _ranked(grid, corrected, slips)
    return Diagnosis(
        puzzle=grid,
        status=status,
        reason=reason + reasons.for_budget(trials),
        clashes=clashes,
        core=core,
        repairs=repairs,
        suggestions=suggestions,
    )


def _misplacings(grid: Grid, trials: Trials) -> list[Suggestion]:
    return [*shifted_runs(grid, trials), *swaps(grid, trials)]


def _core_of(grid: Grid, clash: Clash) -> Grid:
    digits = bytes(digit * (cell in (clash.first, clash.second)) for cell, digit in enumerate(grid))
    if not grid.variant.cages:
        return grid._with(digits)
    cages = [clash.unit] if isinstance(clash.unit, Cage) else []
    return Grid._of(digits, grid.variant.replace(cages=cages))


def _core_and_reason(
    grid: Grid, plain: Miscount | None, totals: Sequence[Suggestion], trials: Trials
) -> tuple[Grid, str]:
    suspects = [
        cage for each in totals for cage in set(grid.variant.cages) - set(each.puzzle.variant.cages)
    ]
    start = Grid._of(bytes(grid), grid.variant.replace(cages=plain.cages)) if plain else grid
    core = smallest_core(start, trials, suspects)
    if not plain:
        return core, reasons.for_no_solution(grid, core)
    is_narrower = len(core.variant.cages) < len(plain.cages)
    return core, plain.sentence + f" {reasons.for_core(grid, core)}" * is_narrower


def _ranked(
    grid: Grid, repairs: Sequence[Repair], slips: Sequence[Suggestion]
) -> tuple[tuple[Suggestion, ...], tuple[Repair, ...]]:
    """The likeliest suggestions of any kind, and all the repairs in the same order."""
    repair_of = {Suggestion.of(repair, grid): repair for repair in repairs}
    ranked = likeliest_first(grid, [*repair_of, *slips])
    ordered = tuple(repair_of[each] for each in ranked if each in repair_of)
    return tuple(ranked[:MOST_SUGGESTIONS]), ordered
