"""One line of a drawn grid or a spreadsheet, split into its cells."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from ninefold.formats.layouts.alphabet import is_cell, plain_cell
from ninefold.formats.layouts.positions import MARKED_CANDIDATES
from ninefold.formats.layouts.tokens import WORD, drawn_cells, is_group
from ninefold.variant import SIZES

SPACE = " "
"""The cell that a drawing leaves empty, as against a spreadsheet's, which is ""."""

_RULE = re.compile(r"[-=+*|:'._~\s]*")
_ONLY_IN_RULES = re.compile(r"[=+:'~]|-[*.]|[*.]-")
_DATE = re.compile(r"\d{1,2}([-/.])\d{1,2}\1(19|20)\d\d|(19|20)\d\d([-/])\d\d\4\d\d")
# Between two grids; words well apart from a row; and a row's frame, where words follow it.
_ARROW = re.compile(r"(?<=[\s|])(?:[-=]{1,3}>|[\u2192\u21d2])(?=[\s|])")
_ASIDE = re.compile(r"\s\s(?=[^|\d\s])(?=[^|]*[A-Za-z][a-wyz])[^|]*$")
_FRAME = re.compile(r"\s*[|+].*(?:\||[-=]\+)(?=\s[^|A-Za-z]*+[A-Za-z][^|]*$)")
_KILLER = re.compile(r"(?=.*[<>^])[0-9A-Za-jv<>^`',.]+")

# Where a drawing with spaces for blanks has the cells of a box, by the width between its bars.
_OFFSETS = {3: (0, 1, 2), 5: (0, 2, 4), 6: (0, 2, 4), 7: (1, 3, 5), 9: (1, 4, 7)}


class Row(NamedTuple):
    """The cells of a line as they were written, however many they are."""

    cells: list[str]
    line: int
    text: str = ""
    """The line itself. A row of a program's list has none."""

    @property
    def may_be_decoration(self) -> bool:
        """Whether this row of blanks could as well be a rule or a spacer."""
        return bool(self.text) and not "".join(self.cells).strip("-_* ")


def split_fields(text: str, delimiter: str) -> list[str]:
    """The fields of a line of CSV, unquoted and trimmed."""
    if '"' not in text or len(text) > csv.field_size_limit():
        return [field.strip() for field in text.split(delimiter)]
    try:
        fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        fields = text.split(delimiter)
    return [field.strip() for field in fields]


def cells_of(text: str) -> list[str] | None:
    """The cells of a row; none for a rule or a frame; None for words."""
    if cells := killer_cells(text) or marked_candidates(text):
        return cells
    delimiter = max("\t;,", key=text.count)
    if text.count(delimiter) >= 3 and (delimiter == "\t" or not _is_framed(text)):
        cells = _sheet_cells(split_fields(text, delimiter))
        if cells is not None or delimiter == "\t":
            return cells
    text = _ARROW.sub(" ", text) if ">" in text or not text.isascii() else text
    if (frame := _FRAME.match(text)) and text.count("|") != 3:
        return _cells_without_aside(frame[0])
    cells = _cells_without_aside(text)
    is_whole_row = cells and len(cells) == 9 and all(map(is_cell, cells))
    if not is_whole_row and (aside := _ASIDE.search(text[:999])):
        before = _cells_without_aside(text[: aside.start()])
        if before is not None and (len(before) >= 9 or _is_framed(text[: aside.start()])):
            return before
    return cells


def killer_cells(text: str) -> list[str] | None:
    """A row of a short Killer, or a whole one."""
    if "<" not in text and "^" not in text and ">" not in text:
        return None
    cells = "".join(text.split())
    is_long_enough = len(cells) == 9 or (len(cells) > 60 and cells.count("^") > 3)
    return list(cells) if is_long_enough and _KILLER.fullmatch(cells) else None


