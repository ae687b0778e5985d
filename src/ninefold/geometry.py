"""The board's vocabulary: cells, digits, units and candidates. A ``Variant`` has the tables."""

from typing import Literal, NamedTuple, TypeAlias

Cell: TypeAlias = int
"""From 0, row by row: up to 80 on a 9x9 board."""

Digit: TypeAlias = int
"""From 1 to the side of the board; a grid holds 0 in an empty cell."""


UnitKind: TypeAlias = Literal[
    "row",
    "column",
    "box",
    "piece",
    "diagonal",
    "window",
    "hidden window",
    "disjoint group",
    "shaded area",
]


class Unit(NamedTuple):
    """Cells that hold every digit exactly once, such as a row, a box or a diagonal."""

    kind: UnitKind
    number: int
    cells: tuple[Cell, ...]

    @property
    def id(self) -> str:
        """What programs call it, such as ``row-3``. Unlike its text, this never changes."""
        return f"{self.kind} {self.number}".replace(" ", "-")

    def __str__(self) -> str:
        if self.kind == "diagonal":
            return "the falling diagonal" if self.number == 1 else "the rising diagonal"
        return f"{self.kind} {self.number}"


class Candidate(NamedTuple):
    """A digit in a cell, whether possible, placed or ruled out."""

    cell: Cell
    digit: Digit
