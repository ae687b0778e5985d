"""From a file, text or bytes to blocks of UTF-8, whatever its compression and encoding."""

import codecs
import os
import select
import stat
import zlib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import IO, Any, TypeAlias

from ninefold.errors import UnreadableError

Source: TypeAlias = "str | bytes | os.PathLike[str] | IO[str] | IO[bytes]"

BLOCK_BYTES = (1 << 20) // 82 * 82
"""As much as a pipe can hold, in whole lines of plain puzzles, so that no two need joining."""
MAX_INFLATION = 600
"""A file of one puzzle over and over inflates 300 times, and a file of one byte 1,000 times."""

PAUSE = b""
"""The block that says: no more has come yet, so finish what you hold before asking again."""

_PATIENCE_SECONDS = 0.02
_GZIP = b"\x1f\x8b"
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    b"PK\x03\x04": "a ZIP archive or a workbook; unpack it, or save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "an Office file; save the sheet as CSV",
    b"\x80\x04\x95": "a Python pickle, which is never loaded; save the table as CSV or Parquet",
    b"\x80\x05\x95": "a Python pickle, which is never loaded; save the table as CSV or Parquet",
    b"ARROW1": "a Feather file; save the table as CSV or Parquet",
    b"SQLite format": "an SQLite database; export the table as CSV",
    b"%PDF": "a PDF, which cannot be read; give a screenshot of the grid, or type it",
    b"\xfd7zXZ": "compressed with xz; unpack it, or use gzip",
    b"BZh9": "compressed with bzip2; unpack it, or use gzip",
    b"\x28\xb5\x2f\xfd": "compressed with Zstandard; unpack it, or use gzip",
}


def blocks_of(source: Source) -> Iterator[bytes]:
    """The source as UTF-8, in blocks of bounded size."""
    yield from as_utf8(*opened(source))


def opened(source: Source) -> tuple[bytes, Iterator[bytes]]:
    """The start of the source, and all of it in blocks. A ``str`` is text, never a file's name."""
    head, blocks = _peek(_raw_blocks(source))
    return _peek(_inflated(blocks)) if head.startswith(_GZIP) else (head, blocks)


def as_utf8(head: bytes, blocks: Iterator[bytes]) -> Iterator[bytes]:
    """What was ``opened``, as text in blocks of bounded size."""
    for signature, kind in _OTHER_FILES.items():
        if head.startswith(signature):
            raise UnreadableError(f"this is {kind}")
    if encoding := _wide_encoding(head):
        head, blocks = _peek(_transcoded(blocks, encoding))
    if b"\0" in head[:256].rstrip(b"\0") or head.startswith((b"\0", _GZIP)):
        raise UnreadableError("this is binary data, not text")
    if first := next(blocks, b"").removeprefix(codecs.BOM_UTF8):
        yield first
    yield from blocks


def _peek(blocks: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """Enough of the start to hold a signature, and the blocks from that start."""
    head = b""
    for block in blocks:
        head += block
        if len(head) >= 4:
            break
    return head, chain([head], blocks)


def _raw_blocks(source: Source) -> Iterator[bytes]:
    if isinstance(source, str):
        source = source.encode(errors="replace")
    if isinstance(source, bytes | bytearray | memoryview):
        for start in range(0, len(source), BLOCK_BYTES):
            yield bytes(source[start : start + BLOCK_BYTES])
    elif isinstance(source, os.PathLike):
        with Path(source).open("rb", buffering=0) as file:
            yield from _file_blocks(file)
    elif hasattr(source, "read"):
        yield from _file_blocks(source)
    else:
        kind = type(source).__name__
        raise UnreadableError(f"puzzles are read from a path, text, bytes or a file, not {kind}")


def _file_blocks(file: IO[Any]) -> Iterator[bytes]:
    may_wait = _may_wait(file)
    # A text file's ``read`` would wait for a whole block.
    read = getattr(file, "read1", file.readline if may_wait and _is_text(file) else file.read)
    while True:
        if may_wait and not _is_ready(file):
            yield PAUSE
        try:
            block = read(BLOCK_BYTES)
        except UnicodeError:
            raise UnreadableError("the file is not in its stated encoding; open it 'rb'") from None
        if block is None:  # A pipe that another program has made non-blocking.
            continue
        if not block:
            return
        yield block.encode(errors="replace") if isinstance(block, str) else block


def _is_text(file: IO[Any]) -> bool:
    return hasattr(file, "encoding")


def _may_wait(file: IO[Any]) -> bool:
    try:
        return not stat.S_ISREG(os.fstat(file.fileno()).st_mode)
    except (AttributeError, OSError):
        return False


def _is_ready(file: IO[Any]) -> bool:
    try:
        return bool(select.select([file], [], [], _PATIENCE_SECONDS)[0])
    except (OSError, ValueError):  # Windows cannot tell for a pipe.
        return False


def _inflated(blocks: Iterator[bytes]) -> Iterator[bytes]:
    inflater = zlib.decompressobj(wbits=31)
    taken = given = 0
    for block in blocks:
        if not block:
            yield PAUSE
        taken += len(block)
        while block := block.lstrip(b"\0") if inflater.eof else block:
            if inflater.eof:  # Files joined by ``cat`` are one file of several members.
                inflater = zlib.decompressobj(wbits=31)
            try:
                text = inflater.decompress(block, BLOCK_BYTES)
            except zlib.error:
                raise UnreadableError("the gzip data is damaged") from None
            block = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
            given += len(text)
            if given >= BLOCK_BYTES and given > MAX_INFLATION * (taken - len(block)):
                raise UnreadableError(f"the gzip data inflates more than {MAX_INFLATION} times")
            if text:
                yield text
    if not inflater.eof:
        raise UnreadableError("the gzip data is cut short")


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    zeros = [byte == 0 for byte in head[:4]]
    if zeros == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False, True, False] else None


def _transcoded(blocks: Iterator[bytes], encoding: str) -> Iterator[bytes]:
    decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
    for block in blocks:
        if (text := decoder.decode(block)) or not block:
            yield text.encode()
    if text := decoder.decode(b"", final=True):
        yield text.encode()
