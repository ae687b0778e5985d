"""Every change to one given that leaves a broken puzzle with exactly one solution."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple, Self

from ninefold.diagnose.trials import NONE, ONE, SEVERAL, UNKNOWN, Trials
from ninefold.geometry import Cell, Digit
from ninefold.grid import Grid
from ninefold.variant import CLASSIC, Variant


class _Fields(NamedTuple):
    cell: Cell
    digit: Digit
    source: Cell | None = None


class Repair(_Fields):
    """One change that leaves a puzzle with exactly one solution.

    ``cell`` gets ``digit``, or is erased if that is 0. A given that was typed one cell off moves
    there from ``source``.
    """

    cell: Cell
    digit: Digit
    source: Cell | None
    # It names the cells. It is not a field, so that a repair stays a tuple of three.
    _variant = CLASSIC

    @classmethod
    def _on(cls, variant: Variant, cell: Cell, digit: Digit, source: Cell | None = None) -> Self:
        repair = cls(cell, digit, source)
        vars(repair)["_variant"] = variant
        return repair

    def apply(self, puzzle: Grid) -> Grid:
        """The puzzle with this change made."""
        if self.source is not None:
            puzzle = puzzle.with_digit(self.source, 0)
        return puzzle.with_digit(self.cell, self.digit)

    def to_json(self) -> dict[str, Any]:
        """The keys ``cell`` and ``digit``, and ``from`` when a given moves."""
        name = self._variant.cell_name
        moved = {} if self.source is None else {"from": name(self.source)}
        return {"cell": name(self.cell), "digit": self.digit, **moved}

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Repair is immutable")

    def __str__(self) -> str:
        name, digit = self._variant.cell_name, self._variant.symbol(self.digit)
        if self.source is not None:
            return f"move the {digit} from {name(self.source)} to {name(self.cell)}"
        return f"put {digit} in {name(self.cell)}" if self.digit else f"erase {name(self.cell)}"


def corrections(puzzle: Grid, trials: Trials) -> list[Repair]:
    """The repairs that change a given, erase it, or move it to an empty cell next to it."""
    # If erasing a given leaves no solution, the fault lies elsewhere, whatever becomes of it.
    suspects = [cell for cell, left in trials.without_each_given(puzzle).items() if left != NONE]
    tries = [repair for cell in suspects for repair in changes_to(puzzle, cell)]
    left = trials.counts(repair.apply(puzzle) for repair in tries)
    return [repair for repair, count in zip(tries, left, strict=True) if count == ONE]


def changes_to(puzzle: Grid, cell: Cell) -> list[Repair]:
    """Each thing that can be done to a given, but for digits that would plainly clash."""
    variant, given = puzzle.variant, puzzle[cell]
    digits = [digit for digit in (*_fitting(puzzle, cell), 0) if digit != given]
    moves = [to for to in _neighbours(cell, variant.size) if not puzzle[to]]
    return [
        *(Repair._on(variant, cell, digit) for digit in digits),
        *(Repair._on(variant, to, given, cell) for to in moves),
    ]


def additions(puzzle: Grid, trials: Trials) -> tuple[list[Repair], tuple[Cell, ...]]:
    """For a puzzle with several solutions: the givens that settle it, and the open cells."""
    empty = (cell for cell, digit in enumerate(puzzle) if not digit)
    tries = [
        Repair._on(puzzle.variant, at, digit) for at in empty for digit in _fitting(puzzle, at)
    ]
    if puzzle.variant.is_classic:
        left = trials.counts(repair.apply(puzzle) for repair in tries)
    else:
        left = list(_counts_by_learning(puzzle, tries, trials))
    outcomes = list(zip(tries, left, strict=True))
    possible = Counter(repair.cell for repair, count in outcomes if count in (ONE, SEVERAL))
    open_cells = tuple(cell for cell, digits in possible.items() if digits > 1)
    return [repair for repair, count in outcomes if count == ONE], open_cells


def _counts_by_learning(puzzle: Grid, tries: list[Repair], trials: Trials) -> Iterator[int]:
    """A variant's searches are slower, so each solution found answers for all of its digits."""
    known: set[bytes] = set()
    uses: Counter[tuple[Cell, Digit]] = Counter()
    for repair in tries:
        if uses[repair.cell, repair.digit] >= SEVERAL:
            yield SEVERAL
            continue
        found = trials.solutions(repair.apply(puzzle), SEVERAL)
        for solution in set(found or ()) - known:
            known.add(solution)
            uses.update(enumerate(solution))
        yield UNKNOWN if found is None else len(found)


def _fitting(puzzle: Grid, cell: Cell) -> list[Digit]:
    seen = {puzzle[peer] for peer in puzzle.variant.peers[cell]}
    return [digit for digit in puzzle.variant.digits if digit not in seen]


def _neighbours(cell: Cell, size: int) -> Iterator[Cell]:
    """The cells to the left and right, and then those above and below."""
    row, column = divmod(cell, size)
    for down, right in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        if 0 <= row + down < size and 0 <= column + right < size:
            yield cell + down * size + right
