"""Whatever a caller hands over as many puzzles, as lines of 81 characters for the kernel."""

from collections.abc import Iterator
from itertools import chain, islice
from os import PathLike
from typing import Any

from ninefold.batch.workers import Workers
from ninefold.errors import UnreadableError
from ninefold.grid import Grid

MOST_ROWS = 1 << 14
"""In one chunk."""
NO_PUZZLE = "?" * 81
"""The line for what is not a puzzle. The kernel calls it unreadable."""

_CELLS = b".0123456789"


def lines_of(puzzles: Any) -> Iterator[str]:
    """A line for each puzzle of an iterable, or of anything that ``read`` takes."""
    if isinstance(puzzles, Grid):
        raise TypeError("this takes many puzzles, and a Grid is one")
    if hasattr(puzzles, "__array__"):
        puzzles = puzzles.__array__()
    if isinstance(puzzles, str | bytes | PathLike) or hasattr(puzzles, "read"):
        from ninefold.formats.reader import located, scan

        puzzles = scan(located(puzzles))
    return map(_line, puzzles)


def chunks_of(lines: Iterator[str], workers: Workers) -> Iterator[list[str]]:
    """The lines in chunks of the size that the workers want at the time."""
    while chunk := list(islice(lines, min(workers.chunk_size, MOST_ROWS))):
        yield chunk


def _line(puzzle: Any) -> str:
    if isinstance(puzzle, bytes) and max(puzzle, default=0) > 9:
        puzzle = puzzle.decode(errors="replace")
    if isinstance(puzzle, str):
        line = puzzle.rstrip("\r\n")
        if len(line) == 81 and line.isascii() and not line.encode().translate(None, _CELLS):
            return line
    elif type(puzzle) is list and (grid := _plain_rows(puzzle)):
        return str(grid)
    try:
        return str(Grid(puzzle))
    except UnreadableError:
        return NO_PUZZLE


def _plain_rows(rows: list[Any]) -> Grid | None:
    """Nine lists of nine digits, read some ten times as fast as a grid of any kind is."""
    if set(map(type, rows)) != {list} or list(map(len, rows)) != [9] * 9:
        return None
    cells = list(chain.from_iterable(rows))
    if set(map(type, cells)) != {int} or not set(range(10)).issuperset(cells):
        return None
    return Grid._of(bytes(cells))
