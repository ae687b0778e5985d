"""A pencil-mark puzzle wrapped over nine lines, each of which looks like a puzzle of its own."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import TypeGuard, TypeVar

from ninefold.formats.record import Record
from ninefold.variant import CLASSIC

_Piece = TypeVar("_Piece")

_PLACES = b"".join(b"[\0%c]" % digit for digit in CLASSIC.digits)
_ROW = re.compile(b"(?:(?!\0{9})%b){9}" % _PLACES)


def is_pencil_mark_row(piece: object) -> TypeGuard[Record]:
    """Whether it is nine groups of nine places, each with its own digit or a blank."""
    if not isinstance(piece, Record) or piece.variant is not CLASSIC:
        return False
    return bool(_ROW.fullmatch(bytes(piece)))


def unwrapped(pieces: Iterator[_Piece]) -> Iterator[_Piece | Record]:
    """The pieces, with each nine such rows at their start joined into one puzzle."""
    rows: list[Record] = []
    for piece in pieces:
        if not is_pencil_mark_row(piece):
            yield from chain(rows, [piece], pieces)
            return
        rows.append(piece)
        if len(rows) == CLASSIC.size:
            yield from [_joined(rows)] if any(row.clashes() for row in rows) else rows
            rows = []
    yield from rows


def _joined(rows: list[Record]) -> Record:
    from ninefold.formats.layouts.lines import read_word  # Imported late, to start sooner.

    first = rows[0]
    return read_word("".join(row.digits for row in rows), first.line)._replace(title=first.title)
