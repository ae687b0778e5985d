"""Many puzzles in the form that is quickest to work on: for most, a line for the kernel."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, TypeAlias

from ninefold.batch.streams import grid_of, grids_of, items_of
from ninefold.errors import UnreadableError
from ninefold.formats.record import Record
from ninefold.grid import Grid, Rules
from ninefold.variant import CLASSIC

NO_PUZZLE = "?" * 81
"""The line for what is not a puzzle. The kernel calls it unreadable."""

Line: TypeAlias = str | Grid
"""The 81 characters of a classic puzzle, or the grid of one that needs more than those."""

_CELLS = b".0123456789"


def lines_of(puzzles: Any, variant: Rules = None) -> Iterator[Line]:
    """A line for each puzzle of an iterable, or of anything that ``read`` takes."""
    return map(_line, grids_of(puzzles, variant) if variant else items_of(puzzles))


def for_the_kernel(lines: list[Line]) -> bytes:
    """The lines end to end, with one that is unreadable in the place of each grid."""
    return "".join(line if isinstance(line, str) else NO_PUZZLE for line in lines).encode()


def _line(puzzle: Any) -> Line:
    if isinstance(puzzle, bytes) and max(puzzle, default=0) > 9:
        puzzle = puzzle.decode(errors="replace")
    if isinstance(puzzle, str):
        line = puzzle.rstrip("\r\n")
        if len(line) == 81 and line.isascii() and not line.encode().translate(None, _CELLS):
            return line
    elif type(puzzle) is list and (grid := _plain_rows(puzzle)):
        return str(grid)
    given = grid_of(puzzle)
    if isinstance(given, UnreadableError):
        return NO_PUZZLE
    has_candidates = isinstance(given, Record) and given.candidates
    return given if has_candidates or given.variant != CLASSIC else given.digits


def _plain_rows(rows: list[Any]) -> Grid | None:
    """Nine lists of nine digits, read some ten times as fast as a grid of any kind is."""
    if set(map(type, rows)) != {list} or list(map(len, rows)) != [9] * 9:
        return None
    cells = list(chain.from_iterable(rows))
    if set(map(type, cells)) != {int} or not set(range(10)).issuperset(cells):
        return None
    return Grid._of(bytes(cells))
