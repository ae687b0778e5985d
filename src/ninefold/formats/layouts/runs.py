"""The fast way through a long file: lines of one shape, checked and gathered by the kernel.

A line that the text reader has read becomes the pattern for those after it. The first line that
differs ends the run and goes to the text reader, so both ways give the same puzzles.
"""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from ninefold.formats.layouts.cells import digits_of
from ninefold.formats.record import Record
from ninefold.kernel.lines import Shape, gather
from ninefold.variant import CLASSIC

_LONG_WORD = re.compile(rb'[^\s,;|#:"]{30,}')  # Any such word could be a puzzle, or a broken one.
_HARMLESS = re.compile(rb'[\w \t,;|#:"().-]+\r?\n')
_CELLS = re.compile(rb"[.0-9]{81}")
_ANY_CELLS = [bytes([bound] * 81) for bound in b"09.."]
_FILLED_CELLS = [bytes([bound] * 81) for bound in b"1919"]


def _ranges(byte: int) -> bytes:
    """What may stand where a label has this byte: two ranges, each a first and a last byte."""
    if chr(byte) in digits + ascii_lowercase:
        return b"09az"
    return b"09AZ" if chr(byte) in ascii_uppercase else bytes([byte] * 4)


_LABEL_BOUNDS = [bytes(table) for table in zip(*map(_ranges, range(256)), strict=True)]


class Run(NamedTuple):
    """Puzzles as 81 characters each, end to end, with the line that each was on."""

    cells: bytearray
    lines: Sequence[int]

    @classmethod
    def of(cls, records: Sequence[Record]) -> "Run":
        cells = "".join(map(str, records)).encode()
        return cls(bytearray(cells), [record.line for record in records])

    def cut(self, start: int, stop: int | None = None) -> "Run":
        end = None if stop is None else 81 * stop
        return Run(self.cells[81 * start : end], self.lines[start:stop])

    def record(self, row: int) -> Record:
        return Record(digits_of(self.cells[81 * row : 81 * row + 81].decode()), self.lines[row])

    def texts(self) -> Iterator[str]:
        """Each puzzle as ``str`` would give it."""
        cells = self.cells.decode().replace("0", ".")
        return (cells[start : start + 81] for start in range(0, len(cells), 81))


def is_plain(puzzle: Record) -> bool:
    """Whether a run, which holds only classic givens, loses nothing that bears on the answer."""
    is_bare = not puzzle.candidates and puzzle.doubtful is None
    return (
        is_bare
        and puzzle._board == puzzle._digits
        and (puzzle.variant is CLASSIC or puzzle.variant == CLASSIC)
    )


def run_at(block: bytes, start: int, shape: Shape, line: int) -> Run | None:
    """The lines of this shape from ``start`` on, of which the first is number ``line``."""
    cells = gather(block, start, shape)
    return Run(cells, range(line, line + len(cells) // 81)) if cells else None


def shape_of(line: bytes, puzzle: Record) -> Shape | None:
    """What other lines must look like to be read as the one that held ``puzzle`` was."""
    if not is_plain(puzzle) or not _HARMLESS.fullmatch(line):
        return None
    grids = [(word.start(), word[0]) for word in _LONG_WORD.finditer(line)]
    unfinished = [(start, cells) for start, cells in grids if cells.strip(b"123456789")]
    if len(unfinished or grids) != 1 or not all(_CELLS.fullmatch(cells) for _, cells in grids):
        return None
    offset, cells = (unfinished or grids)[0]
    if digits_of(cells.decode()) != bytes(puzzle):
        return None
    bounds = [bytearray(line.translate(table)) for table in _LABEL_BOUNDS]
    for start, _ in grids:
        ranges = _ANY_CELLS if unfinished and start == offset else _FILLED_CELLS
        for bound, row in zip(bounds, ranges, strict=True):
            bound[start : start + 81] = row
    # A full grid among unfinished ones may be a solution, which only the text reader can tell.
    return Shape(b"".join(bounds), offset, needs_blank=bool(unfinished))
