"""From a block of rows to puzzles: grids one above another, whole lines, or a line wrapped."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from string import ascii_uppercase

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.alphabet import is_cell
from ninefold.formats.layouts.cells import (
    BLANKS,
    FEWEST_GIVENS,
    SIDE_BY_CELLS,
    SYMBOLS,
    counted,
    other_size,
    wrong_count,
)
from ninefold.formats.layouts.lines import read_cells
from ninefold.formats.layouts.margins import UnclearError, grid_columns, grid_rows, is_numbering
from ninefold.formats.layouts.positions import record_of_cells
from ninefold.formats.layouts.rows import SPACE, Row
from ninefold.formats.record import Reading, Record
from ninefold.variant import CLASSIC, SIZES


class StrayError(UnreadableError):
    """A few figures that make no grid. Near a grid they are its label, and in a list a fault."""


def readings_of(rows: list[Row]) -> list[Reading]:
    """What the rows hold. If no arrangement gives a puzzle, the likeliest one says why."""
    rows = without_rules(_without_frame(rows) if len(rows) > min(SIZES) else rows)
    width = usual_width(rows)
    if not width:
        is_empty_grid = len(rows) in SIZES and all(len(row.cells) == len(rows) for row in rows)
        is_empty_grid = is_empty_grid and (len(rows) == 9 or not any(rows[0].cells))
        return _stacked(rows, len(rows)) if is_empty_grid else []
    if readings := _one_to_a_line(rows, width) or _assigned(rows, width):
        return readings
    refusals = {}
    for side in sorted(SIZES, key=lambda side: (side != CLASSIC.size, side != width)):
        if side > width and side != CLASSIC.size:
            continue
        readings = refusals[side] = _stacked(rows, side)
        are_read = [isinstance(reading, Record) for reading in readings]
        if all(are_read) or (any(are_read) and side in (width, CLASSIC.size)):
            return readings
        if isinstance(readings[0], UnclearError) and not _has_large_digits(rows):
            return readings
    return _wrapped(rows) or _refused(rows, width, refusals)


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


def _attempted(read: Callable[[], Record]) -> Reading:
    try:
        return read()
    except UnreadableError as error:
        return error


def _stacked(rows: list[Row], side: int) -> list[Reading]:
    """The grids of this side, one above another and perhaps side by side."""
    try:
        kept = grid_rows(_without_labels(rows, side), side)
    except UnreadableError as error:
        return [error]
    readings: list[Reading] = []
    for start in range(0, len(kept), side):
        try:
            grids = grid_columns(kept[start : start + side], alone=len(kept) == side)
            readings += [_attempted(partial(_record, grid)) for grid in grids]
        except UnreadableError as error:
            readings.append(error)
    return readings


def _without_labels(rows: list[Row], side: int) -> list[Row]:
    """The rows without those between grids that are unlike the rest, if whole grids are left."""
    width = usual_width(rows)

    def is_odd(row: Row) -> bool:
        has_words = any(not is_cell(cell) and not cell.isdecimal() for cell in row.cells)
        has_letters = len(row.cells) != width and any(map(str.isalpha, row.cells))
        is_unlike = abs(len(row.cells) - width) > 1 or has_words or has_letters
        is_unlike = is_unlike or (len(row.cells) != width and _is_decimal(row))
        return is_unlike and not row.may_be_decoration

    def is_whole(kept: list[Row]) -> bool:
        written = sum(not row.may_be_decoration for row in kept)
        return bool(written) and (len(kept) % side == 0 or written % side == 0)

    if len(rows) <= side:
        return rows
    is_plainly_whole = len(rows) % side == 0 and len(rows) % (side + 1) != 0
    tests = [is_odd] if is_plainly_whole else [is_odd, lambda row: is_odd(row) or is_heading(row)]
    for is_label in tests:
        kept: list[Row] = []
        for row in rows:
            if len(kept) % side or not is_label(row):
                kept.append(row)
        if len(kept) < len(rows) and is_whole(kept):
            return kept
    first = next((row for row in rows if not row.may_be_decoration), None)
    if first and len(rows) % side and is_heading(first):
        return _without_labels(rows[rows.index(first) + 1 :], side)
    return rows


def _record(rows: list[Row]) -> Record:
    cells = [cell for row in rows for cell in row.cells]
    if SPACE in cells and not {".", "0"}.isdisjoint(cells):
        number, row = next((n, row) for n, row in enumerate(rows, 1) if SPACE in row.cells)
        size = counted(len(row.cells) - row.cells.count(SPACE), "cell")
        raise UnreadableError(f"row {number} has {size}", row.line)
    record = record_of_cells([cell.strip() or "." for cell in cells], [row.line for row in rows])
    return record if len(rows) == CLASSIC.size else _in_drawn_boxes(record, rows[0].text)


def _in_drawn_boxes(record: Record, text: str) -> Record:
    """Bars in a row can show that the boxes are not of the usual shape."""
    side, parts = record.variant.size, [part for part in text.split("|") if part.strip()]
    high, wide = len(parts), side // max(len(parts), 1)
    is_one_grid = (
        len(
            re.findall(
                r"\d+|\S" if re.search(r"\w +\w", text) else r"\S", re.sub(r"[|\[\]()+]", " ", text)
            )
        )
        == side
    )
    if min(high, wide) < 2 or high * wide != side or not is_one_grid:
        return record
    return record._replace(variant=record.variant.replace(box=(high, wide)))


def _without_frame(rows: list[Row]) -> list[Row]:
    """The rows of a sheet without its numbered or empty top row and first column."""
    top, edge = rows[0].cells, [row.cells[0] for row in rows[1:]]
    if top[0] or len(rows) != len(top):
        return rows
    is_numbered = is_numbering(top[1:]) and is_numbering(edge)
    is_margin = not any(top + edge) and len(rows) != CLASSIC.size
    if not is_numbered and not (is_margin and all(str(len(rows)) not in row.cells for row in rows)):
        return rows
    return [row._replace(cells=row.cells[1:]) for row in rows[1:]] or rows


def _has_large_digits(rows: list[Row]) -> bool:
    cells = {cell for row in rows for cell in row.cells if cell}
    return any(is_cell(cell) and cell not in SYMBOLS and cell != "-1" for cell in cells)


def _one_to_a_line(rows: list[Row], width: int) -> list[Reading]:
    """Each row as a puzzle, if most are. Sixteen rows of 16 are one grid unless that clashes."""
    if width not in SIDE_BY_CELLS:
        return []
    readings = [_attempted(partial(read_cells, row.cells, row.line)) for row in rows]
    good = sum(isinstance(reading, Record) for reading in readings)
    if 2 * good <= len(rows) or (width == 25 == len(rows) and good < len(rows)):
        return []
    if width == 16 and isinstance(grid := _stacked(rows, 16)[0], Record):
        return [] if good < len(rows) or not grid.clashes() else readings
    return readings


def _assigned(rows: list[Row], width: int) -> list[Reading]:
    """A list of givens, each as its row, its column and its digit."""
    triples = [row.cells for row in rows if len(row.cells) == 3]
    if width != 3 or len(triples) < FEWEST_GIVENS or len(triples) < len(rows):
        return []
    places = {(row, column): digit for row, column, digit in triples}
    numbers = {number for place in places for number in place}
    names = "012345678" if "0" in numbers else "123456789"
    if len(places) < len(triples) or not numbers <= set(names) or numbers.isdisjoint("09"):
        return []
    cells = [places.get((row, column), ".") for row in names for column in names]
    return [_attempted(partial(read_cells, cells, rows[0].line))]


def _wrapped(rows: list[Row]) -> list[Reading]:
    """Lines of 81 cells, each of which an editor has broken into several."""
    ends = list(accumulate(len(row.cells) for row in rows))
    is_even = len({len(row.cells) for row in rows[:-1]}) == 1 and not 1 < len(rows[0].cells) <= 9
    if ends[-1] % 81 or not (is_even or len(rows[0].cells) > max(SIZES)):
        return []
    if not set(range(81, ends[-1], 81)) <= set(ends):
        return []
    cells = [cell.strip() or "." for row in rows for cell in row.cells]
    starts = zip([0, *ends], rows, strict=False)
    return [
        _attempted(partial(read_cells, cells[start : start + 81], row.line))
        for start, row in starts
        if start % 81 == 0
    ]


def _refused(rows: list[Row], width: int, refusals: dict[int, list[Reading]]) -> list[Reading]:
    alike = sum(len(row.cells) == width for row in rows)
    if width > max(SIZES) and abs(len(rows) - width) <= 1:
        return [UnreadableError(other_size(width), rows[0].line)]
    is_grid = width >= min(SIZES) and alike >= max(3, min(width, 9) / 2)
    if is_grid and (width <= max(SIZES) or len(rows) % 9 == 0):
        is_classic = abs(len(rows) - 9) < abs(len(rows) - width) or len(rows) % 9 == 0
        return refusals[CLASSIC.size if is_classic or width not in refusals else width]
    if len(rows) > 1 and width <= max(SIZES):
        return list(_fragments(rows, str(getattr(refusals[CLASSIC.size][0], "reason", ""))))
    return [error for row in rows for error in _fragments([row], _why_no_grid(row))]


def _is_decimal(row: Row) -> bool:
    return bool(re.fullmatch(r"\s*\d{1,4}\.\d{1,20}\s*", row.text))


def _why_no_grid(row: Row) -> str:
    return "this grid has 1 row, not 9" if len(row.cells) == 9 else wrong_count(len(row.cells))


def _fragments(rows: list[Row], reason: str) -> Iterator[UnreadableError]:
    def is_meant(row: Row) -> bool:
        if _is_decimal(row):
            return False
        is_row = bool(row.text) and len(row.cells) == 9 and SYMBOLS.issuperset(row.cells)
        return (is_row and not is_heading(row)) or len(row.cells) >= 30

    yield (UnreadableError if any(map(is_meant, rows)) else StrayError)(reason, rows[0].line)
