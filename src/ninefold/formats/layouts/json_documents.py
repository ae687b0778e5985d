"""JSON, for which there is no standard: grids and lines, in lists and under keys."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.decoding.json_stream import MAX_DEPTH, TOO_DEEP, TOO_LARGE, JsonStream
from ninefold.formats.layouts.cells import (
    BLANKS,
    board_of,
    candidates_of,
    digits_of,
    other_size,
    resembles_cells,
    resembles_puzzle,
)
from ninefold.formats.layouts.lines import PUZZLE_NAMES
from ninefold.formats.programs.fpuzzles import is_fpuzzles, read_fpuzzles
from ninefold.formats.record import Reading, Record
from ninefold.grid import Grid
from ninefold.variant.line import LINE

_PUZZLE_KEYS = (*PUZZLE_NAMES, "clues", "initial", "unsolved", "sudoku", "grid", "board")
_ANSWER_KEY = re.compile(r"(?<!un)solved|solution|answer|^core$|^index$|^columns$", re.IGNORECASE)
_LAYOUT = re.compile(r"[\s|,+]+")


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
        return len(head) > 10_000 and error.pos > len(head.strip()) - 200  # Only the head's end.
    except (ValueError, RecursionError):
        return True
    return not (isinstance(value, list) and 0 < len(value) < 40 and all(map(_is_cell, value)))


def is_json_puzzle(text: str) -> bool:
    """Whether ``text`` is one JSON value, with more than a single row of a puzzle in it."""
    try:
        return not TOO_DEEP.match(text) and _holds_puzzle(json.loads(text))
    except (ValueError, RecursionError):
        return False


def read_json(blocks: Iterator[bytes], line: int = 1) -> Iterator[Reading]:
    """Each puzzle of one or more documents. Broken syntax is raised, and ends the reading."""
    stream = JsonStream(blocks, line)
    while stream.more():
        yield from _visit(stream, expected=False)


def _visit(stream: JsonStream, expected: bool, nested: bool = False) -> Iterator[Reading]:
    """The puzzles in the next value. If one is ``expected``, having none is an error."""
    value = stream.peek()
    line = stream.line
    key = _puzzle_key(value) if isinstance(value, dict) else None
    if _is_puzzle(value):
        yield _reading(value, {}, line)
    elif key is not None and (_is_puzzle(value[key]) or not _holds_puzzle(value)):
        yield _reading(value[key], value, line)
    elif value is TOO_LARGE or _holds_puzzle(value):
        yield from _visit_members(stream, key, nested)
        return
    elif expected or (isinstance(value, list) and value and _are_rows(value) and not nested):
        yield _reading(value, {}, line)
    stream.skip()


def _visit_members(stream: JsonStream, only: str | None, nested: bool) -> Iterator[Reading]:
    for name in stream.members():
        if name is None:
            # A list within a list may be a table's row, with labels beside its puzzle.
            yield from _visit(stream, expected=not nested, nested=True)
        elif only in (None, name) and not _ANSWER_KEY.search(name):
            yield from _visit_named(stream, name)
        else:
            stream.peek()
            stream.skip()


def _visit_named(stream: JsonStream, name: str) -> Iterator[Reading]:
    value = stream.peek()
    if name.isdigit() or value is TOO_LARGE or _holds_puzzle(value):
        yield from _visit(stream, expected=name.isdigit())
    else:
        stream.skip()


def _puzzle_key(members: dict[str, Any]) -> str | None:
    """The likeliest key that has a puzzle under it, or failing that, one that should have."""
    spelt = {key.lower(): key for key in members}
    keys = [spelt[key] for key in _PUZZLE_KEYS if key in spelt]
    found = next((key for key in keys if _holds_puzzle(members[key])), None)
    if found is None and keys and members[keys[0]] not in ([], {}) and not _holds_puzzle(members):
        return keys[0]
    return found


def _holds_puzzle(value: Any, depth: int = 0) -> bool:
    if depth > MAX_DEPTH:
        raise UnreadableError(f"the JSON is nested more than {MAX_DEPTH} deep")
    if _is_puzzle(value):
        return True
    if isinstance(value, dict):
        value = [member for key, member in value.items() if not _ANSWER_KEY.search(key)]
    return isinstance(value, list) and any(_holds_puzzle(member, depth + 1) for member in value)


def _is_puzzle(value: Any) -> bool:
    """Whether a value was meant as one puzzle, though it may be broken."""
    if is_fpuzzles(value) or (isinstance(value, str) and LINE.fullmatch(value)):
        return True
    if isinstance(value, str):
        return len(value) >= 30 and resembles_puzzle(cells := _cells(value)) and _few_words(cells)
    if isinstance(value, list):
        return (len(value) >= 40 and all(map(_is_cell, value[:40]))) or (
            len(value) >= 4 and _are_rows(value)
        )
    return type(value) is int and value > 10**40  # A line that has lost its quotes.


def _few_words(cells: str) -> bool:
    """A description or a hash can have a puzzle's length, but has no blanks."""
    return 2 * sum(map(str.isalpha, cells)) < len(cells) and (
        len(cells) > 64 or not re.search("[a-f]", cells)
    )


