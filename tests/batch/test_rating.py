from concurrent.futures import ThreadPoolExecutor
from itertools import islice, repeat

import numpy
import pandas
import pytest

from ninefold import Grid, rate, rate_many
from tests.puzzles import CLASHING, CLASSIC, IMPOSSIBLE, THREE_SOLUTIONS
from tests.rating.scored import SCORED, needing

PUZZLES = [known.puzzle for known in SCORED[:20]]


def ratings(results):
    return [rating for _, rating in results]


def test_a_puzzle_without_a_rating_keeps_its_place_and_has_a_status():
    assert list(rate_many([CLASHING, IMPOSSIBLE, THREE_SOLUTIONS, "12", None, CLASSIC])) == [
        ("clash", None),
        ("none", None),
        ("multiple", None),
        ("unreadable", None),
        ("unreadable", None),
        ("unique", rate(CLASSIC)),
    ]


def test_arrays_tables_and_files_get_the_ratings_of_their_puzzles(tmp_path):
    cells = numpy.array([list(Grid(puzzle)) for puzzle in PUZZLES])
    file = tmp_path / "puzzles.csv"
    pandas.DataFrame({"quizzes": PUZZLES}).to_csv(file, index=False)
    expected = list(map(rate, PUZZLES))
    for source in (
        cells,
        cells.reshape(-1, 9, 9),
        pandas.DataFrame(cells),
        pandas.read_csv(file).quizzes,
        file,
    ):
        assert ratings(rate_many(source)) == expected


def test_a_row_with_a_cell_that_is_no_digit_is_unreadable():
    cells = numpy.array([list(Grid(CLASSIC))] * 4, float)
    cells[:, 2] = 257, 1.5, -1, numpy.nan
    assert [status for status, _ in rate_many(cells)] == ["unreadable"] * 3 + ["unique"]


def test_processes_and_an_executor_give_what_one_thread_gives():
    expected = list(rate_many(PUZZLES))
    assert list(rate_many(PUZZLES, jobs=2)) == expected
    with ThreadPoolExecutor(3) as pool:
        assert list(rate_many(PUZZLES, executor=pool)) == expected


def test_the_scale_and_the_budget_reach_each_puzzle():
    puzzle = needing("skyscraper").puzzle
    assert str(next(rate_many([puzzle], classic=True)).rating) == "expert 6.6"
    assert str(next(rate_many([puzzle], classic=True, budget=0)).rating) == "expert 6.5+"


def test_an_endless_source_is_read_only_as_far_as_needed():
    assert ratings(islice(rate_many(repeat(CLASSIC)), 3)) == [rate(CLASSIC)] * 3


def test_a_bad_option_is_refused_before_the_first_result_is_asked_for():
    with pytest.raises(ValueError, match="budget"):
        rate_many([], budget=-1)
