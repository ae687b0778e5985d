"""Files that are not text, told apart by their leading bytes and read whole."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module

from ninefold.errors import UnreadableError
from ninefold.formats.record import Reading

MAX_BYTES = 256 << 20

# Each module has a function ``read``, and is loaded only when its kind of file is met.
_SIGNATURES = {
    "pictures": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*"
    rb"|....ftyp(?:hei|mif1|avif)",
}


def read_binary(head: bytes, blocks: Iterator[bytes]) -> Iterator[Reading] | None:
    """The puzzles of a file that starts with ``head``, or None if it is of no kind known here."""
    for name, signature in _SIGNATURES.items():
        if not _is_printable(head) and re.match(signature, head, re.DOTALL):
            read: Callable[[bytes], Iterator[Reading]] = import_module(f"{__name__}.{name}").read
            return read(_whole(blocks))
    return None


def _is_printable(head: bytes) -> bool:
    return head.isascii() and b"".join(head[:32].split()).decode().isprintable()


def _whole(blocks: Iterator[bytes]) -> bytes:
    data = bytearray()
    for block in blocks:
        data += block
        if len(data) > MAX_BYTES:
            raise UnreadableError(f"this file is larger than the limit of {MAX_BYTES:,} bytes")
    return bytes(data)
