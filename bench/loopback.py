"""A real Dask scheduler and workers, each a process of its own, listening on loopback alone."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Self

_PATIENCE_SECONDS = 120


class LoopbackCluster:
    """Started on entry, with every worker connected, and killed on exit."""

    def __init__(self, workers: int) -> None:
        self._wanted = workers
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._processes: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        try:
            file = Path(self._folder.name, "scheduler.json")
            where = ["--port", "0", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", file]
            self.scheduler = self._start(["scheduler", *where], {})
            self.address = _address_in(file)
            self.workers = [self.add_worker() for _ in range(self._wanted)]
            if self.workers:
                self.wait_for_workers(self._wanted)
        except BaseException:
            self.__exit__()
            raise
        return self

    def add_worker(self, **environment: str) -> subprocess.Popen[bytes]:
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", self._folder.name]
        options += ["--dashboard-address", "127.0.0.1:0"]
        return self._start(["worker", self.address, *options], environment)

    def wait_for_workers(self, count: int) -> None:
        import distributed

        connect: Any = distributed.Client
        with connect(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, _PATIENCE_SECONDS)

    def _start(self, words: list[Any], environment: dict[str, str]) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "dask", *words, "--host", "127.0.0.1", "--no-dashboard"]
        self._processes.append(
            subprocess.Popen(command, env=os.environ | environment, stderr=subprocess.DEVNULL)
        )
        return self._processes[-1]

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.kill()
            process.wait()
        self._folder.cleanup()


def _address_in(file: Path) -> str:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            return str(json.loads(file.read_text())["address"])
        except (OSError, ValueError):
            time.sleep(0.05)
    raise TimeoutError("the scheduler did not start")
