"""``-o FILE`` and ``--resume``.

While FILE is unfinished, ``FILE.resume`` stands beside it and says how far it has got. FILE always
ends with a whole answer, unless the process was killed outright, and then resuming trims it.
"""

import json
import os
import re
import stat
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from ninefold.cli.plumbing.answers import ERROR, NO
from ninefold.cli.plumbing.chunks import Task, chunks_of, skip
from ninefold.errors import NinefoldError

STATE_VERSION = 1
_SAVE_SECONDS = 0.5
_SIGNS_OF_STATUS = {
    NO: re.compile(rb'(?m)^(no solution|several solutions)|"error": "|"status": "(none|clash)"'),
    ERROR: re.compile(rb'(?m)^unreadable|"status": "unreadable"'),
}


class ResumeError(NinefoldError):
    """The file is not the start of what this command writes."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"{path} cannot be resumed: {reason}. Leave out --resume to start again.")


@dataclass
class State:
    """How far a run has got."""

    command: dict[str, str]
    remembered: dict[str, Any] = field(default_factory=dict)
    items: int = 0
    size: int = 0
    status: int = 0
    tallies: dict[str, int] = field(default_factory=dict)


class OutputFile:
    """A file that grows by whole answers. Nothing on the disk changes until ``open``."""

    def __init__(self, path: Path, command: dict[str, str], resume: bool) -> None:
        self.path = path
        self._state_path = path.with_name(path.name + ".resume")
        resume = resume and path.is_file()
        saved = self._load(command) if resume else None
        self.state = saved or State(command)
        self._must_count = resume and (not saved or saved.size > path.stat().st_size)
        self._is_regular = False
        self._due = 0.0

    def _load(self, command: dict[str, str]) -> State | None:
        try:
            saved = json.loads(self._state_path.read_bytes())
            if saved.pop("version") != STATE_VERSION:
                raise ResumeError(self.path, "it was begun by a later version of Ninefold")
            state = State(**saved)
        except FileNotFoundError:
            return None
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise ResumeError(self.path, f"{self._state_path.name} is damaged") from None
        numbers = [state.items, state.size, state.status]
        tables = [state.command, state.remembered, state.tallies]
        if any(type(table) is not dict for table in tables) or any(
            type(number) is not int or number < 0 for number in [*numbers, *state.tallies.values()]
        ):
            raise ResumeError(self.path, f"{self._state_path.name} is damaged")
        # An option that only one of two versions has cannot have been changed.
        for name, value in command.items():
            if state.command.get(name, value) != value:
                raise ResumeError(self.path, f"it was begun with a different {name}")
        return state

    def lacking(self, items: Iterator[Any], task: Task, header: bytes) -> Iterator[Any]:
        """The items that the file lacks. Its first and last are answered again, as a check."""
        if self._must_count:
            self._count_lines(header)
        if not self.state.items:
            return items
        ends, rest = skip(items, self.state.items)
        if not ends:
            raise ResumeError(self.path, "it has more answers than this input has items")
        first, last = (
            b"".join(task.carry_out(chunk).texts) for chunk in chunks_of(ends, lambda: 1) if chunk
        )
        with self.path.open("rb") as file:
            start = file.read(len(header + first))
            file.seek(max(self.state.size - len(last), 0))
            if start != header + first or file.read(len(last)) != last:
                raise ResumeError(self.path, "it does not hold the answers to this input")
        return rest

    def _count_lines(self, header: bytes) -> None:
        """Work the state out from the file's whole lines, taking each for an item."""
        state = self.state = State(self.state.command, self.state.remembered)
        with self.path.open("rb") as file:
            while block := file.read(1 << 20) + file.readline(1 << 24):
                block = block[: block.rfind(b"\n") + 1]
                state.items += block.count(b"\n")
                state.size += len(block)
                found = [status for status, sign in _SIGNS_OF_STATUS.items() if sign.search(block)]
                state.status = max([state.status, *found])
        state.items = max(state.items - header.count(b"\n"), 0)

    def open(self) -> None:
        if not self.state.items:
            self.state.size = 0
        self._file = self.path.open("r+b" if self.state.size else "wb", buffering=0)
        self._is_regular = stat.S_ISREG(os.fstat(self._file.fileno()).st_mode)
        if self._is_regular:
            self._file.truncate(self._file.seek(self.state.size))
            self._save()

    def append(
        self, texts: Sequence[bytes | bytearray], items: int, status: int, tallies: dict[str, int]
    ) -> None:
        """Add the answers to ``items`` more items, and note the status and tallies so far."""
        try:
            for text in texts:
                rest = memoryview(text)
                while rest:
                    rest = rest[self._file.write(rest) :]
        except OSError as error:
            error.filename = str(self.path)
            raise
        # One assignment, so that an interruption finds the state either before or after.
        self.state = replace(
            self.state,
            items=self.state.items + items,
            size=self.state.size + sum(map(len, texts)),
            status=status,
            tallies=dict(tallies),
        )
        if self._is_regular and time.monotonic() >= self._due:
            self._save()

    def close(self, finished: bool) -> None:
        if self._is_regular and not finished:
            with suppress(OSError):
                self._file.truncate(self.state.size)
            self._save()
        self._file.close()
        if self._is_regular and finished:
            with suppress(OSError):
                self._state_path.unlink()

    def _save(self) -> None:
        """Where this fails, an older state or the lines themselves still say where to resume."""
        draft = self._state_path.with_name(self._state_path.name + "~")
        with suppress(OSError):
            try:
                draft.write_text(json.dumps({"version": STATE_VERSION, **asdict(self.state)}))
                draft.replace(self._state_path)
            finally:
                draft.unlink(missing_ok=True)
        self._due = time.monotonic() + _SAVE_SECONDS
