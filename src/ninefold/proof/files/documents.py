"""A file's bytes: unpacked, within the limit of size, and named for what they are if not XML."""

import re
from pathlib import Path

from ninefold.errors import UnreadableError
from ninefold.formats import Record, scan
from ninefold.formats.decoding.source import opened
from ninefold.grid import classic_only

MAX_BYTES = 32 << 20

ZIP = "a zip archive"
_SIGNATURES = {
    rb"%PDF": "a PDF",
    rb"PK\x03\x04|PK\x05\x06": ZIP,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(heic|mif1|avif)": "a picture",
    rb"\xd0\xcf\x11\xe0": "an Office document",
    rb"\{\\rtf": "an RTF document",
    rb"Rar!": "a RAR archive",
    rb"7z\xbc\xaf": "a 7-Zip archive",
    rb".{257}ustar": "a tar archive",
    rb"\xfd7zXZ|BZh[1-9]1AY|\x28\xb5\x2f\xfd": "compressed in a way other than zip or gzip",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|body|div|p)\b": "a web page",
}
_BEFORE_XML = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
"""The bytes of byte order marks, of UTF-16's padding, and of white space."""
_SAMPLE_BYTES = 1 << 16


def contents(path: Path) -> bytes:
    """A file's bytes, though no more of them than it takes to refuse it as too large."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def unpacked(content: bytes) -> bytes:
    """The content, inflated if it is gzip. Too much of it is refused."""
    whole = bytearray()
    for block in opened(content)[1]:
        whole += block
        if max(len(whole), len(content)) > MAX_BYTES:
            raise UnreadableError(f"it is larger than the limit of {MAX_BYTES >> 20} MiB")
    return bytes(whole)


def mentions_legup(content: bytes) -> bool:
    """Whether LEGUP's root tag is near the start of these bytes, in UTF-8 or UTF-16."""
    return _is_xml(content) and b"<Legup" in content[:_SAMPLE_BYTES].replace(b"\0", b"")


def kind_of(content: bytes) -> str | None:
    """Such as ``a PDF``, for the kinds of file that their first bytes give away."""
    found = (kind for start, kind in _SIGNATURES.items() if re.match(start, content, re.DOTALL))
    return next(found, None)


def require_xml(content: bytes) -> None:
    """Refuse anything but XML, and say what it is instead."""
    if not content.strip():
        raise UnreadableError("the file is empty")
    if kind := kind_of(content):
        raise not_a_proof(kind)
    if not _is_xml(content):
        raise not_a_proof(_kind_of_text(content[:_SAMPLE_BYTES]))


def not_a_proof(kind: str) -> UnreadableError:
    return UnreadableError(f"this is {kind}, not a LEGUP proof")


def _is_xml(content: bytes) -> bool:
    return content[:_SAMPLE_BYTES].lstrip(_BEFORE_XML).startswith(b"<")


def _kind_of_text(sample: bytes) -> str:
    if b"#prove=" in sample:
        return "an exercise's link, which holds no steps"
    puzzle = next(scan(sample))
    if isinstance(puzzle, Record):
        classic_only(puzzle, "a proof")
        return "a bare puzzle"
    is_wide_text = sample.startswith((b"\xff\xfe", b"\xfe\xff"))
    return "binary data" if b"\0" in sample and not is_wide_text else "plain text"
