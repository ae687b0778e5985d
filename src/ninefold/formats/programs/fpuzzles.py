"""f-puzzles JSON, in which any key that is not known may be a rule."""

from typing import Any

from ninefold.errors import UnreadableError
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
_UNDERSTOOD = {"size", "grid", "extraregion", "killercage", *_FLAGS}
_HARMLESS = {"title", "author", "ruleset", "solution", "highlightConflicts", "disabledlogic"}
_HARMLESS |= {"truecandidatesoptions", "id", "source", "answer"}


def is_fpuzzles(value: Any) -> bool:
    """Whether a JSON value has a size, and rows of cell objects."""
    if not isinstance(value, dict) or "size" not in value:
        return False
    rows = value.get("grid")
    if not isinstance(rows, list) or not rows or not isinstance(rows[0], list):
        return False
    return any(isinstance(cell, dict) for cell in rows[0])


def read_fpuzzles(data: dict[str, Any], line: int) -> Record:
    if unknown := [key for key in data if data[key] and key not in _UNDERSTOOD | _HARMLESS]:
        raise UnreadableError(f"this puzzle has rules that are not supported: {', '.join(unknown)}")
    plain = Variant(data["size"])
    cells = [cell for row in data["grid"] for cell in row]
    regions = {cell: box.number - 1 for box in plain.boxes for cell in box.cells}
    pieces = [cell.get("region", regions.get(index)) for index, cell in enumerate(cells)]
    variant = Variant(
        plain.size,
        [rule for flag, rule in _FLAGS.items() if data.get(flag)],
        box=None,
        pieces=None if set(pieces) == {None} else pieces,
        extra=[_cells(region, plain) for region in data.get("extraregion") or ()],
        cages=[
            (_cells(cage, plain), int(cage.get("value") or 0))
            for cage in data.get("killercage") or ()
        ],
    )
    board = bytes(int(cell.get("value") or 0) for cell in cells)
    givens = bytes(
        digit * bool(cell.get("given")) for digit, cell in zip(board, cells, strict=True)
    )
    return Record(givens, line, data.get("title", ""), board, None, variant)


def _cells(group: dict[str, Any], variant: Variant) -> list[Cell]:
    return [variant.parse_cell(name) for name in group["cells"]]
