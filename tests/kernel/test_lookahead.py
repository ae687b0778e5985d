import pytest

from ninefold import Grid
from ninefold.kernel.lookahead import MAX_WIDTH, rank_splits
from ninefold.proof.model.rules import ALL_RULES
from ninefold.proof.proving.requirements import REQUIREMENTS
from ninefold.proof.proving.trail import Trail
from tests.proof.building import DEEPLY_IMPOSSIBLE, HARD
from tests.puzzles import CLASSIC_SOLVED, EMPTY


def test_the_best_split_is_numbered_as_the_prover_numbers_it():
    board = bytes(Grid(DEEPLY_IMPOSSIBLE))
    (best, *_), _ = rank_splits(board, 4, 1000)
    trail = Trail(board, ALL_RULES)
    assert str(REQUIREMENTS[best.requirement].unit) in ("column 5", "box 8")
    assert all(trail.assume(option).follow() for option in trail.live(best.requirement))


def test_splits_are_unmet_distinct_and_best_first():
    board = bytes(Grid(HARD))
    ranked, _ = rank_splits(board, MAX_WIDTH, 10_000)
    assert (
        len({it.requirement for it in ranked} & set(Trail(board, ALL_RULES).splits())) == MAX_WIDTH
    )
    assert ranked == sorted(ranked, key=lambda estimate: estimate.steps)


def test_the_budget_ends_a_search_that_never_would():
    ranked, spent = rank_splits(bytes(Grid(EMPTY)), 2, 200)
    assert (len(ranked), spent) == (2, 200)


def test_a_full_board_has_no_split():
    assert rank_splits(bytes(Grid(CLASSIC_SOLVED)), 4, 10)[0] == []


@pytest.mark.parametrize(("board", "width"), [(bytes(80), 1), (b"1" * 81, 1), (bytes(81), 33)])
def test_what_the_kernel_would_trust_is_checked_first(board, width):
    with pytest.raises(ValueError, match="81 digits"):
        rank_splits(board, width, 10)
