import io
import itertools
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import numpy as np
import pandas as pd
import pytest

from ninefold import Grid, UnreadableError, rate_many, solve, solve_many
from tests.formats.samples import BLOCK, LISTS
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, IMPOSSIBLE, THREE_SOLUTIONS

PUZZLES = [CLASSIC, THREE_SOLUTIONS, IMPOSSIBLE, CLASHING]
STATUSES = ["unique", "multiple", "none", "clash"]
RESULTS = list(
    zip(STATUSES, [Grid(CLASSIC_SOLVED), solve(THREE_SOLUTIONS), None, None], strict=True)
)
ARRAY = np.array([list(Grid(puzzle)) for puzzle in PUZZLES])
SOLUTIONS = np.array([list(solution or [0] * 81) for _, solution in RESULTS])


def test_each_puzzle_gets_its_status_beside_its_solution():
    results = list(solve_many(PUZZLES))
    assert results == RESULTS
    assert (results[0].status, str(results[0].solution)) == ("unique", CLASSIC_SOLVED)


def test_puzzles_may_be_of_any_kind_and_a_bad_one_raises_nothing():
    good = [
        Grid(CLASSIC),
        BLOCK,
        LISTS,
        ARRAY[0],
        CLASSIC + "\r\n",
        CLASSIC.encode(),
        bytes(Grid(CLASSIC)),
    ]
    bad = [
        None,
        float("nan"),
        "",
        CLASSIC[1:],
        "\xe9" * 81,
        LISTS[1:],
        [[10] * 9] * 9,
        [[True] * 9] * 9,
    ]
    assert list(solve_many(good + bad)) == [RESULTS[0]] * 7 + [("unreadable", None)] * 8


def test_a_file_or_a_text_is_read_as_read_would(tmp_path):
    text = f"Grid 01\n{BLOCK}\n{CLASSIC[1:]}\n{THREE_SOLUTIONS}\n"
    (path := tmp_path / "puzzles").write_text(text)
    for source in (path, str(path), text, io.StringIO(text)):
        assert [result.status for result in solve_many(source)] == [
            "unique",
            "unreadable",
            "multiple",
        ]


def test_a_series_of_strings_may_have_gaps():
    assert list(solve_many(pd.Series([*PUZZLES, None]))) == [*RESULTS, ("unreadable", None)]


@pytest.mark.parametrize("jobs", [None, 2])
def test_an_endless_stream_is_read_only_a_little_ahead(jobs):
    counter = itertools.count()
    results = solve_many((CLASSIC for _ in counter), jobs=jobs)
    assert list(itertools.islice(results, 3)) == [RESULTS[0]] * 3
    assert next(counter) < 1000


@pytest.mark.parametrize("jobs", [0, 1, 3])
def test_threads_change_nothing(jobs):
    assert list(solve_many(PUZZLES * 500, jobs=jobs)) == RESULTS * 500


def test_any_executor_will_do_and_stays_open():
    with (
        ThreadPoolExecutor(2) as threads,
        ProcessPoolExecutor(2, get_context("spawn")) as processes,
    ):
        for executor in (threads, processes):
            assert list(solve_many(PUZZLES * 50, executor=executor)) == RESULTS * 50
            assert (solve_many(ARRAY, executor=executor) == SOLUTIONS).all()


@pytest.mark.parametrize("shape", [(4, 81), (4, 9, 9)])
@pytest.mark.parametrize("kind", ["u1", "i1", "i8", ">i4", "f8", object, str])
def test_an_array_gives_an_array_of_its_shape_with_statuses(shape, kind):
    solved = solve_many(ARRAY.reshape(shape).astype(kind), jobs=2)
    assert isinstance(solved, np.ndarray)
    assert solved.tolist() == SOLUTIONS.reshape(shape).tolist()
    assert solved.status.tolist() == STATUSES
    assert (solved.status == "unique").tolist() == [True, False, False, False]


def test_an_array_need_not_be_contiguous_or_writable():
    puzzles = np.asfortranarray(ARRAY.astype("u1"))[::-1]
    puzzles.flags.writeable = False
    assert (solve_many(puzzles) == SOLUTIONS[::-1]).all()
    assert solve_many(ARRAY[:0]).shape == (0, 81)


@pytest.mark.parametrize("value", [10, 261, -251, 5.5, float("inf")])
def test_a_value_that_a_cast_would_make_a_digit_is_unreadable(value):
    puzzles = ARRAY.astype(type(value))
    puzzles[0, 0] = value
    solved = solve_many(puzzles)
    assert (solved.status.tolist(), solved[0].any()) == (["unreadable", *STATUSES[1:]], False)


def test_statuses_survive_pickling_but_never_go_with_other_rows():
    solved = solve_many(ARRAY)
    assert pickle.loads(pickle.dumps(solved)).status.tolist() == STATUSES
    assert not hasattr(solved[::-1], "status")
    assert type(solved + 1) is np.ndarray


def test_misuse_is_refused_at_the_call():
    with pytest.raises(UnreadableError, match=r"not \(9, 9\)"):
        solve_many(np.array(LISTS))
    with pytest.raises(TypeError, match="many puzzles"):
        solve_many(Grid(CLASSIC))
    with pytest.raises(ValueError, match="jobs"):
        solve_many(PUZZLES, jobs=-1)


@pytest.mark.parametrize("many", [solve_many, rate_many])
def test_a_table_that_pandas_read_as_numbers_is_refused_with_the_cure(many):
    text = f"puzzle,id\n{CLASSIC.replace('.', '0')},1\n"
    with pytest.raises(UnreadableError, match="dtype=str"):
        many(pd.read_csv(io.StringIO(text), converters={"puzzle": int}).puzzle)
    table = pd.read_csv(io.StringIO(text), dtype=str)
    with pytest.raises(UnreadableError, match="pass the column of puzzles"):
        many(table)
    assert [each.status for each in many(table.puzzle)] == ["unique"]
