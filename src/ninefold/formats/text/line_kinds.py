"""What one line of text is, judged by itself. Rare kinds load their readers when they are met."""

import re
from typing import TYPE_CHECKING

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.alphabet import plain_cell
from ninefold.formats.layouts.cells import SIDE_BY_CELLS
from ninefold.formats.layouts.lines import broken_puzzle, read_cells, read_line, read_usual_line
from ninefold.formats.layouts.literals import listed_rows
from ninefold.formats.layouts.rows import Row, cells_of, killer_cells, marked_candidates
from ninefold.formats.programs.codes import read_code
from ninefold.formats.record import Reading, Record

if TYPE_CHECKING:
    from ninefold.formats.structured.tables import Header

OUR_REFUSALS = ("unreadable", "no solution", "several solutions", "over budget")

_LABEL = r"""(?ix) .*:(\s.*)?$ | \[.*\]$ | .*[,;]{3}$ | [^\w]*$
    | \d+\ puzzles | the\ solution | there\ (is|are)
    | \W*(puzzles?|grid|sudoku|game|level|page|part|set|total|source|solutions?|end
         |easy|medium|hard|expert|generated|exported|solved|time|elapsed|took|done)\b"""
_JSON_START = r'(?:[\w$. ]+[=(]\s*)?(\{\s*["}].*)'
_STATEMENT = r"[A-Za-z](?: ?[=<]|[(\[])"
_MAY_BE_CODE = re.compile(r"[:/=_#]|N4")
_SIMPLE_ROW = re.compile(r"[.0-9]{9}|[.0-9]( [.0-9]){8}|[.0-9](,[.0-9]){8,80}")
_NO_COMMENT = r"#(2[Aa])?\(|#(N/A|[A-Z/0]{3,5}[!?]|#{3,})[,;\t]"  # Lisp's arrays; Excel's errors.
_BEFORE_A_ROW = r"""(?ix)
    ^\s* (?: -\ +){1,2} (?=['"]?(?:\w{1,4}|\.|[.\d]{9})['"]?$)  # YAML's dashes
    | ^\s* (?: (?:row|r)[ _]?\d\d?\ ?[:=] | \[\d\d?,\] | \d*\ ?data\ ) (?=\s*[-.\d])  # A name
    | ^(?=[^|+]*[a-z]{2}) [^|+]*\ \ (?=\|.*\|.*\|.*\||\+[-=]{3})  # Words to the left of a frame
"""
_TIMING = r"\s*[\d.]{1,20} ?([mnu\u03bc]?s|sec(ond)?s?)\b.*"
_SHORTEST_LINE = 36


def is_comment(text: str) -> bool:
    """A row of a grid may start with ``#`` too, as a mark on candidates or as a blank."""
    text = text.lstrip()
    if not text.startswith(("#", "//", "%")) or re.match(_NO_COMMENT, text):
        return False
    return not (marked_candidates(text) or _has_hashes_for_blanks(text))


def _has_hashes_for_blanks(text: str) -> bool:
    cells = re.sub(r"[\s,|]", "", text)
    return len(cells) == 9 and bool(re.fullmatch(r"(?=.*#.*#)(?=.*\d)[#1-9]+", cells))


def without_comment(text: str) -> str:
    if "#" in text and (marked_candidates(text) or _has_hashes_for_blanks(text)):
        return text
    return re.sub(r"\s(?:#|//|%).*", "", text)


def is_label(text: str) -> bool:
    return bool(re.match(_LABEL, text) or re.match(_TIMING, text))


def is_code(text: str) -> bool:
    """Whether a line is a statement of a program, so that others of its kind may follow."""
    return ('"' in text or "'" in text) and bool(re.search(r"""\w\s*[=(]\s*[\[(]?["']""", text))


def puzzles_on(text: str, line: int, within_grid: bool) -> list[Reading]:
    """The puzzles that this line holds by itself."""
    text = text.strip()
    if len(text) < 6:
        return []
    if record := read_usual_line(text, line):
        return [record]
    if text.startswith(("#", "//", "%")) and not text.startswith(("#puzzle=", "#prove=")):
        from ninefold.formats.programs.gnome import read_clipboard_code

        code = read_clipboard_code(text, line)
        return [code] if code else []
    if (text[0] == "[" or "{" in text) and (readings := _json_line(text, line)):
        return readings
    if len(text) > 60 and (cells := killer_cells(text)):
        return [read_cells(cells, line)]
    if _MAY_BE_CODE.search(text) and (record := read_code(text, line)):
        return [record]
    if len(text) < _SHORTEST_LINE or (within_grid and not text.strip("-_*")):
        return []
    return [*read_line(text, line)]


