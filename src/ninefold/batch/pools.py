"""Workers on this machine: threads for work in the kernel, and processes for work in Python."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent import futures
from concurrent.futures import BrokenExecutor, Executor, Future

from ninefold.batch.workers import Chunk, Result, Workers
from ninefold.errors import WorkerError

_MOST_DEATHS_IN_A_ROW = 3
_MOST_PROCESSES_ON_WINDOWS = 61
"""As many as Python can wait for there."""


class Threads(Workers):
    """The kernel releases the GIL, so threads are enough for it."""

    executor: Executor

    def __init__(self, count: int) -> None:
        super().__init__(futures.ThreadPoolExecutor(count, "ninefold"), count)

    def close(self) -> None:
        self.executor.shutdown(wait=False, cancel_futures=True)


class Processes(Workers):
    """A pool that is started afresh if one of its processes is killed."""

    executor: Executor

    def __init__(self, count: int) -> None:
        if sys.platform == "win32":
            count = min(count, _MOST_PROCESSES_ON_WINDOWS)
        super().__init__(futures.ProcessPoolExecutor(count, initializer=_serve_parent), count)
        self._deaths = 0

    def _submit(
        self, function: Callable[[Chunk], Result], chunk: Chunk
    ) -> Future[tuple[Result, float]]:
        try:
            return super()._submit(function, chunk)
        except BrokenExecutor as error:
            lost: Future[tuple[Result, float]] = Future()
            lost.set_exception(error)
            return lost

    def _wait(self, future: Future[Result]) -> bool:
        if not isinstance(future.exception(), BrokenExecutor):
            self._deaths = 0
            return True
        self._deaths += 1
        if self._deaths == _MOST_DEATHS_IN_A_ROW:
            raise WorkerError(
                "the worker processes keep dying: memory is short, or a script starts them "
                'outside `if __name__ == "__main__":`'
            )
        self.executor.shutdown()
        self.executor = futures.ProcessPoolExecutor(self.count, initializer=_serve_parent)
        return False

    def close(self) -> None:
        self.executor.shutdown(wait=False, cancel_futures=True)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it, however it ends."""
    from multiprocessing import parent_process

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=leave_with_parent, daemon=True).start()
