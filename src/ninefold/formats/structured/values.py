"""One value of JSON or of a table as a puzzle: text, rows, or a list of cells."""

import json
import re
from itertools import chain
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.alphabet import is_cell, plain_cell
from ninefold.formats.layouts.cells import (
    SIDE_BY_CELLS,
    counted,
    other_size,
    resembles_cells,
    resembles_puzzle,
    wrong_count,
)
from ninefold.formats.layouts.lines import read_cells, read_word
from ninefold.formats.layouts.literals import listed_rows
from ninefold.formats.layouts.positions import record_of_cells
from ninefold.formats.layouts.rows import cells_of, killer_cells
from ninefold.formats.programs.codes import has_code, read_code
from ninefold.formats.record import Record
from ninefold.formats.structured import cell_objects
from ninefold.variant import SIZES

_LAYOUT = re.compile(r"[\s|,;/]+")
_HUGE = 10**40
_DIGITS = frozenset(range(10))


def is_puzzle(value: Any) -> bool:
    """Whether a value was meant as one puzzle, though it may be broken."""
    if isinstance(value, str):
        if len(value) == 81 and not value.strip(".0123456789"):
            return True
        return len(value) >= 16 and (_is_spelled_out(value) or has_code(value))
    if isinstance(value, list):
        if _usual_digits(value):
            return True
        is_flat = len(value) >= 36 and all(map(_is_cell, value[:36]))
        return is_flat or (len(value) >= 4 and are_rows(value)) or cell_objects.are_listed(value)
    return type(value) is int and value > _HUGE  # A line that has lost its quotes.


def are_rows(value: list[Any]) -> bool:
    def is_row(row: Any) -> bool:
        if isinstance(row, str):
            cells = _LAYOUT.sub("", row)
            is_lettered = len(cells) == len(value) and re.fullmatch("[-.0-9A-Pa-p]+", cells)
            return 4 <= len(cells) < 30 and (resembles_cells(cells) or bool(is_lettered))
        return isinstance(row, list) and 4 <= len(row) < 36 and all(map(_is_cell, row))

    if len(value) > 25 or (len(value) != 16 and all(map(_is_small_puzzle, value))):
        return len(value) > 25 and not any(map(_is_small_puzzle, value)) and all(map(is_row, value))
    return 2 * sum(map(is_row, value)) > len(value)


def read_value(value: Any, line: int) -> Record:
    """The puzzle that a value holds. An error may lack its line."""
    if isinstance(value, str) or (type(value) is int and value > _HUGE):
        return _read_text(str(value).strip(), line)
    if not isinstance(value, list):
        raise UnreadableError(f"{json.dumps(value):.40} is not a puzzle")
    if not value:
        raise UnreadableError("an empty list is not a puzzle")
    if digits := _usual_digits(value):
        return Record(digits, line)
    if cell_objects.are_listed(value):
        return cell_objects.read_listed(value, line)
    if len(value) not in SIDE_BY_CELLS or are_rows(value) or _is_square(value):
        value = _flattened(value)
    if any(isinstance(cell, dict) for cell in value):
        return cell_objects.read_in_order(value, line)
    return record_of_cells([_text(cell) for cell in value], [line] * max(SIZES))


def _usual_digits(value: list[Any]) -> bytes | None:
    """A quick reading of the commonest lists: 81 whole numbers to 9, or nine rows of nine."""
    are_nine_rows = len(value) == 9 and all(type(row) is list and len(row) == 9 for row in value)
    cells = list(chain.from_iterable(value)) if are_nine_rows else value
    if len(cells) != 81 or set(map(type, cells)) != {int} or not _DIGITS.issuperset(cells):
        return None
    return bytes(cells)


def _read_text(text: str, line: int) -> Record:
    if len(text) == 81 and (text.isdecimal() or not text.strip(".0123456789")):
        return read_word(text, line)
    if record := read_code(text, line):
        return record
    if cells := killer_cells(text):
        return read_cells(cells, line)
    if not _LAYOUT.search(text):
        return read_word(text, line)
    rows = listed_rows(text) or [cells_of(row) or [] for row in text.splitlines()]
    if cells := [cell.strip() or "." for row in rows for cell in row]:
        return read_cells(cells, line)
    return read_word(_LAYOUT.sub("", text), line)


def _is_spelled_out(text: str) -> bool:
    if _is_small_puzzle(text):
        return True
    cells = _LAYOUT.sub("", re.sub(r"(?m)^[-+| ]{11,}$", "", text) if "\n" in text else text)
    cells = cells.replace("[", "").replace("]", "")
    if not resembles_puzzle(cells) or len(cells) < 30:
        return False
    # A description or a hash can have a puzzle's length, but has no blanks.
    is_lettered = len(cells) >= 100 and len(cells) in SIDE_BY_CELLS and " " not in text
    is_lettered = is_lettered and re.fullmatch(r"[-.*_0-9A-P]+|[-.*_0-9a-p]+", cells) is not None
    return is_lettered or 2 * sum(map(str.isalpha, cells)) < len(cells) or bool(killer_cells(text))


def _is_small_puzzle(value: Any) -> bool:
    return isinstance(value, str) and bool(
        re.fullmatch(r"(?=.*[.0].*[.0])([.0-4]{16}|[.0-5]{25})", value)
    )


def _is_cell(value: Any) -> bool:
    if isinstance(value, str):
        return len(value) <= 2 or is_cell(plain_cell(value)) or _is_candidates(value)
    if isinstance(value, dict):
        return cell_objects.is_one(value)
    return value is None or (isinstance(value, int | float) and not abs(value) >= 100)


def _is_candidates(text: str) -> bool:
    return len(text) < 9 and text.isdecimal() and list(text) == sorted(set(text) - {"0"})


def _is_square(rows: list[Any]) -> bool:
    return all(isinstance(row, list | str) and len(row) == len(rows) for row in rows)


def _flattened(value: list[Any]) -> list[Any]:
    if not are_rows(value) and not _is_square(value):
        raise UnreadableError(wrong_count(len(value)))
    rows = [cells_of(row) or list(row) if isinstance(row, str) else row for row in value]
    widths = [len(row) if isinstance(row, list) else 0 for row in rows]
    side = max(widths, key=lambda width: (widths.count(width), width == len(rows)))
    if side != len(rows):
        if len(rows) != 9:
            raise UnreadableError(f"this grid has {counted(len(rows), 'row')}, not {side}")
        side = 9
    if side not in SIZES:
        raise UnreadableError(other_size(side))
    for number, width in enumerate(widths, 1):
        if width != side:
            raise UnreadableError(f"row {number} has {counted(width, 'cell')}")
    return [cell for row in rows for cell in row]


def _text(cell: Any) -> str:
    if isinstance(cell, list) and all(type(digit) is int for digit in cell):
        return "{" + "".join(map(str, cell)) + "}"
    if cell is False:
        return "false"
    return plain_cell(str(cell).strip()) or "."
