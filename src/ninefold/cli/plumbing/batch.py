"""One run of a command over its items: who does the work, where it goes, and how it ends."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from ninefold.batch.hiring import hire
from ninefold.batch.workers import Workers, cores
from ninefold.cli.plumbing.answers import YES, Answer
from ninefold.cli.plumbing.buffers import prepare_for_bulk
from ninefold.cli.plumbing.chunks import Bulk, Output, Task, chunks_of
from ninefold.cli.plumbing.inputs import Inputs
from ninefold.cli.plumbing.progress import Progress
from ninefold.formats import Record
from ninefold.render.terminal import colour_wanted

if TYPE_CHECKING:
    from ninefold.cli.plumbing.output_file import OutputFile

Item = TypeVar("Item")

_LARGE_BYTES = 8 << 20
_MAY_CHANGE_ON_RESUME = ("jobs", "scheduler", "output", "resume")


class Batch:
    """Writes an answer for each item, in input order, whoever works them out.

    The function that answers goes to other processes, so it must be at the top of its module, or
    be a ``partial`` of one that is. It may raise a ``NinefoldError``: the item keeps its line, and
    in JSON gets the keys of ``blank``. Pass ``threads`` if its time is spent in the kernel.
    """

    def __init__(
        self,
        as_json: bool = False,
        jobs: int | None = None,
        scheduler: str | None = None,
        output: Path | None = None,
        resume: bool = False,
    ) -> None:
        if output == Path("-"):
            output = None
        if resume and not output:
            raise click.UsageError("--resume needs -o FILE")
        if scheduler is not None and jobs is not None:
            raise click.UsageError("give --jobs or --scheduler, not both")
        self.as_json = as_json
        self.for_people = not as_json and not output and sys.stdout.isatty()
        self.status = YES
        self.tallies: Counter[str] = Counter()
        self.done = 0
        self._jobs, self._scheduler = jobs, scheduler
        self._file = _output_file(output, resume) if output else None
        self._progress = Progress(lambda: None)
        self._last_shown = b""
        self._overlap = False
        self._handed_over = False

    def remember(self, name: str, value: Item) -> Item:
        """``value``, or under ``--resume`` the one that the interrupted run had."""
        kept: Item = self._file.state.remembered.setdefault(name, value) if self._file else value
        return kept

    def inputs(self, puzzles: Sequence[str]) -> Inputs:
        """The PUZZLES of the command line, none of which may be the output."""
        inputs = Inputs(puzzles)
        if self._file and inputs.include(self._file.path):
            raise click.UsageError(f"{self._file.path} is an input, and -o would erase it")
        return inputs

    def answer_puzzles(
        self,
        puzzles: Sequence[str],
        answer: Callable[[Record], Answer],
        *,
        blank: Mapping[str, Any] | None = None,
        threads: bool = False,
        bulk: Bulk | None = None,
    ) -> None:
        """Answer each puzzle. ``bulk`` is a faster way to the same piped output."""
        inputs = self.inputs(puzzles)
        task = self._task(answer, None if self.for_people else bulk, blank)
        if task.bulk:
            prepare_for_bulk()
            # Easy puzzles take as long to read and write as to solve, so let the two overlap.
            self._overlap = self._jobs is None and cores() > 1 and inputs.size() > _LARGE_BYTES
        self._progress = Progress(inputs.expected_lines)
        self._run(inputs.pieces(runs=bool(task.bulk), labels=self.as_json), task, threads, b"")

    def answer_items(
        self,
        items: Iterable[Item | None],
        answer: Callable[[Item], Answer],
        *,
        blank: Mapping[str, Any] | None = None,
        threads: bool = False,
        header: str = "",
    ) -> None:
        """Answer each item, under a header if the output is not JSON.

        A ``None`` has the answers so far written out, without waiting for more items.
        """
        self._progress = Progress(lambda: len(items) if isinstance(items, Sized) else None)
        heading = f"{header}\n".encode() if header and not self.as_json else b""
        self._run(iter(items), self._task(answer, None, blank), threads, heading)

    def write_document(self, parts: Iterable[str]) -> None:
        """Write text as it is, on a terminal as well. Each part is of whole lines."""
        self.for_people = False
        self.answer_items(parts, _verbatim, threads=True)

    def hand_over(self, *, threads: bool) -> Workers:
        """The workers, for a command that makes its own items and shows its own progress."""
        workers = self._workers(threads)
        self._jobs, self._scheduler, self._handed_over = None, None, True
        return workers

    def say(self, message: str, status: int = YES) -> None:
        """Write a message to standard error."""
        self._progress.hide()
        click.echo(f"ninefold: {message}", err=True)
        self.status = max(self.status, status)

    def exit(self) -> None:
        """End the command with the highest status of its items."""
        if self.status:
            sys.exit(self.status)

    def _task(
        self, answer: Callable[[Any], Answer], bulk: Bulk | None, blank: Mapping[str, Any] | None
    ) -> Task:
        return Task(answer, bulk, blank or {}, self.as_json, self.for_people, colour_wanted())

    def _workers(self, threads: bool) -> Workers:
        if self._scheduler is not None:
            from ninefold.batch.cluster import Cluster

            return Cluster(self._scheduler)
        if self._overlap:
            from ninefold.batch.pools import Threads

            return Threads(1)
        return hire(self._jobs, None, threads=threads)

    def _run(self, items: Iterator[Any], task: Task, threads: bool, header: bytes) -> None:
        with ExitStack() as stack:
            workers = stack.enter_context(self._workers(threads))
            if file := self._file:
                items = file.lacking(items, task, header)
                self.status, self.done = max(self.status, file.state.status), file.state.items
                self.tallies.update(file.state.tallies)
                file.open()
                stack.push(lambda failed, *_: file.close(finished=not failed))
            stack.callback(self._progress.hide)
            if header and not self.done:
                self._write([header], 0)
            # On a terminal, each message must follow the answer that it is about.
            chunks = chunks_of(items, lambda: 1 if self.for_people else workers.chunk_size)
            for output in workers.map(task.carry_out, chunks):
                self._emit(output)

    def _emit(self, output: Output) -> None:
        self.status = max(self.status, output.status)
        self.tallies.update(output.tallies)
        self.done += output.size
        texts = output.texts
        self._write([b"".join(texts)] if len(texts) > 4 else texts, output.size)
        if output.messages:
            self.say("\nninefold: ".join(output.messages))
        if not self._handed_over:
            self._progress.show(self.done, output.last_line or self.done)

    def _write(self, texts: Sequence[bytes | bytearray], items: int) -> None:
        if self._file:
            self._file.append(texts, items, self.status, self.tallies)
            return
        if self.for_people and texts:
            shown = b"".join(texts)
            are_tall = (
                self._last_shown and max(self._last_shown.count(b"\n"), shown.count(b"\n")) > 1
            )
            texts, self._last_shown = [b"\n", shown] if are_tall else [shown], shown
        if sys.stdout.isatty():
            self._progress.hide()
        for text in texts:
            sys.stdout.buffer.write(text)
        sys.stdout.buffer.flush()


def _verbatim(part: str) -> Answer:
    return Answer(part.removesuffix("\n"), {})


def _output_file(path: Path, resume: bool) -> "OutputFile":
    from ninefold.cli.plumbing.output_file import OutputFile

    context = click.get_current_context()
    command = {"command": str(context.info_name)} | {
        max(parameter.opts, key=len): _spelt(context.params[parameter.name])
        for parameter in context.command.params
        if isinstance(parameter, click.Option)
        and parameter.name in context.params
        and parameter.name not in _MAY_CHANGE_ON_RESUME
    }
    return OutputFile(path, command, resume)


def _spelt(value: object) -> str:
    """An option's value, the same in every process."""
    return str(sorted(map(str, value)) if isinstance(value, set | frozenset) else value)
