"""One line of a drawn grid, a spreadsheet or a program's list, split into its cells."""

import csv
import re
from typing import NamedTuple

from ninefold.formats.layouts.cells import BLANKS, SYMBOLS, resembles_cells

SPACE = " "
"""The cell that a drawing leaves empty, as against a spreadsheet's, which is ""."""

_RULE = re.compile(r"[-=+*|:'._~\s]*")
_ONLY_IN_RULES = re.compile(r"[=+:'~]|-[*.]|[*.]-")
_WORD = re.compile(r"[A-Za-z][a-wyz]{2}")
_DATE = re.compile(r"\d{1,2}([-/.])\d{1,2}\1(19|20)\d\d|(19|20)\d\d([-/])\d\d\4\d\d")
_TOKEN = re.compile(r"\[.\]|\(.\)|\{\d*\}|[^\s|!/,;:\"'\[({]+|[\[({]")
_MARKED = re.compile(r"\[.\]|\(.\)|\{\d*\}|[u+]\d")
_LIST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_WHOLE_FLOAT = re.compile(r"(\d)(?:[.,]0*)?(?:[eE]\+?0+)?")
_NOTHING = frozenset(["none", "null", "nan", "na", "n/a", "nil"])

# Where a drawing with spaces for blanks has the cells of a box, by the width between its bars.
_OFFSETS = {3: (0, 1, 2), 5: (0, 2, 4), 6: (0, 2, 4), 7: (1, 3, 5), 9: (1, 4, 7)}


class Row(NamedTuple):
    """The cells of a line as they were written, however many they are."""

    cells: list[str]
    line: int

    @property
    def may_be_decoration(self) -> bool:
        """Whether this row of blanks could as well be a rule or a spacer."""
        return not "".join(self.cells).strip("-_* ")


def split_fields(text: str, delimiter: str) -> list[str]:
    """The fields of a line of CSV, unquoted and trimmed."""
    if '"' not in text or len(text) > csv.field_size_limit():
        return [field.strip() for field in text.split(delimiter)]
    try:
        fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        fields = text.split(delimiter)
    return [field.strip() for field in fields]


def listed_rows(text: str) -> list[list[str]]:
    """The rows that a line holds as lists: Prolog, Python, NumPy or C."""
    rows = []
    for items in _LIST.findall(text):
        fields = items.strip().removesuffix(",").split("," if "," in items else None)
        cells = [_plain(field.strip().strip("\"'").strip()) or "." for field in fields]
        if len(cells) >= 4 and _mostly_cells(cells):
            rows.append(cells)
    return rows


def cells_of(text: str) -> list[str] | None:
    """The cells of a row; none for a rule or a frame; None for words."""
    delimiter = max("\t;,", key=text.count)
    if text.count(delimiter) >= 3:
        return _sheet_cells(split_fields(text, delimiter))
    if (spaced := _spaced_cells(text)) is not None:
        return spaced
    text = text.strip()
    if _is_rule(text):
        return []
    if text.count("|") >= 8 and (boxed := _boxed_cells(text)):
        return boxed
    if _WORD.search(text) or _DATE.match(text):
        return None
    return _drawn_cells(_TOKEN.findall(text))


def _is_rule(text: str) -> bool:
    if not _RULE.fullmatch(text):
        return False
    symbols = re.sub(r"[|\s]", "", text)
    return bool(_ONLY_IN_RULES.search(text)) or (len(symbols) not in (9, 81) and "." not in symbols)


def _plain(field: str) -> str:
    if len(field) < 2:
        return field
    if number := _WHOLE_FLOAT.fullmatch(field):
        return number[1]
    return "" if field.lower() in _NOTHING else field


def _mostly_cells(cells: list[str]) -> bool:
    written = [cell for cell in cells if cell]
    return 2 * sum(cell.isdigit() or cell in SYMBOLS for cell in written) >= len(written)


def _sheet_cells(fields: list[str]) -> list[str] | None:
    cells = [_plain(field) for field in fields if field != "|"]
    written = [cell for cell in cells if cell]
    if len(written) == 1 and len(written[0]) > 3:  # A title, or a whole row in one field.
        return cells_of(re.sub("[\t;,]", " ", written[0]))
    if written and all(len(cell) > 1 and _RULE.fullmatch(cell) for cell in written):
        return []
    is_mistyped = len(written) < 8 and all(len(cell) == 1 for cell in written)
    return cells if _mostly_cells(cells) or is_mistyped else None


def _boxed_cells(text: str) -> list[str] | None:
    """A row with a bar after every cell, as in a Markdown table."""
    fields = [field.strip() for field in text.split("|") if field]
    if "||" in text and len(fields) < 9:
        fields = [field.strip() for field in text.removeprefix("|").removesuffix("|").split("|")]
    fields = [field[2:-2] if field.startswith("**") else field for field in fields]
    return None if any(" " in field for field in fields) else _sheet_cells(fields)


def _spaced_cells(text: str) -> list[str] | None:
    """A row with spaces for blanks, if its bars fix the place of every cell."""
    parts = text.split("|")
    if len(parts) == 5 and not (parts[0] + parts[4]).strip():
        parts = parts[1:4]
    if len(parts) != 3 or not re.fullmatch("[1-9_ ]*", written := "".join(parts)):
        return None
    width = len(parts[1])
    if len(written.replace(" ", "")) >= 9 or width not in _OFFSETS:
        return None
    offsets = _OFFSETS[width]
    if len(parts[0]) < width - offsets[0]:
        return None
    left = parts[0].rjust(width)[-width:]
    cells = [part.ljust(width)[at] for part in (left, *parts[1:]) for at in offsets]
    return cells if "".join(cells).replace(" ", "") == written.replace(" ", "") else None


def _drawn_cells(tokens: list[str]) -> list[str] | None:
    characters = "".join(tokens)
    if any(map(_MARKED.fullmatch, tokens)):
        return tokens if len(tokens) >= 4 else None
    is_large = len(characters) in (16, 25) and re.fullmatch(r"[0-9A-Y._*-]+", characters)
    if not (resembles_cells(characters) or (is_large and not characters.isalpha())):
        return None
    are_sets = all(list(token) == sorted(set(token) - set(BLANKS)) for token in tokens)
    if len(characters) == 81 and not are_sets:
        return list(characters)
    return tokens if len(tokens) >= 7 and len(characters) > 9 else list(characters)
