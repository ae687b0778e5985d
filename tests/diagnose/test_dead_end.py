from hypothesis import given

from ninefold import Grid
from ninefold.diagnose.dead_end import dead_ends
from ninefold.geometry import CELLS, DIGITS, PEERS, UNITS_OF
from ninefold.techniques.tables import tables_of
from tests.diagnose.test_check import SEEDS, spoilt
from tests.puzzles import CLASSIC, THREE_SOLUTIONS


def fits(grid, cell, digit):
    return not grid[cell] and all(grid[peer] != digit for peer in PEERS[cell])


def is_forced(grid, cell, digit):
    naked = not any(fits(grid, cell, other) for other in DIGITS if other != digit)
    return naked or any(
        not any(fits(grid, other, digit) for other in unit.cells if other != cell)
        for unit in UNITS_OF[cell]
    )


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


def test_a_grid_with_a_solution_has_no_dead_end():
    assert dead_ends(Grid(CLASSIC)) == dead_ends(Grid(THREE_SOLUTIONS)) == []
