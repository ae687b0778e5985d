"""JSON, for which there is no standard: grids and lines, in lists and under keys."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from ninefold.errors import UnreadableError
from ninefold.formats.decoding.json_stream import TOO_DEEP, TOO_LARGE, JsonStream
from ninefold.formats.programs.rule_names import refuse_rules, rule_called
from ninefold.formats.record import Reading, Record
from ninefold.formats.structured.fields import is_label, labelled, read_fields, read_usual_fields
from ninefold.formats.structured.frames import doubt_about_rows, rows_of_frame
from ninefold.formats.structured.json_shapes import (
    PASSED_OVER,
    holds_puzzle,
    program_reader,
    puzzle_key,
)
from ninefold.formats.structured.rule_fields import is_rule_field, is_set
from ninefold.formats.structured.values import are_rows, is_puzzle

_NOTHING: Mapping[str, Any] = {}
_SHORT_LINE = 4000


def read_json(blocks: Iterator[bytes], line: int = 1) -> Iterator[Reading]:
    """Each puzzle of one or more documents. Broken syntax is raised, and ends the reading."""
    stream = JsonStream(blocks, line)
    while stream.more():
        yield from _visit(stream, _Place())


def usual_json_line(text: str, line: int) -> Record | None:
    """The puzzle of a short line that holds one and has no fault, which needs no stream."""
    if len(text) > _SHORT_LINE or TOO_DEEP.match(text):
        return None
    try:
        readings = _whole(json.loads(text), _NOTHING, line)
    except (ValueError, RecursionError):
        return None
    if readings and len(readings) == 1 and isinstance(readings[0], Record):
        return readings[0]
    return None


def read_json_line(text: str, line: int) -> list[Reading]:
    """The puzzles of a line of JSON, then any fault."""
    if record := usual_json_line(text, line):
        return [record]
    readings: list[Reading] = []
    try:
        readings.extend(read_json(iter([text.encode()]), line))
    except UnreadableError as error:
        readings.append(error)
    return readings or [UnreadableError("this JSON holds no puzzle", line)]


class _Place(NamedTuple):
    """Where a value stands."""

    above: Mapping[str, Any] = _NOTHING
    """The fields of the objects around it that apply to it as well."""
    expected: bool = False
    """Whether it is an error for it to hold no puzzle."""
    in_list: bool = False


def _visit(stream: JsonStream, place: _Place) -> Iterator[Reading]:
    """The puzzles in the next value."""
    value = stream.peek()
    line = stream.line
    if (readings := _whole(value, place.above, line)) is not None:
        yield from readings
    elif value is TOO_LARGE or holds_puzzle(value):
        yield from _visit_members(stream, value, place)
        return
    elif place.expected or (isinstance(value, list) and are_rows(value) and not place.in_list):
        yield _attempted(read_fields, {"": value}, "", line)
    elif isinstance(value, dict):
        yield from _rules_alone([name for name in value if is_set(value[name])], line)
    stream.skip()


def _whole(value: Any, above: Mapping[str, Any], line: int) -> list[Reading] | None:
    """The readings of a value that is a puzzle, its fields or a table, and need not be entered."""
    if isinstance(value, dict) and not above and (record := read_usual_fields(value, line)):
        return [record]
    if read := program_reader(value):
        return [_attempted(lambda: labelled(read(value, line), above))]
    if is_puzzle(value):
        return [_attempted(read_fields, {**above, "": value}, "", line)]
    if (rows := rows_of_frame(value)) and is_puzzle(rows):
        grid = _attempted(read_fields, {**above, "": rows}, "", line)
        doubt = doubt_about_rows(value)
        return [grid._replace(remarks=(doubt,)) if doubt and isinstance(grid, Record) else grid]
    if rows and holds_puzzle(rows):
        found = [_whole(row, above, line) for row in rows]
        if any(found):
            missing = UnreadableError("this row of the table holds no puzzle", line)
            return [reading for readings in found for reading in readings or [missing]]
    key = puzzle_key(value) if isinstance(value, dict) else None
    if key is not None and (_is_plain_puzzle(value[key]) or not holds_puzzle(value)):
        return [_attempted(read_fields, {**above, **value}, key, line)]
    return None


def _visit_members(stream: JsonStream, value: Any, place: _Place) -> Iterator[Reading]:
    only, above = None, place.above
    if isinstance(value, dict):
        only = puzzle_key(value)
        shares_labels = only is not None and isinstance(value[only], dict)
        above = {name: member for name, member in above.items() if is_rule_field(name)} | {
            name: member
            for name, member in value.items()
            if (is_rule_field(name) and not _is_collection(name, member))
            or (shares_labels and is_label(name))
        }
    for name in stream.members():
        if name is None:
            # A list within a list may be a table's row, with labels beside its puzzle.
            yield from _visit(stream, _Place(above, expected=not place.in_list, in_list=True))
            continue
        member = stream.peek()
        is_wanted = only in (None, name) and name not in above and not PASSED_OVER.search(name)
        if is_wanted and (name.isdigit() or member is TOO_LARGE or holds_puzzle(member)):
            is_heading = rule_called(name) is not None
            yield from _visit(
                stream, _Place({**above, name: True} if is_heading else above, name.isdigit())
            )
            continue
        if value is TOO_LARGE and is_rule_field(name):
            above = {**above, name: member}
        stream.skip()


def _is_collection(name: str, value: Any) -> bool:
    """Whether a rule's name is only the heading of some puzzles, as in ``"diagonal": [...]``."""
    return (
        rule_called(name) not in (None, "killer")
        and holds_puzzle(value)
        and not (rule_called(name) == "jigsaw" and is_puzzle(value))
    )


def _rules_alone(names: list[str], line: int) -> Iterator[Reading]:
    """A Killer needs no grid, so an object that has rules and nothing else is still a puzzle."""
    try:
        refuse_rules(f"{name} in this layout" for name in names if rule_called(name) == "killer")
    except UnreadableError as error:
        yield UnreadableError(error.reason, line)


def _attempted(read: Callable[..., Record], *arguments: Any) -> Reading:
    try:
        return read(*arguments)
    except UnreadableError as error:
        return error


def _is_plain_puzzle(value: Any) -> bool:
    return not isinstance(value, dict) and is_puzzle(value)
