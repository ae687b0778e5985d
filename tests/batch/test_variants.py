import numpy as np
import pytest

from ninefold import (
    Grid,
    UnreadableError,
    explain,
    explain_many,
    generate,
    rate_many,
    solve,
    solve_many,
    steps,
)
from tests.cli.running import run
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS

SMALL = generate("medium", size=6, variant="jigsaw", seed=1)
DIAGONAL = generate("easy", variant="diagonal", seed=1)
MIXED = [CLASSIC, SMALL, "123", str(DIAGONAL), THREE_SOLUTIONS]
STATUSES = ["unique", "unique", "unreadable", "unique", "multiple"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_variants_keep_their_places_among_classic_puzzles(jobs):
    solved = list(solve_many(MIXED, jobs=jobs))
    assert [each.status for each in solved] == STATUSES
    assert (solved[1].solution, solved[3].solution) == (solve(SMALL), solve(DIAGONAL))
    rated = list(rate_many(MIXED, jobs=jobs))
    assert [each.status for each in rated] == STATUSES
    assert [str(each.rating) for each in rated[:2]] == ["easy 1.2", "medium"]
    explained = list(explain_many(MIXED, jobs=jobs))
    assert [each.status for each in explained] == STATUSES
    assert explained[1].walkthrough.text == explain(SMALL).text


def test_walkthroughs_with_chains_come_back_from_other_processes():
    puzzles = [generate("expert", seed=seed) for seed in range(4)]
    texts = [walkthrough.text for _, walkthrough in explain_many(puzzles, jobs=2)]
    assert texts == [explain(puzzle).text for puzzle in puzzles]


def test_rules_can_be_added_to_bare_digits_but_not_to_an_array():
    assert next(solve_many([DIAGONAL.digits], variant="diagonal")) == ("unique", solve(DIAGONAL))
    with pytest.raises(UnreadableError, match="an array of puzzles needs a classic"):
        solve_many(np.array([list(DIAGONAL)]), variant="diagonal")


def test_a_variants_rating_has_a_level_and_no_score():
    (row,) = run("rate", "--json", SMALL).objects
    assert (row["level"], row["score"], row["minutes"]) == ("medium", None, None)


def test_what_a_mask_hides_is_blank():
    hidden = np.ma.array([list(Grid(CLASSIC_SOLVED))], mask=True)
    assert solve_many(hidden).status.tolist() == ["multiple"]
    assert next(rate_many(hidden)).status == "multiple"


@pytest.mark.parametrize("puzzle", [CLASSIC, SMALL])
def test_the_library_lists_the_steps_that_the_command_does(puzzle):
    (row,) = run("steps", "--json", "-t", "hidden-single", puzzle).objects
    assert (
        [step.to_json() for step in steps(puzzle, technique="hidden-single")] == row["steps"] != []
    )
