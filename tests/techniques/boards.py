"""Positions for tests: a pattern drawn on an open board, and real ones where the basics stall."""

from functools import cache

from ninefold.generator import generate
from ninefold.grid import Grid
from ninefold.techniques import Position
from ninefold.techniques.bits import digit_set
from ninefold.techniques.catalogue import BASIC, TECHNIQUES
from ninefold.techniques.solving import exhaust
from ninefold.techniques.tables import tables_of
from ninefold.variant import CLASSIC
from tests.puzzles import EMPTY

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
