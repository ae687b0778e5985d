"""Cutting a command's items into chunks, and what a worker makes of each."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from ninefold.cli.plumbing.answers import YES, Answer, Lines, failure
from ninefold.cli.plumbing.inputs import Origin
from ninefold.errors import NinefoldError, UnreadableError
from ninefold.formats.layouts.runs import Run, is_plain
from ninefold.formats.reader import NoPuzzleError
from ninefold.formats.record import Record

Bulk: TypeAlias = Callable[[Run, bool], Iterable[Lines | Record]]
"""Answers a run at once, as JSON or not, handing back each puzzle that needs its own answer."""

_MOST_ITEMS = 1 << 12


def in_stretches(
    run: Run, set_apart: bytes | bytearray, lines: Callable[[int, int], Lines]
) -> Iterator[Lines | Record]:
    """A bulk answer: each row that ``set_apart`` marks with 1, and ``lines`` for those between."""
    start = 0
    while (stop := set_apart.find(1, start)) >= 0:
        yield lines(start, stop)
        yield run.record(stop)
        start = stop + 1
    yield lines(start, len(run.lines))


class Chunk:
    """Items from one origin. A run counts as all of its puzzles."""

    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self.items: list[Any] = []
        self.size = 0

    def add(self, item: Any) -> None:
        self.items.append(item)
        self.size += size_of(item)

    def __len__(self) -> int:
        return self.size


def size_of(item: Any) -> int:
    return len(item.lines) if isinstance(item, Run) else 1


def chunks_of(items: Iterable[Any], size: Callable[[], int]) -> Iterator[Chunk | None]:
    """Chunks of the size that is wanted at the time, and None where the items pause."""
    chunk = Chunk(Origin())
    for item in items:
        if item is None or isinstance(item, Origin):
            if chunk:
                yield chunk
            chunk = Chunk(chunk.origin if item is None else item)
            if item is None:
                yield None
            continue
        parts = _parts(item, size) if isinstance(item, Run) else [item]
        for part in parts:
            chunk.add(part)
            if chunk.size >= min(size(), _MOST_ITEMS):
                yield chunk
                chunk = Chunk(chunk.origin)
    if chunk:
        yield chunk


def _parts(run: Run, size: Callable[[], int]) -> Iterator[Run]:
    start = 0
    while start < len(run.lines):
        stop = start + size()
        yield run if not start and stop >= len(run.lines) else run.cut(start, stop)
        start = stop


class Output:
    """What is to be written and said for some items."""

    def __init__(self, size: int = 0) -> None:
        self.size = size
        self.texts: list[bytes | bytearray] = []
        self.messages: list[str] = []
        self.tallies: Counter[str] = Counter()
        self.status = YES
        self.last_line = 0

    @property
    def text(self) -> bytes | bytearray:
        """The texts as one. A single block, as a bulk answer usually is, is not copied."""
        texts = [text for text in self.texts if text]
        return texts[0] if len(texts) == 1 else b"".join(texts)


class Task(NamedTuple):
    """Everything that a worker needs to turn a chunk into output."""

    answer: Callable[[Any], Answer]
    bulk: Bulk | None
    blank: Mapping[str, Any]
    as_json: bool
    drawn: bool
    colour: bool

    def carry_out(self, chunk: Chunk) -> Output:
        output = Output(chunk.size)
        for item in self._in_bulk(self.bulk, chunk.items) if self.bulk else chunk.items:
            if isinstance(item, Lines):
                output.texts.append(item.text)
                output.tallies.update(item.tallies)
            else:
                self._add(item, chunk.origin, output)
        last = chunk.items[-1]
        output.last_line = (last.lines[-1] if isinstance(last, Run) else _line_of(last)) or 0
        return output

    def _in_bulk(self, bulk: Bulk, items: list[Any]) -> Iterator[Any]:
        for are_plain, group in groupby(items, self._fits_a_run):
            for item in [Run.of(list(group))] if are_plain else group:
                yield from bulk(item, self.as_json) if isinstance(item, Run) else [item]

    def _fits_a_run(self, item: Any) -> bool:
        return isinstance(item, Record) and is_plain(item) and not (self.as_json and item._labels())

    def _add(self, item: Any, origin: Origin, output: Output) -> None:
        line = _line_of(item)
        try:
            answer = (
                self._failure(item, None) if isinstance(item, NinefoldError) else self.answer(item)
            )
        except NinefoldError as error:
            answer = self._failure(error, item)
        if self.as_json:
            text = _json(
                {**answer.data, **item._labels()} if isinstance(item, Record) else answer.data
            )
        else:
            text = answer.drawn(self.colour) if self.drawn and answer.drawn else answer.text
        if not isinstance(item, NoPuzzleError):
            output.texts.append(f"{text}\n".encode(errors="replace"))
        if answer.message:
            output.messages.append(origin.message(line, answer.message))
        if answer.tally:
            output.tallies[answer.tally] += 1
        output.status = max(output.status, answer.status)

    def _failure(self, error: NinefoldError, item: Any) -> Answer:
        answer = failure(error)
        puzzle = str(item) if isinstance(item, Record) else None
        data = {"puzzle": puzzle, "status": None, **self.blank, **answer.data}
        if isinstance(error, UnreadableError) and item is None:
            # The bare reason, since the line is put before every message.
            return answer._replace(data=data, message=error.reason)
        return answer._replace(data=data)


def _line_of(item: Any) -> int | None:
    return item.line if isinstance(item, Record | UnreadableError) else None


def _json(data: Mapping[str, Any]) -> str:
    import json

    return json.dumps(data, check_circular=False)
