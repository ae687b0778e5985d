"""The one way to read an exercise, so that its goal, rules and tag survive every form."""

import re
from collections.abc import Iterator
from heapq import merge
from itertools import islice
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from ninefold.errors import UnreadableError
from ninefold.formats import Record, scan
from ninefold.formats.decoding.source import blocks_of
from ninefold.formats.reader import NoPuzzleError
from ninefold.grid import Grid, classic_only
from ninefold.proof.files.documents import kind_of, mentions_legup, unpacked
from ninefold.proof.files.links import from_link, warnings_about
from ninefold.proof.files.reader import read_proof
from ninefold.proof.model.tree import Proof

_LINK = re.compile(r"""(?:^|(?<=[#?&\s]))prove=[^\s"<>]*""")
_WRAPPED_LINK = re.compile(r"%23prove%3D[^\s&]*", re.IGNORECASE)
"""Mail filters put a link, escaped, inside an address of their own."""


class Found(NamedTuple):
    """An exercise, with any steps that its file holds; its line; and what of it was not used."""

    proof: Proof
    line: int = 1
    warnings: tuple[str, ...] = ()


def read_exercises(content: str | bytes) -> Iterator[Found]:
    """Each exercise of a LEGUP file, of links, or of puzzles in any format; gzipped or not."""
    data = content.encode(errors="replace") if isinstance(content, str) else unpacked(content)
    if mentions_legup(data):
        yield Found(read_proof(content if isinstance(content, str) else data))
    elif kind_of(data) not in (None, "a web page") or b"prove" not in data.replace(b"\0", b""):
        yield from _puzzles(data, required=True)
    else:
        yield from _links_and_puzzles(b"".join(blocks_of(data)).decode(errors="replace"))


def one_exercise(content: str | bytes) -> Found:
    """The exercise of a source that must hold just one."""
    first, *others = islice(read_exercises(content), 2)
    if others:
        raise UnreadableError("a second puzzle starts here, and one is wanted", others[0].line)
    return first


def _links_and_puzzles(text: str) -> Iterator[Found]:
    """The readers of puzzles would take only the givens from a link, so links are read here."""
    lines = _WRAPPED_LINK.sub(lambda link: f"{unquote(link[0])} ", text).split("\n")
    fragments = {n: found for n, line in enumerate(lines, 1) if (found := _fragments_in(line))}
    links = (_linked(fragment, n) for n, found in fragments.items() for fragment in found)
    rest = "\n".join("" if n in fragments else line for n, line in enumerate(lines, 1))
    return merge(links, _puzzles(rest, required=not fragments), key=lambda found: found.line)


def _fragments_in(line: str) -> list[str]:
    # A link in HTML has its ampersands escaped, and one in Markdown is followed by a bracket.
    fragments: list[str] = _LINK.findall(line.replace("&amp;", "&"))
    return [fragment.split(")")[0] for fragment in fragments] if "](" in line else fragments


def _linked(fragment: str, line: int) -> Found:
    link = dict(parse_qsl(fragment, keep_blank_values=True))
    try:
        return Found(from_link(link), line, tuple(warnings_about(link)))
    except UnreadableError as error:
        raise UnreadableError(error.reason, line) from None


def _puzzles(content: str | bytes, *, required: bool) -> Iterator[Found]:
    for reading in scan(content):
        if isinstance(reading, Record):
            givens = Grid._of(bytes(classic_only(reading, "a proof")))
            yield Found(Proof(givens), reading.line, _unused_parts(reading))
        elif required or not isinstance(reading, NoPuzzleError):
            raise reading


def _unused_parts(puzzle: Record) -> tuple[str, ...]:
    parts = {
        "a player's digits": bytes(puzzle.board) != bytes(puzzle),
        "candidates": puzzle.candidates,
        "rules written in prose": puzzle.ruleset,
    }
    return puzzle.remarks + tuple(
        f"the puzzle came with {part}, which a proof does not use"
        for part, present in parts.items()
        if present
    )
