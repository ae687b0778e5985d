from itertools import permutations, product
from random import Random

import numpy as np
import pytest

from ninefold import Grid, count, generate, solve, transform
from tests.cli.running import run
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS

THREES = list(permutations(range(3)))
ORDERS = np.array(
    [
        [3 * band + line for band, lines in zip(bands, within, strict=True) for line in lines]
        for bands in THREES
        for within in product(THREES, repeat=3)
    ]
)
MOST_SYMMETRIC = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"


def least_by_brute_force(grid):
    """Keep, a cell at a time, every pair of orders of rows and columns that is least so far."""
    square = np.array(Grid(grid).rows, np.uint8)
    lines = np.concatenate([square, square.T])
    rows = np.concatenate([ORDERS, ORDERS + 9])
    starts = np.array(list(product(range(18), range(len(ORDERS)))))
    first_lines, columns = starts.T
    which_rows, labels, least = None, np.zeros((len(starts), 10), np.uint8), []
    for row, place in product(range(9), repeat=2):
        if (row, place) == (1, 0):  # Only now does the order of the later rows matter.
            kept, which_rows = np.nonzero(first_lines[:, None] == rows[:, 0])
            columns, labels = columns[kept], labels[kept]
        line = first_lines if row == 0 else rows[which_rows, row]
        digits, each = lines[line, ORDERS[columns, place]], np.arange(len(columns))
        is_new = (digits > 0) & (labels[each, digits] == 0)
        labels[each[is_new], digits[is_new]] = max(least, default=0) + 1
        least.append(int(labels[each, digits].min()))
        kept = labels[each, digits] == least[-1]
        columns, labels = columns[kept], labels[kept]
        if row:
            which_rows = which_rows[kept]
        else:
            first_lines = first_lines[kept]
    return Grid(least)


def thinned(grid, givens, seed):
    cells = Random(seed).sample(range(81), givens)
    return Grid([digit * (cell in cells) for cell, digit in enumerate(Grid(grid))])


def scribbled(givens, seed):
    rng = Random(seed)
    return thinned([rng.randint(1, 3) for _ in range(81)], givens, seed)


@pytest.mark.parametrize(
    "grid",
    [
        *(thinned(CLASSIC_SOLVED, givens, givens) for givens in (6, 12, 17, 25, 40, 60, 78, 80)),
        *(scribbled(givens, givens) for givens in (10, 30, 81)),
        Grid(CLASSIC_SOLVED),
    ],
    ids=str,
)
def test_the_canonical_form_is_the_least_over_all_symmetries(grid):
    assert transform(grid, canonical=True) == least_by_brute_force(grid)


@pytest.mark.parametrize("givens", [0, 1, 2, 3, 5, 9, 20, 45, 72, 80, 81])
def test_twins_have_one_canonical_form(givens):
    for seed in range(20):
        grid = thinned(solve(generate(seed=seed)) if seed % 4 else MOST_SYMMETRIC, givens, seed)
        twin = transform(grid, shuffle=True, seed=seed)
        assert transform(twin, canonical=True) == transform(grid, canonical=True)


@pytest.mark.parametrize(
    "puzzle", [CLASSIC, CLASSIC_SOLVED, generate(size=6, variant="diagonal", seed=1)]
)
def test_a_minimal_puzzle_keeps_its_solution_and_has_no_given_to_spare(puzzle):
    minimal = transform(puzzle, minimise=True)
    assert solve(minimal, unique=True) == solve(puzzle)
    assert all(Grid(puzzle)[cell] for cell in minimal.filled)
    assert all(count(minimal.with_digit(cell, 0), 2) == 2 for cell in minimal.filled)


def test_a_seed_fixes_the_shuffle_and_each_copy_gets_its_own():
    lines = run("transform", "--shuffle", "--seed", "a", stdin=f"{CLASSIC}\n" * 3).lines
    assert (
        lines[0]
        == str(transform(CLASSIC, shuffle=True, seed="a"))
        == "..7...95....416..8.....93.4.94...7..7..864...8.2..3...1..29...63....5..79....7..2"
    )
    assert len({CLASSIC, *lines}) == 4


def test_what_cannot_be_transformed_keeps_its_line():
    ran = run("transform", "--minimise", THREE_SOLUTIONS, CLASSIC)
    assert (ran.status, ran.lines[0], len(ran.lines)) == (1, "several solutions", 2)
    for form in ("--canonical", "--shuffle"):
        ran = run("transform", form, CLASSIC, "--variant", "diagonal")
        assert (ran.status, ran.lines) == (2, ["unreadable"])
        assert "needs a classic 9x9 puzzle, and this is 9x9 diagonal" in ran.stderr


@pytest.mark.parametrize("options", [[], ["--canonical", "--shuffle"], ["--canonical", "--seed=1"]])
def test_forms_that_make_no_sense_are_refused(options):
    assert run("transform", CLASSIC, *options).status == 2
