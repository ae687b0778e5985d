"""pandas' ways of saving a table as JSON, each brought to a plain list of rows."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from ninefold.formats.layouts.alphabet import is_cell, plain_cell
from ninefold.formats.layouts.cells import SIDE_BY_CELLS
from ninefold.variant import SIZES


def rows_of_frame(value: Any) -> list[Any] | None:
    """A list of cells or an object of fields for each row, or None if this is no such table."""
    if isinstance(value, list):
        is_records = len(value) > 0 and all(map(cells_of_row, value))
        return list(map(cells_of_row, value)) if is_records else None
    if not isinstance(value, dict) or not value:
        return None
    columns, data = value.get("columns"), value.get("data")
    if isinstance(columns, list) and isinstance(data, list):
        if all(isinstance(row, list) and len(row) == len(columns) for row in data):
            return _tidied([dict(zip(map(str, columns), row, strict=True)) for row in data])
        return None
    if cells := cells_of_row(value):
        return [cells] if len(cells) > max(SIZES) else None
    return _from_square(value) or _from_columns(value)


def doubt_about_rows(value: Any) -> str | None:
    """What to tell a person about a grid whose keys do not say which way its rows run."""
    if not isinstance(value, dict) or not _from_square(value):
        return None
    inner_keys = next(iter(value.values()))
    if _direction_named(value) or _direction_named(inner_keys):
        return None
    taken, other = ("rows", "columns") if _has_rows_outside(value) else ("columns", "rows")
    return (
        f"the outer keys were taken for {taken}; if they are {other}, the grid is transposed, "
        'so save it as lists of rows (in pandas, with orient="values")'
    )


def cells_of_row(row: Any) -> list[Any] | None:
    """The values of an object that has a member for each cell of a row, or of a whole grid."""
    if not isinstance(row, dict) or len(row) < min(SIZES):
        return None
    names = [name for name in row if name not in ("index", "Unnamed: 0")]
    if not all(_is_small(row[name]) for name in names):
        return None
    if len(names) not in SIZES and len(names) not in SIDE_BY_CELLS:
        return None
    shapes = {name.rstrip("0123456789") if len(name) > 2 else "" for name in names}
    if len(names) <= max(SIZES) and (len(shapes) > 1 or "row" in names or "r" in names):
        return None
    return [row[name] for name in _in_order(names)]


def _in_order(names: Collection[str]) -> list[str]:
    """Numbers in their order, and any other names as they were written."""
    if not _are_numbers(names):
        return list(names)
    return sorted(names, key=lambda name: (len(name), name))


def _are_numbers(names: Iterable[str]) -> bool:
    return all(map(str.isdecimal, names))


def _is_small(value: Any) -> bool:
    if isinstance(value, str):
        return len(value) <= 2 or (len(value) <= 4 and is_cell(plain_cell(value)))
    return value is None or (type(value) in (int, float) and not abs(value) >= 100)


def _from_square(value: dict[str, Any]) -> list[Any] | None:
    """One grid, as an object for each of its columns, or for each of its rows."""
    if len(value) not in SIZES or not all(isinstance(each, dict) for each in value.values()):
        return None
    lines = [cells_of_row(value[name]) or [] for name in _in_order(value)]
    if any(len(line) != len(value) for line in lines):
        return None
    return lines if _has_rows_outside(value) else list(map(list, zip(*lines, strict=True)))


def _has_rows_outside(square: dict[str, Any]) -> bool:
    """Keys such as ``row1`` decide. Otherwise pandas numbers rows, and puts columns outside."""
    inner_keys = next(iter(square.values()))
    outer, inner = _direction_named(square), _direction_named(inner_keys)
    if outer or inner:
        return outer == "row" or inner == "column"
    return _are_numbers(square) and not _are_numbers(inner_keys)


def _direction_named(keys: Collection[str]) -> str | None:
    for direction, name in (("row", "r(ow)?"), ("column", "c(ol(umn)?)?")):
        if all(re.fullmatch(rf"(?i){name}[ _]?\d+", key) for key in keys):
            return direction
    return None


def _from_columns(columns: dict[str, Any]) -> list[Any] | None:
    """The default layout: each column's values, under the numbers of their rows."""
    first, *others = columns.values()
    if not others or not isinstance(first, dict) or not first or not _are_numbers(first):
        return None
    if not all(isinstance(column, dict) and column.keys() == first.keys() for column in others):
        return None
    if len(first) == 81 != len(columns) and cells_of_row(first):
        return None  # Each member is a whole puzzle, as in the layout by index.
    numbers = _in_order(first)
    return _tidied([{name: columns[name][number] for name in columns} for number in numbers])


def _tidied(rows: list[dict[str, Any]]) -> list[Any]:
    return [cells_of_row(row) or row for row in rows]
