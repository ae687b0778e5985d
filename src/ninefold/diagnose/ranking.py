"""Which repair most likely gives back the puzzle that was meant."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ninefold.diagnose.diagnosis import Repair
from ninefold.diagnose.trials import redundant_givens
from ninefold.geometry import CELLS, ROWS, Cell
from ninefold.grid import Grid

# A pattern with this many givens out of place is taken not to have the symmetry at all.
_NO_SYMMETRY = 4
# Digits that look alike in print or handwriting, or sit one above the other on a keypad.
_CONFUSED = ("17", "27", "38", "49", "56", "68", "69", "89", "14", "25", "36", "47", "58")


def _images(move: Callable[[int, int], tuple[int, int]]) -> tuple[Cell, ...]:
    places = (move(*divmod(cell, 9)) for cell in CELLS)
    return tuple(ROWS[row].cells[column] for row, column in places)


# A pattern that survives a quarter turn survives a half turn too, so that needs no entry.
_SYMMETRIES = (
    _images(lambda row, column: (8 - row, 8 - column)),
    _images(lambda row, column: (row, 8 - column)),
    _images(lambda row, column: (8 - row, column)),
    _images(lambda row, column: (column, row)),
    _images(lambda row, column: (8 - column, 8 - row)),
)


class _Doubt(NamedTuple):
    """What speaks against a repair, the weightiest first. Less is likelier."""

    asymmetry: list[int]
    erases: bool
    """Inventing a given is a rarer slip than misreading or misplacing one."""
    has_spare_givens: bool
    """Setters often make minimal puzzles, and chance seldom does."""
    changes_digit: bool
    """A given has fewer ways to move than to change, so a move that works is less often luck."""
    spare_givens: int
    digits_unlike: bool

    @property
    def untidiness(self) -> tuple[list[int], bool, bool]:
        return self.asymmetry, self.erases, self.has_spare_givens


def likeliest_first(puzzle: Grid, repairs: Sequence[Repair]) -> tuple[Repair, ...]:
    """The repairs in order of likelihood; equals stay in the order given."""
    return tuple(sorted(repairs, key=lambda repair: _doubt(puzzle, repair)))


def better_than_adding(
    puzzle: Grid, corrections: Sequence[Repair], additions: Sequence[Repair]
) -> Repair | None:
    """The likeliest correction, if it makes a tidier puzzle than the first of the additions."""
    contenders = [*additions[:1], *likeliest_first(puzzle, corrections)[:1]]
    best = min(contenders, key=lambda repair: _doubt(puzzle, repair).untidiness, default=None)
    return None if best in additions else best


def _doubt(puzzle: Grid, repair: Repair) -> _Doubt:
    mended = repair.apply(puzzle)
    spare = len(redundant_givens(mended))
    low, high = sorted((puzzle[repair.cell], repair.digit))
    return _Doubt(
        asymmetry=_asymmetry(set(mended.filled)),
        erases=not repair.digit,
        has_spare_givens=spare > 0,
        changes_digit=repair.source is None,
        spare_givens=spare,
        digits_unlike=low > 0 and high - low > 1 and f"{low}{high}" not in _CONFUSED,
    )


def _asymmetry(pattern: set[Cell]) -> list[int]:
    """For each symmetry, the best first, how many givens have an empty cell for their image."""
    return sorted(
        min(sum(image[cell] not in pattern for cell in pattern), _NO_SYMMETRY)
        for image in _SYMMETRIES
    )
