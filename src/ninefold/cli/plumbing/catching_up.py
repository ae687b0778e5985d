"""Finding the items that an unfinished file has answered, and checking that it is theirs."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any, BinaryIO, NamedTuple

from ninefold.cli.plumbing.chunks import Chunk, Output, Task, size_of
from ninefold.cli.plumbing.destinations import Totals
from ninefold.cli.plumbing.inputs import Origin
from ninefold.formats.layouts.runs import Run

_GRID = re.compile(rb"[\d.]{16,}")
_PUZZLE_IN_JSON = re.compile(rb'\{"puzzle": "[^"]*"')
_MOST_WORDINGS = 100_000
_LONGEST_LINE = 1 << 24
_OTHER_ANSWERS = "it does not hold the answers to this input"
_TOO_MANY = "it has more answers than this input has items"


class MismatchError(Exception):
    """The file is not the start of what these items give. The message says how."""


class Place(NamedTuple):
    """How far the file's whole answers go."""

    rest: Iterator[Any]
    totals: Totals
    length: int


class Unfinished:
    """A file whose first ``length`` bytes may be trusted, and the task that was writing it."""

    def __init__(self, file: BinaryIO, length: int, task: Task, header: bytes) -> None:
        self._file, self._length, self._task, self._header = file, length, task, header

    def after(self, items: Iterator[Any], count: int, reworded: bool = False) -> Iterator[Any]:
        """The items after the first ``count``, whose first and last are answered again.

        Of answers that have since been ``reworded``, only JSON's first puzzle can be compared.
        """
        origin, first = Origin(), None
        for item in items:
            if isinstance(item, Origin):
                origin = item
            elif item is not None:
                first = _member(item, 0) if first is None else first
                if count <= size_of(item):
                    opening = self._header + self._answer(first).text
                    if not reworded:
                        self._expect(opening, 0)
                        last = self._answer(_member(item, count - 1)).text
                        self._expect(last, self._length - len(last))
                    elif puzzle := _PUZZLE_IN_JSON.match(opening):
                        self._expect(puzzle[0], 0)
                    return chain([origin], _from(item, count), items)
                count -= size_of(item)
        raise MismatchError(_TOO_MANY)

    def find_place(self, items: Iterator[Any]) -> Place:
        """Work out from the answers alone how many there are, and what they come to.

        Only an item can say what status its answer earns, so each is answered again, except where
        its line is worded like an earlier one and differs only in its grids.
        """
        totals, length = Totals(), len(self._header)
        if not self._holds(self._header):
            return Place(items, totals, 0)
        wordings: set[bytes] = set()
        last_skipped: tuple[Any, int, bytes] | None = None
        rest = None
        for origin, item, index in _members(items):
            line = self._next_line()
            if (wording := _GRID.sub(b"", line)) in wordings:
                last_skipped = item, index, line
                totals.items += 1
                length += len(line)
                continue
            output = self._answer(_member(item, index)) if line else None
            if not output or not self._holds(output.text, line):
                rest = chain([origin], _from(item, index), items)
                break
            if output.text == line and len(wordings) < _MOST_WORDINGS:
                wordings.add(wording)
            totals = totals.plus(output)
            length += len(output.text)
        if last_skipped and self._answer(_member(*last_skipped[:2])).text != last_skipped[2]:
            raise MismatchError(_OTHER_ANSWERS)
        if not rest and self._next_line():
            raise MismatchError(_TOO_MANY)
        return Place(rest or iter(()), totals, length)

    def _answer(self, item: Any) -> Output:
        chunk = Chunk(Origin())
        chunk.add(item)
        return self._task.carry_out(chunk)

    def _expect(self, text: bytes | bytearray, start: int) -> None:
        self._file.seek(max(start, 0))
        if self._file.read(min(len(text), self._length)) != text:
            raise MismatchError(_OTHER_ANSWERS)

    def _holds(self, text: bytes | bytearray, found: bytes = b"") -> bool:
        """Whether the file goes on with all of ``text``, of which ``found`` is read already.

        False means that it ends part of the way through.
        """
        while len(found) < len(text) and (line := self._next_line()):
            found += line
        if not text.startswith(found):
            raise MismatchError(_OTHER_ANSWERS)
        return len(found) == len(text)

    def _next_line(self) -> bytes:
        """The next line, or nothing if it is not whole."""
        line = self._file.readline(min(self._length - self._file.tell(), _LONGEST_LINE))
        if len(line) == _LONGEST_LINE:
            raise MismatchError(_OTHER_ANSWERS)
        return line if line.endswith(b"\n") else b""


def _members(items: Iterator[Any]) -> Iterator[tuple[Origin, Any, int]]:
    """Each item with its origin and an index: 0, or for a run that of each puzzle in turn."""
    origin = Origin()
    for item in items:
        if isinstance(item, Origin):
            origin = item
        elif item is not None:
            yield from ((origin, item, index) for index in range(size_of(item)))


def _member(item: Any, index: int) -> Any:
    return item.record(index) if isinstance(item, Run) else item


def _from(item: Any, index: int) -> list[Any]:
    """What is left of an item or a run, from its member at ``index`` on."""
    if index == size_of(item):
        return []
    return [item.cut(index) if isinstance(item, Run) else item]
