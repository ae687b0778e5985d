"""The contradiction that singles alone reach in a clash-free grid, if they reach one."""

from typing import NamedTuple

from ninefold.geometry import Candidate, Cell
from ninefold.grid import Grid
from ninefold.techniques.bits import (
    ALL_CELLS,
    CANDIDATES,
    RIVALS,
    all_at,
    index_of,
    members,
    set_of,
    union,
)
from ninefold.techniques.machinery.propagation import CHOICES, CHOICES_OF, Choice, survey


class DeadEnd(NamedTuple):
    """A cell with no digit left, or a digit with no place left in a unit."""

    choice: Choice
    givens: tuple[Cell, ...]
    """The givens that it rests on."""
    forced: tuple[Candidate, ...]
    """The singles that lead to it, in order."""


def dead_ends(grid: Grid) -> list[DeadEnd]:
    """Those that the fewest rounds of singles reach, the simplest first."""
    # Each placed candidate, in order, with the alternatives that had to go to force it.
    placed = {index_of(cell, grid[cell]): 0 for cell in grid.filled}
    possible = all_at(ALL_CELLS) & ~union(RIVALS[index] for index in placed)
    while True:
        alone, emptied = survey(possible)
        if emptied:
            ends = [_traced(end, placed) for end in CHOICES if not end.candidates & possible]
            return sorted(ends, key=lambda end: (len(end.forced), len(end.givens)))
        fresh = alone & ~set_of(placed)
        if not fresh:
            return []
        for index in members(fresh):
            for choice in CHOICES_OF[index]:
                if choice.candidates & possible == 1 << index:
                    placed[index] = choice.candidates ^ 1 << index
                    possible &= ~RIVALS[index]
                    break


def _traced(choice: Choice, placed: dict[int, int]) -> DeadEnd:
    """Blame each missing candidate on the first placement that removed it, and so on back."""
    first_to_remove, gone = {}, 0
    for index in placed:
        first_to_remove[index] = RIVALS[index] & ~gone
        gone |= RIVALS[index]
    givens, forced, missing = [], [], choice.candidates
    for index in reversed(placed):
        if first_to_remove[index] & missing:
            missing |= placed[index]
            if placed[index]:
                forced.append(CANDIDATES[index])
            else:
                givens.append(CANDIDATES[index].cell)
    return DeadEnd(choice, tuple(reversed(givens)), tuple(reversed(forced)))
