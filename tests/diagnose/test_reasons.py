"""What a diagnosis says, where the figures behind it are right but its words could be wrong."""

import re

import pytest

from ninefold import Grid, Variant, check
from ninefold.diagnose import reasons, trials
from ninefold.diagnose.dead_end import dead_ends
from ninefold.diagnose.ranking import _look_alike
from ninefold.diagnose.slips import two_slips
from tests.diagnose.test_check import FIVE_ENTRIES
from tests.puzzles import CLASSIC


def test_one_redundant_given_and_several_are_each_worded_for_their_number():
    assert reasons.for_one(Grid(CLASSIC), [0]).endswith("the given in R1C1 is redundant.")
    assert "givens in R1C1 and R1C2 are redundant" in reasons.for_one(Grid(CLASSIC), [0, 1])


def test_a_long_run_of_singles_names_three_and_counts_the_rest():
    puzzle = Grid(CLASSIC)
    guesses = (puzzle.with_digit(cell, digit) for cell in range(81) for digit in range(1, 10))
    ends = ((grid, dead_ends(grid)) for grid in guesses if not grid.clashes())
    grid, end = next((grid, found[0]) for grid, found in ends if found and found[0].forced[9:])
    story = reasons.for_no_solution(grid, grid)
    assert len(re.findall(r"R\dC\d = \d", story)) == 3
    assert f"and {len(end.forced) - 3} more digits" in story


def test_the_core_is_in_the_json_when_there_is_one():
    cores = [check(puzzle).to_json()["core"] for puzzle in (FIVE_ENTRIES, CLASSIC)]
    assert cores == [FIVE_ENTRIES, None]


@pytest.mark.parametrize(
    ("first", "area"), [(0, "Rows 1 to 2"), (8, "Rows 3 to 4")], ids=["top", "bottom"]
)
def test_a_miscount_is_found_in_any_run_of_rows_and_names_only_its_cages(first, area):
    # No row, column or box is tiled by these cages alone, and the last lies outside the two rows.
    shapes = [((0, 4), 5), ((1, 2), 5), ((5, 6), 5), ((3, 7), 6)]
    cages = [([first + cell for cell in cells], total) for cells, total in shapes]
    reason = check([0] * 16, variant=Variant(4, cages=[*cages, ([8 - first], 2)])).reason
    assert f"{area} must add up to 20, but the cages there make 21." in reason


def test_a_small_core_lists_its_givens_or_its_cages():
    pair = Grid("53" + "." * 79)
    assert reasons.for_core(Grid(CLASSIC), pair).startswith("The givens in R1C1 and R1C2 cannot")
    killer = Grid([0] * 16, Variant(4, cages=[((0, 1), 3), ((4, 5), 4)]))
    assert "The 3 cage at R1C1 and the 4 cage at R2C1" in reasons.for_core(killer, killer)


def test_neighbouring_digits_and_those_of_a_like_shape_are_taken_for_each_other():
    pairs = [(4, 5), (2, 1), (7, 1), (5, 7), (2, 9)]
    assert [pair for pair in pairs if _look_alike(*pair)] == pairs[:3]


def test_the_second_of_two_slips_may_come_before_the_core():
    puzzle = Grid(CLASSIC)
    twice_wrong = puzzle.with_digit(0, 3).with_digit(80, 7)
    core = Grid([digit * (cell in (79, 80)) for cell, digit in enumerate(twice_wrong)])
    assert puzzle in [slip.puzzle for slip in two_slips(twice_wrong, core, trials.Trials())]


def test_a_search_that_outruns_its_share_of_the_budget_is_unknown_and_no_error(monkeypatch):
    monkeypatch.setattr(trials, "_FOR_ONE_QUESTION", 1)
    asked = trials.Trials()
    assert asked.counts([Grid([0] * 81, "anti-knight, anti-king")], 1000) == [trials.UNKNOWN]
    assert not asked.are_complete
