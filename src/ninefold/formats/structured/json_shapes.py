"""Telling whether a text is JSON, and whether and where a value holds a puzzle."""

import json
import re
from collections.abc import Callable
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.decoding.json_stream import MAX_DEPTH, TOO_DEEP
from ninefold.formats.programs import fpuzzles, ipuz, sudokupad
from ninefold.formats.record import Record
from ninefold.formats.structured.fields import puzzle_names
from ninefold.formats.structured.frames import cells_of_row, rows_of_frame
from ninefold.formats.structured.values import are_rows, is_puzzle

PASSED_OVER = re.compile(
    r"(?<!un)solved|solution|answer|^(core|index|columns|schema|hints|history|undo\w*)$",
    re.IGNORECASE,
)
_PROGRAMS = (
    (ipuz.is_ipuz, ipuz.read_ipuz),
    (fpuzzles.is_fpuzzles, fpuzzles.read_fpuzzles),
    (sudokupad.is_scl, sudokupad.read_scl),
)


def is_json_document(head: str) -> bool:
    """Whether a text that opens with a bracket is JSON, but not JSON with one value to a line."""
    if TOO_DEEP.match(head.lstrip()):
        return True
    first, newline, rest = head.lstrip().partition("\n")
    if newline and (is_json_puzzle(first) or first[:2] == rest[:2] == '{"'):
        return False
    if re.match(r'[\[\s]*\{\s*"', head):
        return True
    try:
        value, _ = json.JSONDecoder().raw_decode(head.strip())
    except json.JSONDecodeError as error:
        # The head of a long document breaks off somewhere, and that is no fault in it.
        return len(head) > 10_000 and error.pos > len(head.strip()) - 200
    except (ValueError, RecursionError):
        return True
    is_one_row = isinstance(value, list) and (len(value) == 1 or are_rows([value]))
    return not is_one_row or holds_puzzle(value) or isinstance(value[0], list | dict)


def is_json_puzzle(text: str) -> bool:
    """Whether ``text`` is one JSON value, with more than a single row of a puzzle in it."""
    try:
        return not TOO_DEEP.match(text) and holds_puzzle(json.loads(text))
    except (ValueError, RecursionError):
        return False


def json_row(text: str) -> list[Any] | None:
    """The cells of an object that is one row of a grid, as pandas writes them one to a line."""
    try:
        return cells_of_row(json.loads(text)) if len(text) < 400 else None
    except (ValueError, RecursionError):
        return None


def program_reader(value: Any) -> Callable[[dict[str, Any], int], Record] | None:
    if not isinstance(value, dict):
        return None
    return next((read for is_own, read in _PROGRAMS if is_own(value)), None)


def puzzle_key(members: dict[str, Any]) -> str | None:
    """The likeliest key that has a puzzle under it, or failing that, one that should have."""
    keys = puzzle_names(tuple(members)) if len(members) <= 999 else []
    found = next((key for key in keys if holds_puzzle(members[key])), None)
    if found is None and keys and members[keys[0]] not in ([], {}) and not holds_puzzle(members):
        return keys[0]
    return found


def holds_puzzle(value: Any, depth: int = 0) -> bool:
    if depth > MAX_DEPTH:
        raise UnreadableError(f"the JSON is nested more than {MAX_DEPTH} deep")
    if not isinstance(value, list | dict):
        return is_puzzle(value)
    if program_reader(value) or is_puzzle(value):
        return True
    members = value
    if isinstance(value, dict):
        members = [member for key, member in value.items() if not PASSED_OVER.search(key)]
    if any(holds_puzzle(member, depth + 1) for member in members):
        return True
    rows = rows_of_frame(value)
    return rows is not None and (is_puzzle(rows) or any(map(is_puzzle, rows)))
