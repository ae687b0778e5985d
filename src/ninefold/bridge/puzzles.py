"""Puzzles into the game and out of it."""

from typing import Any

from ninefold import formats
from ninefold.errors import UnreadableError


def read(text: str) -> dict[str, Any]:
    """The first puzzle of pasted text, and how many more the text holds."""
    records = list(formats.read(text))
    if not records:
        raise UnreadableError("there is no puzzle in this text")
    first = records[0]
    return {
        "givens": str(first),
        "board": str(first.board),
        "candidates": first.candidates,
        "others": len(records) - 1,
    }
