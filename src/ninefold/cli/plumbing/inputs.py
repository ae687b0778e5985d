"""PUZZLES: files, puzzles or links typed in place, or standard input."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from ninefold.errors import UnreadableError
from ninefold.formats import Record, scan
from ninefold.formats.record import Reading


def readings(puzzles: Sequence[str]) -> Iterator[Reading]:
    """Each puzzle of the arguments, or the error in its place."""
    for argument in puzzles or ["-"]:
        if argument == "-":
            yield from scan(sys.stdin.read())
        elif len(argument) < 200 and Path(argument).is_file():
            yield from scan(Path(argument).read_text())
        else:
            yield from scan(argument)


def one_puzzle(puzzles: Sequence[str]) -> Record:
    """The only puzzle of the arguments."""
    first, *_ = readings(puzzles)
    if isinstance(first, UnreadableError):
        raise first
    return first
