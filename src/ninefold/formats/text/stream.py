"""Cutting blocks of text into lines for the text reader, and into runs where lines are alike."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from ninefold.errors import UnreadableError
from ninefold.formats.decoding.source import PAUSE
from ninefold.formats.decoding.typography import plain_text
from ninefold.formats.layouts.runs import Run, run_at, shape_of
from ninefold.formats.record import Reading, Record
from ninefold.formats.text.plain import PlainReader
from ninefold.kernel.lines import Shape

Piece: TypeAlias = Reading | Run | None
"""A reading, a run of plain puzzles, or None where the source has paused."""

MAX_LINE_BYTES = 1 << 20
_LONGEST_WAIT = 1 << 13


def read_text(blocks: Iterator[bytes], runs: Callable[[Record], bool]) -> Iterator[Piece]:
    """The pieces of a text, whose lines may end in LF, CRLF or CR.

    ``runs`` says whether lines like a puzzle's may be gathered into a run.
    """
    reader = PlainReader()
    cutter = _Cutter(reader, runs)
    unfinished = b""
    try:
        for block in blocks:
            if block == PAUSE:
                yield from reader.pause()
                yield None
                continue
            block = unfinished + block
            end = block.rfind(b"\n") + 1 or block.rfind(b"\r", 0, -1) + 1  # Never within a CRLF.
            yield from cutter.pieces(block, end)
            unfinished = block[end:]
            if len(unfinished) > MAX_LINE_BYTES:
                raise _too_long(reader)
        yield from cutter.pieces(unfinished, len(unfinished))
    except UnreadableError:
        yield from reader.close()
        raise
    yield from reader.close()


class _Cutter:
    def __init__(self, reader: PlainReader, runs: Callable[[Record], bool]) -> None:
        self._reader = reader
        self._runs = runs
        self._shape: Shape | None = None
        # Looking for a run costs as much as reading several lines, so each miss doubles the wait.
        self._wait = 0

    def pieces(self, block: bytes, end: int) -> Iterator[Piece]:
        """What the whole lines before ``end`` hold."""
        reader, start = self._reader, 0
        while start < end:
            if self._shape and (run := run_at(block, start, self._shape, reader.line + 1)):
                reader.pass_over(len(run.lines))
                start += len(run.lines) * self._shape.width
                self._wait = 0 if len(run.lines) >= 16 else self._wait
                yield run
            if start == end:
                break
            stop = block.find(b"\n", start + self._wait, end) + 1 or end
            for line in block[start:stop].splitlines(keepends=True):
                if len(line) > MAX_LINE_BYTES:
                    raise _too_long(reader)
                yield from reader.feed(plain_text(line))
            start, self._wait = stop, min(2 * self._wait + 64, _LONGEST_WAIT)
            self._shape = None
            are_alike = block[start - 1 : start + 4 * len(line) : len(line)] == b"\n" * 5
            if are_alike and reader.plain_puzzle and self._runs(reader.plain_puzzle):
                self._shape = shape_of(line, reader.plain_puzzle)


def _too_long(reader: PlainReader) -> UnreadableError:
    reason = f"this line is longer than {MAX_LINE_BYTES:,} bytes, so reading stops here"
    return UnreadableError(reason, reader.line + 1)
