"""A cursor in JSON of any length. Small values are decoded whole, and large ones are entered."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any, NoReturn

from ninefold.errors import UnreadableError

MAX_DEPTH = 32
WINDOW = 1 << 20
"""No string may be longer than this, and no object that describes one puzzle."""

TOO_LARGE = object()
"""Stands for an array or an object that must be entered to be read."""

_DECODER = json.JSONDecoder()
_SPACE = re.compile(r"\s*")
_COLLECTION = re.compile(r'\[\s*(\{|\[\s*\[|"[^"]{30})')
TOO_DEEP = re.compile(rf'(?:\[\s*|\{{\s*"[^"]{{0,99}}"\s*:\s*){{{MAX_DEPTH + 1}}}')


class JsonStream:
    """Look at the next value with ``peek``, then either ``skip`` it or go through ``members``."""

    def __init__(self, blocks: Iterator[bytes], line: int) -> None:
        self._blocks = blocks
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._text = ""
        self._at = self._end = self._depth = 0
        self._ended = False
        self.line = line

    def more(self) -> bool:
        """Whether another document follows, past what a program's text puts between them."""
        while (character := self._next_character()) and character in ",;.)":
            self._advance(self._at + 1)
        return bool(character)

    def peek(self) -> Any:
        first = self._next_character()
        if TOO_DEEP.match(self._text, self._at):
            self._refuse_depth()
        try:
            value, self._end = _DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            ran_out = not self._ended and error.pos - self._at > WINDOW // 2
            # Entering a broken collection keeps the puzzles that stand before the fault.
            if (ran_out and first in "[{") or _COLLECTION.match(self._text, self._at):
                self._end = self._at
                return TOO_LARGE
            self._advance(error.pos)
            self._refuse(error.msg.removesuffix(" starting at").removesuffix(" at").lower())
        except RecursionError:
            self._refuse_depth()
        except ValueError:
            self._refuse("a number is too long")
        return value

    def skip(self) -> None:
        """Pass the value that was last peeked at."""
        if self._end > self._at:
            self._advance(self._end)
            return
        for _ in self.members():
            self.peek()
            self.skip()

    def members(self) -> Iterator[str | None]:
        """Stop before each member's value, and give its key, or None in an array."""
        closer = "]" if self._next_character() == "[" else "}"
        self._depth += 1
        if self._depth > MAX_DEPTH:
            self._refuse_depth()
        self._advance(self._at + 1)
        if self._next_character() != closer:
            yield self._key() if closer == "}" else None
            while self._next_character() == ",":
                self._advance(self._at + 1)
                yield self._key() if closer == "}" else None
        self._expect(closer)
        self._depth -= 1

    def _key(self) -> str:
        if self._next_character() != '"':
            self._refuse("expecting a name in double quotes")
        key: str = self.peek()
        self.skip()
        self._expect(":")
        return key

    def _expect(self, character: str) -> None:
        if (found := self._next_character()) != character:
            self._refuse(f"expecting {character!r}" if found else "it is cut short")
        self._advance(self._at + 1)

    def _next_character(self) -> str:
        """Pass white space, keeping a full window ahead. At the end, the character is ""."""
        while True:
            while not self._ended and len(self._text) - self._at < WINDOW:
                block = next(self._blocks, None)
                self._ended = block is None
                self._text = self._text[self._at :] + self._decoder.decode(block or b"")
                self._at = self._end = 0
            space = _SPACE.match(self._text, self._at)
            if not space or not space[0]:
                return self._text[self._at : self._at + 1]
            self._advance(space.end())

    def _advance(self, to: int) -> None:
        self.line += self._text.count("\n", self._at, to)
        self._at = to

    def _refuse_depth(self) -> NoReturn:
        raise UnreadableError(f"the JSON is nested more than {MAX_DEPTH} deep", self.line)

    def _refuse(self, reason: str) -> NoReturn:
        raise UnreadableError(f"the JSON is broken: {reason}", self.line) from None
