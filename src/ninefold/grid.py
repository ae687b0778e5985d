"""The grid: digits under some rules, and the ways that a caller can hand one over."""

from collections.abc import Iterable, Iterator, Sized
from itertools import combinations
from math import isqrt
from typing import Any, NamedTuple, Self, TypeAlias

from ninefold.conveniences import convenience
from ninefold.errors import UnreadableError
from ninefold.geometry import Cell, Digit, Unit
from ninefold.variant import CLASSIC, SIZES, Cage, Move, Variant
from ninefold.variant.line import LINE, read_line, spelled, write_line

Puzzle: TypeAlias = "Grid | str | Iterable[Any]"
"""A grid, text in any format, rows of digits, a flat list of digits, or an array."""

Rules: TypeAlias = "Variant | str | Iterable[str] | None"
"""A whole variant, or the names of rules to add to those that a puzzle brings."""

_NOT_A_CELL = 255
_FROM_TEXT = bytes(
    int(chr(byte)) if byte in b"0123456789" else 0 if byte == ord(".") else _NOT_A_CELL
    for byte in range(256)
)


class Clash(NamedTuple):
    """Two peers that hold the same digit, and the rule that forbids it."""

    first: Cell
    second: Cell
    digit: Digit
    unit: Unit | Cage | Move
    variant: Variant = CLASSIC

    def __str__(self) -> str:
        first, second = map(self.variant.cell_name, (self.first, self.second))
        rule = self.variant.name_of(self.unit)
        where = f", {rule} apart" if isinstance(self.unit, Move) else f" in {rule}"
        return f"{first} and {second} both hold {self.variant.symbol(self.digit)}{where}"


class Grid:
    """An immutable grid and its rules, with 0 in its empty cells. It may break those rules.

    Index it by cell, from 0 and row by row. ``str`` gives the line that holds the whole puzzle:
    81 characters for a classic one. ``variant`` is a ``Variant``, or names rules to add.

    >>> grid = Grid("53..7...." + "." * 72)
    >>> grid[1], grid.rows[0]
    (3, [5, 3, 0, 0, 7, 0, 0, 0, 0])
    >>> print(Grid([[1, 0, 0, 0]] + [[0] * 4] * 3, "diagonal"))
    ninefold1:4:diagonal:1.../..../..../....
    """

    __slots__ = ("_digits", "_variant")
    _digits: bytes
    _variant: Variant

    def __init__(self, puzzle: Puzzle, variant: Rules = None) -> None:
        if isinstance(puzzle, bytes) and max(puzzle, default=0) >= ord(" "):
            puzzle = puzzle.decode("utf-8-sig", errors="replace")
        if isinstance(puzzle, Grid):
            self._variant, self._digits = puzzle._variant, puzzle._digits
        elif isinstance(puzzle, str):
            self._variant, self._digits = _of_text(puzzle)
        else:
            self._variant, self._digits = _of_collection(puzzle)
        if variant is not None:
            self._variant = under(self._variant, variant)

    @classmethod
    def _of(cls, digits: bytes, variant: Variant = CLASSIC) -> Self:
        """Wrap a byte for each cell, which the package made itself and so trusts."""
        grid = object.__new__(cls)
        grid._digits = digits
        grid._variant = variant
        return grid

    def _with(self, digits: bytes) -> "Grid":
        """Other digits under the same rules."""
        return Grid._of(digits, self._variant)

    def _under(self, rules: Rules) -> "Grid":
        """The same puzzle under the rules that a caller adds."""
        return Grid(self, rules) if rules else self

    def _listed(self) -> tuple[int, ...] | None:
        """For each cell, a mask of the digits that the input allows there, if it lists any."""
        return None

    @property
    def variant(self) -> Variant:
        """The rules."""
        return self._variant

    @property
    def digits(self) -> str:
        """The cells without the rules: a character for each, and a dot for an empty one."""
        return spelled(self._variant, self._digits)

    @property
    def rows(self) -> list[list[Digit]]:
        """The grid as a new list of lists."""
        return [[self._digits[cell] for cell in row.cells] for row in self._variant.rows]

    @property
    def filled(self) -> tuple[Cell, ...]:
        """The cells that hold a digit."""
        return tuple(cell for cell, digit in enumerate(self._digits) if digit)

    def with_digit(self, cell: Cell, digit: Digit) -> "Grid":
        """A copy with ``digit`` in ``cell``; 0 empties the cell."""
        size = self._variant.size
        if cell not in self._variant.cells or not 0 <= digit <= size:
            raise ValueError(
                f"cells run from 0 to {len(self) - 1} and digits from 0 to {size}, "
                f"not {cell}, {digit}"
            )
        return self._with(self._digits[:cell] + bytes([digit]) + self._digits[cell + 1 :])

    def clashes(self) -> tuple[Clash, ...]:
        """Each pair of peers with the same digit, once, under the first rule that joins them."""
        digits = self._digits
        found: dict[tuple[Cell, Cell], Clash] = {}
        for rule, cells in self._variant.groups:
            for first, second in combinations([cell for cell in cells if digits[cell]], 2):
                if digits[first] == digits[second]:
                    clash = Clash(first, second, digits[first], rule, self._variant)
                    found.setdefault((first, second), clash)
        return tuple(found[pair] for pair in sorted(found))

    def __getitem__(self, cell: Cell) -> Digit:
        return self._digits[cell]

    def __iter__(self) -> Iterator[Digit]:
        return iter(self._digits)

    def __len__(self) -> int:
        return len(self._digits)

    def __bytes__(self) -> bytes:
        return self._digits

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return self._digits == other._digits and self._variant == other._variant

    def __hash__(self) -> int:
        return hash((self._digits, self._variant))

    def __str__(self) -> str:
        if self._variant is CLASSIC or self._variant == CLASSIC:
            return self.digits
        return write_line(self._variant, self._digits)

    def __repr__(self) -> str:
        return f"Grid('{self}')"

    def _repr_svg_(self) -> str:
        picture: str = convenience("grid_svg")(self)
        return picture


