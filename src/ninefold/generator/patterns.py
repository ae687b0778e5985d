"""Where givens stand: a setter's pattern, and the groups of cells that a symmetry ties together."""

from collections.abc import Iterable
from functools import cache

from ninefold.errors import UnreadableError
from ninefold.geometry import Cell
from ninefold.grid import Grid
from ninefold.variant import CLASSIC

FEWEST_GIVENS = 17
"""No classic puzzle with fewer has one solution (McGuire, Tugemann and Civario, 2012)."""


def pattern_of(drawn: str | Grid) -> bytes:
    """1 for each cell with a given, and 0 for the others. ``ValueError`` if no puzzle can fit.

    In text, ``.`` and ``0`` are empty and anything else is a given.
    """
    pattern = _cells(drawn) if isinstance(drawn, str) else bytes(map(bool, Grid(drawn)))
    if len(pattern) != len(CLASSIC.cells):
        raise ValueError(f"a pattern has the 81 cells of a 9x9 grid, and this has {len(pattern)}")
    if sum(pattern) < FEWEST_GIVENS:
        raise ValueError(
            f"the pattern has {sum(pattern)} givens, and no puzzle has under {FEWEST_GIVENS}"
        )
    for lines in (CLASSIC.rows, CLASSIC.columns):
        for first in (0, 3, 6):
            band = lines[first : first + 3]
            empty = [line for line in band if not any(pattern[cell] for cell in line.cells)]
            if empty[1:]:
                raise ValueError(
                    f"the pattern leaves {empty[0]} and {empty[1]} empty, so their digits could "
                    "swap and no puzzle has one solution"
                )
    return pattern


def may_be_easy(pattern: bytes) -> bool:
    """False if naked singles must stall, whatever the digits: each needs eight filled peers."""
    filled = {cell for cell in CLASSIC.cells if pattern[cell]}
    while reached := {
        cell
        for cell, peers in enumerate(CLASSIC.peers)
        if cell not in filled and len(filled.intersection(peers)) >= CLASSIC.size - 1
    }:
        filled |= reached
    return len(filled) == len(CLASSIC.cells)


def _cells(text: str) -> bytes:
    on_one_line, without_spaces = "".join(text.splitlines()), "".join(text.split())
    marks = on_one_line if len(on_one_line) == len(CLASSIC.cells) else without_spaces
    if len(marks) != len(CLASSIC.cells):
        try:
            return bytes(map(bool, Grid(text)))
        except UnreadableError:
            pass
    return bytes(mark not in ".0" for mark in marks)


@cache
def groups_of(size: int, symmetry: str) -> tuple[tuple[Cell, ...], ...]:
    """The sets of cells that the symmetry carries into each other, by their first cell."""
    last = size - 1

    def image(cell: Cell) -> Cell:
        row, column = divmod(cell, size)
        row, column = {
            "none": (row, column),
            "half-turn": (last - row, last - column),
            "quarter-turn": (column, last - row),
            "mirror": (row, last - column),
            "diagonal": (column, row),
        }[symmetry]
        return row * size + column

    def group(cell: Cell) -> tuple[Cell, ...]:
        return tuple(sorted({cell, image(cell), image(image(cell)), image(image(image(cell)))}))

    return tuple(sorted(set(map(group, range(size * size)))))


def taking(groups: Iterable[tuple[Cell, ...]], count: int) -> list[Cell] | None:
    """Exactly ``count`` cells in whole groups, the earlier for choice; None if none add up."""
    chosen: dict[int, list[Cell]] = {0: []}
    for group in groups:
        for total, cells in list(chosen.items()):
            if total + len(group) <= count:
                chosen.setdefault(total + len(group), [*cells, *group])
    return chosen.get(count)
