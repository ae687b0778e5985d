"""Which suggestion most likely gives back the puzzle that was meant."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ninefold.diagnose.slips import Slip, Suggestion, are_near
from ninefold.diagnose.trials import ONE, Trials
from ninefold.geometry import Cell, Digit
from ninefold.grid import Grid

# A pattern with this many givens out of place is taken not to have the symmetry at all.
_NO_SYMMETRY = 4
# Digits that look alike in print or handwriting, or sit one above the other on a keypad.
_CONFUSED = ("17", "27", "38", "49", "56", "68", "69", "89", "14", "25", "36", "47", "58")
# A slip that can happen in few ways is less often right by luck.
_DOUBT_OF: dict[Slip, int] = {
    "total": 0, "shift": 0, "move": 0, "add": 1, "change": 2, "swap": 2, "erase": 3, "two": 3
}  # fmt: skip
# Counting spare givens takes a search for each, so only so many suggestions have theirs counted.
_WEIGHED_CLASSIC, _WEIGHED_VARIANT = 150, 8


class _Doubt(NamedTuple):
    """What speaks against a suggestion, the weightiest first. Less is likelier."""

    asymmetry: list[int]
    is_rare: bool
    has_spare_givens: bool
    """Setters often make minimal puzzles, symmetry allowing, and chance seldom does."""
    kind: int
    spare_givens: int
    digits_unlike: bool


def likeliest_first(puzzle: Grid, suggestions: Sequence[Suggestion]) -> list[Suggestion]:
    """The suggestions in order of likelihood; equals stay in the order given."""
    roughly = sorted(suggestions, key=lambda each: _doubt(puzzle, each, None))
    weighed = _WEIGHED_CLASSIC if puzzle.variant.is_classic else _WEIGHED_VARIANT
    trials = Trials()
    ranked = sorted(roughly[:weighed], key=lambda each: _doubt(puzzle, each, trials))
    # A typo is the commoner slip, so a swap leads only if no typo is among the first few.
    if ranked and ranked[0].kind == "swap":
        ranked[:3] = sorted(ranked[:3], key=lambda each: each.kind != "change")
    return ranked + roughly[weighed:]


def _doubt(puzzle: Grid, suggestion: Suggestion, trials: Trials | None) -> _Doubt:
    mended = suggestion.puzzle
    pattern = set(mended.filled)
    misfits = [
        (min(sum(image[cell] not in pattern for cell in pattern), _NO_SYMMETRY), image)
        for image in _symmetries(mended.variant.size)
    ]
    kept = next((image for misfit, image in misfits if not misfit), mended.variant.cells)
    changed = [cell for cell in puzzle.filled if puzzle[cell] != mended[cell]]
    spare = _count_spare(mended, kept, trials) if trials else 0
    return _Doubt(
        asymmetry=sorted(misfit for misfit, _ in misfits),
        is_rare=suggestion.kind in ("erase", "two")
        or (suggestion.kind == "swap" and not are_near(puzzle, *changed)),
        has_spare_givens=spare > 0,
        kind=_DOUBT_OF[suggestion.kind],
        spare_givens=spare,
        digits_unlike=suggestion.kind == "change"
        and not _look_alike(puzzle[changed[0]], mended[changed[0]]),
    )


def _count_spare(puzzle: Grid, image: Sequence[Cell], trials: Trials) -> int:
    """The givens that could go, each with its image under a symmetry."""
    leaders = (cell for cell in puzzle.filled if cell <= image[cell])
    fewer = (puzzle.with_digit(cell, 0).with_digit(image[cell], 0) for cell in leaders)
    return trials.counts(fewer).count(ONE)


def _look_alike(one: Digit, other: Digit) -> bool:
    low, high = sorted((one, other))
    return high - low == 1 or f"{low}{high}" in _CONFUSED


@cache
def _symmetries(size: int) -> list[tuple[Cell, ...]]:
    """Each cell's image under a half turn, each mirror and each diagonal.

    A pattern that survives a quarter turn survives a half turn too, so that needs no entry.
    """
    last = size - 1
    images = [
        [(last - r, last - c), (r, last - c), (last - r, c), (c, r), (last - c, last - r)]
        for r in range(size)
        for c in range(size)
    ]
    return [
        tuple(row * size + column for row, column in each) for each in zip(*images, strict=True)
    ]