def under(own: Variant, rules: Rules) -> Variant:
    """The rules of a puzzle that brought ``own``, once a caller has added ``rules``."""
    if not isinstance(rules, Variant):
        return own.with_rules(rules) if rules else own
    if own.size != rules.size:
        raise UnreadableError(f"the puzzle's side is {own.size}, and the variant's {rules.size}")
    if own not in (rules, Variant(own.size, symbols=own.symbols)):
        raise UnreadableError(f"the puzzle has rules of its own: {own}")
    return rules


def as_read(puzzle: Puzzle, variant: Rules = None) -> Grid:
    """As ``Grid``, but a record, given or read from text, keeps what came with its givens."""
    if isinstance(puzzle, bytes) and max(puzzle, default=0) >= ord(" "):
        puzzle = puzzle.decode("utf-8-sig", errors="replace")
    if isinstance(puzzle, str) and len(puzzle) != len(CLASSIC.cells) and not LINE.fullmatch(puzzle):
        puzzle = convenience("read_one")(puzzle)
    return puzzle._under(variant) if isinstance(puzzle, Grid) else Grid(puzzle, variant)


def classic_only(grid: Grid, what: str) -> Grid:
    """The grid, unless it has rules that ``what``, such as "a score", is not defined for."""
    if not grid.variant.is_classic:
        raise UnreadableError(f"{what} needs a classic 9x9 puzzle, and this is {grid.variant}")
    return grid


def _of_text(text: str) -> tuple[Variant, bytes]:
    if len(text) == len(CLASSIC.cells) and text.isascii():
        digits = text.encode().translate(_FROM_TEXT)
        if _NOT_A_CELL not in digits:
            return CLASSIC, digits
    if LINE.fullmatch(text):
        return read_line(text)
    grid: Grid = convenience("read_one")(text)
    return grid.variant, bytes(grid)


def _of_collection(puzzle: Any) -> tuple[Variant, bytes]:
    if hasattr(puzzle, "__array__"):
        # A masked array lists None for each hidden value, and ``__array__`` would uncover them.
        is_masked = hasattr(puzzle, "fill_value") and hasattr(puzzle, "tolist")
        puzzle = (puzzle if is_masked else puzzle.__array__()).tolist()
    if not isinstance(puzzle, Iterable) or not isinstance(puzzle, Sized):
        kind = type(puzzle).__name__
        advice = "; read() gives the puzzles of a file" if hasattr(puzzle, "__fspath__") else ""
        raise UnreadableError(f"a puzzle is a Grid, text, rows or an array, not {kind}{advice}")
    if isinstance(puzzle, dict | set | frozenset):
        raise UnreadableError(f"a {type(puzzle).__name__} does not give cells in order")
    values = list(puzzle)
    if len(values) == CLASSIC.size or _is_square(values):
        size = len(values)
        values = [each for number, row in enumerate(values, 1) for each in _row(row, number, size)]
    size = isqrt(len(values))
    if size not in SIZES or size * size != len(values):
        raise UnreadableError(f"a grid has 9 rows or 81 cells, but this has {len(values)}")
    variant = CLASSIC if size == CLASSIC.size else Variant(size)
    return variant, bytes(_digit(value, cell, variant) for cell, value in enumerate(values))


def _is_square(rows: list[Any]) -> bool:
    return len(rows) in SIZES and isinstance(rows[0], Sized) and len(rows[0]) == len(rows)


def _row(row: Any, number: int, size: int) -> Iterable[Any]:
    if not isinstance(row, Iterable) or not isinstance(row, Sized) or isinstance(row, dict | set):
        raise UnreadableError(f"row {number} is not a list of cells")
    if len(row) != size:
        raise UnreadableError(f"row {number} has {len(row)} cells")
    return row


def is_missing(value: Any) -> bool:
    """None, NaN, and what pandas and NumPy have for a table's empty cell."""
    if value is None or type(value).__name__ in ("NAType", "MaskedConstant"):
        return True
    return hasattr(value, "is_integer") and bool(value != value)


def _digit(value: Any, cell: Cell, variant: Variant) -> Digit:
    if is_missing(value):
        return 0
    allowed = range(variant.size + 1)
    if isinstance(value, str):
        text = value.strip()
        if text in ("", "."):
            return 0
        if text in map(str, allowed):
            return int(text)
        if text in list(variant.symbols):
            return variant.symbols.index(text) + 1
    elif not isinstance(value, bool | Sized) and hasattr(value, "__int__") and value in allowed:
        return int(value)
    name = variant.cell_name(cell)
    raise UnreadableError(f"{name} holds {value!r:.40}; a cell holds 1 to {variant.size}, or 0")
