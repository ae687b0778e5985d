"""Why a puzzle does not have exactly one solution, and how to mend it."""

from collections.abc import Sequence

from ninefold.diagnose import reasons
from ninefold.diagnose.candidates import with_lost_digits, within_candidates
from ninefold.diagnose.core import smallest_core
from ninefold.diagnose.diagnosis import Diagnosis
from ninefold.diagnose.ranking import likeliest_first
from ninefold.diagnose.repairs import Repair, additions, corrections
from ninefold.diagnose.slips import Suggestion, shifted_runs, swaps, two_slips
from ninefold.diagnose.totals import miscount, new_totals
from ninefold.diagnose.trials import Trials
from ninefold.formats import Record
from ninefold.grid import Clash, Grid, Puzzle, Rules, as_read
from ninefold.search import Status, allows_no_grid, attempt, count_solutions, narrowing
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
    if grid.variant.cages and not grid.clashes() and miscount(grid):
        return _unsolvable(grid)
    if within := narrowing(read):
        return within_candidates(grid, within, COUNT_LIMIT)
    found = count_solutions(grid, COUNT_LIMIT)
    if found == 1:
        masks = read.candidates if isinstance(read, Record) else None
        return with_lost_digits(_proper(grid), masks) if masks else _proper(grid)
    return _ambiguous(grid, found) if found else _unsolvable(grid)


def _proper(grid: Grid) -> Diagnosis:
    trials = Trials()
    redundant = trials.redundant_givens(grid)
    return Diagnosis(
        puzzle=grid,
        status=Status.UNIQUE,
        reason=reasons.for_one(grid, redundant) + reasons.for_budget(trials),
        count=1,
        solution=attempt(grid)[1],
        redundant=redundant,
    )


def _ambiguous(grid: Grid, found: int) -> Diagnosis:
    trials, further = Trials(), Trials()
    capped = found == COUNT_LIMIT
    added, open_cells = additions(grid, trials)
    # One slip leaves far fewer solutions than this, and a variant's searches are too slow to waste.
    is_near = grid.variant.is_classic or not capped
    changed = corrections(grid, further) if is_near else []
    searches = (new_totals, shifted_runs, swaps) if is_near else ()
    slips = [slip for search in searches for slip in search(grid, further)]
    suggestions, repairs = _ranked(grid, [*added, *changed], slips)
    reason = reasons.for_several(grid, found, capped, open_cells, settled=bool(added))
    if suggestions and suggestions[0].kind != "add":
        reason += f" But it may have been miscopied: {suggestions[0]}, and there is one solution."
    return Diagnosis(
        puzzle=grid,
        status=Status.MULTIPLE,
        reason=reason + reasons.for_budget(trials, further),
        count=found,
        capped=capped,
        open_cells=open_cells,
        repairs=tuple(repair for repair in repairs if repair in added),
        changes=tuple(repair for repair in repairs if repair not in added),
        suggestions=suggestions,
    )


def _unsolvable(grid: Grid) -> Diagnosis:
    variant, clashes = grid.variant, grid.clashes()
    status = Status.CLASH if clashes else Status.NONE
    without_cages = variant.replace(cages=()) if variant.cages else variant
    if not without_cages.is_classic and allows_no_grid(without_cages):
        core = Grid._of(bytes(len(grid)), without_cages)
        reason = reasons.for_no_grid(without_cages)
        return Diagnosis(puzzle=grid, status=status, reason=reason, clashes=clashes, core=core)

    trials, for_core, further = Trials(), Trials(), Trials()
    corrected = corrections(grid, trials)
    totals = [] if clashes else new_totals(grid, trials)
    if clashes:
        core, reason = _core_of(grid, clashes[0]), reasons.for_clashes(clashes)
    else:
        core, reason = _core_and_reason(grid, totals, for_core)
    slips = [*totals, *shifted_runs(grid, further), *swaps(grid, further)]
    if not corrected and not slips:
        slips = two_slips(grid, core, further)
    suggestions, repairs = _ranked(grid, corrected, slips)
    return Diagnosis(
        puzzle=grid,
        status=status,
        reason=reason + reasons.for_budget(trials, for_core),
        clashes=clashes,
        core=core,
        repairs=repairs,
        suggestions=suggestions,
    )


def _core_of(grid: Grid, clash: Clash) -> Grid:
    digits = bytes(digit * (cell in (clash.first, clash.second)) for cell, digit in enumerate(grid))
    if not grid.variant.cages:
        return grid._with(digits)
    cages = [clash.unit] if isinstance(clash.unit, Cage) else []
    return Grid._of(digits, grid.variant.replace(cages=cages))


def _core_and_reason(grid: Grid, totals: Sequence[Suggestion], trials: Trials) -> tuple[Grid, str]:
    plain = miscount(grid) if grid.variant.cages else None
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
