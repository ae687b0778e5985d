import datetime
import shutil
import statistics
import subprocess

import pytest

from ninefold import BudgetError, Grid, count, daily, generate
from ninefold.generator import recipe
from ninefold.generator.recipe import Request, seed_number
from ninefold.levels import LEVELS, Level, level_of

# Where each symmetry sends the cell in a row and column, both from 0.
IMAGES = {
    "half-turn": lambda row, column: (8 - row, 8 - column),
    "quarter-turn": lambda row, column: (column, 8 - row),
    "mirror": lambda row, column: (row, 8 - column),
    "diagonal": lambda row, column: (column, row),
    "none": lambda row, column: (row, column),
}


def group_of(cell, symmetry):
    group = {cell}
    for _ in range(3):
        row, column = IMAGES[symmetry](*divmod(cell, 9))
        group.add(cell := 9 * row + column)
    return group


@pytest.fixture(scope="module", params=LEVELS)
def thousand(request):
    """A level, and its puzzles for the seeds 0 to 999."""
    return request.param, [generate(request.param, seed=seed) for seed in range(1000)]


def test_every_seed_gives_another_puzzle_of_exactly_the_level(thousand):
    level, puzzles = thousand
    assert {level_of(puzzle) for puzzle in puzzles} == {level}
    assert len(set(puzzles)) == 1000


def test_the_average_number_of_givens_suits_the_level(thousand):
    level, puzzles = thousand
    wanted = {"easy": 42, "medium": 31, "hard": 27, "expert": 25}[level]
    assert statistics.mean(len(puzzle.filled) for puzzle in puzzles) == pytest.approx(wanted, abs=1)


@pytest.mark.skipif(not shutil.which("qqwing"), reason="qqwing, the other solver, is not installed")
def test_another_solver_finds_every_puzzle_unique(thousand):
    lines = "".join(f"{puzzle}\n" for puzzle in thousand[1])
    command = ["qqwing", "--solve", "--count-solutions", "--one-line"]
    assert subprocess.check_output(command, input=lines, text=True).count("is unique") == 1000


@pytest.mark.parametrize("symmetry", IMAGES)
@pytest.mark.parametrize("level", LEVELS)
def test_the_givens_keep_the_symmetry_asked_for(level, symmetry):
    for seed in range(10):
        puzzle = generate(level, seed=seed, symmetry=symmetry)
        assert level_of(puzzle) == level
        assert all(group_of(cell, symmetry) <= set(puzzle.filled) for cell in puzzle.filled)


@pytest.mark.parametrize("symmetry", IMAGES)
@pytest.mark.parametrize("level", [None, *LEVELS])
def test_a_minimal_puzzle_needs_every_group_of_givens(level, symmetry):
    for seed in range(3):
        puzzle = generate(level, seed=seed, symmetry=symmetry, minimal=True)
        assert level_of(puzzle) == level or (level is None and count(puzzle) == 1)
        for cell in puzzle.filled:
            group = group_of(cell, symmetry)
            assert count([0 if at in group else digit for at, digit in enumerate(puzzle)], 2) == 2


def test_minimal_puzzles_are_of_any_level_unless_one_is_named():
    assert len({level_of(generate(seed=seed, minimal=True)) for seed in range(40)}) >= 3


def test_without_a_seed_puzzles_differ_on_every_call():
    assert len({generate() for _ in range(50)}) == 50


def test_seeds_and_dates_keep_their_puzzles():
    assert [str(generate("hard", seed=1)), str(generate("easy", seed="Zoë"))] == [
        "87...5.6.19..372....2.1.....3..8.....85.24.3..4..93..5....62.4..6..7..9.7....93..",
        "39.6.8..27...21..4....4....8..16.4.5...8.9.679.64...816.9.14723.73.9615821578....",
    ]
    assert str(daily("expert", "2027-01-31")) == (
        ".....31..4.9.7.....8..9..4.61..8......7...8.....2....59....7.6....3..57.7.3.....4"
    )


def test_a_number_is_the_same_seed_typed_as_text():
    assert [seed_number(seed) for seed in (7, "7", "007", 2**64 - 1)] == [7, 7, 7, 2**64 - 1]
    assert len({seed_number(seed) for seed in (-1, 2**64, 0, "", "seven")}) == 5
    assert seed_number(-1) == seed_number("-1")


def test_a_request_past_its_budget_is_refused(monkeypatch):
    monkeypatch.setattr(recipe, "GRID_BUDGET", 2)
    with pytest.raises(BudgetError, match="none of 2 grids"):
        Request(1, Level.EASY, minimal=True).puzzle(0)


def test_the_daily_takes_a_date_a_moment_or_text():
    moment = datetime.datetime(2027, 3, 1, 23, 59)
    assert daily("Hard", moment) == daily("hard", moment.date()) == daily("hard", "2027-03-01")
    assert isinstance(daily(), Grid)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: generate("evil"), "'evil' is not a level; choose from easy, medium, hard, expert"),
        (lambda: generate(symmetry="spiral"), "'spiral' is not a symmetry; choose from none"),
        (lambda: daily("easy", "2027-02-30"), "'2027-02-30' is not a date"),
    ],
)
def test_a_bad_option_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
