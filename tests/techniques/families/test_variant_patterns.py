"""Each variant technique on a pattern drawn by itself, with what it must say."""

import pytest

from ninefold import Grid, Variant
from ninefold.techniques import Position
from ninefold.techniques.bits import digit_set
from ninefold.techniques.listing import named, not_offered
from tests.techniques.boards import removed, steps_of

CELL = Variant().parse_cell


def caged(*cages, placed="", **marks):
    """An open board with cages like ``(10, "R1C1 R1C2")``, and cells like ``R1C2="47"``."""
    variant = Variant(cages=[(map(CELL, cells.split()), total) for total, cells in cages])
    candidates = [digit_set(*variant.digits)] * 81
    for name, digits in marks.items():
        candidates[CELL(name)] = digit_set(*map(int, digits))
    return Position.of(Grid(placed.ljust(81, "."), variant), candidates)


def text(name, position):
    return steps_of(name, position)[0].text


ROW_BUT_ONE = [(20, "R1C1 R1C2 R1C3 R1C4"), (18, "R1C5 R1C6 R1C7 R1C8")]


def test_a_cages_last_cell_makes_up_its_total():
    assert text("cage-last-cell", caged((15, "R1C1 R1C2 R1C3"), placed="34")) == (
        "The 15 cage at R1C1 holds 3 and 4, which leaves 15 - 3 - 4 = 8 for R1C3. So R1C3 is 8."
    )


def test_a_cage_keeps_only_the_digits_of_its_combinations():
    assert text("cage-combinations", caged((7, "R1C1 R1C2 R1C3"))) == (
        "The cage over R1C1, R1C2 and R1C3 adds up to 7. Three different digits make 7 only as "
        "1+2+4. So remove 3, 5, 6, 7, 8 and 9 from R1C1, R1C2 and R1C3."
    )


def test_an_innie_makes_up_what_the_whole_cages_lack():
    assert text("rule-of-45", caged(*ROW_BUT_ONE)) == (
        "Row 1 adds up to 45. Its whole cages make 20 + 18 = 38. That leaves 45 - 38 = 7 for R1C9. "
        "So R1C9 is 7."
    )


def test_an_outie_is_what_the_covering_cages_have_over():
    texts = [step.text for step in steps_of("rule-of-45", caged(*ROW_BUT_ONE, (9, "R1C9 R2C9")))]
    assert texts[1] == (
        "Row 1 adds up to 45. The cages that cover it make 20 + 18 + 9 = 47. That leaves "
        "47 - 45 = 2 for R2C9, which sticks out. So R2C9 is 2."
    )


def test_outies_may_repeat_a_digit_unless_they_see_each_other():
    middle = (25, "R1C3 R1C4 R1C5 R1C6 R1C7")
    position = caged((10, "R1C1 R1C2 R2C1"), middle, (14, "R1C8 R1C9 R2C9"))
    assert "2:R2C1" in removed("innies-and-outies", position)  # Two in one row cannot be 2+2.
    position = caged((10, "R1C1 R1C2 R2C1"), middle, (14, "R1C8 R1C9 R3C9"))
    (step,) = [step for step in steps_of("innies-and-outies", position) if len(step.cells) == 2]
    assert {digit for _, digit in step.eliminations} == set(range(4, 10))
    assert "a digit may repeat" in step.text


def test_a_split_cage_gives_its_other_piece_a_total():
    cages = (20, "R1C1 R1C2 R1C3 R1C4"), (21, "R1C5 R1C6 R1C7"), (21, "R1C8 R1C9 R2C8 R2C9")
    assert any(
        "holds those cells, which leaves 21 - 4 = 17 for R2C8 and R2C9" in step.text
        for step in steps_of("split-cage", caged(*cages))
    )


def test_a_digit_without_a_partner_goes():
    position = caged((10, "R1C1 R1C2"), R1C1="12", R1C2="789")
    assert removed("cage-partners", position) == "7:R1C2"


def test_the_least_that_the_others_make_bounds_a_cell():
    position = caged((15, "R1C1 R1C2 R1C3"), R1C1="45", R1C2="56", R1C3="4567")
    assert text("cage-candidates", position).endswith(
        "R1C1 and R1C2 make at least 9, so R1C3 is at most 15 - 9 = 6. So remove 7 from R1C3."
    )


def test_a_digit_in_every_combination_leaves_the_rest_of_the_unit():
    assert removed("cage-overlap", caged((8, "R1C1 R1C5 R1C9"))) == (
        "1:R1C2 1:R1C3 1:R1C4 1:R1C6 1:R1C7 1:R1C8"
    )


def test_a_combination_that_would_empty_a_neighbour_goes():
    position = caged(
        (5, "R1C1 R1C4"), (6, "R1C7 R1C9"), R1C1="1234", R1C4="1234", R1C7="1245", R1C9="1245"
    )
    assert "2:R1C7" in removed("cage-conflict", position)
    assert "5:R1C7" not in removed("cage-conflict", position)


def test_a_killer_pair_uses_up_two_digits():
    position = caged((5, "R1C1 R1C4"), R1C1="1234", R1C4="1234", R1C7="12")
    (step,) = steps_of("killer-pair", position)
    assert {digit for _, digit in step.eliminations} == {1, 2}
    assert {cell for cell, _ in step.eliminations} == {1, 2, 4, 5, 7, 8}


def test_a_cage_without_a_total_has_subsets_and_no_sums():
    position = caged((None, "R1C1 R2C4 R3C7"), R1C1="12", R2C4="12")
    assert removed("cage-subset", position) == "1:R3C7 2:R3C7"
    assert list(not_offered(position, named("rule-of-45"))) == [
        "rule-of-45 is looked for only in a puzzle with cages with totals"
    ]


def test_the_law_of_leftovers_matches_the_cells_that_stick_out():
    grid = Grid("...3" + "." * 12, Variant(4, pieces="aaabacbbccdbcddd"))
    assert text("law-of-leftovers", Position.of(grid)) == (
        "Row 1 holds every digit once. So does piece 1. Take away the cells that they share, and "
        "R1C4 must hold the same digit as R2C1. There is no room for 1, 2 or 4 in R1C4. "
        "So remove 1, 2 and 4 from R2C1."
    )


def test_a_digit_in_a_hidden_window_leaves_its_other_cells():
    position = Position.of(Grid("." * 9 + "7" + "." * 71, "windoku"))
    assert removed("hidden-window", position) == "7:R3C5 7:R3C9 7:R4C5 7:R4C9"


@pytest.mark.parametrize(
    ("rules", "words"),
    [("anti-knight", "a knight's move away"), ("diagonal", "the falling diagonal")],
)
def test_a_common_peer_says_how_it_sees_each_place(rules, words):
    candidates = [digit_set(*range(1, 10))] * 81
    for cell in set(range(9)) - {0, 4}:
        candidates[cell] ^= digit_set(5)
    steps = steps_of("common-peers", Position.of(Grid("." * 81, rules), candidates))
    assert words in steps[0].text
