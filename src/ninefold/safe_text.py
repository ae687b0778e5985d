"""Keeping users' text as text: never a command to a terminal, or a formula to a spreadsheet."""

import re
from collections.abc import Iterable

_CONTROLS = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff"
"""Control codes but for tab and newline, codes that reorder text, and undecodable bytes."""
_STYLE = r"\x1b\[[\d;]*m"


def printable(text: str) -> str:
    r"""The text on one line, with a question mark for each control code.

    >>> printable("a\x1b[2J\x9bb\n")
    'a?[2J?b?'
    """
    return re.sub(rf"[\t\n{_CONTROLS}]", "?", text)


def terminal_text(text: str, *, styled: bool = False) -> str:
    """As ``printable``, but it keeps lines and tabs, and if ``styled``, the codes for colours."""
    if styled:
        return re.sub(f"({_STYLE})|[{_CONTROLS}]", lambda found: found[1] or "?", text)
    return re.sub(f"[{_CONTROLS}]", "?", text)


def csv_cell(text: str) -> str:
    """Printable text, with an apostrophe wherever a spreadsheet could start a formula.

    Where the list separator is a semicolon, a spreadsheet starts a new cell after each one. An
    apostrophe that was in such a place already gets another, so that ``cell_text`` can undo this.

    >>> csv_cell("x;=1+1;")
    "x;'=1+1;"
    """
    return re.sub(r"""(^|;)(?='|[\s"]*[=+\-@])""", r"\1'", printable(text))


def cell_text(cell: str) -> str:
    """The text that ``csv_cell`` made this cell from."""
    return re.sub(r"""(^|;)'(?='|[\s"]*[=+\-@])""", r"\1", cell)


def csv_line(fields: Iterable[object]) -> str:
    """One line of CSV without its newline, in which a spreadsheet finds no formula.

    >>> print(csv_line(["=1+1", "O'Neil, Pat", None, 53]))
    '=1+1,"O'Neil, Pat",,53
    """
    import csv
    import io

    line = io.StringIO()
    cells = [csv_cell("" if field is None else str(field)) for field in fields]
    csv.writer(line, lineterminator="").writerow(cells)
    return line.getvalue()
