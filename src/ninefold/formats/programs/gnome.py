"""GNOME Sudoku's clipboard code, which must be told from a comment since both start with ``#``.

Each character is a pair of numbers below nine. Five give how often each digit occurs, and the rest
give the row and column of each 1, then of each 2, and so on.
"""

import re

from ninefold.formats.record import Record
from ninefold.variant import CLASSIC


def read_clipboard_code(text: str, line: int) -> Record | None:
    """The puzzle that ``text`` packs, or None if it is only a comment."""
    if not re.fullmatch("#[!-q]{4}[!-)][!-q]{17,81}", text):
        return None
    pairs = [divmod(ord(character) - ord("!"), 9) for character in text[1:]]
    counts = [count for second, first in pairs[:5] for count in (first, second)]
    digits = [digit for digit in CLASSIC.digits for _ in range(counts[digit - 1])]
    cells = [CLASSIC.columns[column].cells[row] for column, row in pairs[5:]]
    if not len(digits) == len(cells) == len(set(cells)):
        return None
    givens = bytearray(81)
    for cell, digit in zip(cells, digits, strict=True):
        givens[cell] = digit
    return Record(bytes(givens), line)
