"""Other forms of a puzzle: the canonical one, a shuffled one, and a minimal one."""

from functools import lru_cache
from random import Random

from ninefold.collection.pencil_marks import givens_only
from ninefold.generator.draws import derived, shuffled
from ninefold.generator.recipe import seed_number
from ninefold.grid import Grid, Puzzle, Rules, as_read, classic_only
from ninefold.kernel import setting as kernel
from ninefold.search import count_solutions, solve
from ninefold.shuffle import Shuffle


def transform(
    puzzle: Puzzle,
    *,
    canonical: bool = False,
    shuffle: bool = False,
    minimise: bool = False,
    seed: int | str | None = None,
    variant: Rules = None,
) -> Grid:
    """The puzzle in another form. Only ``minimise`` takes variants, and it may go with another.

    ``canonical`` gives the least line over all of Sudoku's symmetries, so twins get the same one.
    ``shuffle`` applies a symmetry that ``seed`` picks, or a random one. ``minimise`` takes givens
    away, in an order that ``seed`` may change, until no more can go.

    >>> transform("5.3" + "." * 78, canonical=True).digits[-9:]
    '.......12'
    """
    check_forms(canonical, shuffle, minimise, seed)
    number = seed_number(seed) if shuffle or seed is not None else 0
    return transformed(as_read(puzzle, variant), 1, canonical, shuffle, minimise, number)


def check_forms(canonical: bool, shuffle: bool, minimise: bool, seed: int | str | None) -> None:
    if not (canonical or shuffle or minimise):
        raise ValueError("choose a form: canonical, shuffle or minimise")
    if canonical and shuffle:
        raise ValueError("choose canonical or shuffle, not both")
    if seed is not None and not (shuffle or minimise):
        raise ValueError("the canonical form takes no seed")


def transformed(
    grid: Grid, line: int, canonical: bool, shuffle: bool, minimise: bool, seed: int
) -> Grid:
    """The shuffle depends on the ``line``, so that copies of one puzzle each get their own."""
    givens_only(grid, "a transformation")
    if minimise:
        grid = _minimal(grid, seed)
    if shuffle:
        symmetry = Shuffle.drawn(Random(derived(seed, line, grid.digits)))
        grid = grid._with(bytes(symmetry.of_grid(classic_only(grid, "a shuffle"))))
    return Grid._of(canonical_form(grid)) if canonical else grid


def canonical_form(grid: Grid) -> bytes:
    """The digits of the least grid that a symmetry makes of this one."""
    return kernel.canonical(bytes(classic_only(grid, "a canonical form")))


def _minimal(grid: Grid, seed: int) -> Grid:
    solve(grid, unique=True)
    order = _order(len(grid), seed)
    if grid.variant.is_classic:
        return grid._with(kernel.minimise(bytes(grid), order))
    for cell in order:
        if grid[cell] and count_solutions(fewer := grid.with_digit(cell, 0), 2) == 1:
            grid = fewer
    return grid


@lru_cache(maxsize=16)
def _order(cells: int, seed: int) -> bytes:
    """Row order would leave most of the givens at the bottom."""
    return bytes(shuffled(range(cells), seed))
