"""Telling the formats apart by their content, and handing each to its reader."""

import codecs
import re
from collections.abc import Callable, Iterator
from itertools import chain

from ninefold.errors import UnreadableError
from ninefold.formats.binary import read_binary, table_as_text
from ninefold.formats.decoding.source import PAUSE, Source, as_utf8, opened
from ninefold.formats.record import Reading, Record
from ninefold.formats.text.stream import Piece, read_text

_HEAD_BYTES = 1 << 16
_PLAIN_LINE = re.compile(rb"[.0-9]{81}\s")
_XML = rb"\s*<(?!pre\b|code\b)[?!A-Za-z]"
_PREAMBLE = rb"\A(?:\s*+(?:#|//|```).*\n)*+(?:[\w$. ]+[=(](?=[\s\[]*\{\s*\"))?"
_BRACKET = rb"\s*(\[(?![A-Za-z]{2})|\{\s*(\"|$))"


class NoPuzzleError(UnreadableError):
    """The source is empty, or all words and comments. It is no record, so it has no line."""


def detected(source: Source, runs: Callable[[Record], bool]) -> Iterator[Piece]:
    """The pieces of a source, which end with the error that stopped the reading, if one did."""
    try:
        start, blocks = opened(source)
        if (picture := read_binary(start, blocks)) is not None:
            yield from picture
            return
        blocks = table_as_text(start, blocks) or as_utf8(start, blocks)
        head, paused = _head(blocks)
        found = _read(head, chain([PAUSE], blocks) if paused else blocks, runs)
        for piece in found:
            yield piece
            if piece is not None:
                yield from found
                return
        from ninefold.formats.documents import what_it_seems

        raise NoPuzzleError(f"no puzzle was found: {what_it_seems(head)}")
    except UnreadableError as error:
        yield error


def _head(blocks: Iterator[bytes]) -> tuple[bytes, bool]:
    """Enough of the text to tell its format, and whether the source paused after it."""
    head, paused = b"", False
    for block in blocks:
        head, paused = head + block, block == PAUSE
        if len(head) >= _HEAD_BYTES or _is_enough(head.lstrip(), paused):
            break
    return head, paused


def _is_enough(head: bytes, paused: bool) -> bool:
    """Brackets need more than a line, unless they are closed."""
    if b"\n" not in head or head[:1].isdigit() or head.startswith(b"."):
        return b"\n" in head
    is_closed = head.count(b"[") == head.count(b"]") and head.count(b"{") == head.count(b"}")
    return (paused and is_closed) or not (re.match(_BRACKET, head) or head.startswith(b"<"))


def _read(head: bytes, blocks: Iterator[bytes], runs: Callable[[Record], bool]) -> Iterator[Piece]:
    if _PLAIN_LINE.match(head):
        return read_text(chain([head], blocks), runs)
    from ninefold.formats.documents import read_document

    if (document := read_document(head, blocks)) is not None:
        return document
    if re.match(_XML, head):
        return _xml(head, blocks)
    # Blank lines take the place of comments, to keep the line numbers.
    bare = re.sub(_PREAMBLE, lambda found: b"\n" * found[0].count(b"\n"), head, count=1)
    if re.match(_BRACKET, bare):
        from ninefold.formats.structured.json_documents import read_json
        from ninefold.formats.structured.json_shapes import is_json_document

        unfenced = (block.replace(b"\n```", b"\n") for block in chain([bare], blocks))
        bare = next(unfenced)
        if is_json_document(bare[: 2 * _HEAD_BYTES].decode(errors="replace")):
            return read_json(chain([bare], unfenced))
    return read_text(chain([head], blocks), runs)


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
        reason = f"this XML starts with {root.tag!r:.40}, so it is not OpenSudoku, KSudoku or LEGUP"
        raise UnreadableError(reason, root.line)


def _as_utf8(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """An author's name in an older encoding should not cost the puzzles."""
    decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
    return (decoder.decode(block).encode() for block in blocks)
