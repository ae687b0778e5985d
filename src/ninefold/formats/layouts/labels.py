"""The rows of a block that belong to no grid: headings, labels and rules."""

import re
from collections import Counter
from string import ascii_uppercase

from ninefold.formats.layouts.alphabet import is_cell
from ninefold.formats.layouts.cells import (
    BLANKS,
)
from ninefold.formats.layouts.margins import is_numbering
from ninefold.formats.layouts.positions import MARKED, MARKED_CANDIDATES
from ninefold.formats.layouts.rows import SPACE, Row
from ninefold.variant import CLASSIC

_MOST_LABELS = 3


def usual_width(rows: list[Row]) -> int:
    """The commonest number of cells in the rows that have something in them, or 0."""
    widths = Counter(len(row.cells) for row in rows if not row.may_be_decoration)
    return max(widths, key=lambda width: (widths[width], width == 9, width), default=0)


def is_heading(row: Row) -> bool:
    """Whether a row could be the puzzle's number, or the names of its columns."""
    if len(row.cells) <= 5 and row.text.strip().rstrip(".").isdigit():
        return True
    written = [cell for cell in row.cells if cell]
    return is_numbering(written) or "".join(written) in (ascii_uppercase[:9] * 2, "123456789" * 2)


def is_decimal(row: Row) -> bool:
    return bool(re.fullmatch(r"\s*\d{1,4}\.\d{1,20}\s*", row.text))


def without_rules(rows: list[Row]) -> list[Row]:
    """A row of dashes is a row of blanks only in a grid whose other blanks are dashes."""
    written = [row for row in rows if not row.may_be_decoration]
    if not written or len(written) == len(rows):
        return rows
    used = {cell for row in written for cell in row.cells}
    width = usual_width(written)
    if used.isdisjoint([*BLANKS, "", SPACE]) and len(rows) == width:
        return rows
    if SPACE in used or "_" in used:
        used |= {"_", SPACE}

    def may_be_blanks(row: Row) -> bool:
        return not any(row.cells) or (set(row.cells) <= used and len(row.cells) == width)

    return [row for row in rows if not row.may_be_decoration or may_be_blanks(row)]


def without_frame(rows: list[Row]) -> list[Row]:
    """The rows of a sheet without its numbered or empty top row and first column."""
    top, edge = rows[0].cells, [row.cells[0] for row in rows[1:]]
    if top[0] or len(rows) != len(top):
        return rows
    is_numbered = is_numbering(top[1:]) and is_numbering(edge)
    is_margin = not any(top + edge) and len(rows) != CLASSIC.size
    if not is_numbered and not (is_margin and all(str(len(rows)) not in row.cells for row in rows)):
        return rows
    return [row._replace(cells=row.cells[1:]) for row in rows[1:]] or rows


def without_labels(rows: list[Row], side: int) -> list[Row]:
    """The rows without those between grids that are unlike the rest, if whole grids are left."""
    if len(rows) <= side:
        return rows
    width = usual_width(rows)
    odd = [_is_odd(row, width) for row in rows]
    choices = [odd]
    if len(rows) % side or len(rows) % (side + 1) == 0:  # There may be a heading for each grid.
        choices.append([is_odd or is_heading(row) for row, is_odd in zip(rows, odd, strict=True)])
    for are_labels in choices:
        kept = _between_labels(rows, are_labels, side)
        written = sum(not row.may_be_decoration for row in kept)
        if written and len(kept) < len(rows) and 0 in (len(kept) % side, written % side):
            return kept
    first = next((row for row in rows if not row.may_be_decoration), None)
    if first and len(rows) % side and is_heading(first):
        below = rows[rows.index(first) + 1 :]
        return rows if any(map(is_heading, below[:side])) and len(below) % side else below
    return rows


def _is_odd(row: Row, width: int) -> bool:
    if row.may_be_decoration:
        return False
    has_words = not all(map(_may_be_cell, row.cells))
    if has_words or abs(len(row.cells) - width) > 1:
        return True
    return len(row.cells) != width and (is_decimal(row) or any(map(str.isalpha, row.cells)))


def _may_be_cell(text: str) -> bool:
    return is_cell(text.strip()) or bool(
        MARKED.fullmatch(text) or MARKED_CANDIDATES.fullmatch(text)
    )


def _between_labels(rows: list[Row], are_labels: list[bool], side: int) -> list[Row]:
    """Labels stand only before or after a whole grid, and are too few to be a grid themselves."""
    kept: list[Row] = []
    in_a_row = 0
    for row, is_label in zip(rows, are_labels, strict=True):
        in_a_row = in_a_row + 1 if is_label and len(kept) % side == 0 else 0
        if in_a_row > _MOST_LABELS:
            return rows
        if not in_a_row:
            kept.append(row)
    return kept
