"""Grids in the source of a program or a model, whatever its language.

Languages differ in what surrounds a list, but hardly in the list itself. So only the innermost
brackets and the quoted strings are looked at, and each gives a row, some rows, or a whole grid.
"""

import re
from collections.abc import Iterator
from itertools import chain

from ninefold.formats.layouts.alphabet import is_cell, plain_cell
from ninefold.formats.layouts.cells import SIDE_BY_CELLS, SYMBOLS
from ninefold.formats.layouts.rows import are_mostly_cells, cells_of
from ninefold.variant import SIZES

_COMMENT = re.compile(
    r"/\*.*?\*/|\(\*.*?\*\)|(?:^|\s)(?:(?:#|//|%|;;|!)(?: [A-Za-z\d]|[a-z]{2})|-- [A-Za-z]{2}).*"
)
_WRAPPED = re.compile(
    r"""(?x) \b[A-Za-z][\w:.]{0,30} \( (-?\d{1,2}(?:\.\d*)?|nan|'.') \)
    | \( (?:Just|Some)\ (\d{1,2}) \) | \b(?:Just|Some)\ (\d{1,2})\b"""
)
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_STRING = r""""[^"\n]*"|'[^'\n]*'"""
_ITEM = re.compile(rf"""{_STRING}|[;|\n]|[^\s,;|&"'\\/]+""")
_HOLE = re.compile(r"(?:^|(?<=,))[ \t]*(?=,)")
_ASSIGNMENT = re.compile(
    r"""(?x) [(\[<] \s*(\d)\s* (?:,|\]\[) \s*(\d)\s*  # A row and a column,
    (?: ,\s*(\d)\s*[)\]>] | [)\]]\s*:?[=:]\s*(\d)\b )  # and a digit inside or after them."""
)
_WHOLE_PUZZLE = re.compile(r"[-.\w]{36}")
_MOST_LINES = 300


class OpenList:
    """Joins the lines of a list that is written over several, so that it can be read as one."""

    def __init__(self) -> None:
        self.held: list[tuple[str, int]] = []

    def feed(self, text: str, line: int) -> Iterator[tuple[str, int]]:
        """The texts that are now complete, each with the line where it starts."""
        bare = _bare(text)
        if self.held:
            inside, *closed = re.split(r"([\[\]{}()][\s,\]})]*)", bare, maxsplit=1)
            if (
                not _may_be_items(inside)
                or _WHOLE_PUZZLE.search(text)
                or len(self.held) > _MOST_LINES
            ):
                yield from self.release()
            elif not closed:
                self.held.append((text, line))
                return
            elif closed[0][0] in "]})" and (joined := self._joined(inside + closed[0])):
                yield joined
                text = bare = closed[1]
                if not text.strip():
                    return
            else:
                yield from self.release()
        opened = re.search(r"[\[{(]([^\[\]{}()]*)$", bare)
        if opened and _may_be_items(opened[1]) and not _WHOLE_PUZZLE.search(text):
            self.held.append((text, line))
        else:
            yield text, line

    def release(self) -> list[tuple[str, int]]:
        """The lines that were held, each by itself after all."""
        held, self.held = self.held, []
        return held

    def _joined(self, end: str) -> tuple[str, int] | None:
        joined = "\n".join([*(_bare(text) for text, _ in self.held), end])
        if not _rows_in(_INNERMOST.findall(joined)[-1]):
            return None
        return joined, self.release()[0][1]


def listed_rows(text: str) -> list[list[str]]:
    """The rows that a text holds as lists or strings. A whole grid may come as one long row."""
    text = _bare(text)
    if rows := [row for items in _INNERMOST.findall(text) for row in _rows_in(items)]:
        return rows
    if assignments := _ASSIGNMENT.findall(text):
        return [[number for number in found if number] for found in assignments]
    strings = [string[1:-1] for string in re.findall(_STRING, text)]
    if text.count('"""') == 1:
        strings = [max(text.split('"""'), key=lambda part: sum(map(SYMBOLS.__contains__, part)))]
    rows = [row for string in strings for row in _rows_in_string(string) or ()]
    return rows if any(len(row) >= 6 for row in rows) else []


def ends_literal(text: str) -> bool:
    """Whether a list of lists is closed here."""
    return bool(re.search(r"[\]})]\s*,?\s*[\]})]", _bare(text)))


def _bare(text: str) -> str:
    """The text without comments, and with ``5`` for a digit in a wrapper such as ``Some(5)``."""
    return _WRAPPED.sub(lambda found: found[found.lastindex or 0], _COMMENT.sub("", text))


def _may_be_items(text: str) -> bool:
    segments = _segments(text)
    cells = list(chain.from_iterable(segments or ()))
    return segments is not None and (len(set(cells)) == 1 or are_mostly_cells(cells))


def _rows_in(items: str) -> list[list[str]]:
    segments = _segments(items) or []
    cells = list(chain.from_iterable(segments))
    if len(cells) < min(SIZES) or not are_mostly_cells(cells, 0.8) or _are_indices(cells):
        return []
    side = SIDE_BY_CELLS.get(len(cells))
    are_rows = len(segments) == side if side else len(cells) > max(SIZES) < len(segments) * 4
    return segments if are_rows and min(map(len, segments)) > 1 else [cells]


def _are_indices(cells: list[str]) -> bool:
    """Whether these are numbers, but too many of them too large to be digits."""
    large = {cell for cell in cells if len(cell) == 2 and cell.isdecimal() and not is_cell(cell)}
    return len(large) > 2


def _segments(items: str) -> list[list[str]] | None:
    """The cells between one sign of a new row and the next, or None if a string is no row."""
    if ",," in items.replace(" ", ""):
        items = _HOLE.sub(".", items)
    segments: list[list[str]] = [[]]
    for item in _ITEM.findall(items):
        is_string = item[0] in "\"'"
        cell = plain_cell(item[1:-1].strip() if is_string else item)
        if item in ";|\n":
            segments.append([])
        elif is_string and len(item) > 5 and (cell or not item[1:-1].strip()):
            if (rows := _rows_in_string(item[1:-1])) is not None:
                segments += [*rows, []]
            elif len(cell) > 9:
                return None
            else:
                segments[-1].append(cell)
        elif item not in ("+", "..."):
            segments[-1].append(cell or ".")
    return [segment for segment in segments if segment]


def _rows_in_string(string: str) -> list[list[str]] | None:
    if len(string) == 9 and re.fullmatch("[1-9 ]*", string) and "  " in string:
        return [list(string.replace(" ", "."))]
    parts = re.split(r"\\n|;" if "," in string or " " in string else r"\\n", string)
    rows = [cells_of(part) for part in parts if part]
    return None if None in rows else [row for row in rows if row]
