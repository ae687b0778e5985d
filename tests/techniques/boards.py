"""Positions for tests: a pattern drawn on an open board, and real ones where the basics stall."""

from contextlib import suppress
from functools import cache
from math import dist

from ninefold.errors import BudgetError
from ninefold.generator import generate
from ninefold.grid import Grid
from ninefold.search import count_solutions
from ninefold.techniques import Position
from ninefold.techniques.bits import digit_set
from ninefold.techniques.catalogue import BASIC, TECHNIQUES
from ninefold.techniques.solving import exhaust
from ninefold.techniques.tables import tables_of
from ninefold.variant import CLASSIC
from tests.puzzles import EMPTY
from tests.variant.inventing import random_cages, random_rules, random_solution

# Arto Inkala's puzzle of 2012, which no named technique finishes.
MONSTER = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

_UNITS = {str(unit): unit for unit in CLASSIC.units}
TABLES = tables_of(CLASSIC)


def drawn(*places, unique=True, **cells):
    """An open board but for cells like ``R1C2="47"``, and places like ``(5, "row 1", "R1C2")``."""
    candidates = [TABLES.all_digits for _ in CLASSIC.cells]
    for digit, unit, names in places:
        for cell in _UNITS[unit].cells:
            if CLASSIC.cell_name(cell) not in names:
                candidates[cell] &= ~digit_set(digit)
    for name, digits in cells.items():
        candidates[CLASSIC.parse_cell(name)] = digit_set(*map(int, digits))
    return Position.of(Grid(EMPTY), candidates, unique=unique)


def steps_of(name, position):
    return list(TECHNIQUES[name].find(position))


def removed(name, position):
    """What a technique's steps remove between them, as ``"4:R1C2 4:R1C3"``."""
    gone = {gone for step in steps_of(name, position) for gone in step.eliminations}
    return " ".join(sorted(f"{digit}:{CLASSIC.cell_name(cell)}" for cell, digit in gone))


@cache
def stalled(seed):
    """An Expert puzzle, where the techniques of the Hard level leave it."""
    return exhaust(Position.of(generate("expert", seed=seed), unique=True), BASIC)


def random_proper_puzzle(rng, sizes):
    """A puzzle with no spare given, under any mixture of rules, and its one solution."""
    solution = None
    while solution is None:
        with suppress(BudgetError):
            solution = random_solution(rng, random_rules(rng, sizes))
    if rng.random() < 0.6:
        cages = (
            random_cages(rng, solution, len(solution) // 4)
            if rng.random() < 0.3
            else _tiling_cages(rng, solution)
        )
        solution = Grid._of(bytes(solution), solution.variant.replace(cages=cages))
    puzzle = solution
    for cell in rng.sample(range(len(solution)), len(solution)):
        with suppress(BudgetError):
            if count_solutions(puzzle.with_digit(cell, 0), 2) == 1:
                puzzle = puzzle.with_digit(cell, 0)
    return puzzle, solution


def _tiling_cages(rng, solution):
    """Connected cages over the whole grid, a few of them without a total."""
    size, free, cages = solution.variant.size, list(solution.variant.cells), []
    while free:
        cells = [free.pop(0)]
        for _ in range(rng.choice([1, 1, 2, 2, 3, 4, 6])):
            beside = [
                cell
                for cell in free
                if solution[cell] not in [solution[held] for held in cells]
                and any(dist(divmod(cell, size), divmod(held, size)) == 1 for held in cells)
            ]
            if beside:
                cells.append(rng.choice(beside))
                free.remove(cells[-1])
        cages.append((cells, sum(solution[cell] for cell in cells) * (rng.random() < 0.95)))
    return cages


def thinned_position(rng, puzzle, solution, share):
    """A position with a few more digits placed, and a share of the false candidates struck out."""
    board = puzzle._with(
        bytes(
            true if rng.random() < share / 4 else given
            for given, true in zip(puzzle, solution, strict=True)
        )
    )
    marks = [
        digit_set(true, *(digit for digit in puzzle.variant.digits if rng.random() >= share))
        for true in solution
    ]
    return Position.of(board, marks, givens=puzzle, unique=True)