def marked_candidates(text: str) -> list[str] | None:
    """A row of a forum's candidate grid that has marks in it, and perhaps words beside it."""
    bars = text.split("|")
    tokens = " ".join(bars[1:4] if len(bars) == 5 else bars).split()
    if len(tokens) != 9 or not all(map(MARKED_CANDIDATES.fullmatch, tokens)):
        return None
    has_marks = not all(map(str.isdecimal, tokens))
    return tokens if has_marks and (len(bars) == 5 or re.search(r"\d\d", text)) else None


def are_mostly_cells(cells: list[str], share: float = 0.5) -> bool:
    """Whether these were meant as cells. Whatever is repeated among them may stand for a blank."""
    written = [cell for cell in cells if cell]
    odd = Counter(cell for cell in written if not is_cell(cell) and not is_group(cell))
    repeated = max(odd.values(), default=0)
    strangers = odd.total() - (repeated if repeated > 1 else 0)
    is_one_word_repeated = 0 < repeated == len(written) and len(cells) < 9
    return strangers <= (1 - share) * len(written) and not is_one_word_repeated


def _is_framed(text: str) -> bool:
    return text.count("|") >= 2 or "--+" in text or "==+" in text


def _cells_without_aside(text: str) -> list[str] | None:
    if (spaced := _spaced_cells(text)) is not None:
        return spaced
    text = text.strip()
    if text.count("|") >= 5 and not text.strip("| "):
        return _boxed_cells(text)
    if _is_rule(text):
        return []
    if text.count("|") >= 5 and (boxed := _boxed_cells(text)):
        return boxed
    return None if _DATE.match(text) else drawn_cells(text)


def _is_rule(text: str) -> bool:
    if not _RULE.fullmatch(text):
        return False
    symbols = re.sub(r"[|\s]", "", text)
    may_be_blanks = len(symbols) in SIZES or len(symbols) == 81 or "." in symbols
    return bool(_ONLY_IN_RULES.search(text)) or not may_be_blanks


def _sheet_cells(fields: list[str]) -> list[str] | None:
    cells = [plain_cell(field) for field in fields if field != "|"]
    written = [field for field in fields if field and field != "|"]
    if len(written) == 1 and len(written[0]) > 3 and written[0] in cells:
        return cells_of(re.sub("[\t;,]", " ", written[0]))  # A title, or a whole row in one field.
    if written and all(len(field) > 1 and _RULE.fullmatch(field) for field in written):
        return []
    # Words well to the right are notes beside the grid, and so is whatever follows them.
    aside = next((at for at in range(9, len(cells)) if WORD.search(cells[at])), len(cells))
    if cells.count("".join(cells[aside : aside + 1])) == 1:
        cells[aside:] = [""] * (len(cells) - aside)
    is_mistyped = len(written) < 8 and all(len(cell) < 2 for cell in cells)
    has_digits = any(map(str.isdecimal, cells))
    is_words = not has_digits and len(set(cells)) > 1 and any(map(WORD.search, cells))
    return cells if is_mistyped or (are_mostly_cells(cells) and not is_words) else None


def _boxed_cells(text: str) -> list[str] | None:
    """A row with a bar after every cell, as in a Markdown table."""
    fields = [field.strip() for field in text.split("|") if field]
    if "||" in text and len(fields) < 9:
        fields = [field.strip() for field in text.removeprefix("|").removesuffix("|").split("|")]
    fields = [field.strip("*`") if len(field) > 2 else field for field in fields]
    if any(" " in field for field in fields):
        return None
    holds_boxes = sum(len(plain_cell(field)) > 2 for field in fields) > len(fields) / 2
    return None if holds_boxes and len(fields) != 9 else _sheet_cells(fields)


def _spaced_cells(text: str) -> list[str] | None:
    """A row with spaces for blanks, if its length or its bars fix the place of every cell."""
    if re.fullmatch("[1-9 ]{9}", text) and text.strip():
        is_small_row = re.fullmatch(r"\d( \d){3,}", text.strip())
        if not is_small_row and ("  " in text or text != text.strip()):
            return list(text)
    parts = text.split("|")
    if len(parts) == 5 and not (parts[0] + parts[4]).strip(" *\t"):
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
