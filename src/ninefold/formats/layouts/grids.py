"""From rows to puzzles: which rows make a grid, which columns are its cells, and what they hold.

Where only one arrangement makes a 9x9 grid, it is taken. Where several do, none is.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import (
    BLANKS,
    SYMBOLS,
    counted,
    digits_of,
    mask_of,
    not_a_digit,
    other_size,
)
from ninefold.formats.layouts.rows import SPACE, Row
from ninefold.formats.record import Reading, Record

_MOST_ROWS = 9900  # Whole grids, with or without a spacer or two rules each.
_OTHER_SIDES = (4, 6, 8, 12, 16, 25)
_LABELS = ("123456789", "012345678", "ABCDEFGHI", "ABCDEFGHJ")
_MARKED = re.compile(r"\[(?P<given>.)\]|\((?P<lit>.)\)|[u+](?P<entry>[1-9])|\{(?P<set>[1-9]*)\}")


class Block:
    """Rows that follow one another. They are held until it is known how many there are."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self._before_gap = 0

    def add(self, row: Row) -> Iterator[Reading]:
        self.rows.append(row)
        if len(self.rows) == _MOST_ROWS:
            if _is_heading(self.rows[0]) and not _is_heading(self.rows[9]):
                del self.rows[0]
            else:
                yield from self.close()

    def gap(self) -> Iterator[Reading]:
        """An empty line: it ends a grid, unless the grid still lacks rows."""
        yield from self._shed_short_grid()
        if self.rows and len(self.rows) >= _side(self.rows):
            yield from self.close()
        elif self.rows and not _is_heading(self.rows[-1]):
            self._before_gap = len(self.rows)

    def pause(self) -> Iterator[Reading]:
        """Whoever is writing has stopped, and may be waiting for the answer."""
        rows = self.rows
        is_whole = len(rows) == 9 and all(len(row.cells) == 9 for row in rows)
        if is_whole and not _is_heading(rows[0]) and not rows[0].may_be_decoration:
            if len(_without_rules(rows)) == 9:
                yield from self.close()
        elif len(rows) == 1 and len(rows[0].cells) < 9:
            yield from self.close()

    def close(self) -> Iterator[Reading]:
        yield from self._shed_short_grid()
        rows, self.rows, self._before_gap = self.rows, [], 0
        yield from _readings(rows)

    def _shed_short_grid(self) -> Iterator[Reading]:
        """What stood before the last gap is on its own if the rows after it do not fit."""
        written = [row for row in self.rows if not row.may_be_decoration]
        if self._before_gap and written and len(written) > _side(written):
            yield from _readings(self.rows[: self._before_gap])
            del self.rows[: self._before_gap]
            self._before_gap = 0


def _side(rows: list[Row]) -> int:
    """How many rows the grid should have."""
    cells = rows[0].cells
    return len(cells) if len(cells) in (12, 16, 25) else 9


def _readings(rows: list[Row]) -> Iterator[Reading]:
    try:
        grids = _grids(rows)
    except UnreadableError as error:
        yield error
        return
    for grid in grids:
        try:
            yield _record(_nine_columns(grid))
        except UnreadableError as error:
            yield error


def _is_heading(row: Row) -> bool:
    """Whether a row could be the puzzle's number, or the numbers of its columns."""
    written = "".join(row.cells)
    return written in _LABELS or (len(row.cells) <= 5 and written.rstrip(".").isdigit())


def _without_rules(rows: list[Row]) -> list[Row]:
    """A row of dashes is a row of blanks only in a grid whose other blanks are dashes."""
    written = [row for row in rows if not row.may_be_decoration]
    used = {cell for row in written for cell in row.cells}
    if not written:
        return rows
    if used.isdisjoint([*BLANKS, "", SPACE]) and len(rows) == 9:
        return rows
    if SPACE in used or "_" in used:
        used |= {"_", SPACE}
    return [row for row in rows if not row.may_be_decoration or set(row.cells) <= used | {""}]


def _grids(rows: list[Row]) -> list[list[Row]]:
    """The rows in nines, without headings, rules and spacers."""
    rows = _without_rules(rows)
    written = [row for row in rows if not row.may_be_decoration]
    if not written:
        return [rows] if len(rows) == 9 and len(rows[0].cells) == 9 else []
    widths = {len(row.cells) for row in written}
    if len(widths) == 1 and (side := min(widths)) in _OTHER_SIDES:
        is_padded = side > 9 and not any(cell for row in rows for cell in row.cells[9:])
        if side in (len(rows), len(written)) and not is_padded:
            raise UnreadableError(other_size(side), rows[0].line)
    if len(rows) > 9 and len(rows) % 9 and _is_heading(written[0]):
        return _grids(rows[rows.index(written[0]) + 1 :])
    kept = _grid_rows(rows, written)
    return [kept[start : start + 9] for start in range(0, len(kept), 9)]


