import pytest

from ninefold import UnreadableError
from ninefold.geometry import Candidate
from ninefold.proof.model.goals import Aim, Goal

FIVE = (Candidate(0, 5),)


def board(text):
    """A board of just a few cells, with a dot for an empty one."""
    return bytes(0 if letter == "." else int(letter) for letter in text)


def is_met(aim, assume, leaves):
    """For a goal about 5 in the first cell. A leaf without an empty cell counts as solved."""
    boards = [board(leaf) for leaf in leaves.split()]
    return Goal(aim, FIVE, assume).met(boards, {each for each in boards if all(each)})


@pytest.mark.parametrize(
    ("aim", "assume", "meeting", "failing"),
    [
        (Aim.ALL_SOLUTIONS, False, ["", "51", "51 41"], ["5.", "51 4."]),
        (Aim.ANY_SOLUTION, False, ["41", "41 .."], ["", "5."]),
        (Aim.NO_SOLUTION, False, [""], ["51", ".."]),
        (Aim.MUST_BE, False, ["51", "51 5."], ["", "5.", "51 ..", "51 4.", "51 6."]),
        (Aim.MUST_BE, True, ["", "5.", "51"], ["..", "5. 4."]),
        (Aim.MIGHT_NOT_BE, False, ["", "41 ..", "41 51", "4. 1."], ["51", "4. ..", "4. 5."]),
        (Aim.SINGLE_VALUE, False, ["41", "41 4."], ["", "4.", "41 31", "41 .."]),
        (Aim.SINGLE_VALUE, True, ["", "4. 4."], ["..", "4. 3."]),
        (Aim.MULTIPLE_VALUES, False, ["41 31", "41 31 .."], ["", "41", "41 42", "41 3."]),
        (Aim.POSSIBLE, False, ["51", "51 41 .."], ["", "5.", "41"]),
        (Aim.POSSIBLE, True, ["5.", "51 4."], ["", "..", "5. 4."]),
        (Aim.IMPOSSIBLE, False, ["", "4.", "1. 61"], ["..", "4. 5."]),
    ],
)
def test_a_goal_is_met_by_just_the_leaves_that_show_it(aim, assume, meeting, failing):
    assert [leaves for leaves in meeting + failing if is_met(aim, assume, leaves)] == meeting


def test_with_several_cells_all_must_agree_and_one_that_differs_is_enough():
    goal = Goal(Aim.MUST_BE, (Candidate(0, 5), Candidate(1, 7)))
    boards = ["57", "5.", "56", ".6", ".."]
    assert [text for text in boards if goal.agrees(board(text))] == ["57"]
    assert [text for text in boards if goal.differs(board(text))] == ["56", ".6"]


def test_only_a_goal_about_every_leaf_lets_an_unsolved_one_rest():
    leaves = ["5.", "4.", ".."]
    settled = {
        (aim, leaf) for aim in Aim for leaf in leaves if Goal(aim, FIVE).settled_by(board(leaf))
    }
    assert settled == {(Aim.MUST_BE, "5."), (Aim.IMPOSSIBLE, "4.")}


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        (Goal(Aim.MUST_BE, FIVE), "R1C1 must be 5"),
        (Goal(Aim.MUST_BE, FIVE, True), "if there is a solution, R1C1 must be 5"),
        (Goal(Aim.IMPOSSIBLE, FIVE, True), "R1C1 cannot be 5"),
        (Goal(Aim.IMPOSSIBLE, (*FIVE, Candidate(1, 7))), "no solution has R1C1 = 5 and R1C2 = 7"),
    ],
)
def test_a_goal_claims_no_more_than_it_shows(goal, words):
    assert str(goal) == words


def test_a_student_is_asked_for_a_solution_unless_one_is_assumed():
    asked = ["solved" in Goal(Aim.MUST_BE, FIVE, assume).how_to_meet for assume in (False, True)]
    assert asked == [True, False]


def test_a_goal_needs_the_cells_and_digits_that_it_is_about():
    def refused(cells):
        for aim in Aim:
            try:
                Goal(aim, cells)
            except UnreadableError:
                yield aim

    about_digits = {Aim.MUST_BE, Aim.MIGHT_NOT_BE, Aim.POSSIBLE, Aim.IMPOSSIBLE}
    assert set(refused((Candidate(0, 0),))) == about_digits
    assert set(refused(())) == about_digits | {Aim.SINGLE_VALUE, Aim.MULTIPLE_VALUES}
