"""Gzip for outputs whose name ends in ``.gz``.

A growing file is a series of gzip members, each of whole answers. Every gzip reader takes that as
one file, and it can be cut after any member and carried on.
"""

import zlib
from pathlib import Path
from typing import BinaryIO, NamedTuple, cast

_MAGIC = b"\x1f\x8b"
_GZIP_FORMAT = 31
_BLOCK_BYTES = 1 << 16


class Extent(NamedTuple):
    """The start of a file, measured in bytes."""

    stored: int
    unpacked: int


def wants_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def is_gzip(path: Path) -> bool:
    """Whether the file starts as gzip does, however soon it ends."""
    with path.open("rb") as file:
        return _MAGIC.startswith(file.read(len(_MAGIC)))


def member(text: bytes) -> bytes:
    """The text as one member, which holds no date or name, so equal texts give equal bytes."""
    return zlib.compress(text, wbits=_GZIP_FORMAT)


def open_text(path: Path) -> BinaryIO:
    """The file for reading, unpacked if it is gzip."""
    import gzip

    return cast(BinaryIO, gzip.open(path)) if is_gzip(path) else path.open("rb")


def whole_members(path: Path, most_bytes: int) -> Extent:
    """The members within the first ``most_bytes`` of the file, up to the last that ends a line."""
    whole, unpacked, last_byte = Extent(0, 0), 0, b"\n"
    unpacker = zlib.decompressobj(_GZIP_FORMAT)
    with path.open("rb") as file:
        while block := file.read(min(_BLOCK_BYTES, most_bytes - file.tell())):
            try:
                text = unpacker.decompress(block)
            except zlib.error:
                break
            unpacked, last_byte = unpacked + len(text), text[-1:] or last_byte
            if unpacker.eof:
                end = file.seek(file.tell() - len(unpacker.unused_data))
                if last_byte == b"\n":
                    whole = Extent(end, unpacked)
                unpacker = zlib.decompressobj(_GZIP_FORMAT)
    return whole
