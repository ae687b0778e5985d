"""Tables that have a header, and a puzzle in each row."""

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import resembles_puzzle
from ninefold.formats.layouts.lines import ROUNDED, is_rounded_solution, read_usual_line
from ninefold.formats.layouts.rows import split_fields
from ninefold.formats.record import Record
from ninefold.formats.structured.fields import bears_on_puzzle, is_label, puzzle_names, read_fields
from ninefold.formats.structured.values import is_puzzle
from ninefold.safe_text import cell_text


class Header:
    """The first line of a table that has a column of puzzles."""

    def __init__(self, delimiter: str, names: tuple[str, ...]) -> None:
        self.delimiter, self.names = delimiter, names
        self.puzzle_names = puzzle_names(names)
        others = [name for name in names if name not in self.puzzle_names[:1]]
        self.is_plain = not any(map(bears_on_puzzle, others))
        """Whether the other columns hold nothing that bears on the puzzle."""
        self._is_bare = self.is_plain and not any(map(is_label, others))

    @classmethod
    def of(cls, text: str) -> "Header | None":
        """The header that ``text`` is, if it is one."""
        delimiter = max(",;\t|", key=text.count)
        names = tuple(name.lower() for name in split_fields(text, delimiter))
        return cls(delimiter, names) if len(names) <= 999 and puzzle_names(names) else None

    def read(self, text: str, line: int) -> Record | None:
        """The puzzle of a row, or None if no column seems to hold one after all."""
        if self._is_bare and self.names[0] == self.puzzle_names[0]:
            record = read_usual_line(text, line)
            if record and not record.title:
                return record
        # Spreadsheet users guard leading zeros as '004 or ="004".
        fields = dict(zip(self.names, split_fields(text, self.delimiter), strict=False))
        texts = {name: fields[name].strip("'=\"`") for name in self.puzzle_names if name in fields}
        key = next((name for name, cells in texts.items() if _is_meant(cells)), None)
        if key is None:
            has_others = any(len(field) >= 36 and _is_meant(field) for field in fields.values())
            # A column of numbers or names may be called "puzzle" too.
            key = next((name for name, cells in texts.items() if _is_lost(cells)), None)
            if key is None or not has_others:
                return None
        for name in ("title", "name", "id"):
            if name in fields:
                fields[name] = cell_text(fields[name])
        record = read_fields(fields | {key: texts[key]}, key, line)
        if texts[key].endswith("0" * 60) and any(map(is_rounded_solution, fields.values())):
            raise UnreadableError(ROUNDED, line)
        return record

    def fields_of(self, text: str) -> dict[str, str]:
        """A row's fields by name; none unless it has just the columns that the header names."""
        fields = split_fields(text, self.delimiter)
        fits = len(fields) == len(self.names) and all(self.names[1:])
        return dict(zip(self.names, fields, strict=True)) if fits else {}


def _is_meant(field: str) -> bool:
    return resembles_puzzle(field) or is_puzzle(field)


def _is_lost(field: str) -> bool:
    """Whether this is what remains of a puzzle, as against its number or its name."""
    return (
        field.lower() in ("", "nan", "inf", "null", "none")
        or field.startswith("#")
        or (len(field) > 9 and not field.strip(".0123456789"))
    )