def _grid_rows(rows: list[Row], written: list[Row]) -> list[Row]:
    filled = [not row.may_be_decoration for row in rows]
    if len(rows) > 10 and len(rows) % 10 in (9, 0) and not any(filled[9::10]):
        spaced = [row for index, row in enumerate(rows) if index % 10 != 9]
        if len(written) > 9:
            return spaced
    if len(written) == 9 or (len(written) % 9 == 0 and _only_between_bands(filled)):
        return written
    if len(rows) == 9 or (len(rows) % 9 == 0 and len(written) > 9):
        return rows
    if len(rows) == 11 and not filled[3] and not filled[7]:
        return [row for index, row in enumerate(rows) if index not in (3, 7)]
    starts = _windows(filled)
    if len(starts) == 1:
        return rows[starts[0] : starts[0] + 9]
    if starts:
        reason = f"this block has {len(rows)} rows; it is not clear which empty ones are the grid's"
    elif len(rows) == 1 and len(rows[0].cells) != 9:
        reason = f"this has {counted(len(rows[0].cells), 'cell')}, and a puzzle has 81"
    else:
        reason = f"this grid has {counted(len(rows), 'row')}, not 9"
    raise UnreadableError(reason, rows[0].line)


def _only_between_bands(filled: list[bool]) -> bool:
    seen = 0
    for is_filled in filled:
        seen += is_filled
        if not is_filled and seen % 3:
            return False
    return True


def _windows(filled: Sequence[bool]) -> list[int]:
    """Each start of nine places in a row that take in all the filled ones."""
    first, last = filled.index(True), len(filled) - 1 - filled[::-1].index(True)
    return list(range(max(last - 8, 0), min(first, len(filled) - 9) + 1))


def _nine_columns(rows: list[Row]) -> list[Row]:
    """The rows without their labels, and without a spreadsheet's empty margins."""
    if all(len(row.cells) == 9 for row in rows):
        return rows
    labels = "".join(row.cells[0].upper().removeprefix("R") for row in rows)
    if labels in _LABELS and all(len(row.cells) > 9 for row in rows):
        return _nine_columns([Row(row.cells[1:], row.line) for row in rows])
    if all(all(row.cells[:9]) and not any(row.cells[9:]) for row in rows):
        rows = [Row(row.cells[:9], row.line) for row in rows]
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    if width > 9 and all(len(row.cells) == width for row in rows):
        filled = [any(row.cells[column] for row in rows) for column in range(width)]
        if width == 11 and not filled[3] and not filled[7]:
            return [Row(row.cells[:3] + row.cells[4:7] + row.cells[8:], row.line) for row in rows]
        starts = _windows(filled) if any(filled) else [0]
        if len(starts) == 1:
            return [Row(row.cells[starts[0] : starts[0] + 9], row.line) for row in rows]
        if starts:
            reason = f"this block has {width} columns; it is not clear which nine are the grid's"
            raise UnreadableError(reason, rows[0].line)
    for number, row in enumerate(rows, 1):
        if len(row.cells) != 9:
            raise UnreadableError(f"row {number} has {counted(len(row.cells), 'cell')}", row.line)
    return rows


def _record(rows: list[Row]) -> Record:
    cells = [cell for row in rows for cell in row.cells]
    if SPACE in cells and not {".", "0"}.isdisjoint(cells):
        number, row = next((n, row) for n, row in enumerate(rows, 1) if SPACE in row.cells)
        size = counted(9 - row.cells.count(SPACE), "cell")
        raise UnreadableError(f"row {number} has {size}", row.line)
    cells = [cell.strip() or "." for cell in cells]
    if SYMBOLS.issuperset(cells):
        return Record(digits_of("".join(cells)), rows[0].line)
    return _position(cells, [row.line for row in rows for _ in row.cells])


def _position(cells: list[str], lines: list[int]) -> Record:
    """A grid that has candidates, or that marks its givens or its entries."""
    givens_are_marked = any(text.startswith("[") for text in cells)
    has_blanks = not set(BLANKS).isdisjoint(cells)
    givens, board, masks = bytearray(81), bytearray(81), [0] * 81
    for cell, text in enumerate(cells):
        marked = _MARKED.fullmatch(text)
        kind, symbols = (marked.lastgroup, marked[marked.lastindex or 0]) if marked else ("", text)
        is_group = re.fullmatch("[1-9]{2,9}", text) and len(set(text)) == len(text)
        # Among blanks, "12" is more likely a slip than a pair of candidates.
        if kind == "set" or (is_group and not has_blanks):
            masks[cell] = mask_of(symbols)
        elif symbols not in SYMBOLS:
            raise not_a_digit(cell, text, lines[cell])
        elif symbols not in BLANKS:
            board[cell] = int(symbols)
            is_entry = kind == "entry" or (givens_are_marked and not kind)
            givens[cell] = 0 if is_entry else board[cell]
    candidates = tuple(masks) if any(masks) else None
    return Record(bytes(givens), lines[0], board=bytes(board), candidates=candidates)
