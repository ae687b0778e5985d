"""Ninefold's own link and text form, which carry a whole position.

    https://example.org/#puzzle=530070000…&v=2&board=534070000…&notes=…&daily=2027-03-01
    ninefold-position#puzzle=530070000…&v=2&board=534070000…&notes=…&daily=2027-03-01

``puzzle`` is 81 cells or a variant's line. The other fields are optional, and all but ``daily``
have an entry for each cell. The page's game/state/links.ts reads and writes the same.
"""

import re
from collections.abc import Sequence
from datetime import date
from math import ceil
from urllib.parse import unquote

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import counted, extends
from ninefold.formats.record import Marks, Record
from ninefold.grid import Grid
from ninefold.variant import CLASSIC, Variant
from ninefold.variant.arguments import SYMBOLS
from ninefold.variant.line import read_line

VERSION = 2
TEXT_FORM = "ninefold-position#"
"""With its ``#`` it looks like a link, so an earlier release takes no field for a classic grid."""
COLOURS = 6

_FIELD = re.compile(r"[?&#;](\w+)=([^&#]*)")
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"
_BLANKS = ".0_-*xX"


def read_position(text: str, line: int) -> Record | None:
    """The position in one of our links or in the text form; None if the text has no puzzle."""
    fields = dict(_FIELD.findall(unquote(text)))
    if not fields.get("puzzle"):
        return None
    try:
        return _record(fields, line)
    except UnreadableError as error:
        raise UnreadableError(error.reason, line) from None


def write_position(grid: Grid) -> str:
    """The text form, with all that a record holds of a player's work."""
    return TEXT_FORM + _fields(grid)


def write_link(grid: Grid, site: str = "") -> str:
    """The address that opens a position in the game served at ``site``."""
    return f"{site}#{_fields(grid)}"


def _record(fields: dict[str, str], line: int) -> Record:
    version = fields.get("v", "1")
    if not re.fullmatch(r"[0-9]{1,9}", version):
        raise UnreadableError(f"a position's version is a number, not {version!r:.20}")
    if int(version) > VERSION:
        raise UnreadableError(f"this position has version {version}, which needs a later Ninefold")
    if fields["puzzle"].startswith("ninefold"):
        variant, givens = read_line(fields["puzzle"])
    else:
        variant, givens = CLASSIC, _digits(fields["puzzle"], "puzzle", CLASSIC)
    board = _digits(fields["board"], "board", variant) if "board" in fields else givens
    if not extends(board, givens):
        raise UnreadableError("the position's board does not match its puzzle")
    width, every_digit = _width_of_marks(variant), 2**variant.size - 1
    marks = Marks(
        notes=_numbers(fields, "notes", variant, width, every_digit),
        centre=_numbers(fields, "centre", variant, width, every_digit),
        colours=_numbers(fields, "colours", variant, 1, COLOURS),
        daily=_date(fields["daily"]) if "daily" in fields else None,
    )
    noted = tuple(
        0 if digit else centre or notes
        for digit, notes, centre in zip(board, marks.notes, marks.centre, strict=True)
    )
    return Record(
        givens,
        line,
        board=board,
        candidates=noted if any(noted) else None,
        variant=variant,
        candidates_are_notes=any(noted),
        marks=marks if marks.daily or any(marks.notes + marks.centre + marks.colours) else None,
    )


def _digits(text: str, part: str, variant: Variant) -> bytes:
    if len(text) != len(variant.cells):
        has = counted(len(text), "cell")
        raise UnreadableError(f"the position's {part} has {has}, not {len(variant.cells)}")
    for cell, symbol in enumerate(text):
        if symbol not in _BLANKS + SYMBOLS[: variant.size]:
            place = f"{variant.cell_name(cell)} of the position's {part}"
            raise UnreadableError(f"{place} holds {symbol!r}, which is no digit")
    return bytes(SYMBOLS.find(symbol) + 1 for symbol in text)


def _numbers(
    fields: dict[str, str], key: str, variant: Variant, width: int, most: int
) -> tuple[int, ...]:
    """A number for each cell, from ``width`` base-32 characters."""
    length = width * len(variant.cells)
    text = fields.get(key, "0" * length)
    if len(text) == length and set(text) <= set(_BASE_32):
        numbers = tuple(int(text[at : at + width], 32) for at in range(0, length, width))
        if max(numbers) <= most:
            return numbers
    raise UnreadableError(f"the position's {key} field is cut short or damaged")


def _date(text: str) -> str:
    try:
        if date.fromisoformat(text).isoformat() == text:
            return text
    except ValueError:
        pass
    raise UnreadableError(f"a daily's date is written as 2027-03-01, not {text!r:.20}")


def _fields(grid: Grid) -> str:
    """A bare classic puzzle needs no version."""
    board, marks = _work_on(grid)
    width = _width_of_marks(grid.variant)
    fields = {
        "board": _zeroed(board) if board != grid else "",
        "notes": _in_base_32(marks.notes, width),
        "centre": _in_base_32(marks.centre, width),
        "colours": _in_base_32(marks.colours, 1),
        "daily": marks.daily,
    }
    rest = "".join(f"&{key}={text}" for key, text in fields.items() if text)
    if grid.variant != CLASSIC:
        return f"puzzle={grid}&v={VERSION}{rest}"
    return f"puzzle={_zeroed(grid)}" + (f"&v={VERSION}{rest}" if rest else "")


def _work_on(grid: Grid) -> tuple[Grid, Marks]:
    """Another format's candidates become notes."""
    if not isinstance(grid, Record):
        return grid, Marks((), (), (), None)
    return grid.board, grid._marks or Marks(grid.candidates or (), (), (), None)


def _zeroed(grid: Grid) -> str:
    """Blanks are zeros, since chat apps drop a last dot."""
    return "".join(SYMBOLS[digit - 1] if digit else "0" for digit in grid)


def _in_base_32(numbers: Sequence[int], width: int) -> str:
    if not any(numbers):
        return ""
    places = range(width - 1, -1, -1)
    return "".join(_BASE_32[number // 32**place % 32] for number in numbers for place in places)


def _width_of_marks(variant: Variant) -> int:
    """How many base-32 characters hold a bit for each digit."""
    return ceil(variant.size / 5)
