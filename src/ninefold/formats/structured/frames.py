"""pandas' ways of saving a table as JSON, each brought to a plain list of rows."""

from typing import Any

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
    return _from_columns(value)


def cells_of_row(row: Any) -> list[Any] | None:
    """The values of an object that has a member for each cell of a row, or of a whole grid."""
    if not isinstance(row, dict) or len(row) < min(SIZES):
        return None
    names = [name for name in row if name not in ("index", "Unnamed: 0")]
    if len(names) not in SIZES and len(names) not in SIDE_BY_CELLS:
        return None
    shapes = {name.rstrip("0123456789") if len(name) > 2 else "" for name in names}
    if len(names) <= max(SIZES) and (len(shapes) > 1 or "row" in names or "r" in names):
        return None
    if all(map(str.isdecimal, names)):
        names.sort(key=lambda name: (len(name), name))
    cells = [row[name] for name in names]
    return cells if all(map(_is_small, cells)) else None


def _is_small(value: Any) -> bool:
    if isinstance(value, str):
        return len(value) <= 2
    return value is None or (type(value) in (int, float) and not abs(value) >= 100)


def _from_columns(columns: dict[str, Any]) -> list[Any] | None:
    """The default layout: each column's values, under the numbers of their rows."""
    first, *others = columns.values()
    if not others or not isinstance(first, dict) or not first or not all(map(str.isdecimal, first)):
        return None
    if not all(isinstance(column, dict) and column.keys() == first.keys() for column in others):
        return None
    if len(first) == 81 != len(columns) and cells_of_row(first):
        return None  # Each member is a whole puzzle, as in the layout by index.
    numbers = sorted(first, key=lambda number: (len(number), number))
    return _tidied([{name: columns[name][number] for name in columns} for number in numbers])


def _tidied(rows: list[dict[str, Any]]) -> list[Any]:
    return [cells_of_row(row) or row for row in rows]
