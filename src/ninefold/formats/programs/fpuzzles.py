"""f-puzzles JSON, read and written. Any key that is not known may be a rule."""

from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import digits_in, mask_of
from ninefold.formats.layouts.positions import record_of
from ninefold.formats.programs.building import (
    board_of_side,
    groups_by_label,
    prose,
    reading,
    text,
    variant_of,
    whole,
)
from ninefold.formats.programs.rule_names import refuse_rules
from ninefold.formats.record import Record
from ninefold.geometry import Cell
from ninefold.variant import Variant

_FLAGS = {
    "diagonal-": "falling-diagonal",
    "diagonal+": "rising-diagonal",
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "disjointgroups": "disjoint",
}
_KNOWN = {
    *("size", "grid", "extraregion", "killercage", *_FLAGS),
    *("title", "author", "ruleset", "solution", "highlightConflicts", "disabledlogic"),
    *("truecandidatesoptions", "id", "source", "answer"),
}
_NOTES = ("centerPencilMarks", "cornerPencilMarks", "candidates")
_KNOWN_IN_CELLS = {"value", "given", "region", "givenPencilMarks", *_NOTES}
_KNOWN_IN_CELLS |= {"c", "cArray", "highlight"}  # Colours.


def is_fpuzzles(value: dict[str, Any]) -> bool:
    """Whether a JSON object has a size, and rows of cell objects."""
    rows = value.get("grid")
    if "size" not in value or not isinstance(rows, list) or not rows:
        return False
    cells = (
        [cell for cell in rows[0] if isinstance(cell, dict)] if isinstance(rows[0], list) else []
    )
    return any("given" in cell or not cell.keys() - _KNOWN_IN_CELLS for cell in cells)


def read_fpuzzles(data: dict[str, Any], line: int) -> Record:
    with reading("f-puzzles data", line):
        plain = board_of_side(whole(data["size"]))
        if [len(row) for row in data["grid"]] != [plain.size] * plain.size:
            raise UnreadableError(f"the grid is not {plain.size} rows of {plain.size} cells")
        cells = [cell or {} for row in data["grid"] for cell in row]
        refuse_rules(
            [key for key, value in data.items() if value and key not in _KNOWN]
            + [key for cell in cells for key in cell if cell[key] and key not in _KNOWN_IN_CELLS]
        )
        board = [whole(cell.get("value")) for cell in cells]
        givens = [whole(cell.get("value")) if cell.get("given") else 0 for cell in cells]
        allowed = [_marks(cell, ("givenPencilMarks",), plain) for cell in cells]
        every_digit = mask_of(plain.digits)
        variant, ruleset = _variant(data, cells, plain), text(data.get("ruleset"))
        return record_of(
            variant,
            givens,
            line,
            # Pencil marks that are a rule must not be hidden by a stored answer.
            entries=None if any(allowed) else board,
            candidates=[mask or every_digit for mask in allowed] if any(allowed) else None,
            notes=[_marks(cell, _NOTES, plain) for cell in cells],
            title=text(data.get("title")),
            title_is_named=True,
            id=data["id"] if isinstance(data.get("id"), str | int) else None,
            ruleset="" if ruleset and ruleset == _own_ruleset(variant) else prose(ruleset),
        )


def as_fpuzzles(record: Record) -> dict[str, Any]:
    """The whole puzzle with a player's work, as the object that f-puzzles and SudokuPad load."""
    variant = record.variant
    rules = set(variant.rules)
    if "diagonal" in rules:
        rules |= {"falling-diagonal", "rising-diagonal"}
    cells = _cell_objects(record)
    extra = [unit for unit in variant.units if unit.kind in ("window", "shaded area")]
    parts = {
        "size": variant.size,
        "title": record.title,
        "ruleset": record.ruleset or _own_ruleset(variant),
        "grid": [[cells[cell] for cell in row.cells] for row in variant.rows],
        **{flag: rule in rules for flag, rule in _FLAGS.items()},
        "extraregion": [{"cells": list(map(variant.cell_name, unit.cells))} for unit in extra],
        "killercage": [
            {"cells": list(map(variant.cell_name, cage.cells))}
            | ({"value": str(cage.total)} if cage.total else {})
            for cage in variant.cages
        ],
    }
    return {key: value for key, value in parts.items() if value}


def _own_ruleset(variant: Variant) -> str:
    from ninefold.variant.sentences import rules_line

    return "" if variant.is_classic else rules_line(variant.replace(symbols=None))


def _variant(data: dict[str, Any], cells: list[dict[str, Any]], plain: Variant) -> Variant:
    def named(group: dict[str, Any]) -> list[Cell]:
        return [plain.parse_cell(name) for name in group["cells"]]

    usual = _usual_regions(plain)
    labels = [cell.get("region", usual[index]) for index, cell in enumerate(cells)]
    return variant_of(
        plain.size,
        [rule for flag, rule in _FLAGS.items() if data.get(flag)],
        groups_by_label(None if label is None else whole(label) for label in labels),
        [named(region) for region in data.get("extraregion") or ()],
        [(named(cage), _total(cage.get("value"))) for cage in data.get("killercage") or ()],
    )


def _total(value: Any) -> int:
    if isinstance(value, str) and value.strip() and not value.strip().isdecimal():
        refuse_rules([f"a cage marked {value!r}"])
    return whole(value.strip() if isinstance(value, str) else value)


def _usual_regions(plain: Variant) -> dict[Cell, int]:
    """The region of a cell that names none. In a grid without boxes, it is the cell's row."""
    return {cell: unit.number - 1 for unit in plain.boxes or plain.rows for cell in unit.cells}


def _marks(cell: dict[str, Any], keys: tuple[str, ...], plain: Variant) -> int:
    digits = [whole(digit) for digit in next(filter(None, map(cell.get, keys)), ())]
    if keys != _NOTES and not set(digits) <= set(plain.digits):
        raise UnreadableError(f"the pencil marks {digits!r:.40} are not digits of this grid")
    return mask_of(digit for digit in digits if digit in plain.digits)


def _cell_objects(record: Record) -> list[dict[str, Any]]:
    variant = record.variant
    usual = _usual_regions(board_of_side(variant.size))
    regions = {cell: unit.number - 1 for unit in variant.boxes for cell in unit.cells}
    marks = "centerPencilMarks" if record.candidates_are_notes else "givenPencilMarks"
    objects: list[dict[str, Any]] = [{} for _ in variant.cells]
    for cell, (given, digit) in enumerate(zip(record, record.board, strict=True)):
        if digit:
            objects[cell] |= {"value": digit, "given": True} if given else {"value": digit}
        elif record.candidates and record.candidates[cell]:
            objects[cell][marks] = digits_in(record.candidates[cell])
        if regions.get(cell) != usual[cell]:
            objects[cell]["region"] = regions.get(cell)
    return objects
