"""Files that are not text, told apart by their leading bytes."""

import re
from collections.abc import Iterator

from ninefold.errors import UnreadableError
from ninefold.formats.record import Reading

MAX_PICTURE_BYTES = 256 << 20

_PICTURE = (
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*"
    rb"|....ftyp(?:hei|mif1|avif)"
)
_TABLES = (b"PK\x03\x04", b"\x93NUM", b"PAR1")


def read_binary(head: bytes, blocks: Iterator[bytes]) -> Iterator[Reading] | None:
    """The puzzles of a picture that starts with ``head``, or None if this is no picture."""
    if _is_printable(head[:32]) or not re.match(_PICTURE, head, re.DOTALL):
        return None
    from ninefold.formats.binary import pictures

    return pictures.read(_whole(blocks))


def table_as_text(head: bytes, blocks: Iterator[bytes]) -> Iterator[bytes] | None:
    """A workbook, an array or a Parquet file as CSV, or None if this is none of them."""
    if not head.startswith(_TABLES) or _is_printable(head[:32]):
        return None
    from ninefold.formats.binary.tables import as_csv

    return as_csv(head, blocks)


def _is_printable(head: bytes) -> bool:
    return head.isascii() and b"".join(head.split()).decode().isprintable()


def _whole(blocks: Iterator[bytes]) -> bytes:
    data = bytearray()
    for block in blocks:
        data += block
        if len(data) > MAX_PICTURE_BYTES:
            raise UnreadableError(f"this picture is larger than {MAX_PICTURE_BYTES:,} bytes")
    return bytes(data)
