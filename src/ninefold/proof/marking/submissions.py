"""Gathering a class's files: a folder for each student, nested to any depth."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from ninefold.proof.files.verifier import contents

_SYSTEM_FILES = ("__MACOSX", "Thumbs.db", "desktop.ini")


class Submission(NamedTuple):
    """A file and its bytes, so that a worker needs no access to the disk."""

    student: str
    path: str
    """From the class's folder, with ``/`` between its parts."""
    file_name: str = ""
    document: bytes = b""
    fault: str = ""
    """Why there is nothing to read."""


def submissions(folder: Path, ignored: Collection[Path] = ()) -> Iterator[Submission]:
    """Every file, in order of name. A student with none gets one submission that says so.

    A file outside any student's folder stands under its own name.
    """
    skipped = {path.resolve() for path in ignored}
    for entry in _entries(folder):
        if not _is_among(entry, skipped):
            student = entry.name if entry.is_dir() else entry.stem
            files = _files(student, entry, folder, skipped)
            yield next(files, Submission(student, entry.name, fault="the folder holds no file"))
            yield from files


def _files(student: str, top: Path, folder: Path, skipped: set[Path]) -> Iterator[Submission]:
    waiting = [top]
    while waiting:
        path = waiting.pop()
        found = Submission(student, path.relative_to(folder).as_posix(), path.name)
        try:
            if path != top and path.is_symlink():
                yield found._replace(fault="links are not followed")
            elif path.is_dir():
                waiting += [
                    entry for entry in _entries(path)[::-1] if not _is_among(entry, skipped)
                ]
            elif path.is_file():
                yield found._replace(document=contents(path))
            else:
                yield found._replace(fault="it is not an ordinary file")
        except OSError as error:
            yield found._replace(fault=f"it cannot be read: {error.strerror}")


def _entries(folder: Path) -> list[Path]:
    names = sorted(path.name for path in folder.iterdir())
    return [
        folder / name for name in names if not name.startswith(".") and name not in _SYSTEM_FILES
    ]


def _is_among(path: Path, skipped: set[Path]) -> bool:
    return any(path.name == other.name for other in skipped) and path.resolve() in skipped
