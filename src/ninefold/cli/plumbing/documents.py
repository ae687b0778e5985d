"""Files that are of use only when whole. Each replaces an older one at a stroke, or not at all."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, cast

import click

from ninefold.cli.plumbing.compression import wants_gzip


def save(path: Path, content: str | bytes) -> None:
    """Write a document. Text goes as UTF-8, with its newlines as they are."""
    with document(path) as file:
        file.write(content.encode(errors="replace") if isinstance(content, str) else content)


@contextmanager
def document(path: Path) -> Iterator[BinaryIO]:
    """A file to write in, gzipped if the name says so. ``-`` is standard output."""
    refuse_parquet(path)
    with replacing(path) as file:
        if not wants_gzip(path):
            yield file
            return
        import gzip

        with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0) as packed:
            yield cast(BinaryIO, packed)


def format_suffix(path: Path) -> str:
    """The extension that says what a file holds: ``.svg`` for ``a.SVG`` and for ``a.svg.gz``."""
    return (path.with_suffix("") if wants_gzip(path) else path).suffix.lower()


def refuse_parquet(path: Path) -> None:
    if format_suffix(path) == ".parquet":
        raise click.UsageError(f"{path}: this cannot be written as Parquet; choose another name")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft, which becomes ``path`` only if the block ends well. The name changes nothing."""
    if path == Path("-"):
        yield sys.stdout.buffer
        return
    target = Path(os.path.realpath(path))  # A link stays, and the file behind it is replaced.
    draft = target.parent / f".ninefold-{os.urandom(6).hex()}"
    try:
        with ExitStack() as stack:
            stack.callback(_discard, draft)
            file = _open_draft(path, draft)
            with file or path.open("wb") as opened:
                yield opened
                if file:
                    file.flush()
                    os.fsync(file.fileno())
            if file:
                _rename(draft, target)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename, error.filename2 = str(path), None
        raise


def _open_draft(path: Path, draft: Path) -> BinaryIO | None:
    """The draft, with the old file's permissions; or None where ``path`` cannot be replaced."""
    try:
        old = path.stat()
    except FileNotFoundError:
        return draft.open("xb")
    if not stat.S_ISREG(old.st_mode) or _is_standard_output(old):
        return None
    path.open("ab").close()  # A file that may not be written may not be replaced either.
    try:
        file = draft.open("xb")
    except PermissionError:  # The file may be written, but its folder takes no new one.
        return None
    with suppress(OSError):  # Some file systems have no permissions.
        draft.chmod(stat.S_IMODE(old.st_mode))
    return file


def _rename(draft: Path, target: Path) -> None:
    try:
        draft.replace(target)
    except PermissionError as error:
        if sys.platform == "win32":
            error.strerror = "it cannot be replaced while another program has it open"
        raise


def _is_standard_output(file: os.stat_result) -> bool:
    try:
        return bool(file.st_ino) and os.path.samestat(file, os.fstat(sys.stdout.fileno()))
    except (OSError, ValueError):
        return False


def _discard(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()
