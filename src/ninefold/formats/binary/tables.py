"""Workbooks, NumPy's arrays and Parquet, turned into CSV so that one reader serves them all."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeAlias

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import SIDE_BY_CELLS

MAX_INFLATION = 600
MOST_COLUMNS = 1000

_Row: TypeAlias = Iterable[Any]
_ROWS_AT_ONCE = 4096
_IN_MEMORY = 32 << 20


def as_csv(head: bytes, blocks: Iterator[bytes]) -> Iterator[bytes]:
    """The file's rows in blocks of text. The libraries need to seek, so a pipe is stored first."""
    with SpooledTemporaryFile(_IN_MEMORY) as file:
        for block in blocks:
            file.write(block)
        file.seek(0)
        kind, read = _KINDS[head[:2]]
        rows = read(file)
        while batch := _next_batch(rows, kind):
            text = io.StringIO()
            csv.writer(text, lineterminator="\n").writerows(batch)
            yield text.getvalue().encode(errors="replace")


def _next_batch(rows: Iterator[_Row], kind: str) -> list[list[str]]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return [list(map(_text, row)) for row in islice(rows, _ROWS_AT_ONCE)]
    except UnreadableError:
        raise
    except Exception as error:  # The libraries raise errors of a dozen kinds for a damaged file.
        raise UnreadableError(f"this {kind} cannot be read: {error!s:.120}") from None


def _text(value: Any) -> str:
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    if isinstance(value, str):
        return value.replace("\n", " ").replace("\r", " ")
    return "" if value is None else str(value)


def _library(module: str, extra: str, what: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        raise UnreadableError(f"to read {what}, pip install 'ninefold[{extra}]'") from None


def _archive(file: IO[bytes]) -> Iterator[_Row]:
    unknown = "this is a ZIP archive, and no workbook; unpack it, or save the sheet as .xlsx or CSV"
    if not zipfile.is_zipfile(file):
        raise UnreadableError("this is a ZIP archive or a workbook, and it is cut short")
    with zipfile.ZipFile(file) as archive:
        members = archive.infolist()
        packed = sum(member.compress_size for member in members)
        if sum(member.file_size for member in members) > max(MAX_INFLATION * packed, _IN_MEMORY):
            raise UnreadableError(f"this archive inflates more than {MAX_INFLATION} times")
        if "xl/workbook.xml" in archive.namelist():
            yield from _workbook(file)
        elif members and all(member.filename.endswith(".npy") for member in members):
            for member in members:
                if "solution" not in member.filename.lower():
                    yield from _array(archive.open(member))
        else:
            raise UnreadableError(unknown)


def _workbook(file: IO[bytes]) -> Iterator[_Row]:
    """Each sheet's rows. A sheet after the first comes under its name, which ends any grid."""
    openpyxl = _library("openpyxl", "xlsx", "a workbook")
    book = openpyxl.load_workbook(file, read_only=True, data_only=True)
    for number, sheet in enumerate(book.worksheets):
        if number:
            yield from ([], [f"Sheet: {sheet.title}"])
        if sheet.max_column is None:
            sheet.calculate_dimension(force=True)
        if (sheet.max_column or 0) > MOST_COLUMNS:
            raise UnreadableError(f"this sheet has more than {MOST_COLUMNS:,} columns")
        yield from sheet.iter_rows(values_only=True)


def _array(file: IO[bytes]) -> Iterator[_Row]:
    """A row for each puzzle, or the rows of a single grid."""
    numpy = _library("numpy", "numpy", "a NumPy array")
    array = numpy.lib.format.read_array(file, allow_pickle=False)
    if array.dtype.names:
        yield array.dtype.names
        yield from array.reshape(-1).tolist()
        return
    is_text = array.dtype.kind in "SU" and array.dtype.itemsize >= 16
    if array.ndim >= 3:
        if array.shape[-1] != array.shape[-2]:
            raise UnreadableError(f"an array of grids is (N, 9, 9) or (N, 81), not {array.shape}")
        array = array.reshape(-1, array.shape[-1] ** 2)
    elif array.ndim < 2:
        array = array.reshape((-1, 1) if is_text else (1, -1))
    elif not is_text and array.shape[1] not in (len(array), *SIDE_BY_CELLS):
        raise UnreadableError(f"an array of grids is (N, 9, 9) or (N, 81), not {array.shape}")
    for start in range(0, len(array), _ROWS_AT_ONCE):
        rows = array[start : start + _ROWS_AT_ONCE]
        if rows.dtype.kind in "iu" and rows.shape[1] == 81 and 0 <= rows.min() <= rows.max() <= 9:
            lines = numpy.ascontiguousarray(rows + ord("0"), "u1").view("S81")
            yield from lines.tolist()  # Plain lines are read many times as fast as fields.
        else:
            yield from rows.tolist()


def _parquet(file: IO[bytes]) -> Iterator[_Row]:
    table = _library("pyarrow.parquet", "parquet", "Parquet").ParquetFile(file)
    names = [name for name in table.schema_arrow.names if not name.startswith("__index_level_")]
    if len(names) > 1:
        yield names
    for batch in table.iter_batches(_ROWS_AT_ONCE, columns=names):
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)


_KINDS = {
    b"PK": ("workbook", _archive),
    b"\x93N": ("array", _array),
    b"PA": ("Parquet file", _parquet),
}
