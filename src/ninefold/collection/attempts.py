"""A table of puzzles and attempted answers, from CSV, JSON, a workbook or Parquet."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple

from ninefold.errors import UnreadableError
from ninefold.formats.binary.tables import as_csv
from ninefold.formats.decoding.source import Source, as_utf8, opened
from ninefold.formats.reader import read_one
from ninefold.formats.record import Record
from ninefold.formats.structured.fields import puzzle_names, read_fields
from ninefold.formats.structured.rule_fields import is_rule_field

ANSWER_NAMES = ("attempt", "response", "prediction", "completion", "output", "answer", "solution")
"""In order of preference: beside an ``attempt``, an ``answer`` is likely to be the true one."""

_LONGEST_FIELD = 1 << 22

Row = tuple[int, Mapping[str, Any] | UnreadableError]


class Attempt(NamedTuple):
    """A row of the table."""

    line: int
    fields: Mapping[str, Any] | str
    """The puzzle, and any rules that other columns give it; or the JSON that holds them."""
    answer: Any = None
    id: Any = None
    title: Any = None
    error: UnreadableError | None = None

    def puzzle(self) -> Record:
        if self.error:
            raise self.error
        if isinstance(self.fields, str):
            return read_one(self.fields)
        if not isinstance(self.fields["puzzle"], str | int):
            raise UnreadableError("this row's puzzle is missing, or is neither text nor a list")
        return read_fields(self.fields, "puzzle", self.line)


def attempts_in(
    source: Source, puzzle_column: str | None = None, answer_column: str | None = None
) -> Iterator[Attempt]:
    """Each row. The first decides which columns hold the puzzle and the answer."""
    columns: tuple[str, str] | None = None
    for line, fields in _rows(source):
        if isinstance(fields, UnreadableError):
            yield Attempt(line, {}, error=fields)
            continue
        row = {str(name).strip().lower(): value for name, value in fields.items()}
        columns = columns or (
            _column(row, puzzle_column, puzzle_names(tuple(row)), "puzzle"),
            _column(row, answer_column, ANSWER_NAMES, "answer"),
        )
        puzzle, answer, id_, title = map(row.get, (*columns, "id", "title"))
        if isinstance(puzzle, list):  # A whole document, such as f-puzzles' JSON.
            document = {name: fields[name] for name in fields if name.lower() not in ANSWER_NAMES}
            document.pop(columns[1], None)
            yield Attempt(line, json.dumps(document, default=str), answer, id_, title)
        else:
            rules = {name: fields[name] for name in fields if is_rule_field(name)}
            yield Attempt(line, {**rules, "puzzle": puzzle}, answer, id_, title)
    if not columns:
        raise UnreadableError("the table has no rows to mark")


def _column(row: Mapping[str, Any], asked: str | None, usual: Iterable[str], what: str) -> str:
    for name in [asked.strip().lower()] if asked else usual:
        if name in row:
            return name
    problem = f"no column is called {asked!r:.40}" if asked else f"no column of {what}s was found"
    raise UnreadableError(f"{problem}; choose from {', '.join(row):.200} with --{what}-column")


def _rows(source: Source) -> Iterator[Row]:
    head, blocks = opened(source)
    if head.startswith(b"PAR1"):
        return _parquet_rows(b"".join(blocks))
    is_workbook = head.startswith(b"PK\x03\x04")
    lines = _lines(as_csv(head, blocks) if is_workbook else as_utf8(head, blocks))
    skipped = []
    for first in lines:
        skipped.append(first)
        if first.strip():
            lines = chain(skipped, lines)
            opening = first.lstrip()[0]
            if opening == "[":
                return _json_array_rows("".join(lines))
            return _json_rows(lines) if opening == "{" else _csv_rows(first, lines)
    return iter(())


def _lines(blocks: Iterator[bytes]) -> Iterator[str]:
    unfinished = bytearray()
    for block in blocks:
        whole, newline, rest = block.rpartition(b"\n")
        if newline:
            yield from io.StringIO((unfinished + whole + newline).decode(errors="replace"), None)
            unfinished.clear()
        unfinished += rest
    yield from io.StringIO(unfinished.decode(errors="replace"), None)


def _csv_rows(first: str, lines: Iterator[str]) -> Iterator[Row]:
    """Without a header, the first column is the puzzle and the second the answer."""
    delimiter = max(",;\t", key=first.count) if set(first) & set(",;\t") else " "
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_FIELD))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    names: list[str] = []
    line = 1
    try:
        for fields in reader:
            if not names and fields and any(map(str.isdigit, fields[0][1:])):
                names = ["puzzle", "answer"]
            if not names:
                names = fields
            elif any(fields[len(names) :]):
                yield line, UnreadableError(f"this row has {len(fields)} fields, not {len(names)}")
            elif any(fields):
                yield line, dict(zip(names, [*fields, *[""] * len(names)], strict=False))
            line = reader.line_num + 1
    except csv.Error as error:
        raise UnreadableError(f"this is not CSV: {error}", line) from None


def _json_rows(lines: Iterator[str]) -> Iterator[Row]:
    for line, text in enumerate(lines, 1):
        if text.strip():
            yield line, _as_row(_parsed(text))


def _json_array_rows(text: str) -> Iterator[Row]:
    """Rows are numbered in place of lines."""
    if isinstance(rows := _parsed(text), UnreadableError):
        raise rows
    return enumerate(map(_as_row, rows), 1)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return UnreadableError("this is not valid JSON")


def _as_row(value: Any) -> Mapping[str, Any] | UnreadableError:
    is_row = isinstance(value, dict | UnreadableError)
    return value if is_row else UnreadableError("this is not a JSON object")


def _parquet_rows(data: bytes) -> Iterator[Row]:
    try:
        import pyarrow
        from pyarrow.parquet import ParquetFile
    except ImportError:
        raise UnreadableError("Parquet needs an extra: pip install 'ninefold[parquet]'") from None
    try:
        batches = ParquetFile(io.BytesIO(data)).iter_batches()
        yield from enumerate((row for batch in batches for row in batch.to_pylist()), 1)
    except (pyarrow.ArrowException, OSError):
        raise UnreadableError("this Parquet file is damaged") from None
