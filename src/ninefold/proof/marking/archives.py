"""Listing and reading the files of a zip, in memory and within limits. Nothing is extracted."""

import stat
import struct
import zipfile
import zlib
from contextlib import suppress
from functools import partial
from typing import IO, NamedTuple

from ninefold.errors import UnreadableError
from ninefold.proof.files.documents import MAX_BYTES, not_a_proof
from ninefold.proof.marking.folders import Entry, is_clutter, unreadable

_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
"""Bits among a member's flags."""

_DOCUMENTS = {
    "word/document.xml": "a Word document",
    "[Content_Types].xml": "an Office document",
    "mimetype": "an OpenDocument file",
    "Index/Document.iwa": "a Pages, Numbers or Keynote document",
    "META-INF/MANIFEST.MF": "a Java program",
}
"""Other kinds of file that are zips inside, each under a member that gives it away."""


class Limits(NamedTuple):
    """The most that a zip may hold, unpacked."""

    files: int
    bytes: int


class Allowance:
    """What is left of some limits. A zip shares one with the zips inside it."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._files, self._bytes = limits, 0, 0

    def spend(self, files: int, size: int) -> None:
        self._files += files
        self._bytes += size
        if self._files > self._limits.files:
            raise UnreadableError(f"the zip holds more than {self._limits.files:,} files")
        if self._bytes > self._limits.bytes:
            raise UnreadableError(f"the zip unpacks to more than {self._limits.bytes >> 20:,} MiB")


def zip_entries(file: IO[bytes], allowance: Allowance) -> list[Entry]:
    """Everything in the zip, in order of name. The file must stay open while they are read."""
    try:
        archive = zipfile.ZipFile(file)
    except (*_DAMAGE, NotImplementedError):
        raise UnreadableError("the zip is damaged or cut short") from None
    names = set(archive.namelist())
    for name, kind in _DOCUMENTS.items():
        if name in names:
            raise not_a_proof(kind)
    named = ((_parts(member), member) for member in archive.infolist())
    kept = [(parts, member) for parts, member in named if parts and not any(map(is_clutter, parts))]
    # A member never gives more bytes than it declares, so the declared sizes bound the work.
    sizes = [member.file_size for _, member in kept if not _is_folder(member)]
    allowance.spend(len(sizes), sum(size for size in sizes if size <= MAX_BYTES))
    entries = (_entry(archive, parts, member) for parts, member in kept)
    return sorted(entries, key=lambda entry: entry.parts)


def _parts(member: zipfile.ZipInfo) -> tuple[str, ...]:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # Many programs write UTF-8 without saying so.
            name = name.encode("cp437").decode()
    return tuple(part for part in name.replace("\\", "/").split("/") if part not in ("", "."))


def _is_folder(member: zipfile.ZipInfo) -> bool:
    return member.filename.endswith(("/", "\\"))


def _entry(archive: zipfile.ZipFile, parts: tuple[str, ...], member: zipfile.ZipInfo) -> Entry:
    if _is_folder(member):
        return Entry(parts)
    if stat.S_ISLNK(member.external_attr >> 16):
        return unreadable(parts, "links are not followed")
    if member.flag_bits & _ENCRYPTED:
        return unreadable(parts, "it is locked with a password")
    if member.file_size > MAX_BYTES:
        return unreadable(parts, f"it is larger than the limit of {MAX_BYTES >> 20} MiB")
    # Python cannot bound the memory that bzip2 or LZMA take to unpack.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return unreadable(parts, "it is packed by a method other than the usual one, deflate")
    return Entry(parts, partial(_read, archive, member))


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except (*_DAMAGE, NotImplementedError):
        raise UnreadableError("it is damaged inside the zip") from None
