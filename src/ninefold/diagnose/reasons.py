"""Each verdict's cause, in words."""

from collections.abc import Sequence

from ninefold.diagnose.dead_end import DeadEnd, dead_ends
from ninefold.formats.layouts.cells import counted
from ninefold.geometry import Cell, cell_name
from ninefold.grid import Clash, Grid
from ninefold.techniques.tables import tables_of
from ninefold.techniques.wording.words import series
from ninefold.variant import CLASSIC

_MOST_NAMED = 9


def for_clashes(clashes: Sequence[Clash]) -> str:
    more = f"; and {counted(len(clashes) - 3, 'more pair')}" if clashes[3:] else ""
    return f"Givens clash: {'; '.join(map(str, clashes[:3]))}{more}."


def for_no_solution(puzzle: Grid, core: Grid) -> str:
    """Name the core, and follow singles to a contradiction: from the core alone, if they do."""
    givens = core.filled
    named = f"The givens in {_cells(givens)}"
    if len(givens) == len(puzzle.filled):
        named = f"The {len(givens)} givens"
    elif len(givens) > _MOST_NAMED:
        named = f"{len(givens)} of the {len(puzzle.filled)} givens"
    opening = f"{named} cannot all be right."
    if ends := dead_ends(core):
        return f"{opening} {_story('They', ends[0])}"
    if ends := dead_ends(puzzle):
        return f"{opening} {_story('With the others, they', ends[0])}"
    return f"{opening} No two of them clash, but every way to fill the other cells breaks a rule."


def for_several(count: int, capped: bool, open_cells: Sequence[Cell], settled: bool) -> str:
    where = _cells(open_cells) if len(open_cells) <= _MOST_NAMED else f"{len(open_cells)} cells"
    mend = "One more given would be enough." if settled else "It needs at least two more givens."
    return f"There are {'at least ' * capped}{count:,} solutions, which differ in {where}. {mend}"


def for_one(puzzle: Grid, redundant: Sequence[Cell]) -> str:
    total = len(puzzle.filled)
    if not redundant:
        spare = f"each of the {total} givens is needed"
    elif len(redundant) == 1:
        spare = f"the given in {_cells(redundant)} is redundant"
    elif len(redundant) <= _MOST_NAMED:
        spare = f"the givens in {_cells(redundant)} are redundant: any one of them could go"
    else:
        share = "all" if len(redundant) == total else f"{len(redundant)} of the"
        spare = f"{share} {total} givens are redundant: any one of them could go"
    return f"There is exactly one solution, and {spare}."


def _story(subject: str, end: DeadEnd) -> str:
    (cell, digit), *_ = tables_of(CLASSIC).listed(end.requirement.candidates)
    if end.requirement.unit is None:
        outcome = f"no digit for {cell_name(cell)}, whose row, column and box hold all of 1 to 9"
    else:
        outcome = f"no place for {digit} in {end.requirement.unit}"
    if not end.forced:
        return f"{subject} leave {outcome}."
    forced = [f"{cell_name(cell)} = {digit}" for cell, digit in end.forced]
    if len(forced) > _MOST_NAMED:
        forced[3:] = [counted(len(forced) - 3, "more digit")]
    return f"{subject} force {series(forced)}, which leaves {outcome}."


def _cells(cells: Sequence[Cell]) -> str:
    return series(map(cell_name, cells))
