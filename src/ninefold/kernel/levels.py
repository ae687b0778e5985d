"""Grading and generating in the kernel. Levels are 1 to 4, Easy to Expert, and 0 for none."""

from typing import NamedTuple

from ninefold.kernel.library import Buffer, Digits, check_rows, functions, pointer_to


class Dug(NamedTuple):
    """What the recipe made; the grids mean nothing if ``level`` is 0."""

    level: int
    puzzle: bytes
    solution: bytes


def grade(grid: bytes) -> int:
    """The level of a grid with exactly one solution, and otherwise 0."""
    check_rows(grid, 1, 81)
    level: int = functions().grade(grid)
    return level


def grade_rows(
    data: Buffer, rows: int, stride: int = 81, text: bool = False
) -> tuple[bytearray, bytearray]:
    """Each row's level and its status. Rows are read as in ``ninefold.kernel.search``."""
    check_rows(data, rows, stride)
    levels, statuses = bytearray(rows), bytearray(rows)
    functions().grade_rows(
        pointer_to(data), rows, stride, text, pointer_to(levels), pointer_to(statuses)
    )
    return levels, statuses


def generate(seed: int, index: int, level: int, symmetry: int, minimal: bool, grids: int) -> Dug:
    """Puzzle number ``index`` of a seed, from at most ``grids`` full grids."""
    puzzle, solution = Digits(), Digits()
    reached = functions().generate(seed, index, level, symmetry, minimal, grids, puzzle, solution)
    return Dug(reached, puzzle.raw, solution.raw)


def daily(year: int, month: int, day: int, level: int) -> Dug:
    """The puzzle of a date and a level."""
    puzzle, solution = Digits(), Digits()
    return Dug(
        functions().daily(year, month, day, level, puzzle, solution), puzzle.raw, solution.raw
    )
