import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from bench.check_rating import CLOSE_ABOVE, EQUAL_BELOW, miss, read_labelled, share
from ninefold import Grid, generate, solve
from ninefold.kernel import rating as kernel
from ninefold.rating import BUDGET, score_of
from tests.puzzles import CLASSIC_SOLVED, shuffled
from tests.rating.scored import NESTED, SCORED, needing

each_scored = pytest.mark.parametrize("known", SCORED, ids=lambda it: f"{it.default}-{it.hardest}")


@each_scored
def test_a_puzzle_scores_as_the_explainer_scores_it_on_both_scales(known):
    score = score_of(Grid(known.puzzle))
    assert (score.value, score.exact, score.techniques[-1]) == (known.default, True, known.hardest)
    assert score_of(Grid(known.puzzle), classic=True).value == known.classic


@pytest.mark.parametrize(("puzzle", "expected"), NESTED)
def test_chains_with_patterns_and_inner_chains_score_as_the_explainer_does(puzzle, expected):
    assert score_of(Grid(puzzle))[:2] == (expected, True)


def test_a_grid_of_full_houses_scores_one_and_a_full_grid_nothing():
    assert score_of(Grid("." * 9 + CLASSIC_SOLVED[9:])) == (1.0, True, ("full-house",))
    assert score_of(Grid(CLASSIC_SOLVED)) == (0.0, True, ())


def test_below_the_wings_a_score_is_the_same_under_every_symmetry():
    rng = random.Random(1)
    for known in (known for known in SCORED if known.default < 4.2):
        assert {score_of(shuffled(known.puzzle, rng)).value for _ in range(5)} == {known.default}


@pytest.mark.parametrize("classic", [False, True])
def test_no_move_goes_against_the_solution(classic):
    """A candidate never comes back, so one wrong move would keep the solve from the solution."""
    rng = random.Random(2)
    puzzles = [known.puzzle for known in SCORED] + [puzzle for puzzle, _ in NESTED]
    puzzles += [generate("expert", seed=seed) for seed in range(300)]
    for grid in (shuffled(puzzle, rng) for puzzle in puzzles):
        solved = kernel.solve(bytes(grid), classic, 1000, BUDGET)
        assert solved.exact and bytes(solved.digits) == bytes(solve(grid)), str(grid)


def test_a_smaller_budget_gives_a_lower_bound_that_rises_to_the_score():
    puzzle, expected = NESTED[-1]
    scores = [score_of(Grid(puzzle), budget=budget) for budget in (0, 50_000, 300_000, 10**9)]
    assert [score.exact for score in scores] == [False, False, False, True]
    values = [score.value for score in scores]
    assert values == sorted(values) and (values[0], values[-1]) == (6.5, expected)


def test_patterns_cost_no_budget():
    assert score_of(Grid(needing("vwxyz-wing").puzzle), budget=0).exact


@each_scored
def test_a_ceiling_stops_only_a_puzzle_that_is_above_it(known):
    grid = Grid(known.puzzle)
    assert score_of(grid, ceiling=known.default)[:2] == (known.default, True)
    assert known.default - 0.1 < score_of(grid, ceiling=known.default - 0.05).value <= known.default


def test_a_ceiling_runs_no_dearer_technique():
    score = score_of(Grid(needing("nishio").puzzle), ceiling=4.0)
    assert 4.0 < score.value <= 4.3 and not score.exact


def test_threads_do_not_disturb_each_other():
    hard = [known for known in SCORED if known.default > 7] * 2
    with ThreadPoolExecutor(4) as pool:
        scores = pool.map(lambda known: score_of(Grid(known.puzzle)).value, hard)
    assert list(scores) == [known.default for known in hard]


def test_a_sample_of_the_puzzle_bank_agrees(corpus):
    labelled, rng = read_labelled(corpus), random.Random(3)
    below = rng.sample([each for each in labelled if each.default <= 6.1], 300)
    above = rng.sample([each for each in labelled if each.default > 6.1], 60)
    assert share([miss(each, classic=False) for each in below], 0) >= EQUAL_BELOW
    assert share([miss(each, classic=False) for each in above], 1) >= CLOSE_ABOVE
    assert share([miss(each, classic=True) for each in below[:150]], 0) >= 0.96
