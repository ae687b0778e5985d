"""One puzzle, and short ways to see what a reader makes of a text."""

import random
from math import isqrt

from ninefold import Variant
from ninefold.formats import Record, scan
from tests.puzzles import CLASSIC, THREE_SOLUTIONS

OTHER = THREE_SOLUTIONS
ROWS = [CLASSIC[start : start + 9] for start in range(0, 81, 9)]
LISTS = [[int(cell) for cell in row.replace(".", "0")] for row in ROWS]
ZEROS = CLASSIC.replace(".", "0")
BLOCK = "".join(f"{row}\n" for row in ROWS)


def rows_of(puzzle):
    return [puzzle[start : start + 9] for start in range(0, 81, 9)]


def sheet(puzzle, delimiter=",", before="", after=""):
    """As a spreadsheet saves it, with nothing in the empty cells."""
    rows = (delimiter.join(row).replace(".", "") for row in rows_of(puzzle))
    return "".join(f"{before}{row}{after}\n" for row in rows)


def banded(puzzle, rule, gap="", bar="|", edge=""):
    lines = []
    for number, row in enumerate(rows_of(puzzle), 1):
        lines.append(edge + bar.join(gap.join(row[at : at + 3]) for at in (0, 3, 6)) + edge[::-1])
        lines += [rule] * (number in (3, 6))
    return "\n".join(lines) + "\n"


def seen(source):
    """Each puzzle's line, or the message in its place."""
    return [str(reading) for reading in scan(source)]


def only(source):
    (record,) = scan(source)
    assert isinstance(record, Record), record
    return record


def sized(side, keep=0.45, symbols="123456789ABCDEFG"):
    """The cells of a puzzle of this side with the usual boxes, and a dot for each blank."""
    rng = random.Random(side)
    high, wide = Variant(side).box or (1, side)
    digits = [
        (row % high * wide + row // high + column + 2) % side
        for row in range(side)
        for column in range(side)
    ]
    return "".join(symbols[digit] if rng.random() < keep else "." for digit in digits)


def split(cells):
    side = isqrt(len(cells))
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def numbers(cells, blank=0):
    return [["123456789ABCDEFG".find(cell) + 1 or blank for cell in row] for row in split(cells)]
