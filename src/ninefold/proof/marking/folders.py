"""Listing the files under a folder, without reading them yet."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from ninefold.errors import UnreadableError
from ninefold.proof.files.documents import contents

_SYSTEM_FILES = ("__MACOSX", "Thumbs.db", "desktop.ini")


class Entry(NamedTuple):
    """A file in a folder or a zip, or a folder there."""

    parts: tuple[str, ...]
    read: Callable[[], bytes] | None = None
    """Gives the bytes, or raises ``UnreadableError``. A folder has none."""


def unreadable(parts: tuple[str, ...], reason: str) -> Entry:
    """An entry that is refused when it is read."""

    def refuse() -> NoReturn:
        raise UnreadableError(reason)

    return Entry(parts, refuse)


def is_clutter(name: str) -> bool:
    """Whether a system made this file or folder, rather than a person."""
    return (name.startswith(".") and name != "..") or name in _SYSTEM_FILES


def folder_entries(folder: Path, ignored: Collection[Path] = ()) -> Iterator[Entry]:
    """Everything under the folder, in order of name. Only links directly in it are followed."""
    skipped = {path.resolve() for path in ignored}
    skipped_names = {path.name for path in ignored} | {path.name for path in skipped}

    def inside(parent: Path) -> list[Path]:
        paths = (path for path in parent.iterdir() if not is_clutter(path.name))
        kept = (p for p in paths if p.name not in skipped_names or p.resolve() not in skipped)
        return sorted(kept, key=lambda path: path.name, reverse=True)

    waiting = inside(folder)
    while waiting:
        path = waiting.pop()
        parts = path.relative_to(folder).parts
        try:
            if len(parts) > 1 and path.is_symlink():
                yield unreadable(parts, "links are not followed")
            elif path.is_dir():
                waiting += inside(path)
                yield Entry(parts)
            elif path.is_file():
                yield Entry(parts, partial(_read, path))
            else:
                yield unreadable(parts, "it is not an ordinary file")
        except OSError as error:
            yield unreadable(parts, f"it cannot be read: {error.strerror}")


def _read(path: Path) -> bytes:
    try:
        return contents(path)
    except OSError as error:
        raise UnreadableError(f"it cannot be read: {error.strerror}") from None
