"""A line of LaTeX: the rows of a ``tabular`` or a matrix, of the sudoku package, or of a macro."""

import re

from ninefold.formats.layouts.rows import cells_of

_UNSEEN = re.compile(
    r"""(?x) \\begin\{[^}]*\} (?:\[[^]]*\]|\{(?:[^{}]|\{[^{}]*\})*\})*
    | \\(?:end|[hv]?phantom|[hv]space\*?|cline|hhline|cellcolor|rowcolor|color|textcolor|noalign
          |Xhline|rule|specialrule) (?:\[[^]]*\])? \{[^{}]*\}
    | \\multicolumn\{1\}\{(?:[^{}]|\{[^{}]*\})*\}
    | \\[A-Za-z]+ | \\[^A-Za-z] | [{}$~]"""
)
_ROW_END = re.compile(r"\\\\(?:\[[^]]*\])?|\\tabularnewline|\\cr\b")
_MACRO = re.compile(r"\s*\\[A-Za-z]+((?:\s*\{[^{}]{0,2}\}){4,})[\s;]*")
_PACKAGE_ROW = re.compile(r"\s*\|(?:[^|]{0,2}\|){9}\.\s*")


def latex_rows(text: str) -> list[str] | None:
    """The line's rows with tabs between their cells, or None if it is no row of a table."""
    if _PACKAGE_ROW.fullmatch(text):
        return ["\t".join(text.split("|")[1:-1])]
    if macro := _MACRO.fullmatch(text):
        return ["\t".join(re.findall(r"\{(.*?)\}", macro[1]))]
    if text.count("&") < 3 or ("&&" in text.replace("&&&", "") and "\\" not in text):
        is_rule = "\\" in text and re.fullmatch(
            r"(?:\s*\\(?:\w*line|\w*rule|begin|end)\b\S*+)++\s*", text
        )
        return [] if is_rule else None
    rows = [_UNSEEN.sub("", part) for part in _ROW_END.split(text)]
    rows = ["\t".join(map(str.strip, row.split("&"))) for row in rows if "&" in row]
    return rows if any(map(cells_of, rows)) else None
