"""Cage totals that plainly cannot be right, and the changes to one total that mend a Killer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ninefold.diagnose.slips import Suggestion
from ninefold.diagnose.trials import NONE, ONE, Trials
from ninefold.geometry import Cell, Unit
from ninefold.grid import Grid
from ninefold.techniques.wording.words import capital
from ninefold.variant import Cage, Variant


class Miscount(NamedTuple):
    """Cages whose totals are wrong on their face."""

    cages: tuple[Cage, ...]
    sentence: str


def miscount(puzzle: Grid) -> Miscount | None:
    """The plainest one: of a cage alone, then with its givens, then of the smallest area."""
    variant, empty = puzzle.variant, bytes(len(puzzle))
    for digits, having in ((empty, ""), (bytes(puzzle), "with its givens, ")):
        for cage in variant.cages:
            if cage.misses_total(digits, variant.size):
                reach = cage.totals_within_reach(digits, variant.size)
                span = f"{reach[0]}" if len(reach) == 1 else f"from {reach[0]} to {reach[-1]}"
                opening = f"No set of digits makes {variant.name_of(cage)}"
                return Miscount((cage,), f"{opening}: {having}its total can only be {span}.")
    for name, cells in _areas(variant):
        cages = tuple(cage for cage in variant.cages if cage.total and cells.issuperset(cage.cells))
        if excess := _excess(variant, cells, cages):
            made = sum(cage.total or 0 for cage in cages)
            sentence = f"{name} must add up to {made - excess}, but the cages there make {made}."
            return Miscount(cages, capital(sentence))
    return None


def new_totals(puzzle: Grid, trials: Trials) -> list[Suggestion]:
    """The changes to one total that leave exactly one solution, the likeliest slip first."""
    variant = puzzle.variant
    with_totals = [cage for cage in variant.cages if cage.total]
    excess = _excess(variant, frozenset(variant.cells), with_totals)
    tries: list[tuple[Cage, int]] = []
    for cage in with_totals:
        reach = cage.totals_within_reach(bytes(puzzle), variant.size)
        if excess is not None:  # The cages tile the board, so only one total can be right.
            tries += [(cage, total) for total in reach if total + excess == cage.total]
        elif trials.counts([_retotalled(puzzle, cage, None)], ONE) != [NONE]:
            tries += [(cage, total) for total in reach if total != cage.total]
    tries.sort(key=lambda change: _figures_changed(change[0].total, change[1]))
    mended = [_retotalled(puzzle, cage, total) for cage, total in tries]
    return [
        Suggestion("total", f"change {variant.name_of(cage)} to {total}", grid)
        for (cage, total), grid, count in zip(tries, mended, trials.counts(mended), strict=True)
        if count == ONE
    ]


def _retotalled(puzzle: Grid, changed: Cage, total: int | None) -> Grid:
    cages = [(cage.cells, total) if cage == changed else cage for cage in puzzle.variant.cages]
    return Grid._of(bytes(puzzle), puzzle.variant.replace(cages=cages))


def _figures_changed(typed: int | None, meant: int) -> int:
    """Figures typed in the wrong order count as one."""
    wrong, right = f"{typed:03}", f"{meant:03}"
    return 1 if sorted(wrong) == sorted(right) else sum(map(str.__ne__, wrong, right))


def _excess(variant: Variant, cells: frozenset[Cell], cages: Sequence[Cage]) -> int | None:
    """How far the totals overshoot an area of whole units; None unless the cages tile it."""
    if sorted(cell for cage in cages for cell in cage.cells) != sorted(cells):
        return None
    return sum(cage.total or 0 for cage in cages) - len(cells) * (variant.size + 1) // 2


def _areas(variant: Variant) -> Iterator[tuple[str, frozenset[Cell]]]:
    """Each unit, each run of lines, and the whole grid, the smallest first."""
    for unit in variant.units:
        yield str(unit), frozenset(unit.cells)
    for length in range(2, variant.size):
        for lines in (variant.rows, variant.columns):
            for start in range(variant.size - length + 1):
                run: Sequence[Unit] = lines[start : start + length]
                name = f"{run[0].kind}s {run[0].number} to {run[-1].number}"
                yield name, frozenset(cell for line in run for cell in line.cells)
    yield "the whole grid", frozenset(variant.cells)
