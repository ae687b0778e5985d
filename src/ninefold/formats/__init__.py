"""Reading puzzles in the formats that people have, recognised by content."""

import re
from collections.abc import Iterator
from pathlib import Path

from ninefold.errors import UnreadableError
from ninefold.formats.record import Reading, Record

__all__ = ["Record", "read", "read_one"]


def scan(text: str) -> Iterator[Reading]:
    """Each puzzle of the text, or the error in its place."""
    cells = ""
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith("#"):
            continue
        found = re.search(r"[.0-9]{81}", line)
        cells = found[0] if found else cells + re.sub(r"[^.0-9]", "", line)
        if len(cells) == 81:
            yield Record(bytes(int(cell) for cell in cells.replace(".", "0")), number)
            cells = ""
    if cells:
        yield UnreadableError(f"this has {len(cells)} cells")


def read(source: str | Path) -> Iterator[Record]:
    """Each puzzle of a file or a text."""
    for reading in scan(source.read_text() if isinstance(source, Path) else source):
        if isinstance(reading, UnreadableError):
            raise reading
        yield reading


def read_one(text: str) -> Record:
    """The only puzzle of a text."""
    records = list(read(text))
    if len(records) != 1:
        raise UnreadableError(f"this holds {len(records)} puzzles")
    return records[0]
