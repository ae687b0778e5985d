"""Each family on a pattern drawn by itself, where what it must remove is known exactly."""

import pytest

from ninefold.grid import Grid
from ninefold.techniques import Position
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, EMPTY
from tests.techniques.boards import TABLES, drawn, removed, steps_of


def test_a_naked_single_names_the_digits_around_it():
    texts = [step.text for step in steps_of("naked-single", Position.of(Grid(CLASSIC)))]
    assert texts[0] == (
        "Only one digit fits in R5C5. Column 5 has 1, 2, 6, 7, 8 and 9. Row 5 has 3 and 4. "
        "So R5C5 is 5."
    )
    assert len(texts) == 4


def test_a_hidden_single_names_and_marks_its_blockers():
    step = steps_of("hidden-single", Position.of(Grid(CLASSIC)))[0]
    assert step.text == (
        "Box 2 has only one place for its 8. The 8 in R3C3 blocks R3C4, R3C5 and R3C6. "
        "The 8 in R5C4 blocks R1C4. So R1C6 is 8."
    )
    assert step.to_json()["marks"] == [
        ["R1C6", 8, "pattern"],
        ["R3C3", 8, "placed"],
        ["R5C4", 8, "placed"],
    ]


def test_a_full_house_is_told_as_the_last_empty_cell():
    (step,) = steps_of("full-house", Position.of(Grid("." + CLASSIC_SOLVED[1:])))
    assert step.text == "R1C1 is the last empty cell in row 1, which lacks only 5. So R1C1 is 5."


def test_pointing_clears_the_rest_of_the_line():
    position = drawn((4, "box 1", "R1C1 R1C3"))
    assert removed("pointing", position) == "4:R1C4 4:R1C5 4:R1C6 4:R1C7 4:R1C8 4:R1C9"
    assert removed("claiming", position) == ""


def test_claiming_clears_the_rest_of_the_box():
    position = drawn((4, "row 1", "R1C1 R1C3"))
    assert removed("claiming", position) == "4:R2C1 4:R2C2 4:R2C3 4:R3C1 4:R3C2 4:R3C3"


def test_a_locked_pair_does_at_once_what_two_naked_pairs_do():
    position = drawn(R1C1="12", R1C2="12")
    assert [len(step.eliminations) for step in steps_of("naked-pair", position)] == [14, 14]
    assert [len(step.eliminations) for step in steps_of("locked-pair", position)] == [26]


def test_no_cell_of_a_naked_triple_needs_all_three_digits():
    (step,) = steps_of("naked-triple", drawn(R1C1="12", R1C4="23", R1C7="13"))
    assert len(step.eliminations) == 3 * 6


def test_a_hidden_pair_clears_its_own_cells():
    position = drawn((1, "row 1", "R1C1 R1C9"), (2, "row 1", "R1C1 R1C9"), R1C1="125", R1C9="12")
    assert removed("hidden-pair", position) == "5:R1C1"


def test_an_x_wing_clears_its_two_columns():
    (step,) = steps_of("x-wing", drawn((7, "row 1", "R1C2 R1C8"), (7, "row 5", "R5C2 R5C8")))
    assert len(step.eliminations) == 14
    assert step.to_json()["units"] == ["row 1", "row 5"]
    assert step.to_json()["covers"] == ["column 2", "column 8"]
    assert step.to_json()["unit_ids"] == ["row-1", "row-5"]
    assert step.to_json()["cover_ids"] == ["column-2", "column-8"]


def test_a_fin_limits_a_fish_to_the_cells_that_see_it():
    position = drawn((7, "row 1", "R1C2 R1C8"), (7, "row 5", "R5C2 R5C8 R5C9"))
    assert removed("x-wing", position) == ""
    assert removed("finned-x-wing", position) == "7:R4C8 7:R6C8"


def test_a_skyscraper_is_also_a_siamese_pair_of_sashimi_x_wings():
    position = drawn((7, "row 1", "R1C2 R1C8"), (7, "row 5", "R5C2 R5C9"))
    (skyscraper,) = steps_of("skyscraper", position)
    *halves, siamese = steps_of("sashimi-x-wing", position)
    assert removed("skyscraper", position) == "7:R2C9 7:R3C9 7:R4C8 7:R6C8"
    assert siamese.eliminations == skyscraper.eliminations
    assert "Siamese" in siamese.text
    assert len(halves) == 2


KITE = drawn((7, "row 1", "R1C2 R1C8"), (7, "column 1", "R3C1 R8C1"))
CORNER = drawn((7, "box 1", "R1C1 R1C2 R2C1 R3C1"), (7, "column 5", "R1C5 R8C5"))
XY_WING = drawn(R1C1="12", R1C5="13", R5C1="23")


