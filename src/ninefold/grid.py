"""The grid: 81 digits, and the ways that a caller can hand one over."""

from collections.abc import Iterable, Iterator, Sized
from itertools import combinations
from typing import Any, NamedTuple, Self, TypeAlias

from ninefold.errors import UnreadableError
from ninefold.geometry import CELLS, ROWS, UNITS, Cell, Digit, Unit, cell_name

Puzzle: TypeAlias = "Grid | str | Iterable[Any]"
"""A grid, text in any format, nine rows of nine digits, 81 digits, or an array."""

_NOT_A_CELL = 255
_FROM_TEXT = bytes(
    int(chr(byte)) if byte in b"0123456789" else 0 if byte == ord(".") else _NOT_A_CELL
    for byte in range(256)
)
_TO_TEXT = bytes.maketrans(bytes(range(10)), b".123456789")


class Clash(NamedTuple):
    """Two cells of one unit that hold the same digit."""

    first: Cell
    second: Cell
    digit: Digit
    unit: Unit

    def __str__(self) -> str:
        first, second = cell_name(self.first), cell_name(self.second)
        return f"{first} and {second} both hold {self.digit} in {self.unit}"


class Grid:
    """An immutable 9x9 grid, with 0 in its empty cells. It may break the rules.

    Index it by cell, 0 to 80 row by row. ``str`` gives the 81-character line.

    >>> grid = Grid("53..7...." + "." * 72)
    >>> grid[1], grid.rows[0]
    (3, [5, 3, 0, 0, 7, 0, 0, 0, 0])
    """

    __slots__ = ("_digits",)
    _digits: bytes

    def __init__(self, puzzle: Puzzle) -> None:
        if isinstance(puzzle, Grid):
            self._digits = puzzle._digits
        elif isinstance(puzzle, str):
            self._digits = _digits_of_text(puzzle)
        elif isinstance(puzzle, bytes) and max(puzzle, default=0) >= ord(" "):
            self._digits = _digits_of_text(puzzle.decode("utf-8-sig", errors="replace"))
        else:
            self._digits = _digits_of_collection(puzzle)

    @classmethod
    def _of(cls, digits: bytes) -> Self:
        """Wrap 81 bytes, each 0 to 9, that the package made itself and so trusts."""
        grid = object.__new__(cls)
        grid._digits = digits
        return grid

    @property
    def rows(self) -> list[list[Digit]]:
        """The grid as a new 9x9 list of lists."""
        return [[self._digits[cell] for cell in row.cells] for row in ROWS]

    @property
    def filled(self) -> tuple[Cell, ...]:
        """The cells that hold a digit."""
        return tuple(cell for cell in CELLS if self._digits[cell])

    def with_digit(self, cell: Cell, digit: Digit) -> "Grid":
        """A copy with ``digit`` in ``cell``; 0 empties the cell."""
        if cell not in CELLS or not 0 <= digit <= 9:
            raise ValueError(f"cells run from 0 to 80 and digits from 0 to 9, not {cell}, {digit}")
        return Grid._of(self._digits[:cell] + bytes([digit]) + self._digits[cell + 1 :])

    def clashes(self) -> tuple[Clash, ...]:
        """Each pair of cells that breaks a rule, once, under the first unit that they share."""
        found: dict[tuple[Cell, Cell], Clash] = {}
        for unit in UNITS:
            for first, second in combinations([cell for cell in unit.cells if self[cell]], 2):
                if self[first] == self[second]:
                    found.setdefault((first, second), Clash(first, second, self[first], unit))
        return tuple(found[pair] for pair in sorted(found))

    def __getitem__(self, cell: Cell) -> Digit:
        return self._digits[cell]

    def __iter__(self) -> Iterator[Digit]:
        return iter(self._digits)

    def __len__(self) -> int:
        return len(CELLS)

    def __bytes__(self) -> bytes:
        return self._digits

    def __eq__(self, other: object) -> bool:
        return self._digits == other._digits if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._digits)

    def __str__(self) -> str:
        return self._digits.translate(_TO_TEXT).decode()

    def __repr__(self) -> str:
        return f"Grid('{self}')"

    def _repr_svg_(self) -> str:
        from ninefold.render.figures import grid_svg

        return grid_svg(self)


def _digits_of_text(text: str) -> bytes:
    if len(text) == len(CELLS) and text.isascii():
        digits = text.encode().translate(_FROM_TEXT)
        if _NOT_A_CELL not in digits:
            return digits
    # This import runs upwards, so that ``Grid(text)`` takes every format.
    from ninefold.formats import read_one

    return bytes(read_one(text))


def _digits_of_collection(puzzle: Any) -> bytes:
    if hasattr(puzzle, "__array__"):
        puzzle = puzzle.__array__().tolist()
    if not isinstance(puzzle, Iterable) or not isinstance(puzzle, Sized):
        raise UnreadableError(
            f"a puzzle is a Grid, text, nine rows of nine or an array, not {type(puzzle).__name__}"
        )
    if isinstance(puzzle, dict | set | frozenset):
        raise UnreadableError(f"a {type(puzzle).__name__} does not give cells in order")
    if len(puzzle) == len(CELLS):
        values = list(puzzle)
    elif len(puzzle) == len(ROWS):
        values = [value for number, row in enumerate(puzzle, 1) for value in _row(row, number)]
    else:
        raise UnreadableError(f"a grid has 9 rows or 81 cells, but this has {len(puzzle)}")
    return bytes(_digit(value, cell) for cell, value in enumerate(values))


def _row(row: Any, number: int) -> Iterable[Any]:
    if not isinstance(row, Iterable) or not isinstance(row, Sized) or isinstance(row, dict | set):
        raise UnreadableError(f"row {number} is not a list of cells")
    if len(row) != 9:
        raise UnreadableError(f"row {number} has {len(row)} cells")
    return row


def _digit(value: Any, cell: Cell) -> Digit:
    if value is None or (isinstance(value, float) and value != value):  # NaN: a table's empty cell
        return 0
    if isinstance(value, str):
        if value.strip() in ("", "."):
            return 0
        if value.strip() in list("0123456789"):
            return int(value)
    elif not isinstance(value, bool | Sized) and hasattr(value, "__int__") and value in range(10):
        return int(value)
    raise UnreadableError(f"{cell_name(cell)} holds {value!r:.40}; a cell holds 1 to 9, or 0")
