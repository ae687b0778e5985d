"""The fast way through a long file: lines of one shape, checked and gathered by the kernel.

A line that the text reader has read becomes the pattern for those after it. The first line that
differs ends the run and goes to the text reader, so both ways give the same puzzles.
"""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from ninefold.formats.cells import digits_of
from ninefold.formats.record import Record
from ninefold.kernel.lines import Shape, gather

_WORD = re.compile(rb'[^\s,;|#:"]+')
_HARMLESS = re.compile(rb'[\w \t,;|#:"().-]+\r?\n')
_CELLS = re.compile(rb"[.0-9]{81}")
_LONGEST_LABEL = 29  # A longer word could be a broken puzzle.


def _ranges(byte: int) -> bytes:
    """What may stand where a label has this byte: two ranges, each a first and a last byte."""
    if chr(byte) in digits + ascii_lowercase:
        return b"09az"
    return b"09AZ" if chr(byte) in ascii_uppercase else bytes([byte] * 4)


_LABEL_BOUNDS = [bytes(_ranges(byte)[bound] for byte in range(256)) for bound in range(4)]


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


def run_after(line: bytes, puzzle: Record, block: bytes, start: int) -> Run | None:
    """The lines of ``block``, from ``start``, that are shaped like the one that held ``puzzle``."""
    width = len(line)
    if block[start + width - 1 : start + 4 * width : width] != b"\n\n\n\n":
        return None
    shape = _shape_of(line, puzzle)
    if shape is None or not (cells := gather(block, start, shape)):
        return None
    return Run(cells, range(puzzle.line + 1, puzzle.line + 1 + len(cells) // 81))


def _shape_of(line: bytes, puzzle: Record) -> Shape | None:
    if not _HARMLESS.fullmatch(line) or puzzle.board != puzzle or puzzle.candidates:
        return None
    grids = [word for word in _WORD.finditer(line) if len(word[0]) > _LONGEST_LABEL]
    if not all(_CELLS.fullmatch(grid[0]) for grid in grids):
        return None
    unfinished = [grid for grid in grids if grid[0].strip(b"123456789")]
    chosen = unfinished or grids
    if len(chosen) != 1 or digits_of(chosen[0][0].decode()) != bytes(puzzle):
        return None
    bounds = [bytearray(line.translate(table)) for table in _LABEL_BOUNDS]
    for grid in grids:
        ranges = b"09.." if grid in unfinished else b"1919"
        for bound, byte in zip(bounds, ranges, strict=True):
            bound[grid.start() : grid.end()] = bytes([byte] * 81)
    # A full grid among unfinished ones may be a solution, which only the text reader can tell.
    return Shape(b"".join(bounds), chosen[0].start(), needs_blank=bool(unfinished))
