"""Rules in tables and in JSON of no known program, where only the known names of rules count."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.programs.building import text, variant_of, whole
from ninefold.formats.programs.rule_names import refuse_rules, rule_called
from ninefold.formats.record import Record
from ninefold.geometry import Cell
from ninefold.variant import Variant

_NAMES_RULES = r"(puzzle|game|sudoku)?(variant|variation|type|kind|mode|rule|ruleset|constraint)s?"
_HOLDS_PIECES = r"(jigsaw|irregular)?(region|piece)s?(map)?|jigmap|jigsaw|irregular"
_ONLY_AS_LISTS = ("ratio", "difference", "dots", "odd", "even", "minimum", "maximum", "clone")
_BOX_SIDES = r"(box|block)(height|rows|width|cols|columns)"
_FPUZZLES_FLAGS = {"diagonal+": "rising-diagonal", "diagonal-": "falling-diagonal"}
_OFF = ("", "0", "0.0", "false", "no", "n", "none", "null", "nan", "[]", "{}")
_ON = ("1", "1.0", "true", "yes", "y")


@lru_cache(maxsize=256)
def is_rule_field(name: str) -> bool:
    word = _word(name)
    is_general = re.fullmatch(f"{_NAMES_RULES}|{_HOLDS_PIECES}|{_BOX_SIDES}", word)
    return bool(is_general) or word in _ONLY_AS_LISTS or rule_called(name) is not None


def is_set(value: Any) -> bool:
    return bool(value) and not (isinstance(value, str) and value.strip().lower() in _OFF)


def with_rules(record: Record, fields: Mapping[str, Any]) -> Record:
    """The record under the rules that the fields give. One that we lack is refused."""
    own = record.variant
    changes: dict[str, Any] = {}
    rules: set[str] = set()
    refused, prose, box = [], record.ruleset, {}
    for name, value in _rule_fields(fields):
        word, rule = _word(name), _FPUZZLES_FLAGS.get(name) or rule_called(name)
        if re.fullmatch(_BOX_SIDES, word):
            box["high" if word.endswith(("height", "rows")) else "wide"] = whole(value)
        elif rule and str(value).lower() in _ON:
            rules.add(rule)
        elif re.fullmatch(_HOLDS_PIECES, word):
            changes |= _pieces(name, value, own)
        elif rule == "killer" and (cages := _cages(value, own)):
            changes["cages"] = [*own.cages, *cages]
        elif re.fullmatch(_NAMES_RULES, word):
            prose = text(value) if word.startswith("rule") else prose
        elif rule is not None or isinstance(value, list):
            refused.append(name if not rule else f"{name} in this layout")
    refuse_rules(refused)
    if len(box) == 2 and box["high"] * box["wide"] == own.size and own.box:
        changes["box"] = (box["high"], box["wide"])
    variant = own.replace(**changes) if changes else own
    if "pieces" in changes:
        rules.discard("jigsaw")
    variant = variant.with_rules(rules) if rules else variant
    if variant == own and prose == record.ruleset:
        return record
    return record._replace(variant=variant, ruleset=prose, sized_by_length=False)


def _word(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())


def _rule_fields(fields: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each field that may be a rule. Those that list rules give a field for each of them."""
    for name, value in fields.items():
        if not is_rule_field(name) or not is_set(value):
            continue
        if not re.fullmatch(_NAMES_RULES, _word(name)):
            yield name, value
        elif isinstance(value, dict):
            yield from _rule_fields(value)
        elif isinstance(value, list):
            for member in value:
                yield from _rule_fields(member if isinstance(member, dict) else {name: member})
        elif isinstance(value, str) and len(value.split()) > 4:
            yield name, value
        elif isinstance(value, str):
            for phrase in re.split(r"[,+/&]|\band\b", value):
                words = [phrase] if rule_called(phrase) is not None else phrase.split()
                words = ["diagonal" if word.lower() == "x" else word.strip() for word in words]
                yield from ((word, True) for word in words if rule_called(word) is not None)


def _pieces(name: str, value: Any, own: Variant) -> dict[str, Any]:
    """A label for each cell, in a string, a list or rows; or a list of cells for each piece."""
    if not isinstance(value, str | list) or (
        isinstance(value, str) and len(value) < len(own.cells)
    ):
        return {}  # A region of the world, perhaps.
    if isinstance(value, str):
        value = re.findall(r"\w+" if "," in value else r"\w", value)
    labels = [label for row in value for label in (row if isinstance(row, list) else [row])]
    if len(labels) == own.size and all(isinstance(row, str) for row in labels):
        labels = list("".join(labels))
    names = set(map(str, labels))
    if len(labels) == len(own.cells) and len(names) == own.size:
        return {"pieces": list(map(str, labels))}
    groups = [_cells(group, own) for group in value]
    if not all(groups):
        refuse_rules([f"{name} in this layout"])
    shaped = variant_of(own.size, regions=groups)
    if shaped.extra or not shaped.boxes:
        raise UnreadableError(f"the {name} do not tile the grid")
    owners = {cell: unit.number for unit in shaped.boxes for cell in unit.cells}
    return {"pieces": [owners[cell] for cell in own.cells]}


def _cages(value: Any, own: Variant) -> list[tuple[list[Cell], int]]:
    """The cages, if each has cells in a form that leaves no doubt, and at most a total."""
    if not isinstance(value, list) or not all(isinstance(cage, dict) for cage in value):
        return []
    cages = []
    for cage in value:
        total = next((cage[key] for key in ("sum", "total", "value", "target") if key in cage), 0)
        cells = _cells(cage.get("cells"), own)
        if not cells or cage.keys() - {"cells", "sum", "total", "value", "target", "id", "color"}:
            return []
        cages.append((cells, whole(total)))
    return cages


def _cells(places: Any, own: Variant) -> list[Cell]:
    """Cells named as ``R1C2``. Pairs of numbers could start at 0 or 1, with either one first."""
    if not isinstance(places, list) or not all(isinstance(place, str) for place in places):
        return []
    are_names = all(re.fullmatch(r"(?i)r\d+c\d+", place) for place in places)
    return list(map(own.parse_cell, places)) if are_names else []
