"""ipuz, which gives a cell as its column and then its row, both from 1."""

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

_KNOWN = {
    *("version", "kind", "puzzle", "saved", "charset", "boxes", "zones", "cages", "empty"),
    *("copyright", "publisher", "publication", "url", "uniqueid", "title", "intro", "explanation"),
    *("annotation", "author", "editor", "date", "notes", "difficulty", "origin", "block", "styles"),
    *("checksum", "volatile", "displaycharset", "showoperators", "cageborder", "solution"),
    "dimensions",
}


def is_ipuz(value: dict[str, Any]) -> bool:
    return "kind" in value and "ipuz.org" in f"{value['kind']!s:.999}{value.get('version')!s:.99}"


def read_ipuz(data: dict[str, Any], line: int) -> Record:
    with reading("ipuz file", line):
        rules = _rules_of_kinds(data["kind"] if isinstance(data["kind"], list) else [data["kind"]])
        if (version := re.search(r"/v(\d+)", str(data.get("version")))) and int(version[1]) > 2:
            raise UnreadableError(f"this is version {version[1]} of ipuz, and 2 is the last known")
        refuse_rules(key for key, value in data.items() if value and key not in _KNOWN)
        plain = board_of_side(len(data["puzzle"]))
        if any(len(row) != plain.size for row in data["puzzle"]):
            raise UnreadableError(f"the grid is not {plain.size} rows of {plain.size} cells")
        variant = _variant(data, rules, plain)
        blanks = {"", "None", str(data.get("empty", 0)), *({"0"} - set(variant.symbols))}

        def digit(value: Any) -> int:
            if isinstance(value, dict):
                return digit(value.get("given", value.get("guess")))
            if isinstance(value, list) or (value == 0 and "0" in blanks):
                return 0
            if str(value) in list(variant.symbols) and not (str(value) == "0" and value == 0):
                return variant.symbols.index(str(value)) + 1
            return 0 if str(value) in blanks else whole(value)

        def notes(value: Any) -> int:
            guesses = value.get("guess") if isinstance(value, dict) else value
            known = set(map(digit, guesses)) if isinstance(guesses, list) else set()
            return mask_of(known.intersection(variant.digits))

        saved = [cell for row in data.get("saved") or () for cell in row]
        return record_of(
            variant,
            [digit(cell) for row in data["puzzle"] for cell in row],
            line,
            entries=list(map(digit, saved)) or None,
            notes=list(map(notes, saved)) or None,
            title=text(data.get("title")),
            title_is_named=True,
            id=text(data.get("uniqueid")) or None,
            ruleset=prose(data.get("intro")),
        )


def _rules_of_kinds(kinds: list[str]) -> set[str]:
    names = [kind.partition("#")[0].rstrip("/") for kind in kinds]
    if not any("ipuz.org/sudoku" in name for name in names):
        raise UnreadableError(f"this ipuz file holds {' '.join(names)!r:.60}, not a Sudoku")
    names = [name.rpartition("/")[2] for name in names]
    further = [name for name in names if name not in ("sudoku", "latinsquare", "wordoku")]
    refuse_rules(name for name in further if not rule_called(name))
    return set(filter(None, map(rule_called, further)))


def _variant(data: dict[str, Any], rules: set[str], plain: Variant) -> Variant:
    cages = data.get("cages") or ()
    operators = [cage.get("operator") or "+" for cage in cages]
    refuse_rules(f"a cage with the operator {sign}" for sign in operators if sign != "+")
    zones = [_cells(zone, plain.size) for zone in data.get("zones") or ()]
    # Exporters often leave ``boxes`` out of a plain Sudoku.
    tiles = sum(map(len, zones)) >= len(plain.cells)
    is_latin = "latinsquare" in str(data["kind"])
    boxes = [list(box.cells) for box in plain.boxes] * bool(
        data.get("boxes", not (tiles or is_latin))
    )
    variant = variant_of(
        plain.size,
        rules - {"jigsaw"},
        boxes + zones,
        cages=[(_cells(cage, plain.size), whole(cage.get("value"))) for cage in cages],
    )
    charset = str(data.get("charset") or variant.symbols)
    return variant if charset == variant.symbols else variant.replace(symbols=charset)


def _cells(group: dict[str, Any], side: int) -> list[Cell]:
    cells = [cell_at(row - 1, column - 1, side) for column, row in group.get("cells") or ()]
    if "rect" in group:
        left, top, right, bottom = group["rect"]
        rows, columns = range(top - 1, bottom), range(left - 1, right)
        cells += [cell_at(row, column, side) for row in rows[:99] for column in columns[:99]]
    return cells