@pytest.mark.parametrize(
    ("name", "position", "expected"),
    [
        ("two-string-kite", KITE, "7:R8C8"),
        ("turbot-fish", KITE, "7:R8C8"),
        ("multi-colouring", KITE, "7:R8C8"),
        ("x-chain", KITE, "7:R8C8"),
        ("nishio", KITE, "7:R8C8"),
        ("skyscraper", KITE, ""),
        ("empty-rectangle", CORNER, "7:R8C1"),
        ("grouped-aic", CORNER, "7:R8C1"),
        ("aic", CORNER, ""),
        ("xy-wing", XY_WING, "3:R5C5"),
        ("xy-chain", XY_WING, "3:R5C5"),
        ("als-xz", XY_WING, "3:R5C5"),
        ("aligned-pair-exclusion", XY_WING, "3:R5C5"),
        ("dynamic-forcing-chain", XY_WING, "3:R5C5"),
        ("xyz-wing", drawn(R1C1="123", R1C5="13", R2C2="23"), "3:R1C2 3:R1C3"),
        ("w-wing", drawn((1, "row 9", "R9C1 R9C5"), R1C1="12", R5C5="12"), "2:R1C5 2:R5C1"),
        ("wxyz-wing", drawn(R1C1="1234", R1C5="14", R1C8="24", R2C2="34"), "4:R1C2 4:R1C3"),
        ("death-blossom", drawn(R1C1="123", R1C5="14", R1C8="24", R2C2="34"), "4:R1C2 4:R1C3"),
        ("cell-forcing-chain", drawn(R1C1="123", R1C5="14", R1C8="24", R2C2="34"), "4:R1C2 4:R1C3"),
    ],
)
def test_a_pattern_removes_just_what_it_should(name, position, expected):
    assert removed(name, position) == expected


def test_a_remote_pair_acts_where_cells_three_steps_apart_cross():
    position = drawn(R1C1="12", R1C5="12", R5C5="12", R5C9="12")
    assert {"1:R1C9", "2:R1C9", "1:R5C1", "2:R5C1"} <= set(removed("remote-pair", position).split())
    assert "R9C9" not in removed("remote-pair", position)


def test_three_cells_exclude_what_no_two_of_them_can():
    position = drawn(R1C2="23", R1C3="34", R1C9="123", R2C1="124", R3C3="134")
    assert "1:R1C1" in removed("aligned-triple-exclusion", position)
    assert "1:R1C1" not in removed("aligned-pair-exclusion", position)


def test_a_loop_acts_at_every_weak_link():
    (step,) = steps_of("continuous-loop", drawn(R1C1="12", R1C5="23", R5C5="34", R5C1="14"))
    assert len(step.eliminations) == 4 * 7
    assert [link.strong for link in step.drawing.links] == [True, False] * 4


def test_sue_de_coq_shares_its_digits_between_the_line_and_the_box():
    (step,) = steps_of("sue-de-coq", drawn(R1C1="1234", R1C2="1234", R1C7="12", R3C3="34"))
    in_the_row = {
        digit for cell, digit in step.eliminations if cell == TABLES.variant.parse_cell("R1C9")
    }
    in_the_box = {
        digit for cell, digit in step.eliminations if cell == TABLES.variant.parse_cell("R2C2")
    }
    assert (in_the_row, in_the_box) == ({1, 2}, {3, 4})


def test_a_rectangle_is_used_only_where_the_puzzle_is_known_to_be_unique():
    corners = {"R1C1": "12", "R1C2": "12", "R5C1": "12", "R5C2": "129"}
    (step,) = steps_of("unique-rectangle-1", drawn(**corners))
    assert removed("unique-rectangle-1", drawn(**corners)) == "1:R5C2 2:R5C2"
    assert "assumes that the puzzle has a unique solution" in step.text
    assert steps_of("unique-rectangle-1", drawn(unique=False, **corners)) == []


def test_a_rectangle_over_four_boxes_is_not_deadly():
    assert removed("unique-rectangle-1", drawn(R1C1="12", R1C5="12", R5C1="12", R5C5="129")) == ""


def test_a_loop_of_six_is_as_deadly_as_a_rectangle():
    position = drawn(R1C1="12", R1C2="12", R4C2="12", R4C3="12", R7C3="12", R7C1="129")
    assert removed("unique-loop", position) == "1:R7C1 2:R7C1"


def test_a_given_corner_makes_an_avoidable_rectangle_harmless():
    board = Grid("12" + "." * 34 + "2" + "." * 44)
    played = Position.of(board, givens=Grid(EMPTY), unique=True)
    assert removed("avoidable-rectangle", played) == "1:R5C2"
    assert removed("avoidable-rectangle", Position.of(board, unique=True)) == ""
