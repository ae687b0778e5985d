import pickle
import random

import pytest

from ninefold import Grid, UnreadableError, Variant
from tests.variant.inventing import random_puzzle


@pytest.mark.parametrize(
    ("size", "box"), [(6, (2, 3)), (7, None), (8, (2, 4)), (12, (3, 4)), (14, (2, 7)), (15, (3, 5))]
)
def test_the_usual_box_is_the_squarest_that_is_not_tall(size, box):
    assert Variant(size).box == box


def test_the_same_rules_are_equal_however_they_are_given():
    windows = [unit.cells for unit in Variant(9, "windoku").units[27:]]
    assert Variant(extra=windows) == Variant(9, "windoku")
    assert Variant(9, "falling-diagonal,rising-diagonal") == Variant(9, "Diagonal")
    assert Variant(6, pieces="aabbcc" * 3 + "ddeeff" * 3) == Variant(6, box=(3, 2))
    assert Variant(extra=[(0, 40)]) == Variant(cages=[((40, 0), 0)])


def test_a_grid_is_equal_only_to_one_with_the_same_rules():
    plain, diagonal = Grid("." * 81), Grid("." * 81, "diagonal")
    assert len({plain, diagonal, Grid(str(diagonal))}) == 2
    assert diagonal.with_digit(0, 1).variant == diagonal.variant


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"size": 17}, "from 4 to 16"),
        ({"rules": "thermo"}, "'thermo' is not a rule"),
        ({"rules": "jigsaw"}, "jigsaw needs pieces"),
        ({"size": 6, "rules": "windoku"}, "side of 4, 9 or 16"),
        ({"size": 7, "rules": "disjoint"}, "need boxes"),
        ({"size": 4, "pieces": "aaaaabbbccccdddd"}, "piece at R1C1 has 5 cells"),
        ({"cages": [((0, 81), 3)]}, "on the 9x9 grid"),
        ({"cages": [((3, 3), 3)]}, "R1C4 names a cell twice"),
        ({"cages": [(range(10), 45)]}, "over 9 cells"),
    ],
)
def test_rules_that_make_no_sense_are_refused_with_the_cause(arguments, words):
    with pytest.raises(UnreadableError, match=words):
        Variant(**arguments)


@pytest.mark.parametrize(
    ("variant", "cells", "words"),
    [
        (Variant(9, "diagonal"), (0, 80), "R1C1 and R9C9 both hold 5 in the falling diagonal"),
        (Variant(9, "anti-knight"), (2, 13), "R1C3 and R2C5 both hold 5, a knight's move apart"),
        (Variant(cages=[((2, 12), 9)]), (2, 12), "R1C3 and R2C4 both hold 5 in the 9 cage at R1C3"),
        (Variant(12), (119, 143), "R10C12 and R12C12 both hold 5 in column 12"),
    ],
)
def test_a_clash_names_its_rule(variant, cells, words):
    grid = Grid([5 * (cell in cells) for cell in variant.cells], variant)
    assert [str(clash) for clash in grid.clashes()] == [words]


def test_any_puzzle_survives_its_line_and_pickling():
    rng = random.Random(1)
    for _ in range(100):
        grid = random_puzzle(rng)
        assert Grid(str(grid)) == grid == pickle.loads(pickle.dumps(grid))


def test_version_1_of_the_line_keeps_its_meaning():
    grid = Grid(
        "ninefold1:4:anti-king:pieces=aaabacbbccdbcddd:cages=3aaab0dcdd:1.../..../..../...2"
    )
    cages = [((0, 1), 3), ((14, 15), None)]
    assert grid.variant == Variant(4, "anti-king", pieces="1112132233423444", cages=cages)
    assert grid.digits == "1..............2"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("ninefold2:4:..../..../..../....", "version 2"),
        ("ninefold1:4:arrows=aaab:..../..../..../....", "arrows"),
        ("ninefold1:4:..../..../....", "4 rows of 4"),
        ("ninefold1:4:..../..5./..../....", "R2C3 holds '5'"),
        ("ninefold1:4:cages=3aaae:..../..../..../....", "not all on a 4x4 grid"),
    ],
)
def test_a_damaged_or_later_line_is_refused(line, words):
    with pytest.raises(UnreadableError, match=words):
        Grid(line)