def _cells(text: str) -> str:
    return _LAYOUT.sub("", re.sub(r"(?m)^[-+| ]{11,}$", "", text) if "\n" in text else text)


def _is_cell(value: Any) -> bool:
    if isinstance(value, str):
        return len(value) <= 2
    return value is None or (isinstance(value, int | float) and abs(value) < 100)


def _are_rows(value: list[Any]) -> bool:
    def is_row(row: Any) -> bool:
        if isinstance(row, str):
            return 4 <= len(cells := _cells(row)) < 30 and resembles_cells(cells)
        return isinstance(row, list) and 4 <= len(row) < 40 and all(map(_is_cell, row))

    return 2 * sum(map(is_row, value)) > len(value)


def _reading(value: Any, beside: dict[str, Any], line: int) -> Reading:
    try:
        if is_fpuzzles(value):
            return read_fpuzzles(value, line)
        if isinstance(value, str) and LINE.fullmatch(value):
            grid = Grid(value)
            return Record(bytes(grid), line, variant=grid.variant)
        givens = board = _digits(value, line)
        if beside.get("board") is not value and _is_puzzle(beside.get("board")):
            board = board_of(str(Grid._of(_digits(beside["board"], line))), givens, line)
        groups = beside.get("candidates")
        candidates = None
        if isinstance(groups, list) and len(groups) == 81 and set(map(type, groups)) == {str}:
            candidates = candidates_of(groups, board, line)
    except UnreadableError as error:
        return UnreadableError(error.reason, line)
    title = beside.get("title", beside.get("name"))
    title = title.encode(errors="replace").decode() if isinstance(title, str) else ""
    id_ = beside["id"] if isinstance(beside.get("id"), str | int) else None
    return Record(givens, line, title, board, candidates, id=id_, title_is_named=True)


def _digits(value: Any, line: int) -> bytes:
    if isinstance(value, str) or (type(value) is int and value > 10**40):
        return digits_of(_cells(str(value)), line)
    if not isinstance(value, list):
        raise UnreadableError(f"{json.dumps(value):.40} is not a puzzle")
    if len(value) != 9 and all(isinstance(row, list) and len(row) == len(value) for row in value):
        raise UnreadableError(other_size(len(value)) if value else "an empty list is not a puzzle")
    if len(value) != 9 and _are_rows(value):
        raise UnreadableError(f"this grid has {len(value)} rows, not 9")
    if len(value) == 9:
        rows = [list(_cells(row)) if isinstance(row, str) else row for row in value]
        return bytes(Grid([_blanked(row) if isinstance(row, list) else row for row in rows]))
    return bytes(Grid(_blanked(value)))


def _blanked(cells: list[Any]) -> list[Any]:
    return [0 if isinstance(cell, str) and cell in tuple(BLANKS) else cell for cell in cells]
