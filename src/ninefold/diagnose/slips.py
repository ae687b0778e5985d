"""Slips that one change to a given cannot undo: a skip, a swap, a total, or two slips at once."""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice, product
from typing import Any, Literal, NamedTuple, TypeAlias

from ninefold.diagnose.repairs import Repair, changes_to
from ninefold.diagnose.trials import NONE, ONE, Trials
from ninefold.geometry import Cell
from ninefold.grid import Grid

Slip: TypeAlias = Literal["add", "erase", "change", "move", "shift", "swap", "total", "two"]

_MOST_PAIRS_OF_CHANGES = 6_000


class Suggestion(NamedTuple):
    """A puzzle with one solution that may have been meant, and the way to it in words."""

    kind: Slip
    text: str
    puzzle: Grid

    @classmethod
    def of(cls, repair: Repair, puzzle: Grid) -> "Suggestion":
        kind: Slip = "change" if puzzle[repair.cell] else "add"
        if repair.source is not None or not repair.digit:
            kind = "move" if repair.digit else "erase"
        return cls(kind, str(repair), repair.apply(puzzle))

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "text": self.text, "puzzle": str(self.puzzle)}

    def __str__(self) -> str:
        return self.text


def shifted_runs(puzzle: Grid, trials: Trials) -> list[Suggestion]:
    """A missed or extra skip moves every given by one cell, until the typist finds their place."""
    return _proper(_shifts(puzzle), trials)


def swaps(puzzle: Grid, trials: Trials) -> list[Suggestion]:
    """Two givens in each other's places: any two if the puzzle is classic, and else near ones."""
    name = puzzle.variant.cell_name
    pairs = combinations(puzzle.filled, 2)
    tries = (
        Suggestion(
            "swap",
            f"swap {name(first)} and {name(second)}",
            puzzle.with_digit(first, puzzle[second]).with_digit(second, puzzle[first]),
        )
        for first, second in pairs
        if puzzle[first] != puzzle[second]
        and (puzzle.variant.is_classic or are_near(puzzle, first, second))
    )
    return _proper(tries, trials)


def are_near(puzzle: Grid, first: Cell, second: Cell) -> bool:
    """Whether two givens are typed one after the other, or stand one above the other."""
    return not any(bytes(puzzle)[first + 1 : second]) or second - first == puzzle.variant.size


def two_slips(puzzle: Grid, core: Grid, trials: Trials) -> list[Suggestion]:
    """Changes to two givens, as far as a bounded search finds them. One lies in the core."""
    pairs = sorted(
        {
            tuple(sorted((one, other)))
            for one in core.filled
            for other in puzzle.filled
            if one != other
        }
    )
    left = trials.counts(puzzle.with_digit(one, 0).with_digit(other, 0) for one, other in pairs)
    suspects = [pair for pair, count in zip(pairs, left, strict=True) if count != NONE]
    tries = (each for one, other in suspects for each in _changes_to_both(puzzle, one, other))
    return _proper(islice(tries, _MOST_PAIRS_OF_CHANGES), trials)


def _changes_to_both(puzzle: Grid, one: Cell, other: Cell) -> Iterator[Suggestion]:
    firsts = changes_to(puzzle.with_digit(other, 0), one)
    seconds = changes_to(puzzle.with_digit(one, 0), other)
    for first, second in product(firsts, seconds):
        if (
            first.digit
            and second.digit
            and not {first.cell} & {second.cell, other}
            and second.cell != one
        ):
            yield Suggestion("two", f"{first} and {second}", second.apply(first.apply(puzzle)))


def _shifts(puzzle: Grid) -> Iterator[Suggestion]:
    digits, variant = bytes(puzzle), puzzle.variant
    last = len(digits) - 1
    for first, final in combinations(puzzle.filled, 2):
        before, run, after = digits[:first], digits[first : final + 1], digits[final + 1 :]
        givens = f"move the givens from {variant.cell_name(first)} to {variant.cell_name(final)}"
        if after.startswith(b"\0"):
            text = f"{givens} on by one cell, for a missed skip"
            yield Suggestion("shift", text, puzzle._with(before + b"\0" + run + after[1:]))
        if before.endswith(b"\0"):
            text = f"{givens} back by one cell, for an extra skip"
            moved = puzzle._with(before[:-1] + run + b"\0" + after)
            yield Suggestion("shift", text, moved)
            if not any(after):  # The extra skip may have pushed the last given off the board.
                for lost in (Repair._on(variant, last, digit) for digit in variant.digits):
                    yield Suggestion("shift", f"{text}, and {lost}", lost.apply(moved))


def _proper(tries: Iterable[Suggestion], trials: Trials) -> list[Suggestion]:
    listed = list(tries)
    left = trials.counts(each.puzzle for each in listed)
    return [each for each, count in zip(listed, left, strict=True) if count == ONE]
