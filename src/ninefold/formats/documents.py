"""Texts that are read whole, and saying what a text seems to be when it holds no puzzle."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module

from ninefold.errors import UnreadableError
from ninefold.formats.decoding.typography import plain_text
from ninefold.formats.record import Reading
from ninefold.formats.text.reader import TextReader

MAX_BYTES = 64 << 20

_HTML_TAGS = rb"html|head|body|table|tbody|tr|div|p|h[1-6]|style|script|meta|center|form|section"
_IS_HTML = rb"(?is)\s*(<\?xml.*?>\s*|<!--.*?-->\s*)*<(!doctype html|(%b)[\s>])" % _HTML_TAGS
_IS_HTML += rb"|(?![\[{]).{0,9999}?<table\b.{0,999}?<t[dh]\b"

# How each starts, and the module and function in ``programs`` that read it.
_SAVES = (
    (rb"\s*pzprv3", "puzzlink", "read_saves"),
    (rb"SAVEFILE:\d+:Simon", "solo", "read_save"),
    (rb"\s*(<\?xml[^>]*>\s*)?<(!DOCTYPE )?ksudoku>", "ksudoku", "read_save"),
    (
        rb'(?s)(?=.*"(appVersionCode|backupSchemeVersion)")(?=.*"boards")',
        "libresudoku",
        "read_backup",
    ),
)
_SEEMS = (
    (r"\A\s*\Z", "the input is empty"),
    (
        r"(?i)<(html|table|div|body)\b",
        "this seems to be HTML, with no table or text that is a grid",
    ),
    (r'\A\s*[\[{]\s*["\[{\]}\d]', "this seems to be JSON, with no grid in it"),
    (r"\A\s*(https?://|www\.)\S+\s*\Z", "this is a link that does not carry its puzzle"),
    (r"\\(begin|documentclass)\b", "this seems to be LaTeX, with no table that is a grid"),
    (r"\A\{\\rtf", "this is rich text; save it as plain text"),
    (r"\Aversion https://git-lfs", "this is a Git LFS pointer; fetch the file that it stands for"),
    (r"\A(\s*+(#|//|%).*+)++\s*\Z", "every line is a comment"),
    (
        r"(?m)^\s*(def|import|function|class|package|int|let|const|var) ",
        "this seems to be a program, with no grid written out in it",
    ),
    (
        r"\A[^\n,;\t]*([,;\t])[^\n ]*(\n|\1[^\n]*\n)[^\n]*\1",
        "this seems to be a table, with no column of puzzles",
    ),
    (r"\A\s*[\w.\\/-]+\s*\Z", "this is one word, and no file has that name"),
    (r"", "this seems to be words, with no grid among them"),
)


def read_document(head: bytes, blocks: Iterator[bytes]) -> Iterator[Reading] | None:
    """The puzzles of a text that starts with ``head``, or None if it can be streamed instead."""
    for start, module, function in _SAVES:
        if re.match(start, head):
            home = import_module(f"ninefold.formats.programs.{module}")
            read: Callable[[str], Iterator[Reading]] = getattr(home, function)
            return read(_whole(head, blocks))
    return _html(_whole(head, blocks)) if b"<" in head and re.match(_IS_HTML, head) else None


def what_it_seems(head: bytes) -> str:
    """What a text without a puzzle is, to judge by its start."""
    text = head[:2000].decode(errors="replace")
    return next(guess for sign, guess in _SEEMS if re.search(sign, text))


def _whole(head: bytes, blocks: Iterator[bytes]) -> str:
    data = bytearray(head)
    for block in blocks:
        data += block
        if len(data) > MAX_BYTES:
            raise UnreadableError(f"this document is larger than the limit of {MAX_BYTES:,} bytes")
    return data.decode(errors="replace")


def _html(page: str) -> Iterator[Reading]:
    from ninefold.formats.decoding.html_text import lines_of

    reader = TextReader()
    for text, line in lines_of(page):
        yield from reader.feed(plain_text(text.encode()), line)
    yield from reader.close()