def _json_line(text: str, line: int) -> list[Reading]:
    found = re.match(_JSON_START, text)
    if not found and text[0] != "[":
        return []
    from ninefold.formats.structured.json_documents import read_json_line
    from ninefold.formats.structured.json_shapes import is_json_puzzle, json_row

    is_sure = text.startswith("{") and not (text.count(":") >= 4 and json_row(text))
    text = found[1] if found else text
    if not is_sure and not is_json_puzzle(text.rstrip(");")):
        return []
    return read_json_line(text, line)


def rows_on(text: str, line: int) -> list[Row] | None:
    """The rows of grids that a line holds; none for a rule or a frame; None for words."""
    if _SIMPLE_ROW.fullmatch(text):
        return [Row(text.split(",") if "," in text else list(text.replace(" ", "")), line, text)]
    text = re.sub(_BEFORE_A_ROW, "", text, count=1)
    if text.startswith('{"'):
        from ninefold.formats.structured.json_shapes import json_row

        if values := json_row(text):
            return [Row([plain_cell(str(value)) or "." for value in values], line)]
    if "\n" not in text and ("&" in text or "\\" in text or text.rstrip().endswith("|.")):
        from ninefold.formats.layouts.latex import latex_rows

        if (parts := latex_rows(without_comment(text))) is not None:
            return [Row(cells, line, part) for part in parts if (cells := cells_of(part))]
    may_be_code = re.search(r"""[\[{(<"']""", text) and not killer_cells(text)
    if may_be_code and (rows := listed_rows(text)):
        return [Row(cells, line) for cells in rows]
    text = without_comment(text)
    if re.fullmatch(_TIMING, text):
        return None
    if (
        re.search(_STATEMENT, text)
        and text.count("|") < 2
        and not (killer_cells(text) or marked_candidates(text))
    ):
        return None
    cells = cells_of(text)
    if cells is None or (0 < len(cells) < 81 and _has_label_and_broken_puzzle(text)):
        return None
    return [Row(cells, line, text)] if cells else []


def _has_label_and_broken_puzzle(text: str) -> bool:
    word = broken_puzzle(text)
    return word is not None and (word != text.strip() or "E+" in word.upper())


def whole_grids(cells: list[str], may_have_index: bool) -> list[list[str]]:
    """The grids of a table's row that has a column for each cell, after any index or label."""
    if len(cells) in (81 + 1, 2 * 81 + 1):
        if not cells[-1] and all(cells[:-1]):
            cells = cells[:-1]
        elif may_have_index or (len(cells[0]) > 1 and not cells[0].isdecimal()):
            cells = cells[1:]
    if len(cells) == 2 * 81:
        return [cells[:81], cells[81:]]
    return [cells] if len(cells) in SIDE_BY_CELLS else []


def names_each_cell(text: str) -> bool:
    """Whether a line is the header of a table that has a column for each cell."""
    names = re.split(r"[\s,;]+", text.strip(" ,;\t"))
    return len(set(names)) == len(names) and len(names) in (81, 82, 162, 163)


def header_of(text: str) -> "Header | None":
    """The line as the header of a table of several columns, one of which has puzzles."""
    if not re.search(r"[,;\t|]", text) or re.search(r"[(){}=]", text):
        return None
    from ninefold.formats.structured.tables import Header

    return Header.of(text)


def lacks_puzzle(text: str, header: "Header") -> bool:
    """Whether a line is a row of the table without its puzzle, as against a heading or a total."""
    fields = header.fields_of(text)
    if not fields or is_comment(text):
        return False
    if puzzle := fields[header.puzzle_names[0]]:
        return puzzle in OUR_REFUSALS
    first, *others = fields.values()
    return first.isdecimal() or (any(others) and not (first and is_label(first)))


def rules_in_words(text: str, line: int, above: list[Reading]) -> UnreadableError | None:
    """A refusal, if the line gives rules for the grid ``above`` in a form that cannot be read."""
    if text.startswith("Rules: Each row"):
        from ninefold.variant.sentences import rules_line

        grid = above[-1] if above else None
        if not isinstance(grid, Record) or text != f"Rules: {rules_line(grid.variant)}":
            return UnreadableError("a variant's drawing cannot be read; use its line", line)
    names = r"(?:killer_?)?cages|thermo(?:meter)?s|kropki\w*"
    if found := re.match(rf"""(?i)(?:\w+ )?["']?({names})["']?\s*[:=]\s*(?:[\[{{(].*)?$""", text):
        return UnreadableError(f"the {found[1]} here cannot be read; use f-puzzles JSON", line)
    return None
