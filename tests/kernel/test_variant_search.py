import csv
import json
import random
from itertools import islice
from math import isqrt

import pytest

import ninefold
from ninefold import Grid, Variant, backtrack, search
from ninefold.kernel.variant_search import Search
from tests.variant.inventing import random_puzzle


def empty(variant):
    return Grid([0] * len(variant.cells), variant)


def test_it_agrees_with_the_plain_backtracker_on_random_variants():
    rng = random.Random(2)
    statuses = set()
    for _ in range(200):
        grid = random_puzzle(rng)
        if len(grid.filled) < 2 and grid.variant.size > 5:
            continue  # The backtracker would take minutes to show that these rules allow no grid.
        expected = list(islice(backtrack.solutions(grid), 300))
        assert list(ninefold.solutions(grid, 300)) == expected, grid
        assert ninefold.count(grid, 300) == len(expected), grid
        status, solution = search.attempt(grid)
        assert solution == next(iter(expected), None), grid
        statuses.add(status)
    assert len(statuses) == 4


def test_it_agrees_with_the_classic_search_on_sparse_grids():
    rng = random.Random(3)
    for seed in range(30):
        grid = ninefold.generate("expert", seed=seed)
        for cell in rng.sample(grid.filled, seed % 4):
            grid = grid.with_digit(cell, 0)
        assert search.count_solutions(grid, 5000, [511] * 81) == ninefold.count(grid, 5000)
        assert search.attempt(grid, [511] * 81) == search.attempt(grid)


@pytest.mark.parametrize(
    ("variant", "total"),
    [(Variant(4), 288), (Variant(4, "diagonal"), 48), (Variant(5), 161_280)],
)
def test_it_counts_the_known_numbers_of_full_grids(variant, total):
    assert ninefold.count(empty(variant), None) == total


def test_solutions_keep_within_the_candidates():
    within = [0b0011, 0b0011] + [0b1111] * 13 + [0b1000]
    found = list(search.list_solutions(empty(Variant(4)), within))
    every = ninefold.solutions(empty(Variant(4)))
    assert found == [grid for grid in every if grid[0] + grid[1] == 3 and grid[15] == 4] != []


@pytest.mark.parametrize("variant", [Variant(4, "anti-king"), Variant(6, "anti-knight,diagonal")])
def test_rules_that_allow_no_grid_are_said_to(variant):
    with pytest.raises(ninefold.NoSolutionError, match="allow no grid at all"):
        ninefold.solve(empty(variant).with_digit(0, 1))


def test_the_first_solution_of_an_empty_16x16_starts_in_order():
    rows = ninefold.solve(empty(Variant(16))).rows
    assert rows[0] == list(range(1, 17))
    assert rows[1] == [5, 6, 7, 8, 1, 2, 3, 4, 13, 14, 15, 16, 9, 10, 11, 12]


def test_a_search_that_outruns_its_budget_says_so():
    variant = Variant(16, "windoku,diagonal,anti-knight")
    with pytest.raises(ninefold.BudgetError, match="budget of 3 dead ends"):
        Search(variant, budget=3).count(bytes(256), 1)


@pytest.mark.parametrize(
    "name", ["small", "large", "diagonal", "jigsaw", "others", "killer-everyday"]
)
def test_the_published_puzzles_have_their_answers(corpus, name):
    path = corpus / "variants" / f"{name}.jsonl"
    answers = [json.loads(line)["answer"] for line in path.read_text().splitlines()]
    assert [ninefold.solve(each, unique=True).digits for each in ninefold.read(path)] == answers


def test_no_impossible_layout_has_a_solution(corpus):
    with (corpus / "variants" / "no-solution-layouts.csv").open() as file:
        layouts = [row["layout"] for row in csv.DictReader(file)]
    counts = [ninefold.count(empty(Variant(isqrt(len(each)), pieces=each))) for each in layouts]
    assert counts == [0] * 20
