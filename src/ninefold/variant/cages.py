"""Killer cages: cells whose digits differ and add up to a total."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.geometry import Cell, Digit


class Cage(NamedTuple):
    """Peers and a total. A cage is never a unit, since it need not hold every digit."""

    cells: tuple[Cell, ...]
    """In reading order. The total is drawn in the first."""
    total: int | None

    def totals_within_reach(self, digits: Sequence[Digit], size: int) -> range:
        """The totals between the least and the greatest that these digits leave open."""
        placed = [digits[cell] for cell in self.cells if digits[cell]]
        unused = [digit for digit in range(1, size + 1) if digit not in placed]
        empty = len(self.cells) - len(placed)
        least, greatest = sum(unused[:empty]), sum(unused[len(unused) - empty :])
        return range(sum(placed) + least, sum(placed) + greatest + 1)

    def misses_total(self, digits: Sequence[Digit], size: int) -> bool:
        """Whether the digits in the cage already put its total out of reach."""
        return self.total is not None and self.total not in self.totals_within_reach(digits, size)
