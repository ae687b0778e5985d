"""The short way for plain lines of 81 cells or of JSON, which passes the general reader by."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ninefold.formats.layouts.cells import digits_of
from ninefold.formats.record import Reading, Record

if TYPE_CHECKING:
    from ninefold.formats.text.sections import SectionReader

_PLAIN = re.compile(r"[.0-9]{81}")


class PlainReader:
    """Reads plain lines itself wherever nothing before them matters, and hands on the rest."""

    def __init__(self) -> None:
        self.line = 0
        self.plain_puzzle: Record | None = None
        """The last line's puzzle, if any line of the same shape would be read in the same way."""
        self._general: SectionReader | None = None
        self._is_in_plain_list = True

    def feed(self, text: str) -> Iterable[Reading]:
        self.line += 1
        if self._is_in_plain_list and (record := _plain_puzzle(text, self.line)):
            self.plain_puzzle = record
            return (record,)
        if self._general is None:
            from ninefold.formats.text.sections import SectionReader

            self._general = SectionReader(in_list=self.line > 1)
        readings = self._general.feed(text, self.line)
        self.plain_puzzle = self._general.plain_puzzle
        self._is_in_plain_list = self._general.is_in_plain_list
        return readings

    def pass_over(self, lines: int) -> None:
        """Take note of plain puzzles that were read without being fed."""
        self.line += lines
        if self._general:
            self._general.in_list = True

    def pause(self) -> list[Reading]:
        return self._general.pause() if self._general else []

    def close(self) -> list[Reading]:
        return self._general.close() if self._general else []


def _plain_puzzle(text: str, line: int) -> Record | None:
    if _PLAIN.fullmatch(text):
        return Record(digits_of(text), line)
    if text.startswith('{"'):
        from ninefold.formats.structured.json_documents import usual_json_line

        return usual_json_line(text, line)
    return None
