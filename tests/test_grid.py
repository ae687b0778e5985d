import pickle

import numpy
import pandas
import pytest

from ninefold import Grid, UnreadableError
from ninefold.variant import CLASSIC as RULES
from tests.puzzles import CLASSIC

ROWS = Grid(CLASSIC).rows


def test_each_cell_has_three_units_and_twenty_peers():
    assert len(RULES.units) == 27
    assert [str(unit) for unit in RULES.units_of[RULES.parse_cell("R3C5")]] == [
        "row 3",
        "column 5",
        "box 2",
    ]
    assert all(len(RULES.peers[cell]) == 20 for cell in RULES.cells)


def test_cell_names_go_both_ways():
    assert [RULES.parse_cell(RULES.cell_name(cell).lower()) for cell in RULES.cells] == list(
        RULES.cells
    )
    with pytest.raises(UnreadableError, match="'R0C5' is not a cell"):
        RULES.parse_cell("R0C5")


@pytest.mark.parametrize(
    "puzzle",
    [
        ROWS,
        tuple(map(tuple, ROWS)),
        list(Grid(CLASSIC)),
        list(CLASSIC),
        CLASSIC.encode(),
        bytes(Grid(CLASSIC)),
        [CLASSIC[at : at + 9] for at in range(0, 81, 9)],
        [[digit or None for digit in row] for row in ROWS],
        numpy.array(ROWS, dtype=numpy.uint8),
        numpy.array(ROWS, dtype=float).ravel(),
        list(numpy.array(ROWS)),
        pandas.DataFrame(ROWS).replace(0, numpy.nan),
    ],
)
def test_a_grid_is_the_same_however_it_is_given(puzzle):
    assert str(Grid(puzzle)) == CLASSIC


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (ROWS[:8], "9 rows or 81 cells, but this has 8"),
        ([*ROWS[:3], ROWS[3][:8], *ROWS[4:]], "row 4 has 8 cells"),
        ([0] * 9, "row 1 is not a list of cells"),
        ([0] * 80 + [10], "R9C9 holds 10"),
        ([-1] + [0] * 80, "R1C1 holds -1"),
        ([0, 2.5] + [0] * 79, "R1C2 holds 2.5"),
        ([True] + [0] * 80, "R1C1 holds True"),
        (["12"] + [0] * 80, "R1C1 holds '12'"),
        (numpy.zeros((9, 9, 1)), r"R1C1 holds \[0.0\]"),
        (None, "not NoneType"),
        (dict.fromkeys(range(9), ROWS[0]), "a dict does not give cells in order"),
    ],
)
def test_a_malformed_grid_is_refused_with_the_place_and_the_cause(puzzle, message):
    with pytest.raises(UnreadableError, match=message):
        Grid(puzzle)


def test_a_grid_is_a_value():
    grid = Grid(CLASSIC)
    assert len({grid, Grid(ROWS), pickle.loads(pickle.dumps(grid)), eval(repr(grid))}) == 1
    assert grid.with_digit(2, 4).rows[0][:3] == [5, 3, 4]
    assert str(grid) == CLASSIC


def test_each_clash_is_named_once_with_its_unit():
    grid = Grid("11......." + ".1......." + "." * 63)
    assert [str(clash) for clash in grid.clashes()] == [
        "R1C1 and R1C2 both hold 1 in row 1",
        "R1C1 and R2C2 both hold 1 in box 1",
        "R1C2 and R2C2 both hold 1 in column 2",
    ]


def test_a_file_or_its_name_is_pointed_to_read(tmp_path):
    (file := tmp_path / "puzzle.txt").write_text(CLASSIC)
    for puzzle in (file, file.name):
        with pytest.raises(UnreadableError, match=r"read\(\)"):
            Grid(puzzle)
