"""Reading and writing puzzles in the formats that people have, recognised by content."""

from ninefold.formats.reader import read, read_one, scan
from ninefold.formats.record import Record

__all__ = ["Record", "read", "read_one", "scan"]
