"""Sample grids, and random ones, for the tests and the benchmarks."""

from pathlib import Path
from random import Random

from ninefold.grid import Grid, Puzzle
from ninefold.shuffle import Shuffle

# Wikipedia's 30-given board: Easy.
CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
CLASSIC_SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# The solver brief's fifth grid.
THREE_SOLUTIONS = (
    "3.167...4....31......54..6............8..6.7...61..3826..41....8...6....73.....51"
)
EMPTY = "." * 81
CLASHING = "11" + "." * 79
# R1C1 has no candidate, though no givens clash.
IMPOSSIBLE = ".123456789" + "." * 71
# Found by hill climbing on the time of a search: plain guessing thrashes on them.
THRASHING = [
    ".......8....9...3.........5......9.1........2.9.......4...7.6....85.....57...4...",
    ".....83.....7......9......1...9...17................9.....952..5........6...3....",
]


def shuffled(grid: Puzzle, rng: Random) -> Grid:
    """The grid under a random symmetry of Sudoku."""
    return Shuffle.drawn(rng).of_grid(Grid(grid))


def is_solution(full: Puzzle, puzzle: Puzzle) -> bool:
    """Whether ``full`` is a lawful full grid that keeps the puzzle's givens."""
    full, puzzle = Grid(full), Grid(puzzle)
    keeps_givens = all(full[cell] == puzzle[cell] for cell in puzzle.filled)
    return all(full) and keeps_givens and not full.clashes()


def edge_cases(corpus: Path) -> list[tuple[str, str, str]]:
    """The shared awkward grids: each one's name, line and number of solutions as written."""
    lines = (corpus / "edge-cases.txt").read_text().splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return [(name, puzzle, count) for puzzle, count, name in rows]
