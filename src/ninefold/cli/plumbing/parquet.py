"""A batch's JSON answers as a Parquet file, in which text stays text."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO

import click

from ninefold.cli.plumbing.chunks import Task
from ninefold.cli.plumbing.destinations import Destination, Totals
from ninefold.cli.plumbing.documents import replacing

_ROWS_IN_A_GROUP = 1 << 15


class Parquet(Destination):
    """A column's type is known only after its last value, so the answers wait in a scratch file."""

    needs_json = True

    def __init__(self, path: Path, resume: bool | None) -> None:
        context = click.get_current_context()
        if resume:
            raise click.UsageError("a Parquet file is written whole, so it cannot be resumed")
        for option in context.command.params:
            if "--to" in option.opts and context.params.get(option.name or ""):
                raise click.UsageError(f"{path}: what --to writes cannot be Parquet")
        try:
            import pyarrow  # noqa: F401
        except ImportError:
            raise click.UsageError(
                "Parquet needs an extra: pip install 'ninefold[parquet]'"
            ) from None
        self._path = path
        self._kinds: dict[str, set[str]] = {}

    @contextmanager
    def opened(self, task: Task) -> Iterator[None]:
        with replacing(self._path) as file, TemporaryFile() as self._scratch:
            yield
            self._scratch.seek(0)
            self._copy_to(file)

    def write(self, text: bytes | bytearray, totals: Totals) -> None:
        self._scratch.write(text)
        for line in text.splitlines():
            for name, value in json.loads(line).items():
                self._kinds.setdefault(name, set()).add(_kind(value))

    def _copy_to(self, file: BinaryIO) -> None:
        import pyarrow
        from pyarrow.parquet import ParquetWriter

        types = {
            "bool": pyarrow.bool_(),
            "int": pyarrow.int64(),
            "float": pyarrow.float64(),
            "words": pyarrow.list_(pyarrow.string()),
            "text": pyarrow.string(),
        }
        kinds = {name: _common(kinds) for name, kinds in self._kinds.items()}
        schema = pyarrow.schema({name: types[kind] for name, kind in kinds.items()})
        with ParquetWriter(file, schema) as writer:
            while rows := list(map(json.loads, islice(self._scratch, _ROWS_IN_A_GROUP))):
                columns = {
                    name: [_stored(row.get(name), kind) for row in rows]
                    for name, kind in kinds.items()
                }
                writer.write_table(pyarrow.table(columns, schema))


def _kind(value: Any) -> str:
    match value:
        case None:
            return "null"
        case bool():
            return "bool"
        case int() if abs(value) < 1 << 63:
            return "int"
        case float():
            return "float"
        case list() if all(isinstance(item, str) for item in value):
            return "words"
    return "text"


def _common(kinds: set[str]) -> str:
    """The one kind that can hold a column's values. Nested and mixed ones are kept as JSON text."""
    kinds = kinds - {"null"}
    if kinds == {"int", "float"}:
        return "float"
    return kinds.pop() if len(kinds) == 1 else "text"


def _stored(value: Any, kind: str) -> Any:
    if value is None or kind != "text":
        return float(value) if value is not None and kind == "float" else value
    # Parquet holds only valid UTF-8, and JSON can hold half a character.
    return value.encode(errors="replace").decode() if isinstance(value, str) else json.dumps(value)
