import json
import pickle

import numpy
import pytest

from ninefold import ClashError, Grid, MultipleSolutionsError, NoSolutionError, generate, rate
from ninefold.levels import LEVELS
from ninefold.techniques.catalogue import TECHNIQUES
from tests.puzzles import CLASHING, CLASSIC, EMPTY, IMPOSSIBLE, THREE_SOLUTIONS
from tests.rating.scored import SCORED, needing


def test_the_classic_board_is_easy():
    rating = rate(CLASSIC)
    assert (rating.level, rating.score, rating.exact) == ("easy", 1.2, True)
    assert rating.techniques == ("full-house", "hidden-single")
    assert str(rating) == "easy 1.2"


def test_every_form_of_a_puzzle_gets_one_rating():
    rows = Grid(CLASSIC).rows
    forms = [Grid(CLASSIC), CLASSIC.replace(".", "0"), rows, numpy.array(rows)]
    assert {rate(form) for form in forms} == {rate(CLASSIC)}


@pytest.mark.parametrize("level", LEVELS)
def test_a_generated_puzzle_is_rated_at_its_level(level):
    assert {rate(generate(level, seed=seed)).level for seed in range(20)} == {level}


@pytest.mark.parametrize(
    ("puzzle", "error", "reason"),
    [
        (CLASHING, ClashError, "R1C1 and R1C2 both hold 1 in row 1"),
        (IMPOSSIBLE, NoSolutionError, "no solution"),
        (THREE_SOLUTIONS, MultipleSolutionsError, "several solutions"),
        (EMPTY, MultipleSolutionsError, "several solutions"),
    ],
)
def test_a_grid_without_exactly_one_solution_is_refused_with_the_reason(puzzle, error, reason):
    with pytest.raises(error, match=reason):
        rate(puzzle)


def test_a_lower_bound_says_so():
    rating = rate(needing("nishio").puzzle, budget=0)
    assert (str(rating), rating.exact, rating.to_json()["exact"]) == ("expert 6.5+", False, False)


@pytest.mark.parametrize("budget", [-1, 1.5, "many", None])
def test_a_budget_is_a_whole_number_of_nodes(budget):
    with pytest.raises(ValueError, match="budget"):
        rate(CLASSIC, budget=budget)


def test_a_rating_survives_json_and_pickling():
    rating = rate(needing("x-wing").puzzle)
    assert json.loads(json.dumps(rating.to_json())) == rating.to_json()
    assert pickle.loads(pickle.dumps(rating)) == rating


def test_a_technique_has_the_name_that_the_catalogue_gives_it():
    names = {name for known in SCORED for name in rate(known.puzzle).techniques}
    only_on_the_scale = ("direct-", "grouped-", "three-strong", "four-strong", "x-cycle", "y-cycle")
    assert {name for name in names if not name.startswith(only_on_the_scale)} <= set(TECHNIQUES)
