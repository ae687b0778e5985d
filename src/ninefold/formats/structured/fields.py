"""What the fields beside a puzzle say: a player's work, labels, and rules by their known names."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import isfinite
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import digits_of, mask_of
from ninefold.formats.layouts.positions import masks_of, record_of
from ninefold.formats.programs.building import reading, text
from ninefold.formats.record import Record
from ninefold.formats.structured.rule_fields import is_rule_field, with_rules
from ninefold.formats.structured.values import is_puzzle, read_value
from ninefold.variant import Variant

_GRID = "(board|grid|puzzle|state|values|cells|sudoku|digits)?"
_PUZZLE_NAMES = (
    f"(initial|original|start|starting|given){_GRID}",
    *("puzzles?", "quiz(zes)?", "givens", "question", "problem", "mission", "puzzle(string|data)"),
    *("clues", f"unsolved{_GRID}", "sudoku", "grid", "board", "cells"),
)
"""What tables and JSON call the givens, the likeliest first."""
_BOARD_NAMES = f"board|progress|(current|user|player|saved|working){_GRID}"
_NOTE_NAMES = ("notes", "pencilmarks")
_PLAIN_CELLS = re.compile(r"[.0-9]{81}")
_MOST_USUAL_FIELDS = 50


@lru_cache(maxsize=256)
def tidy(name: str) -> str:
    """A field's name, however its words were joined."""
    return re.sub(r"[\s_-]", "", name.lower())


@lru_cache(maxsize=64)
def puzzle_names(names: tuple[str, ...]) -> list[str]:
    """Those of the names under which the givens may stand, the likeliest first."""
    return [name for each in _PUZZLE_NAMES for name in names if re.fullmatch(each, tidy(name))]


@lru_cache(maxsize=256)
def bears_on_puzzle(name: str) -> bool:
    """Whether a field of this name may hold rules or a player's work."""
    is_work = tidy(name) in ("candidates", *_NOTE_NAMES) or re.fullmatch(_BOARD_NAMES, tidy(name))
    return bool(is_work) or is_rule_field(name)


@lru_cache(maxsize=256)
def _names_a_start(name: str) -> bool:
    """Whether the name is one that saves use, to tell the givens from the grid in play."""
    return bool(re.fullmatch(_PUZZLE_NAMES[0], tidy(name)))


@lru_cache(maxsize=256)
def is_label(name: str) -> bool:
    return tidy(name) in ("id", "puzzleid", "title", "name")


@lru_cache(maxsize=64)
def _sole_puzzle_name(names: tuple[str, ...]) -> str | None:
    """The one name for a puzzle among these, if none of the others could add to it."""
    found = puzzle_names(names)
    others = [name for name in names if name not in found]
    return found[0] if len(found) == 1 and not any(map(bears_on_puzzle, others)) else None


def read_usual_fields(fields: Mapping[str, Any], line: int) -> Record | None:
    """A quick reading of the commonest objects: 81 characters, labels, and nothing that counts."""
    name = _sole_puzzle_name(tuple(fields)) if len(fields) <= _MOST_USUAL_FIELDS else None
    cells = fields[name] if name else None
    if isinstance(cells, str) and _PLAIN_CELLS.fullmatch(cells):
        return Record(digits_of(cells), line, **_labels(fields))
    return None


def read_fields(fields: Mapping[str, Any], key: str, line: int) -> Record:
    """The puzzle under ``key``, with all that the other fields add to it."""
    try:
        record = read_value(fields[key], line)
    except UnreadableError as error:
        raise UnreadableError(error.reason, line) from None
    further = {name: fields[name] for name in fields if name != key and bears_on_puzzle(name)}
    is_save = _names_a_start(key)
    if is_save:
        further |= {name: fields[name] for name in fields if tidy(name) in ("grid", "puzzle")}
    if further:
        with reading("puzzle", line):
            is_save = is_save or bool(fields.get("candidates_are_notes"))
            record = with_rules(_with_work(record, further, is_save), further)
    return labelled(record, fields)


def labelled(record: Record, fields: Mapping[str, Any]) -> Record:
    """The record with the id and the title among the fields."""
    labels = _labels(fields)
    return record._replace(**labels) if labels else record


def _labels(fields: Mapping[str, Any]) -> dict[str, Any]:
    named = {tidy(name): fields[name] for name in fields if is_label(name)}
    if not named:
        return {}
    labels: dict[str, Any] = {}
    id_ = named.get("id", named.get("puzzleid"))
    if isinstance(id_, float):  # pandas saves a column of whole numbers so, if it has gaps.
        id_ = int(id_) if id_.is_integer() else str(id_) if isfinite(id_) else None
    if type(id_) is int or (id_ := text(id_)):
        labels["id"] = id_
    if title := text(named.get("title") or named.get("name")):
        labels |= {"title": title, "title_is_named": True}
    return labels


def _with_work(record: Record, fields: Mapping[str, Any], is_save: bool) -> Record:
    variant, line = record.variant, record.line
    named = {tidy(name): value for name, value in fields.items()}
    boards = [name for name in named if re.fullmatch(f"{_BOARD_NAMES}|grid|puzzle", name)]
    board = next((name for name in boards if is_puzzle(named[name])), None)
    entries = _in_symbols_of(variant, read_value(named[board], line).board) if board else None
    listed = {name: _masks(named.get(name), variant, line) for name in ("candidates", *_NOTE_NAMES)}
    kind = next((name for name, masks in listed.items() if masks), None)
    if not entries and not kind:
        return record
    masks = listed[kind] if kind else record.candidates
    are_notes = kind in _NOTE_NAMES or is_save or board not in (None, "board")
    return record_of(
        variant,
        record,
        line,
        entries=entries or record.board,
        candidates=None if are_notes else masks,
        notes=masks,
        title=record.title,
        ruleset=record.ruleset,
    )


def _in_symbols_of(variant: Variant, board: Any) -> Iterable[int]:
    """A board with few digits may seem to have another alphabet than its puzzle."""
    if board.variant.symbols == variant.symbols or not set(board.digits) <= {".", *variant.symbols}:
        return list(board)
    return [variant.symbols.find(symbol) + 1 for symbol in board.digits]


def _masks(value: Any, variant: Variant, line: int) -> list[int] | None:
    """Candidates as groups of symbols or lists of digits, in one list or in rows."""
    cells = len(variant.cells)
    if isinstance(value, str):
        if len(value) == cells * variant.size and " " not in value:
            value = re.findall(f".{{{variant.size}}}", value)
        else:
            value = value.split()
            if not all(set(group) <= {*variant.symbols, *".-0"} for group in value):
                return None
    if not isinstance(value, list):
        return None
    if len(value) == variant.size and all(isinstance(row, list) for row in value):
        value = [group for row in value for group in row]
    if len(value) != cells:
        return None
    if all(isinstance(group, str) for group in value):
        return masks_of(value, variant, line)
    if all(group is None or isinstance(group, list) for group in value):
        named = [set(map(str, group or ())) for group in value]
        return [mask_of(digit for digit in variant.digits if str(digit) in each) for each in named]
    return None
