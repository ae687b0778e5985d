"""Telling the formats apart by their content, and streaming the puzzles of any of them."""

import codecs
import os
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path

from ninefold.errors import UnreadableError
from ninefold.formats.binary import read_binary
from ninefold.formats.decoding.source import PAUSE, Source, as_utf8, opened
from ninefold.formats.layouts.cells import FEWEST_GIVENS, extends, resembles_puzzle
from ninefold.formats.record import Reading, Record
from ninefold.formats.text_stream import Piece, read_text
from ninefold.grid import Rules
from ninefold.variant import Variant, rule_names

_HEAD_BYTES = 1 << 16
_XML = re.compile(rb"\s*<(?!pre\b|code\b)[?!A-Za-z]")
_PREAMBLE = re.compile(rb"\A(?:\s*+(?:#|//|```).*\n)++")
_BRACKET = re.compile(rb"\s*(\[(?![A-Za-z]{2})|\{\s*(\"|$))")


class NoPuzzleError(UnreadableError):
    """The source is empty, or all words and comments. It is no record, so it has no line."""


def read(
    source: Source,
    *,
    on_error: Callable[[UnreadableError], object] | None = None,
    variant: Rules = None,
) -> Iterator[Record]:
    """Each puzzle of a path, a text, bytes or an open file, in any format, as it is reached.

    A string that names a file is a path. A bad record raises ``UnreadableError``; with
    ``on_error`` it is passed to that function instead, and the reading goes on. ``variant`` adds
    rules to every puzzle.

    >>> errors = []
    >>> [puzzle.line for puzzle in read(f"{'0' * 81}\\n123\\n{'.' * 81}", on_error=errors.append)]
    [1, 3]
    >>> print(errors[0])
    line 2: this has 3 cells, and a puzzle has 81
    """
    for reading in scan(located(source), variant):
        if isinstance(reading, Record):
            yield reading
        elif on_error is None:
            raise reading
        else:
            on_error(reading)


def read_one(text: str | bytes) -> Record:
    """The only puzzle of a text, which is never taken for the name of a file."""
    return only_record(scan(text))


def only_record(readings: Iterator[Reading]) -> Record:
    """The record, if there is one and nothing else."""
    records = []
    for reading in islice(readings, 2):
        if isinstance(reading, UnreadableError):
            raise reading
        records.append(reading)
    if len(records) > 1:
        raise UnreadableError("a second puzzle starts here, and one is wanted", records[1].line)
    return records[0]


def located(source: Source) -> Source:
    """A string as a path, if a file has that name or it can only be a file's name."""
    if not isinstance(source, str) or "\n" in source:
        return source
    if os.path.exists(source):  # noqa: PTH110 - Path.exists raises for a very long puzzle.
        return Path(source)
    is_name = re.search(r"[^.\d]\.[A-Za-z]\w{1,9}$|\w\.[a-wyz]\w+$|^[.~]{0,2}/", source)
    is_text = resembles_puzzle(source) or re.search(r"://|[?#=\0]|\.(com|app|coach)/", source)
    return Path(source) if is_name and not is_text else source


def scan(source: Source, variant: Rules = None) -> Iterator[Reading]:
    """Each puzzle of the source, or the error in its place. There is at least one of them."""
    for piece in pieces(source, variant):
        if isinstance(piece, Record | UnreadableError):
            yield piece


def pieces(
    source: Source, variant: Rules = None, *, runs: bool = False, labels: bool = False
) -> Iterator[Piece]:
    """As ``scan``, with the pauses too, and if asked, with plain lines gathered into runs.

    A run keeps no ids or titles, so with ``labels`` the puzzles that have those stay out of it.
    """
    if variant is not None and not isinstance(variant, Variant):
        variant = rule_names(variant)

    def may_lead_run(puzzle: Record) -> bool:
        return runs and not (labels and puzzle._labels())

    if not variant:
        return _pieces(source, may_lead_run)
    return (_under(variant, piece) for piece in _pieces(source, lambda _: False))


def _under(variant: Rules, piece: Piece) -> Piece:
    try:
        return piece._under(variant) if isinstance(piece, Record) else piece
    except UnreadableError as error:
        return error


def _pieces(source: Source, runs: Callable[[Record], bool]) -> Iterator[Piece]:
    previous: Piece = None
    found = False
    try:
        head, blocks = opened(source)
        for piece in read_binary(head, blocks) or _detected(as_utf8(head, blocks), runs):
            if piece is None:
                yield None
            elif isinstance(piece, Record) and 0 not in bytes(piece) and _solves(piece, previous):
                previous = None
            else:
                previous, found = piece, True
                yield piece
        if not found:
            raise NoPuzzleError("no puzzle was found")
    except UnreadableError as error:
        yield error


def _solves(full: Record, previous: Piece) -> bool:
    """Whether a full grid is only the solution printed under its puzzle."""
    if previous is None or isinstance(previous, UnreadableError):
        return False
    puzzle = previous if isinstance(previous, Record) else previous.record(len(previous.lines) - 1)
    givens = bytes(puzzle)
    if full.variant != puzzle.variant:
        return False
    return 0 < givens.count(0) <= 81 - FEWEST_GIVENS and extends(bytes(full), givens)


def _detected(blocks: Iterator[bytes], runs: Callable[[Record], bool]) -> Iterator[Piece]:
    head, paused = b"", False
    for block in blocks:
        head, paused = head + block, block == PAUSE
        if len(head) >= _HEAD_BYTES or _is_enough(head.lstrip(), paused):
            break
    if _XML.match(head):
        return _xml(head, blocks)
    # Blank lines take the place of comments, to keep the line numbers.
    bare = _PREAMBLE.sub(lambda found: b"\n" * found[0].count(b"\n"), head, count=1)
    if _BRACKET.match(bare):
        from ninefold.formats.layouts.json_documents import is_json_document, read_json

        unfenced = (block.replace(b"\n```", b"\n") for block in chain([bare], blocks))
        bare = next(unfenced)
        if is_json_document(bare[: 2 * _HEAD_BYTES].decode(errors="replace")):
            return read_json(chain([bare], unfenced))
    return read_text(chain([head, PAUSE] if paused else [head], blocks), runs)


def _is_enough(head: bytes, paused: bool) -> bool:
    """Whether the format can be told. Brackets need more than a line, unless they are closed."""
    is_closed = head.count(b"[") == head.count(b"]") and head.count(b"{") == head.count(b"}")
    return b"\n" in head and (not _BRACKET.match(head) or (paused and is_closed))


def _xml(head: bytes, blocks: Iterator[bytes]) -> Iterator[Reading]:
    from ninefold.formats.decoding import safe_xml
    from ninefold.formats.programs import legup, opensudoku

    # Nothing may precede a declaration. Moving white space behind it keeps the line numbers.
    space, opening = head[: len(head) - len(head.lstrip())], head.lstrip()
    head = opening.replace(b"?>", b"?>" + space, 1) if opening.startswith(b"<?xml") else head
    elements = safe_xml.elements(_as_utf8(chain([head], blocks)), "utf-8")
    _, root = next(elements)
    if root.tag == "Legup":
        yield legup.read_givens(elements)
    elif root.tag.startswith("opensudoku"):
        yield from opensudoku.read_games(elements)
    else:
        reason = f"this XML starts with {root.tag!r:.40}, so it is neither OpenSudoku nor LEGUP"
        raise UnreadableError(reason, root.line)


def _as_utf8(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """An author's name in an older encoding should not cost the puzzles."""
    decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
    return (decoder.decode(block).encode() for block in blocks)
