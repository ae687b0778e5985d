"""The contradiction that singles alone reach in a clash-free grid, if they reach one."""

from typing import NamedTuple

from ninefold.geometry import Candidate, Cell
from ninefold.grid import Grid
from ninefold.techniques.bits import set_of
from ninefold.techniques.machinery.propagation import requirements_forcing
from ninefold.techniques.machinery.trials import Forced, Trial, causes, unmet
from ninefold.techniques.tables import Requirement, tables_of


class DeadEnd(NamedTuple):
    """A cell with no digit left, or a digit with no place left in a unit."""

    requirement: Requirement
    givens: tuple[Cell, ...]
    """The givens that it rests on."""
    forced: tuple[Candidate, ...]
    """The singles that lead to it, in order."""


def dead_ends(grid: Grid) -> list[DeadEnd]:
    """Those that the fewest rounds of singles reach, the simplest first."""
    tables = tables_of(grid.variant)
    givens = [tables.index_of(cell, grid[cell]) for cell in grid.filled]
    possible, struck_by = tables.all_candidates, {}
    for given in givens:
        struck_by[given] = possible & tables.rivals[given]
        possible ^= struck_by[given]
    trial = Trial(tables, possible, set_of(givens)).after([])

    # Each single is blamed on the first requirement that forces it when its turn comes.
    why = {}
    for single, struck, _ in trial.events:
        assert isinstance(single, int)
        why[single] = requirements_forcing(tables, single, possible)[0]
        possible ^= struck

    ends = []
    for requirement in unmet(trial):
        singles, needs = causes(
            tables, trial.events, requirement.candidates, lambda single, *_: why[single]
        )
        blamed = [tables.candidate_at[given].cell for given in givens if struck_by[given] & needs]
        forced = [
            tables.candidate_at[each.candidate] for each in singles if isinstance(each, Forced)
        ]
        ends.append(DeadEnd(requirement, tuple(blamed), tuple(forced)))
    return sorted(ends, key=lambda end: (len(end.forced), len(end.givens)))
