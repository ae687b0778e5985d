"""Writing puzzles in other programs' formats. ``read`` takes back whatever is written here."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from html import escape
from itertools import chain, islice
from typing import NamedTuple, TypeAlias

from ninefold.errors import UnreadableError
from ninefold.formats.decoding import lz_string
from ninefold.formats.layouts.cells import text_of_mask
from ninefold.formats.layouts.drawn import candidate_grid, figures, in_rows, simple_sudoku
from ninefold.formats.programs.fpuzzles import as_fpuzzles
from ninefold.formats.programs.hodoku import library_line
from ninefold.formats.programs.position import write_link, write_position
from ninefold.formats.record import Reading, Record
from ninefold.safe_text import csv_line
from ninefold.variant import Variant

UNREADABLE = "unreadable"
"""What keeps the place of a bad record."""

_Parts: TypeAlias = Callable[[Iterable[Reading]], Iterator[str]]


class Writer(NamedTuple):
    """A format, and what it has a place for."""

    parts: _Parts
    holds: Callable[[Variant], bool]
    keeps_work: bool = False
    """Whether it keeps candidates and a player's digits."""
    as_notes: bool = False
    """Whether the candidates come back as a player's notes, which never narrow a puzzle."""


def write(readings: Iterable[Reading], format_name: str) -> Iterator[str]:
    """The document in parts, each of whole lines. A puzzle that it cannot hold is raised."""

    def checked(reading: Reading) -> Reading:
        if isinstance(reading, Record) and (error := unfit(reading, format_name)):
            raise error
        return reading

    return WRITERS[format_name].parts(map(checked, readings))


def unfit(record: Record, format_name: str) -> UnreadableError | None:
    """Why the format cannot hold the puzzle's rules, if it cannot."""
    if WRITERS[format_name].holds(record.variant):
        return None
    reason = f"the format {format_name} cannot hold a {record.variant} puzzle"
    return UnreadableError(f"{reason}; use line, json or fpuzzles", record.line)


def as_json(reading: Reading) -> dict[str, object]:
    """A record's givens, and whichever of its other parts it has."""
    if not isinstance(reading, Record):
        return {"puzzle": None, "status": UNREADABLE, "error": str(reading)}
    variant = reading.variant
    parts = {
        "board": str(reading.board) if reading.board != reading else None,
        "candidates": [text_of_mask(mask, variant) for mask in reading.candidates or ()],
        "candidates_are_notes": reading.candidates and reading.candidates_are_notes,
        "title": reading.title,
        "ruleset": reading.ruleset,
        "remarks": list(reading.remarks),
    }
    data: dict[str, object] = {"puzzle": str(reading)}
    data |= {key: value for key, value in parts.items() if value}
    if reading.id is not None:
        data["id"] = reading.id
    if reading.doubtful is not None:
        data["board"] = str(reading.board)
        data["doubtful"] = [variant.cell_name(cell) for cell in reading.doubtful]
    return data


def _one_after_another(layout: Callable[[Record], str], between: str = "") -> _Parts:
    def parts(readings: Iterable[Reading]) -> Iterator[str]:
        for index, reading in enumerate(readings):
            text = layout(reading) if isinstance(reading, Record) else UNREADABLE
            yield f"{between if index else ''}{text}\n"

    return parts


def _sadman(record: Record) -> str:
    title = _on_one_line(record.title)
    lines = [f"#D{' ' * title[0].islower()}{title}"] if title else []
    return "\n".join(lines + re.findall(".{9}", figures(record)))


def _json(readings: Iterable[Reading]) -> Iterator[str]:
    yield "[\n"
    held = ""
    for reading in readings:
        if held:
            yield f"  {held},\n"
        held = json.dumps(as_json(reading))
    yield f"  {held}\n]\n" if held else "]\n"


def _csv(readings: Iterable[Reading]) -> Iterator[str]:
    """There is a column of ids if the first puzzle has one."""
    readings = iter(readings)
    first = list(islice(readings, 1))
    has_ids = any(isinstance(reading, Record) and reading.id is not None for reading in first)
    yield f"puzzle,board,candidates,title{',id' * has_ids}\n"
    for reading in chain(first, readings):
        fields: list[object] = [UNREADABLE, "", "", "", ""]
        if isinstance(reading, Record):
            groups = (text_of_mask(mask, reading.variant) for mask in reading.candidates or ())
            fields = [
                reading,
                "" if reading.board == reading else reading.board,
                " ".join(group or "." for group in groups),
                _on_one_line(reading.title),
                reading.id,
            ]
        yield csv_line(fields if has_ids else fields[:-1]) + "\n"


def _opensudoku(readings: Iterable[Reading]) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>Ninefold</name>\n'
    for reading in readings:
        if isinstance(reading, Record):
            data = "".join(map(str, reading))
            note = f' note="{escape(_on_one_line(reading.title))}"' if reading.title else ""
            yield f'  <game data="{data}"{note} />\n'
        else:
            yield f"  <!-- {UNREADABLE} -->\n"
    yield "</opensudoku>\n"


def _fpuzzles(record: Record) -> str:
    return json.dumps(as_fpuzzles(record), separators=(",", ":"))


def _sudokupad(record: Record) -> str:
    packed = lz_string.pack(_fpuzzles(record))
    return "https://sudokupad.app/fpuzzles" + packed.replace("/", "%2F").replace("+", "%2B")


def _on_one_line(title: str) -> str:
    """The title without the characters that would end a line, drive a terminal, or break XML."""
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f\ufffe\uffff]+", " ", title).strip()


def _any(_variant: Variant) -> bool:
    return True


def _classic(variant: Variant) -> bool:
    return variant.is_classic


def _only_boxes(variant: Variant) -> bool:
    """Bars show the shape of the boxes, but a grid without them is taken to have the usual ones."""
    has_boxes = variant.box is not None or Variant(variant.size).box is None
    return has_boxes and not variant.rules and not variant.extra


WRITERS = {
    "line": Writer(_one_after_another(str), _any),
    "grid": Writer(_one_after_another(in_rows, between="\n"), _only_boxes),
    "json": Writer(_json, _any, keeps_work=True),
    "csv": Writer(_csv, _any, keeps_work=True),
    "sdk": Writer(_one_after_another(_sadman, between="\n"), _classic),
    "ss": Writer(_one_after_another(simple_sudoku, between="\n"), _classic),
    "opensudoku": Writer(_opensudoku, _classic),
    "candidates": Writer(
        _one_after_another(candidate_grid, between="\n"), _classic, keeps_work=True
    ),
    "library": Writer(_one_after_another(library_line), _classic, keeps_work=True),
    "fpuzzles": Writer(_one_after_another(_fpuzzles), _any, keeps_work=True),
    "sudokupad": Writer(_one_after_another(_sudokupad), _any, keeps_work=True),
    "position": Writer(_one_after_another(write_position), _any, keeps_work=True, as_notes=True),
    "link": Writer(_one_after_another(write_link), _any, keeps_work=True, as_notes=True),
}
