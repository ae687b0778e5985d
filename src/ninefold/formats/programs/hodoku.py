"""HoDoKu's library line: ``:technique:digits:grid:removed:eliminations:placements:``."""

import re

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import digits_of, open_candidates, text_of_mask
from ninefold.formats.record import Record
from ninefold.variant import CLASSIC


def read_library_line(text: str, line: int) -> Record:
    """The position of a line. The step that the line goes on to name is not part of it."""
    grid, removed = f"{text}:".split(":")[3:5]
    board = digits_of(grid.replace("+", ""), line)
    givens = digits_of(re.sub(r"\+.", ".", grid), line)
    candidates = open_candidates(board)
    for triple in removed.split():
        if not re.fullmatch("[1-9]{3}", triple):
            raise UnreadableError(f"{triple!r:.20} is not a digit, a row and a column", line)
        digit, row, column = map(int, triple)
        candidates[CLASSIC.rows[row - 1].cells[column - 1]] &= ~(1 << digit - 1)
    return Record(givens, line, board=board, candidates=tuple(candidates))


def library_line(record: Record) -> str:
    """The line for a position. It cannot hold a candidate that a peer's digit rules out."""
    board = bytes(record.board)
    grid = "".join(
        "." if not digit else str(digit) if given else f"+{digit}"
        for given, digit in zip(record, board, strict=True)
    )
    possible = open_candidates(board)
    kept = record.candidates or possible
    removed = " ".join(
        f"{digit}{row.number}{column}"
        for row in CLASSIC.rows
        for column, cell in enumerate(row.cells, 1)
        for digit in text_of_mask(possible[cell] & ~kept[cell])
    )
    return f":0000:x:{grid}:{removed}:::"
