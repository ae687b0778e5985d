"""Checking a proof wherever it is: in memory, in text, or in a file."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from ninefold.errors import UnreadableError
from ninefold.grid import Grid
from ninefold.proof.checking.checker import check
from ninefold.proof.files.documents import MAX_BYTES, contents
from ninefold.proof.files.reader import read_proof
from ninefold.proof.model.rules import Rule, rules_named
from ninefold.proof.model.tree import Proof
from ninefold.proof.model.verdict import Verdict
from ninefold.variant.line import LINE


def verify(
    proof: Proof | str | bytes | os.PathLike[str] | IO[str] | IO[bytes],
    *,
    allow: str | Iterable[Rule | str] | None = None,
) -> Verdict:
    """Check a proof: one from ``prove``, LEGUP's XML, or a file of it, by name or open.

    ``allow`` limits the rules, by name, id or group. A wrong or unfinished proof is a verdict like
    any other; only a file that is no proof raises ``UnreadableError``.

    >>> from ninefold import prove
    >>> print(verify(prove("11" + "." * 79).to_xml()))
    proved in 1 step: the puzzle has no solution
    """
    allowed = rules_named(allow)
    return check(proof if isinstance(proof, Proof) else read_proof(_document(proof)), allowed)


def _document(source: object) -> str | bytes:
    if isinstance(source, Grid):
        return str(source)
    if isinstance(source, str) and ("<" in source or "\n" in source or not source):
        return source.lstrip("\N{BYTE ORDER MARK} \t\r\n")
    if isinstance(source, str) and LINE.fullmatch(source):
        return source
    if isinstance(source, str | os.PathLike):
        return contents(Path(source))
    if isinstance(source, bytes | bytearray):
        return bytes(source)
    if hasattr(source, "read"):
        document: str | bytes = source.read(MAX_BYTES + 1)
        return document
    raise UnreadableError(f"a proof is a Proof, XML or a file, not {type(source).__name__}")
