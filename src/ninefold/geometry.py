"""The board's vocabulary: cells, digits, units and peers, each worked out once."""

import re
from typing import Literal, NamedTuple, TypeAlias

from ninefold.errors import UnreadableError

Cell: TypeAlias = int
"""From 0, row by row: up to 80 on a 9x9 board."""

Digit: TypeAlias = int
"""From 1 to the side of the board; a grid holds 0 in an empty cell."""

CELLS = range(81)
DIGITS = range(1, 10)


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


_BOX_CORNERS = (0, 3, 6, 27, 30, 33, 54, 57, 60)
_BOX_SHAPE = (0, 1, 2, 9, 10, 11, 18, 19, 20)

ROWS = tuple(Unit("row", n + 1, tuple(CELLS[9 * n : 9 * n + 9])) for n in range(9))
COLUMNS = tuple(Unit("column", n + 1, tuple(CELLS[n::9])) for n in range(9))
BOXES = tuple(
    Unit("box", n + 1, tuple(corner + offset for offset in _BOX_SHAPE))
    for n, corner in enumerate(_BOX_CORNERS)
)
UNITS = ROWS + COLUMNS + BOXES


def _unit_of_each_cell(units: tuple[Unit, ...]) -> tuple[Unit, ...]:
    owner = {cell: unit for unit in units for cell in unit.cells}
    return tuple(owner[cell] for cell in CELLS)


ROW_OF = _unit_of_each_cell(ROWS)
COLUMN_OF = _unit_of_each_cell(COLUMNS)
BOX_OF = _unit_of_each_cell(BOXES)
UNITS_OF = tuple(zip(ROW_OF, COLUMN_OF, BOX_OF, strict=True))

PEERS = tuple(
    tuple(sorted({peer for unit in UNITS_OF[cell] for peer in unit.cells} - {cell}))
    for cell in CELLS
)
"""The 20 cells that share a unit with each cell."""

_NAMES = tuple(f"R{ROW_OF[cell].number}C{COLUMN_OF[cell].number}" for cell in CELLS)


def cell_name(cell: Cell) -> str:
    """The name that people read, such as ``R3C5``."""
    return _NAMES[cell]


def parse_cell(name: str) -> Cell:
    """The cell that ``R3C5`` or ``r3c5`` names."""
    if not re.fullmatch(r"R[1-9]C[1-9]", tidy := name.strip().upper()):
        raise UnreadableError(f"{name!r} is not a cell; write row and column from 1 to 9, as R3C5")
    return _NAMES.index(tidy)
