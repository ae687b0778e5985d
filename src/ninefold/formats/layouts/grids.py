"""From a block of rows to puzzles: grids one above another, whole lines, or a line wrapped."""

import re
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.alphabet import is_cell
from ninefold.formats.layouts.cells import (
    FEWEST_GIVENS,
    SIDE_BY_CELLS,
    SYMBOLS,
    counted,
    other_size,
    wrong_count,
)
from ninefold.formats.layouts.labels import (
    is_decimal,
    is_heading,
    usual_width,
    without_frame,
    without_labels,
    without_rules,
)
from ninefold.formats.layouts.lines import read_cells
from ninefold.formats.layouts.margins import UnclearError, grid_columns, grid_rows
from ninefold.formats.layouts.positions import record_of_cells
from ninefold.formats.layouts.rows import SPACE, Row, cells_of
from ninefold.formats.record import Reading, Record
from ninefold.variant import CLASSIC, SIZES


class StrayError(UnreadableError):
    """A few figures that make no grid. Near a grid they are its label, and in a list a fault."""


def readings_of(rows: list[Row]) -> list[Reading]:
    """What the rows hold. If no arrangement gives a puzzle, the likeliest one says why."""
    rows = without_rules(without_frame(rows) if len(rows) > min(SIZES) else rows)
    width = usual_width(rows)
    if not width:
        is_empty_grid = len(rows) in SIZES and all(len(row.cells) == len(rows) for row in rows)
        is_empty_grid = is_empty_grid and (len(rows) == 9 or not any(rows[0].cells))
        return _stacked(rows, len(rows)) if is_empty_grid else []
    if readings := _one_to_a_line(rows, width) or _assigned(rows, width):
        return readings
    refusals = {}
    for side in sorted(SIZES, key=lambda side: (side != CLASSIC.size, side != width)):
        if side != CLASSIC.size and (side > width or _is_classic_with_index(rows, side)):
            continue
        readings = refusals[side] = _stacked(rows, side)
        are_read = [isinstance(reading, Record) for reading in readings]
        if all(are_read) or (any(are_read) and side in (width, CLASSIC.size)):
            return readings
        if isinstance(readings[0], UnclearError) and not _has_large_digits(rows):
            return readings
    return _wrapped(rows) or _refused(rows, width, refusals)


def _attempted(read: Callable[[], Record]) -> Reading:
    try:
        return read()
    except UnreadableError as error:
        return error


def _stacked(rows: list[Row], side: int) -> list[Reading]:
    """The grids of this side, one above another and perhaps side by side."""
    try:
        kept = grid_rows(without_labels(rows, side), side)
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
    side, parts = record.variant.size, re.findall(r"[^|]+", text.strip())
    high, wide = len(parts), side // max(len(parts), 1)
    if min(high, wide) < 2 or high * wide != side or len(cells_of(text) or ()) != side:
        return record
    return record._replace(variant=record.variant.replace(box=(high, wide)))


def _is_classic_with_index(rows: list[Row], side: int) -> bool:
    """Whether ten columns are rather an index and nine, since nothing in them stands for 10."""
    has_dots = any("." in row.cells or "-" in row.cells for row in rows[1:])
    return side == CLASSIC.size + 1 and not has_dots and not _has_large_digits(rows)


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
        rows_alike = alike > 1 and width >= min(SIZES) and any("." in row.text for row in rows)
        is_meant = any(map(_is_meant, rows)) or (rows_alike and not any(map(is_decimal, rows)))
        reason = f"this grid has {len(rows)} rows, not {width if rows_alike else CLASSIC.size}"
        return [(UnreadableError if is_meant else StrayError)(reason, rows[0].line)]
    return list(map(_refused_alone, rows))


def _refused_alone(row: Row) -> UnreadableError:
    reason = "this grid has 1 row, not 9" if len(row.cells) == 9 else wrong_count(len(row.cells))
    return (UnreadableError if _is_meant(row) else StrayError)(reason, row.line)


def _is_meant(row: Row) -> bool:
    """Whether a row is too much like a part of a puzzle to be passed over."""
    is_row = bool(row.text) and len(row.cells) == 9 and SYMBOLS.issuperset(row.cells)
    return (is_row and not is_heading(row) and not is_decimal(row)) or len(row.cells) >= 30
