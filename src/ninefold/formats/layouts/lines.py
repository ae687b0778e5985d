"""Puzzles written on one line: alone, among labels, or in a column of a table."""

import re
from typing import Any, NamedTuple

from ninefold.formats.layouts.cells import (
    SYMBOLS,
    board_of,
    candidates_of,
    digits_of,
    resembles_puzzle,
)
from ninefold.formats.layouts.rows import split_fields
from ninefold.formats.record import Record

PUZZLE_NAMES = ("puzzle", "puzzles", "quiz", "quizzes", "givens", "question", "problem", "mission")
"""What tables and JSON call the givens."""

_BETWEEN_WORDS = re.compile(r"""[\s,;|:#"'`=()\[\]{}<>]+""")
_ONLY_SHORT_LABEL = re.compile(r"([.0-9]{81})(?:[\s,;|:#]+(.{0,29}))?")


def read_line(text: str, line: int) -> list[Record]:
    """The puzzles among the words of a line, titled by the rest; a solution there is left out."""
    if plain := _ONLY_SHORT_LABEL.fullmatch(text):
        return [Record(digits_of(plain[1]), line, (plain[2] or "").rstrip(",;| "))]
    words = _BETWEEN_WORDS.split(text)
    grids = [word for word in words if len(word) == 81 and SYMBOLS.issuperset(word)]
    puzzles = [word for word in grids if word.strip("123456789")]
    if grids and not puzzles:
        # Beside a broken puzzle, a full grid is its solution and must not stand in for it.
        puzzles = [word for word in words if word not in grids and resembles_puzzle(word)]
    title = " ".join(word for word in words if word and word not in grids)
    return [Record(digits_of(word, line), line, title) for word in puzzles or grids[:1]]


def broken_puzzle(text: str) -> str | None:
    """The word of a line that was meant as a puzzle, if there is one."""
    return next(filter(resembles_puzzle, _BETWEEN_WORDS.split(text)), None)


class Header(NamedTuple):
    """The first line of a table that has a column of puzzles."""

    delimiter: str
    names: list[str]
    puzzle_column: int

    @classmethod
    def of(cls, text: str) -> "Header | None":
        """The header that ``text`` is, if it is one."""
        delimiter = max(",;\t|", key=text.count)
        names = [name.lower() for name in split_fields(text, delimiter)]
        found = [names.index(name) for name in PUZZLE_NAMES if name in names]
        return cls(delimiter, names, found[0]) if found else None

    def read(self, text: str, line: int) -> Record | None:
        """The puzzle of a row, or None if the column does not seem to hold it after all."""
        fields = split_fields(text, self.delimiter)
        if len(fields) <= self.puzzle_column:
            return None
        # Spreadsheet users guard leading zeros as '004 or ="004".
        cells = fields[self.puzzle_column].strip("'=\"")
        if len(cells) != 81:
            grids = [field for field in fields if len(field) == 81]
            if len(grids) != 1 or grids[0].strip("123456789"):
                return None
        named = dict(zip(self.names, fields, strict=False))
        givens = board = digits_of(cells, line)
        if len(named.get("board", "")) == 81:
            board = board_of(named["board"], givens, line)
        groups = named.get("candidates", "").split()
        candidates = candidates_of(groups, board, line) if len(groups) == 81 else None
        return Record(givens, line, board=board, candidates=candidates, **self.labels(text))

    def labels(self, text: str) -> dict[str, Any]:
        """A row's id and title, as arguments for its record."""
        named = dict(zip(self.names, split_fields(text, self.delimiter), strict=False))
        title = named.get("title") or named.get("name", "")
        return {
            "id": named.get("id") or None,
            "title": title.removeprefix("'"),
            "title_is_named": True,
        }
