"""Writing puzzles in other programs' formats. ``read`` takes back whatever is written here."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from html import escape

from ninefold.formats.layouts.cells import open_candidates, text_of_mask
from ninefold.formats.programs.hodoku import library_line
from ninefold.formats.record import Reading, Record
from ninefold.geometry import CELLS, COLUMNS, ROWS

UNREADABLE = "unreadable"
"""What keeps the place of a bad record."""


def write(readings: Iterable[Reading], format_name: str) -> Iterator[str]:
    """The document in parts, each of whole lines, made as the puzzles come."""
    return WRITERS[format_name](readings)


def as_json(reading: Reading) -> dict[str, object]:
    """A record's givens, and whichever of its other parts it has."""
    if not isinstance(reading, Record):
        return {"puzzle": None, "status": UNREADABLE, "error": str(reading)}
    parts: dict[str, object] = {"puzzle": str(reading)}
    if reading.board != reading:
        parts["board"] = str(reading.board)
    if reading.candidates:
        parts["candidates"] = [text_of_mask(mask) for mask in reading.candidates]
    if reading.title:
        parts["title"] = reading.title
    if reading.id is not None:
        parts["id"] = reading.id
    if reading.doubtful is not None:
        parts["doubtful"] = [reading.variant.cell_name(cell) for cell in reading.doubtful]
    return parts


def _one_after_another(
    layout: Callable[[Record], str], between: str = ""
) -> Callable[[Iterable[Reading]], Iterator[str]]:
    def parts(readings: Iterable[Reading]) -> Iterator[str]:
        for index, reading in enumerate(readings):
            text = layout(reading) if isinstance(reading, Record) else UNREADABLE
            yield f"{between if index else ''}{text}\n"

    return parts


def _banded(cells: list[str], gap: str, bar: str, rule: str, edge: str = "") -> str:
    lines = []
    for row in ROWS:
        thirds = (gap.join(cells[cell] for cell in row.cells[at : at + 3]) for at in (0, 3, 6))
        lines.append(edge + bar.join(thirds) + edge[::-1])
        if row.number in (3, 6):
            lines.append(rule)
    return "\n".join(lines)


def _grid(record: Record) -> str:
    return _banded(list(str(record)), " ", " | ", "------+-------+------")


def _simple_sudoku(record: Record) -> str:
    return _banded(list(str(record)), "", "|", "-" * 11)


def _sadman(record: Record) -> str:
    title = _on_one_line(record.title)
    lines = [f"#D{' ' * title[0].islower()}{title}"] if title else []
    return "\n".join(lines + re.findall(".{9}", str(record)))


def _candidates(record: Record) -> str:
    """The forums' grid. A last candidate is in braces, or it would be read as a given."""
    board = bytes(record.board)
    groups = map(text_of_mask, record.candidates or open_candidates(board))
    cells = [
        str(digit) if digit else group if len(group) > 1 else f"{{{group}}}"
        for digit, group in zip(board, groups, strict=True)
    ]
    widths = [max(len(cells[cell]) for cell in column.cells) for column in COLUMNS]
    for column, width in zip(COLUMNS, widths, strict=True):
        for cell in column.cells:
            cells[cell] = cells[cell].ljust(width)
    rule = "+".join(["", *("-" * (sum(widths[at : at + 3]) + 6) for at in (0, 3, 6)), ""])
    return "\n".join([rule, _banded(cells, "  ", " | ", rule, edge="| "), rule])


def _json(readings: Iterable[Reading]) -> Iterator[str]:
    yield "[\n"
    held = ""
    for reading in readings:
        if held:
            yield f"  {held},\n"
        held = json.dumps(as_json(reading))
    yield f"  {held}\n]\n" if held else "]\n"


def _csv(readings: Iterable[Reading]) -> Iterator[str]:
    yield "puzzle,board,candidates,title\n"
    for reading in readings:
        fields = [UNREADABLE, "", "", ""]
        if isinstance(reading, Record):
            title = _on_one_line(reading.title)
            fields = [
                str(reading),
                "" if reading.board == reading else str(reading.board),
                " ".join(text_of_mask(mask) or "." for mask in reading.candidates or ()),
                # The apostrophe stops a spreadsheet from running a title as a formula.
                f"'{title}" if title.startswith(tuple("=+-@'")) else title,
            ]
        line = io.StringIO()
        csv.writer(line, lineterminator="\n").writerow(fields)
        yield line.getvalue()


def _opensudoku(readings: Iterable[Reading]) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>Ninefold</name>\n'
    for reading in readings:
        if isinstance(reading, Record):
            data = "".join(str(reading[cell]) for cell in CELLS)
            note = f' note="{escape(_on_one_line(reading.title))}"' if reading.title else ""
            yield f'  <game data="{data}"{note} />\n'
        else:
            yield f"  <!-- {UNREADABLE} -->\n"
    yield "</opensudoku>\n"


def _on_one_line(title: str) -> str:
    """The title without the characters that would end a line, or that XML forbids."""
    return re.sub(r"[\s\x00-\x1f\ufffe\uffff]+", " ", title).strip()


WRITERS: dict[str, Callable[[Iterable[Reading]], Iterator[str]]] = {
    "line": _one_after_another(str),
    "grid": _one_after_another(_grid, between="\n"),
    "json": _json,
    "csv": _csv,
    "sdk": _one_after_another(_sadman, between="\n"),
    "ss": _one_after_another(_simple_sudoku, between="\n"),
    "opensudoku": _opensudoku,
    "candidates": _one_after_another(_candidates, between="\n"),
    "library": _one_after_another(library_line),
}
