"""A batch's ``-o FILE``, which ``--resume`` can finish.

FILE always ends with a whole answer, unless the process was killed outright, and then resuming
trims it.
"""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ninefold.cli.plumbing import compression
from ninefold.cli.plumbing.catching_up import MismatchError, Unfinished
from ninefold.cli.plumbing.chunks import Task
from ninefold.cli.plumbing.destinations import Destination, Totals
from ninefold.cli.plumbing.resume_state import (
    ResumeError,
    State,
    discard_state,
    load_state,
    running_command,
    save_state,
)

_SAVE_SECONDS = 0.5
_MEMBER_BYTES = 1 << 22
_REWORDED = (
    "an earlier version began this file in other words, so its answers are kept "
    "without being worked out again"
)


class OutputFile(Destination):
    """A file that grows by whole answers. Nothing on the disk changes until it is opened."""

    def __init__(self, path: Path, resume: bool) -> None:
        self._path = path
        self._resuming = resume and path.is_file()
        command = running_command()
        saved = load_state(path, command) if self._resuming else None
        self._state = saved or State(command)
        self._has_state = saved is not None and saved.size <= path.stat().st_size
        self._is_reworded = self._state.is_reworded(command)
        # A file that was begun as plain text is finished as plain text, whatever its name.
        is_plain = self._resuming and not compression.is_gzip(path)
        self._gzip = compression.wants_gzip(path) and not is_plain
        self._waiting: list[tuple[bytes | bytearray, Totals]] = []
        """Answers that are to be written together, as one gzip member."""
        self._waiting_bytes = 0
        self._due = 0.0

    def remember(self, name: str, value: Any) -> Any:
        return self._state.remembered.setdefault(name, value)

    def lacking(
        self, items: Iterator[Any], task: Task, header: bytes
    ) -> tuple[Iterator[Any], Totals]:
        totals, size = Totals(), 0
        if self._resuming and (self._state.items or not self._has_state):
            try:
                items, totals, size = self._catch_up(items, task, header)
            except MismatchError as error:
                raise ResumeError(self._path, str(error)) from None
        self._note(totals, size if totals.items else 0)
        return items, totals

    def _catch_up(
        self, items: Iterator[Any], task: Task, header: bytes
    ) -> tuple[Iterator[Any], Totals, int]:
        """The items to come, the totals so far, and how many of the file's bytes to keep."""
        state = self._state
        size = length = state.size if self._has_state else self._path.stat().st_size
        if self._gzip:
            size, length = compression.whole_members(self._path, size)
        with compression.open_text(self._path) if self._gzip else self._path.open("rb") as file:
            unfinished = Unfinished(file, length, task, header)
            if self._has_state and size == state.size:
                totals = Totals(state.items, state.status, state.tallies)
                rest = unfinished.after(items, state.items, self._is_reworded)
                if self._is_reworded:
                    click.echo(f"ninefold: {self._path}: {_REWORDED}", err=True)
                return rest, totals, size
            place = unfinished.find_place(items)
        if self._gzip and place.totals.items and place.length != length:
            raise MismatchError("it ends in the middle of an answer")
        return place.rest, place.totals, size if self._gzip else place.length

    @contextmanager
    def opened(self, task: Task) -> Iterator[None]:
        size = self._state.size
        with self._path.open("r+b" if size else "wb", buffering=0) as self._file:
            self._is_regular = stat.S_ISREG(os.fstat(self._file.fileno()).st_mode)
            # Truncating a new file would make Linux write all of it to the disk as it is closed.
            if self._is_regular and size:
                self._file.truncate(self._file.seek(size))
            self._save()
            try:
                yield
                self._pack()
                if self._gzip and not self._state.size:
                    self._append(compression.member(b""), Totals())
            except BaseException:
                self._leave_whole_answers()
                raise
        if self._is_regular:
            discard_state(self._path)

    def write(self, text: bytes | bytearray, totals: Totals) -> None:
        is_due = time.monotonic() >= self._due
        if self._gzip:
            self._waiting.append((text, totals))
            self._waiting_bytes += len(text)
        else:
            self._append(text, totals)
        if is_due or self._waiting_bytes >= _MEMBER_BYTES:
            self._pack()
            self._save()

    def _pack(self) -> None:
        waiting, self._waiting, self._waiting_bytes = self._waiting, [], 0
        if waiting:
            texts, totals = zip(*waiting, strict=True)
            self._append(compression.member(b"".join(texts)), totals[-1])

    def _append(self, data: bytes | bytearray, totals: Totals) -> None:
        rest = memoryview(data)
        try:
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError as error:
            error.filename = str(self._path)
            raise
        self._note(totals, self._state.size + len(data))

    def _note(self, totals: Totals, size: int) -> None:
        # One assignment, so that an interruption finds the state either before or after.
        self._state = replace(self._state, size=size, **vars(totals))

    def _leave_whole_answers(self) -> None:
        with suppress(OSError):
            self._pack()
        if self._is_regular:
            with suppress(OSError):
                self._file.truncate(self._state.size)
            self._save()

    def _save(self) -> None:
        if self._is_regular:
            save_state(self._path, self._state)
        self._due = time.monotonic() + _SAVE_SECONDS
