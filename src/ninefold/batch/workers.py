"""Work on chunks, in order and in bounded memory: one path for threads, processes and clusters."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from typing import TYPE_CHECKING, Self, TypeVar

from ninefold.errors import WorkerError
from ninefold.version import __version__

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Chunk = TypeVar("Chunk", bound=Sized)
Result = TypeVar("Result")

CHUNKS_PER_WORKER = 4
"""In flight at once: enough that one slow chunk at the head of the queue idles nobody."""

_GROWTH = 4


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def version_mismatch(theirs: str, ours: str) -> WorkerError:
    return WorkerError(
        f"a worker has version {theirs} of Ninefold, and this is version {ours}; "
        "install the same version on every worker"
    )


def _timed(version: str, function: Callable[[Chunk], Result], chunk: Chunk) -> tuple[Result, float]:
    if version != __version__:
        raise version_mismatch(__version__, version)
    started = time.perf_counter()
    return function(chunk), time.perf_counter() - started


class Workers:
    """An executor, or without one the calling thread, and the size of chunk that suits it.

    Chunks are sized by the clock, so a result must not depend on where they are cut.
    """

    chunk_seconds = 0.05

    def __init__(self, executor: "Executor | None" = None, count: int = 1) -> None:
        self.executor = executor
        self.count = count
        self.chunk_size = 1
        """How many items the next chunk should have."""

    def map(
        self, function: Callable[[Chunk], Result], chunks: Iterable[Chunk | None]
    ) -> Iterator[Result]:
        """Each chunk's result, in order. A None among the chunks asks for all results so far."""
        if self.executor is None:
            for chunk in chunks:
                if chunk is not None:
                    yield self._paced(chunk, *_timed(__version__, function, chunk))
            return
        pending: deque[tuple[Chunk, Future[tuple[Result, float]]]] = deque()

        def results(leaving: int) -> Iterator[Result]:
            while pending and (len(pending) > leaving or pending[0][1].done()):
                while not self._wait(pending[0][1]):
                    for _ in range(len(pending)):
                        chunk, _lost = pending.popleft()
                        pending.append((chunk, self._submit(function, chunk)))
                chunk, future = pending.popleft()
                yield self._paced(chunk, *future.result())

        try:
            for chunk in chunks:
                if chunk is not None:
                    pending.append((chunk, self._submit(function, chunk)))
                yield from results(0 if chunk is None else CHUNKS_PER_WORKER * self.count - 1)
            yield from results(0)
        finally:
            for _, future in pending:
                future.cancel()

    def _submit(
        self, function: Callable[[Chunk], Result], chunk: Chunk
    ) -> "Future[tuple[Result, float]]":
        assert self.executor
        return self.executor.submit(_timed, __version__, function, chunk)

    def _wait(self, future: "Future[Result]") -> bool:
        """Wait for the future. False means that all work in flight must be handed out again."""
        future.exception()
        return True

    def _paced(self, chunk: Sized, result: Result, seconds: float) -> Result:
        fitting = int(len(chunk) * self.chunk_seconds / max(seconds, 1e-6))
        self.chunk_size = max(1, min(fitting, max(_GROWTH * len(chunk), self.chunk_size)))
        return result

    def close(self) -> None:
        """Give up whatever these workers hold. An executor that was passed in stays open."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
