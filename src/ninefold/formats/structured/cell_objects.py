"""Grids that have an object for each cell, as games save them, GNOME Sudoku among them."""

from math import isqrt
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import mask_of
from ninefold.formats.layouts.positions import record_of
from ninefold.formats.programs.building import board_of_side, cell_at, reading, whole
from ninefold.formats.programs.rule_names import refuse_rules, rule_called
from ninefold.formats.record import Record

_VALUE = ("value", "val", "digit", "number", "num", "v")
_IS_GIVEN = ("fixed", "given", "locked", "readonly", "initial", "original", "prefilled", "clue")
_IS_OPEN = ("editable", "modifiable", "mutable")
_NOTES = ("earmarks", "notes", "candidates", "pencilmarks", "marks")
_PLACES = (("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"))


def is_one(cell: dict[str, Any]) -> bool:
    """Whether an object describes one cell."""
    return not cell or any(key in cell and _is_small(cell[key]) for key in _VALUE)


def are_listed(cells: list[Any]) -> bool:
    """Whether each member is a cell that says where it is, so that empty ones may be left out."""
    return len(cells) >= 4 and all(
        isinstance(cell, dict) and is_one(cell) and _place(cell) for cell in cells
    )


def read_listed(cells: list[dict[str, Any]], line: int) -> Record:
    with reading("list of cells", line):
        places = [tuple(map(whole, _place(cell))) for cell in cells]
        least, most = min(map(min, places)), max(map(max, places))
        side = isqrt(len(cells)) if isqrt(len(cells)) == most - least + 1 > 3 else 9
        side = side if side**2 == len(cells) else 9
        first = 0 if least == 0 or "position" in cells[0] else 1
        if first and most != side:
            raise UnreadableError("it is not clear whether these rows are counted from 0 or from 1")
        by_cell = {
            cell_at(row - first, column - first, side): cell
            for (row, column), cell in zip(places, cells, strict=True)
        }
        if len(by_cell) < len(cells):
            raise UnreadableError("this list gives a cell twice")
        return read_in_order([by_cell.get(cell, {}) for cell in range(side * side)], line)


def read_in_order(members: list[Any], line: int) -> Record:
    with reading("list of cells", line):
        plain = board_of_side(isqrt(len(members)))
        cells = [_tidied(cell) if isinstance(cell, dict) else {"value": cell} for cell in members]
        keys = {key for cell in cells for key, value in cell.items() if value}
        refuse_rules(key for key in sorted(keys) if rule_called(key.removesuffix("id")) is not None)
        board = [whole(str(_first(cell, _VALUE) or "").strip(" .")) for cell in cells]
        if not keys.isdisjoint(_IS_GIVEN):
            are_given = [bool(_first(cell, _IS_GIVEN)) for cell in cells]
        else:
            are_given = [not _first(cell, _IS_OPEN) for cell in cells]
        noted = [_first(cell, _NOTES) for cell in cells]
        regions = [cell.get("region") for cell in cells]
        return record_of(
            plain if None in regions else plain.replace(pieces=regions),
            [digit * is_given for digit, is_given in zip(board, are_given, strict=True)],
            line,
            entries=board,
            notes=[_mask(marks, plain.digits) for marks in noted],
        )


def _is_small(value: Any) -> bool:
    return value is None or (isinstance(value, int | float | str) and len(str(value)) <= 4)


def _place(cell: dict[str, Any]) -> list[Any]:
    """A cell's row and column, or nothing."""
    if isinstance(position := cell.get("position"), list):
        return position
    return next(([cell[r], cell[c]] for r, c in _PLACES if r in cell and c in cell), [])


def _tidied(cell: dict[str, Any]) -> dict[str, Any]:
    return {key.lower().replace("_", "").removeprefix("is"): value for key, value in cell.items()}


def _first(cell: dict[str, Any], keys: tuple[str, ...]) -> Any:
    return next((cell[key] for key in keys if key in cell), None)


def _mask(marks: Any, digits: range) -> int:
    listed = [str(mark) for mark in marks] if isinstance(marks, list | str) else []
    return mask_of(digit for digit in digits if str(digit) in listed)
