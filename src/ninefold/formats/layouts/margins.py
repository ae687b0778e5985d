"""Which rows and columns of a block are a grid's, and which are margins, spacers and labels.

Where only one arrangement makes a grid, it is taken. Where several do, none is.
"""

import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.alphabet import is_cell, plain_variant
from ninefold.formats.layouts.cells import counted
from ninefold.formats.layouts.rows import Row
from ninefold.variant import CLASSIC, SIZES


class UnclearError(UnreadableError):
    """There is more than one way to cut a grid out of the block."""


def is_numbering(cells: Sequence[str]) -> bool:
    """Whether the cells count up from 0, 1 or A, as the names of rows and columns do."""
    if len(cells) < min(SIZES):
        return False
    names = [re.sub(r"^(?:R|ROW ?|C|COL ?)(?=\d)", "", cell.upper()) for cell in cells]
    numbers = [str(number) for number in range(len(names) + 1)]
    letters = (ascii_uppercase, ascii_uppercase.replace("I", ""))
    return names in (numbers[:-1], numbers[1:], *(list(each[: len(names)]) for each in letters))


def grid_rows(rows: list[Row], side: int) -> list[Row]:
    """The rows of one or more whole grids, without spacers and margins."""
    written = [row for row in rows if not row.may_be_decoration]
    filled = [not row.may_be_decoration for row in rows]
    pitch, band = side + 1, (plain_variant(side).box or (side, side))[0]
    if len(written) > side and len(rows) % pitch in (side, 0) and not any(filled[side::pitch]):
        return [row for index, row in enumerate(rows) if index % pitch != side]
    if len(written) == side or (written and len(written) % side == 0 and _in_bands(filled, band)):
        return written
    if len(rows) == side or (len(rows) % side == 0 and len(written) > side):
        return rows
    choices = _between_spacers(filled, side, band) or _windows(filled, side)
    if len(choices) == 1:
        return [rows[index] for index in choices[0]]
    if choices:
        reason = f"this block has {len(rows)} rows; it is not clear which empty ones are the grid's"
        raise UnclearError(reason, rows[0].line)
    raise UnreadableError(f"this grid has {counted(len(rows), 'row')}, not {side}", rows[0].line)


def grid_columns(rows: list[Row], alone: bool) -> list[list[Row]]:
    """The grids that stand side by side in these rows, which are as many as a grid's side.

    Small grids are looked for side by side only if these rows are ``alone`` in their block, since
    they could as well be the quarters of a large one.
    """
    side = len(rows)
    if all(len(row.cells) == side for row in rows):
        return [rows]
    if all(len(row.cells) > side for row in rows) and _are_labels([row.cells[0] for row in rows]):
        return grid_columns([row._replace(cells=row.cells[1:]) for row in rows], alone)
    if all(_is_only_padded(row, side) for row in rows):
        return [[row._replace(cells=row.cells[:side]) for row in rows]]
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    expected = width if width % side == 0 else side
    if width > side and all(len(row.cells) == width for row in rows):
        several = (alone or side == CLASSIC.size) and not _is_one_word(rows[0])
        if grids := _cut(rows, width, several):
            return grids
        expected = side
    number, row = next((n, row) for n, row in enumerate(rows, 1) if len(row.cells) != expected)
    raise UnreadableError(f"row {number} has {counted(len(row.cells), 'cell')}", row.line)


def _is_only_padded(row: Row, side: int) -> bool:
    return len(row.cells) >= side and all(row.cells[:side]) and not any(row.cells[side:])


def _is_one_word(row: Row) -> bool:
    return bool(re.fullmatch(r"\s*[^\s,;|]+\s*", row.text))


def _are_labels(cells: list[str]) -> bool:
    are_names = len(set(cells)) == len(cells) and not any(map(is_cell, cells))
    return is_numbering(cells) or are_names or set(cells) == {"*"}  # The edge of a comment in C.


def _cut(rows: list[Row], width: int, several: bool) -> list[list[Row]]:
    side = len(rows)
    columns = [[row.cells[index] for row in rows] for index in range(width)]
    filled = [any(column) for column in columns]
    if _are_labels(columns[-1]) and (width == side + 1 or not any(map(is_cell, columns[-1]))):
        filled[-1] = False
    stack = (plain_variant(side).box or (side, side))[1]
    choices = _between_spacers(filled, side, stack) or _windows(filled, side)
    if not choices and several:
        choices = _side_by_side(filled, side)
    if len(choices) > 1:
        reason = f"this block has {width} columns; it is not clear which {side} are the grid's"
        raise UnclearError(reason, rows[0].line)
    chosen = choices[0] if choices else []
    return [
        [row._replace(cells=[row.cells[at] for at in chosen[start : start + side]]) for row in rows]
        for start in range(0, len(chosen), side)
    ]


def _in_bands(filled: list[bool], band: int) -> bool:
    """Whether the empty rows all stand between bands."""
    seen = 0
    for is_filled in filled:
        seen += is_filled
        if not is_filled and seen % band:
            return False
    return True


def _between_spacers(filled: list[bool], side: int, box: int) -> list[list[int]]:
    """The places of a grid that has an empty one between its boxes, if this is such a grid."""
    if len(filled) != side + side // box - 1 or any(filled[box :: box + 1]):
        return []
    return [[index for index in range(len(filled)) if index % (box + 1) != box]]


def _windows(filled: list[bool], side: int) -> list[list[int]]:
    """Each run of ``side`` places that takes in all the filled ones."""
    if True not in filled:
        return [list(range(side))] if len(filled) >= side else []
    first, last = filled.index(True), len(filled) - 1 - filled[::-1].index(True)
    starts = range(max(last - side + 1, 0), min(first, len(filled) - side) + 1)
    return [list(range(start, start + side)) for start in starts]


def _side_by_side(filled: list[bool], side: int) -> list[list[int]]:
    """Each way that evenly spaced grids take in all the filled places."""
    wanted = {index for index, is_filled in enumerate(filled) if is_filled}
    first, last = min(wanted), max(wanted)
    choices = []
    for start in range(max(first - side + 1, 0), first + 1):
        for pitch in range(side, 2 * side):
            places = [at + step for at in range(start, last + 1, pitch) for step in range(side)]
            if places[-1] < len(filled) and wanted <= set(places):
                choices.append(places)
    return choices
