"""Which repair most likely gives back the puzzle that was meant."""

from collections.abc import Sequence

from ninefold.diagnose.diagnosis import Repair
from ninefold.grid import Grid


def likeliest_first(puzzle: Grid, repairs: Sequence[Repair]) -> tuple[Repair, ...]:
    return tuple(repairs)
