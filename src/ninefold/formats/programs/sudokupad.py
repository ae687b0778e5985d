"""SudokuPad's own format, scl: JSON, or a shorthand of it, in which most rules are only drawn."""

import json
import re
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import mask_of
from ninefold.formats.layouts.positions import record_of
from ninefold.formats.programs.building import (
    board_of_side,
    cell_at,
    prose,
    reading,
    text,
    variant_of,
    whole,
)
from ninefold.formats.programs.rule_names import refuse_rules, rule_called
from ninefold.formats.record import Record
from ninefold.geometry import Cell
from ninefold.variant import Variant

_LONG_KEYS = {
    "ce": "cells",
    "v": "value",
    "re": "regions",
    "ca": "cages",
    "cs": "cellSize",
    "l": "lines",
    "wp": "wayPoints",
    "a": "arrows",
    "o": "overlays",
    "u": "underlays",
    "w": "width",
    "h": "height",
    "r": "rounded",
    "te": "text",
    "ct": "center",
    "t": "title",
    "vd": "videos",
}
_KNOWN = {
    *("cells", "regions", "cages", "global", "metadata", "metaData", "lines", "underlays"),
    *("overlays", "id", "cellSize", "title", "author", "rules", "solution", "videos", "settings"),
}
_NOTES = ("centremarks", "pencilMarks", "candidates")
_SHORTHAND = re.compile(
    r"""(?xs) (?P<json>"(?:\\.|[^"\\])*") | '(?P<quoted>(?:\\.|[^'\\])*)'
    | (?P<key>\w+)(?=:) | (?<=:)(?P<bare>\#\w+|[0-9a-fA-F]{6}|[tf])(?=[,}\]])
    | (?<=[\[,])(?=,) | (?<=,)(?=\])"""
)


def is_scl(value: dict[str, Any]) -> bool:
    rows = value.get("cells")
    has_rows = isinstance(rows, list) and rows and isinstance(rows[0], list) and rows[0]
    if not has_rows or not all(isinstance(cell, dict) for cell in value["cells"][0]):
        return False
    return "cellSize" in value or "regions" in value or {} in value["cells"][0]


def from_shorthand(shorthand: str) -> Any:
    """The JSON value of scl as a link has it."""

    def in_full(found: re.Match[str]) -> str:
        if found["quoted"] is not None:
            return '"' + re.sub(r"""\\'|(\\.)|(")""", _escaped, found["quoted"]) + '"'
        if found["key"]:
            return f'"{found["key"]}"'
        if found["bare"]:
            return {"t": "true", "f": "false"}.get(found["bare"], f'"{found["bare"]}"')
        return found["json"] or "{}"

    return json.loads(
        _SHORTHAND.sub(in_full, shorthand),
        strict=False,
        object_hook=lambda members: {_LONG_KEYS.get(key, key): members[key] for key in members},
    )


def _escaped(found: re.Match[str]) -> str:
    return found[1] or ('\\"' if found[2] else "'")


def read_scl(data: dict[str, Any], line: int) -> Record:
    with reading("SudokuPad puzzle", line):
        if len({len(data["cells"]), *map(len, data["cells"])}) > 1:
            raise UnreadableError("this SudokuPad grid is not square; it may have clues outside")
        plain = board_of_side(len(data["cells"]))
        cells = [cell for row in data["cells"] for cell in row]
        about = _metadata(data)
        rules, refused = _rules(data, about, plain)
        refused += [key for key, value in data.items() if value and key not in _KNOWN]
        refused += [key for cell in cells for key in cell if key not in ("value", "given", *_NOTES)]
        cages = [
            _cage(cage, plain, refused) for cage in data.get("cages") or () if _has_cells(cage)
        ]
        refuse_rules(refused)
        regions = [_cells(region, plain) for region in data.get("regions") or ()]
        variant = variant_of(plain.size, rules, regions, (), [cage for cage in cages if cage[0]])
        return record_of(
            variant,
            [_digit(cell.get("value"), plain) for cell in cells],
            line,
            notes=[_notes(cell, plain) for cell in cells],
            title=text(about.get("title")),
            title_is_named=True,
            ruleset=prose(about.get("rules")),
        )


