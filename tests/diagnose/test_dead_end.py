from hypothesis import given, settings

from ninefold import Grid, variant
from ninefold.diagnose.dead_end import dead_ends
from ninefold.techniques.tables import tables_of
from tests.diagnose.test_check import FIVE_ENTRIES, SEEDS, SUBTLE, spoilt
from tests.puzzles import CLASSIC, THREE_SOLUTIONS

CELLS, DIGITS = variant.CLASSIC.cells, variant.CLASSIC.digits
PEERS, UNITS, UNITS_OF = variant.CLASSIC.peers, variant.CLASSIC.units, variant.CLASSIC.units_of


def fits(grid, cell, digit):
    return not grid[cell] and all(grid[peer] != digit for peer in PEERS[cell])


def is_forced(grid, cell, digit):
    naked = not any(fits(grid, cell, other) for other in DIGITS if other != digit)
    return naked or any(
        not any(fits(grid, other, digit) for other in unit.cells if other != cell)
        for unit in UNITS_OF[cell]
    )


def singles_fail(grid):
    """Whether placing singles, the plain way, leaves a cell no digit or a digit no place."""
    requirements = [[(cell, digit) for digit in DIGITS] for cell in CELLS]
    requirements += [[(cell, digit) for cell in unit.cells] for unit in UNITS for digit in DIGITS]
    while True:
        before = grid
        for options in requirements:
            if all(grid[cell] != digit for cell, digit in options):
                left = [option for option in options if fits(grid, *option)]
                if not left:
                    return True
                grid = grid if left[1:] else grid.with_digit(*left[0])
        if grid == before:
            return False


def test_a_digit_with_no_place_is_a_dead_end_that_rests_on_just_its_own_givens():
    ends = dead_ends(Grid(FIVE_ENTRIES).with_digit(80, 9))
    found = {(str(end.requirement.unit), end.givens, end.forced) for end in ends}
    assert found == {(unit, Grid(FIVE_ENTRIES).filled, ()) for unit in ("row 1", "box 1")}


@settings(max_examples=15)
@given(SEEDS)
def test_there_is_a_dead_end_just_when_singles_fail_and_the_simplest_comes_first(seed):
    puzzle = spoilt(4 * seed + 1)  # Such a seed gives no clash.
    sizes = [(len(end.forced), len(end.givens)) for end in dead_ends(puzzle)]
    assert bool(sizes) == singles_fail(puzzle)
    assert sizes == sorted(sizes)


@given(SEEDS)
def test_a_dead_end_follows_from_its_own_givens_by_singles(seed):
    puzzle = spoilt(seed)
    for end in [] if puzzle.clashes() else dead_ends(puzzle):
        grid = Grid([puzzle[cell] if cell in end.givens else 0 for cell in CELLS])
        for cell, digit in end.forced:
            assert fits(grid, cell, digit)
            assert is_forced(grid, cell, digit)
            grid = grid.with_digit(cell, digit)
        for cell, digit in tables_of(puzzle.variant).listed(end.requirement.candidates):
            assert grid[cell] != digit
            assert not fits(grid, cell, digit)


def test_a_grid_that_singles_cannot_fault_has_no_dead_end():
    assert dead_ends(Grid(SUBTLE)) == []
    assert dead_ends(Grid(CLASSIC)) == dead_ends(Grid(THREE_SOLUTIONS)) == []
