"""One run of a command over its items: from the workers to the destination, in order."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeVar

import click

from ninefold.batch.workers import Workers
from ninefold.cli.plumbing.answers import YES, Answer
from ninefold.cli.plumbing.buffers import prepare_for_bulk
from ninefold.cli.plumbing.chunks import Bulk, Output, Task, chunks_of
from ninefold.cli.plumbing.destinations import Totals, destination_for
from ninefold.cli.plumbing.inputs import Inputs
from ninefold.cli.plumbing.progress import Progress
from ninefold.cli.plumbing.staff import Staff
from ninefold.cli.plumbing.streams import show_colour
from ninefold.formats import Record

Item = TypeVar("Item")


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
        resume: bool | None = None,
    ) -> None:
        if scheduler is not None and jobs is not None:
            raise click.UsageError("give --jobs or --scheduler, not both")
        self._staff = Staff(jobs, scheduler)
        self._destination = destination_for(output, resume)
        self.as_json = as_json or self._destination.needs_json
        self.for_people = self._destination.is_terminal and not as_json
        self._totals = Totals()
        self._progress = Progress(lambda: None)
        self._handed_over = False

    @property
    def done(self) -> int:
        """How many items have been answered."""
        return self._totals.items

    @property
    def tallies(self) -> Counter[str]:
        """How many answers there have been of each ``tally``."""
        return Counter(self._totals.tallies)

    def remember(self, name: str, value: Item) -> Item:
        """``value``, or under ``--resume`` the one that the interrupted run had."""
        kept: Item = self._destination.remember(name, value)
        return kept

    def inputs(self, puzzles: Sequence[str]) -> Inputs:
        """The PUZZLES of the command line."""
        return Inputs(puzzles)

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
        self._progress = Progress(inputs.expected_lines)
        workers = self._staff.workers(threads=threads, bulk_bytes=inputs.size() if task.bulk else 0)
        self._run(inputs.pieces(runs=bool(task.bulk), labels=self.as_json), task, workers, b"")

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
        workers = self._staff.workers(threads=threads)
        self._run(iter(items), self._task(answer, None, blank), workers, heading)

    def write_document(self, parts: Iterable[str]) -> None:
        """Write text as it is, on a terminal as well. Each part is of whole lines."""
        self.for_people = False
        self.answer_items(parts, _verbatim, threads=True)

    def hand_over(self, *, threads: bool) -> Workers:
        """The workers, for a command that makes its own items and shows its own progress."""
        workers = self._staff.workers(threads=threads)
        self._staff, self._handed_over = Staff(), True
        return workers

    def say(self, message: str, status: int = YES) -> None:
        """Write a message to standard error."""
        self._progress.hide()
        click.echo(f"ninefold: {message}", err=True)
        self._totals.status = max(self._totals.status, status)

    def exit(self) -> None:
        """End the command with the highest status of its items."""
        if self._totals.status:
            sys.exit(self._totals.status)

    def _task(
        self, answer: Callable[[Any], Answer], bulk: Bulk | None, blank: Mapping[str, Any] | None
    ) -> Task:
        colour = self.for_people and show_colour()
        return Task(answer, bulk, blank or {}, self.as_json, self.for_people, colour)

    def _run(self, items: Iterator[Any], task: Task, workers: Workers, header: bytes) -> None:
        with workers, ExitStack() as stack:
            items, held = self._destination.lacking(items, task, header)
            self._totals = Totals(held.items, max(held.status, self._totals.status), held.tallies)
            stack.enter_context(self._destination.opened(task))
            stack.callback(self._progress.hide)
            if header and not held.items:
                self._destination.write(header, self._totals)
            # On a terminal, each message must follow the answer that it is about.
            chunks = chunks_of(items, lambda: 1 if self.for_people else workers.chunk_size)
            for output in workers.map(task.carry_out, chunks):
                self._emit(output)

    def _emit(self, output: Output) -> None:
        self._totals = self._totals.plus(output)
        if self._destination.is_terminal:
            self._progress.hide()
        self._destination.write(output.text, self._totals)
        if output.messages:
            self.say("\nninefold: ".join(output.messages))
        if not self._handed_over:
            self._progress.show(self.done, output.last_line or self.done)


def _verbatim(part: str) -> Answer:
    return Answer(part.removesuffix("\n"), {})
