from statistics import median

import pytest

from bench import fit_minutes
from ninefold import Grid, generate, rate
from ninefold.levels import LEVELS
from ninefold.rating.minutes import WEIGHTS, minutes_for
from tests.puzzles import CLASSIC, CLASSIC_SOLVED


@pytest.fixture(scope="module")
def times(corpus):
    return fit_minutes.read_times(corpus)


def test_the_weights_are_those_that_the_script_fits(times):
    assert list(fit_minutes.fit(times)) == pytest.approx(WEIGHTS, abs=0.001)


def test_the_estimate_beats_the_score_on_puzzles_that_its_fit_did_not_see(times):
    estimates = fit_minutes.cross_validate(times)
    assert fit_minutes.spearman(times.scores, times.seconds) < 0.62
    assert fit_minutes.spearman(estimates, times.seconds) >= 0.62
    assert fit_minutes.median_error(estimates, times.seconds) < 0.2


def test_each_level_takes_longer_than_the_one_before():
    typical = [
        median(rate(generate(level, seed=seed)).minutes for seed in range(21)) for level in LEVELS
    ]
    assert typical == sorted(set(typical))


def test_a_higher_score_takes_longer():
    assert minutes_for(Grid(CLASSIC), 1.2) < minutes_for(Grid(CLASSIC), 4.5)


def test_one_empty_cell_takes_a_moment_and_a_full_grid_no_time():
    assert 0 < rate("." + CLASSIC_SOLVED[1:]).minutes < 0.5
    assert rate(CLASSIC_SOLVED).minutes == 0