def _has_cells(cage: dict[str, Any]) -> bool:
    return any(cage.get("cells") or ())


def _metadata(data: dict[str, Any]) -> dict[str, Any]:
    about = {"title": data.get("title"), "rules": data.get("rules")}
    about |= data.get("metadata") or data.get("metaData") or {}
    if isinstance(about["rules"], list):
        about["rules"] = "\n".join(about["rules"])
    for cage in data.get("cages") or ():
        key, colon, value = str(cage.get("value")).partition(":")
        if colon and not _has_cells(cage):
            about[key] = f"{about['rules'] or ''}\n{value.strip()}" if key == "rules" else value
    return about


def _rules(
    data: dict[str, Any], about: dict[str, Any], plain: Variant
) -> tuple[set[str], list[str]]:
    """The rules that are named or drawn, and whatever else may be a rule."""
    flagged = [key for key, value in about.items() if value and rule_called(key) is not None]
    named = [*map(str, data.get("global") or ()), *flagged]
    rules = {rule for name in named if (rule := rule_called(name))}
    refused = [name for name in named if not rule_called(name)]
    if about.get("norowcol"):
        refused.append("norowcol")
    side = plain.size
    diagonals = {
        ((0, 0), (side, side)): "falling-diagonal",
        ((0, side), (side, 0)): "rising-diagonal",
    }
    for drawn in data.get("lines") or ():
        points = tuple(sorted(tuple(map(float, point)) for point in drawn.get("wayPoints") or ()))
        if diagonal := next((rule for ends, rule in diagonals.items() if ends == points), None):
            rules.add(diagonal)
        else:
            refused.append("lines, such as thermometers")
    shaded = set()
    for shape in [*(data.get("underlays") or ()), *(data.get("overlays") or ())]:
        if shape.get("text") not in (None, ""):
            refused.append("text on the grid")
        elif shape.get("rounded"):
            refused.append("circles or dots")
        elif (float(shape.get("width", 0)), float(shape.get("height", 0))) != (1, 1):
            refused.append("shapes")
        else:
            shaded.add(tuple(int(float(number)) for number in shape["center"]))
    if _is_windoku(shaded, text(about.get("rules")), plain):
        rules.add("windoku")
    return rules, refused


def _is_windoku(shaded: set[tuple[int, ...]], prose: str, plain: Variant) -> bool:
    """Whether just the windows are shaded, and the prose gives that no other meaning."""
    if plain.size not in (9, 16):
        return False
    windows = [unit for unit in plain.with_rules("windoku").units if unit.kind == "window"]
    cells = {divmod(cell, plain.size) for window in windows for cell in window.cells}
    says_so = r"(?i)windo[kw]|hyper|(shaded|gr[ae]y|colou?red|extra) (3x3 )?(region|box|area)"
    return shaded == cells and (not prose or bool(re.search(says_so, prose)))


def _cage(cage: dict[str, Any], plain: Variant, refused: list[str]) -> tuple[list[Cell], int]:
    cells = _cells(cage["cells"], plain)
    total = str(cage.get("value") or cage.get("sum") or "0").strip() or "0"
    if cage.get("unique") is False:
        refused.append("a cage whose digits may repeat")
    elif not total.isdecimal():
        refused.append(f"a cage marked {total!r}")
    elif cage.get("type") != "disjoint":  # Such cages only repeat a rule in ``global``.
        says_nothing = len(cells) == plain.size and int(total) == sum(plain.digits)
        return cells, 0 if says_nothing else int(total)
    else:
        return cells, 0
    return [], 0


def _cells(places: list[Any], plain: Variant) -> list[Cell]:
    return [cell_at(row, column, plain.size) for row, column in filter(None, places or ())]


def _digit(value: Any, plain: Variant) -> int:
    if isinstance(value, str) and len(value) == 1 and value.upper() in plain.symbols:
        return plain.symbols.index(value.upper()) + 1
    return whole(value)


def _notes(cell: dict[str, Any], plain: Variant) -> int:
    marks = next(filter(None, map(cell.get, _NOTES)), ())
    return mask_of(digit for digit in plain.digits if str(digit) in map(str, marks))
