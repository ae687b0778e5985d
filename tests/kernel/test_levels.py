import datetime
import hashlib
import random

import pytest

from ninefold import Grid
from ninefold.kernel import levels as kernel
from ninefold.kernel import search
from tests.kernel.grids import cases
from tests.puzzles import CLASSIC, shuffled

EASY, MEDIUM, HARD, EXPERT = LEVELS = range(1, 5)

# People keep seeds and dates. If one of these changes, the recipe is broken: mend the recipe.
DAILIES_OF_2027 = "68a9058b03b106698eca48345b9a7db79aec3f793999bb2cb3bf5279c805b3ef"
SEEDS = "a193ab134b0cb5da46e9be399749d14748e7b626e9db057584e579a9d8016bd7"


def digest(dug):
    return hashlib.sha256(b"".join(made.puzzle for made in dug)).hexdigest()


def test_a_year_of_dailies_never_changes(every_path):
    days = [datetime.date(2027, 1, 1) + datetime.timedelta(n) for n in range(365)]
    dug = [kernel.daily(day.year, day.month, day.day, level) for day in days for level in LEVELS]
    assert [made.level for made in dug] == [*LEVELS] * 365
    assert len({made.solution for made in dug}) == len(dug)
    assert digest(dug) == DAILIES_OF_2027


def test_seeds_never_change_with_any_option(every_path):
    dug = [
        kernel.generate(seed, index, level, symmetry, minimal, 10_000)
        for seed, index in [(0, 0), (1, 0), (1, 1), (2027, 999), (2**64 - 1, 2**40)]
        for level, minimal in [(0, True), *((n, m) for n in LEVELS for m in (False, True))]
        for symmetry in range(5)
    ]
    assert all(made.level for made in dug)
    assert digest(dug) == SEEDS


def test_a_batch_is_graded_as_each_grid_is_alone(every_path):
    grids = [case.grid for case in cases()]
    levels, statuses = kernel.grade_rows(b"".join(grids), len(grids))
    assert list(levels) == [kernel.grade(grid) for grid in grids]
    assert statuses == search.solve_rows(b"".join(grids), len(grids))[1]
    assert [bool(level) for level in levels] == [len(case.solutions) == 1 for case in cases()]


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_is_the_same_under_any_symmetry(every_path, level):
    rng = random.Random(level)
    for index in range(50):
        puzzle = kernel.generate(5, index, level, 0, False, 10_000).puzzle
        assert kernel.grade(bytes(shuffled(puzzle, rng))) == level


def test_wikipedias_board_is_easy(every_path):
    assert kernel.grade(bytes(Grid(CLASSIC))) == EASY


def test_the_recipe_gives_up_when_its_budget_is_spent():
    outcomes = [kernel.generate(1, index, EASY, 0, True, 1).level for index in range(50)]
    assert outcomes.count(0) > 40
