"""Cutting blocks of text into lines for the text reader, and into runs where lines are alike."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

from ninefold.errors import UnreadableError
from ninefold.formats.record import Reading
from ninefold.formats.source import PAUSE
from ninefold.formats.text import TextReader
from ninefold.formats.typography import plain_text

if TYPE_CHECKING:
    from ninefold.formats.runs import Run

Piece: TypeAlias = "Reading | Run | None"
"""A reading, a run of plain puzzles, or None where the source has paused."""

MAX_LINE_BYTES = 1 << 20
_LONGEST_WAIT = 1 << 13


def read_text(blocks: Iterator[bytes], runs: bool) -> Iterator[Piece]:
    """The pieces of a text, whose lines may end in LF, CRLF or CR."""
    reader = TextReader()
    unfinished = b""
    try:
        for block in blocks:
            if block == PAUSE:
                yield from reader.pause()
                yield None
                continue
            end = block.rfind(b"\n") + 1 or block.rfind(b"\r", 0, -1) + 1  # Never within a CRLF.
            if end:
                yield from _read_block(reader, unfinished, block, end, runs)
            unfinished = block[end:] if end else unfinished + block
            if len(unfinished) > MAX_LINE_BYTES:
                raise _too_long(reader)
        yield from _read_lines(reader, unfinished.splitlines())
    except UnreadableError:
        yield from reader.close()
        raise
    yield from reader.close()


def _read_block(
    reader: TextReader, unfinished: bytes, block: bytes, end: int, runs: bool
) -> Iterator[Piece]:
    # Looking for a run costs as much as reading several lines, so each miss doubles the wait.
    start, wait = 0, 0 if runs else _LONGEST_WAIT
    while start < end:
        stop = block.find(b"\n", start + wait, end) + 1 or end
        lines = (unfinished + block[start:stop]).splitlines(keepends=True)
        yield from _read_lines(reader, lines)
        unfinished, start, wait = b"", stop, min(2 * wait + 64, _LONGEST_WAIT)
        if runs and reader.plain_puzzle and start < end:
            from ninefold.formats.runs import run_after

            if run := run_after(lines[-1], reader.plain_puzzle, block, start):
                reader.pass_over(len(run.lines))
                start += len(run.lines) * len(lines[-1])
                wait = 0 if len(run.lines) >= 16 else wait
                yield run


def _read_lines(reader: TextReader, lines: list[bytes]) -> Iterator[Reading]:
    for line in lines:
        if len(line) > MAX_LINE_BYTES:
            raise _too_long(reader)
        yield from reader.feed(plain_text(line))


def _too_long(reader: TextReader) -> UnreadableError:
    reason = f"this line is longer than {MAX_LINE_BYTES:,} bytes, so reading stops here"
    return UnreadableError(reason, reader.line + 1)
