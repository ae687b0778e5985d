"""Each verdict's cause, in words."""

from collections.abc import Sequence

from ninefold.diagnose.dead_end import DeadEnd, dead_ends
from ninefold.diagnose.trials import Trials
from ninefold.formats.layouts.cells import counted
from ninefold.geometry import Cell
from ninefold.grid import Clash, Grid
from ninefold.techniques.tables import tables_of
from ninefold.techniques.wording.words import capital, series
from ninefold.variant import Variant

_MOST_NAMED = 9


def for_clashes(clashes: Sequence[Clash]) -> str:
    more = f"; and {counted(len(clashes) - 3, 'more pair')}" if clashes[3:] else ""
    return f"Givens clash: {'; '.join(map(str, clashes[:3]))}{more}."


def for_no_grid(variant: Variant) -> str:
    return f"These rules ({variant}) allow no grid at all, whatever the givens."


def for_budget(trials: Trials) -> str:
    """A warning to go after a reason, if any question went unanswered."""
    if trials.are_complete:
        return ""
    return " Some searches outran their budget, so a list may be short or a core too large."


def for_core(puzzle: Grid, core: Grid) -> str:
    variant, givens, cages = puzzle.variant, core.filled, core.variant.cages
    named = []
    if cages:
        listed = series(map(variant.name_of, cages))
        named.append(
            listed if len(cages) <= _MOST_NAMED else _share(len(cages), len(variant.cages), "cages")
        )
    if len(givens) > _MOST_NAMED or (len(givens) == len(puzzle.filled) > 1):
        named.append(_share(len(givens), len(puzzle.filled), "givens"))
    elif givens:
        named.append(f"the given{'s' * (len(givens) > 1)} in {_cells(puzzle, givens)}")
    every = " all" * (len(givens) + len(cages) > 1)
    return f"{capital(', with '.join(named))}{',' * (len(named) > 1)} cannot{every} be right."


def for_no_solution(puzzle: Grid, core: Grid) -> str:
    """Name the core, and follow singles to a contradiction: from the core alone, if they do."""
    opening = for_core(puzzle, core)
    if core.variant.cages:
        return opening
    if ends := dead_ends(core):
        return f"{opening} {_story(core, 'They', ends[0])}"
    if ends := dead_ends(puzzle):
        return f"{opening} {_story(puzzle, 'With the others, they', ends[0])}"
    return f"{opening} No two of them clash, but every way to fill the other cells breaks a rule."


def for_several(
    puzzle: Grid, count: int, capped: bool, open_cells: Sequence[Cell], settled: bool
) -> str:
    where = (
        _cells(puzzle, open_cells) if len(open_cells) <= _MOST_NAMED else f"{len(open_cells)} cells"
    )
    mend = "One more given would be enough." if settled else "It needs at least two more givens."
    return f"There are {'at least ' * capped}{count:,} solutions, which differ in {where}. {mend}"


def for_one(puzzle: Grid, redundant: Sequence[Cell]) -> str:
    total = len(puzzle.filled)
    if not total:
        return "There is exactly one solution, with no givens."
    if not redundant:
        spare = f"each of the {total} givens is needed"
    elif len(redundant) == 1:
        spare = f"the given in {_cells(puzzle, redundant)} is redundant"
    elif len(redundant) <= _MOST_NAMED:
        spare = f"the givens in {_cells(puzzle, redundant)} are redundant: any one of them could go"
    else:
        share = "all" if len(redundant) == total else f"{len(redundant)} of the"
        spare = f"{share} {total} givens are redundant: any one of them could go"
    return f"There is exactly one solution, and {spare}."


def _story(grid: Grid, subject: str, end: DeadEnd) -> str:
    variant = grid.variant
    name, symbol = variant.cell_name, variant.symbol
    (cell, digit), *_ = tables_of(variant).listed(end.requirement.candidates)
    if end.requirement.unit is not None:
        outcome = f"no place for {symbol(digit)} in {end.requirement.unit}"
    elif variant.is_classic:
        outcome = f"no digit for {name(cell)}, whose row, column and box hold all of 1 to 9"
    else:
        outcome = f"no digit for {name(cell)}, since the rules bar each one there"
    if not end.forced:
        return f"{subject} leave {outcome}."
    forced = [f"{name(cell)} = {symbol(digit)}" for cell, digit in end.forced]
    if len(forced) > _MOST_NAMED:
        forced[3:] = [counted(len(forced) - 3, "more digit")]
    return f"{subject} force {series(forced)}, which leaves {outcome}."


def _share(count: int, total: int, things: str) -> str:
    return f"the {count} {things}" if count == total else f"{count} of the {total} {things}"


def _cells(grid: Grid, cells: Sequence[Cell]) -> str:
    return series(map(grid.variant.cell_name, cells))
