"""Where a batch's answers go: standard output, a file that can be resumed, or a document."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from ninefold.cli.plumbing.answers import YES
from ninefold.cli.plumbing.chunks import Output, Task
from ninefold.safe_text import terminal_text


@dataclass
class Totals:
    """What the answers so far come to."""

    items: int = 0
    status: int = YES
    tallies: dict[str, int] = field(default_factory=dict)

    def plus(self, output: Output) -> "Totals":
        tallies = self.tallies | {
            kind: self.tallies.get(kind, 0) + count for kind, count in output.tallies.items()
        }
        return Totals(self.items + output.size, max(self.status, output.status), tallies)


class Destination:
    """Takes a batch's output in order. Each kind supplies ``write``, and what else it needs."""

    is_terminal = False
    needs_json = False
    """Whether it takes the answers as lines of JSON, whatever was asked for."""

    def remember(self, name: str, value: Any) -> Any:
        """``value``, or the one that an interrupted run kept under this name."""
        return value

    def lacking(
        self, items: Iterator[Any], task: Task, header: bytes
    ) -> tuple[Iterator[Any], Totals]:
        """The items that it does not hold yet, and the totals of those that it does."""
        return items, Totals()

    @contextmanager
    def opened(self, task: Task) -> Iterator[None]:
        """The time during which it is written. An error or an interruption passes through here."""
        yield

    def write(self, text: bytes | bytearray, totals: Totals) -> None:
        """Add whole answers, after which the batch stands at ``totals``."""
        raise NotImplementedError


class Pipe(Destination):
    """Standard output, for a program."""

    def write(self, text: bytes | bytearray, totals: Totals) -> None:
        sys.stdout.buffer.write(text)
        sys.stdout.buffer.flush()


class Terminal(Pipe):
    """Standard output, for a person. Drawings stand apart, and only they may have colours."""

    is_terminal = True

    @contextmanager
    def opened(self, task: Task) -> Iterator[None]:
        self._task, self._last_lines = task, 0
        yield

    def write(self, text: bytes | bytearray, totals: Totals) -> None:
        shown = terminal_text(text.decode(errors="replace"), styled=self._task.colour)
        if lines := shown.count("\n"):
            if self._task.drawn and self._last_lines and max(self._last_lines, lines) > 1:
                shown = "\n" + shown
            self._last_lines = lines
        super().write(shown.encode(), totals)


class Document(Destination):
    """The file of a command that cannot be resumed, so an old one stays until the new is whole."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @contextmanager
    def opened(self, task: Task) -> Iterator[None]:
        from ninefold.cli.plumbing.documents import document

        with document(self._path) as self._file:
            yield

    def write(self, text: bytes | bytearray, totals: Totals) -> None:
        self._file.write(text)


def destination_for(output: Path | None, resume: bool | None) -> Destination:
    """What ``-o`` names. ``resume`` is None for a command that has no ``--resume``."""
    if output is None or output == Path("-"):
        if resume:
            raise click.UsageError("--resume needs -o FILE")
        return Terminal() if sys.stdout.isatty() else Pipe()
    from ninefold.cli.plumbing.documents import refuse_parquet

    if output.suffix.lower() == ".parquet":
        from ninefold.cli.plumbing.parquet import Parquet

        return Parquet(output, resume)
    refuse_parquet(output)
    if resume is None:
        return Document(output)
    from ninefold.cli.plumbing.output_file import OutputFile

    return OutputFile(output, resume)
