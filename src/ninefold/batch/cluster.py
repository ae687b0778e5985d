"""Workers on a Dask cluster. Dask redoes a dead worker's chunks; the rest is watched for here."""

import asyncio
import logging
import pickle
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from contextlib import suppress
from typing import Any

from ninefold.batch.workers import Result, Workers, version_mismatch
from ninefold.errors import NinefoldError, WorkerError
from ninefold.version import __version__

CONNECT_SECONDS = 5
IDLE_SECONDS = 20
"""How long a cluster may be without any worker."""
_LOOK_SECONDS = 2
_NOT_INSTALLED = "a worker lacks this version of Ninefold; install it on every worker"


class Cluster(Workers):
    """The workers of the scheduler at ``address``, however many there are from time to time."""

    chunk_seconds = 0.25

    def __init__(self, address: str) -> None:
        self._address = address
        self._client = _connect(address)
        super().__init__(_Sealed(self._client.get_executor(pure=False)))
        self._last_staffed = self._last_look = time.monotonic()
        try:
            while not self._look():
                time.sleep(0.2)
            self._check_versions()
        except BaseException:
            self.close()
            raise

    def _check_versions(self) -> None:
        # Nested, so that it travels as code and runs whatever the worker has installed.
        def installed_version() -> str | None:
            try:
                from ninefold import __version__
            except ImportError:
                return None
            return __version__

        try:
            versions = self._client.run(installed_version, on_error="ignore")
        except OSError:
            raise self._lost() from None
        for theirs in versions.values():
            if theirs is None:
                raise WorkerError(_NOT_INSTALLED)
            if theirs != __version__:
                raise version_mismatch(theirs, __version__)

    def _look(self) -> int:
        """Count the workers, to keep them all fed and to notice when the cluster is gone."""
        try:
            threads: int = sum(self._client.nthreads(callback_timeout=IDLE_SECONDS).values())
        except Exception:
            raise self._lost() from None
        self.count, self._last_look = max(threads, 1), time.monotonic()
        if threads:
            self._last_staffed = self._last_look
        elif self._last_look - self._last_staffed > IDLE_SECONDS:
            raise WorkerError(
                f"the scheduler at {self._address} has had no workers for {IDLE_SECONDS} seconds"
            )
        return threads

    def _submit(
        self, function: Callable[[Any], Result], chunk: Any
    ) -> Future[tuple[Result, float]]:
        try:
            return super()._submit(function, chunk)
        except Exception:
            if self._client.status != "running":
                raise self._lost() from None
            raise

    def _wait(self, future: Future[Result]) -> bool:
        while True:
            wait([future], _LOOK_SECONDS)
            if self._client.status != "running" or future.cancelled():
                raise self._lost()
            if time.monotonic() - self._last_look >= _LOOK_SECONDS:
                self._look()
            if future.done():
                break
        error = future.exception()
        if isinstance(error, ImportError):
            raise WorkerError(_NOT_INSTALLED)
        if error and not isinstance(error, NinefoldError):
            raise WorkerError(f"the cluster failed: {type(error).__name__}: {error}")
        return True

    def _lost(self) -> WorkerError:
        return WorkerError(f"the connection to the scheduler at {self._address} was lost")

    def close(self) -> None:
        with suppress(Exception):
            self._client.close(timeout=1)


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise WorkerError("a scheduler needs Dask: pip install 'ninefold[dask]'") from None
    # Whatever goes wrong is said once, as a WorkerError, and not again as Dask's tracebacks.
    logging.disable()
    dask: Any = distributed

    async def identity() -> Any:
        credentials = dask.Security().get_connection_args("client")
        async with dask.rpc(address, connection_args=credentials) as peer:
            return await peer.identity()

    try:
        host, _ = dask.comm.get_address_host_port(address, strict=False)
    except (ValueError, TypeError, IndexError, NotImplementedError):
        host = ""
    if not host:
        raise WorkerError(f"{address!r} is not a scheduler's address, such as tcp://127.0.0.1:8786")
    # A client would wait for ever on a port that accepts and says nothing, as the dashboard's does.
    with suppress(Exception):
        if asyncio.run(asyncio.wait_for(identity(), CONNECT_SECONDS))["type"] == "Scheduler":
            return dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    raise WorkerError(f"no Dask scheduler could be reached at {address}")


class _Sealed(Executor):
    """Sends each call as bytes, which Dask neither searches nor opens on the scheduler."""

    def __init__(self, executor: Executor) -> None:
        def call(sealed: bytes) -> Any:
            function, arguments, options = pickle.loads(sealed)
            return function(*arguments, **options)

        self._executor, self._call = executor, call

    def submit(
        self, function: Callable[..., Result], /, *args: Any, **kwargs: Any
    ) -> Future[Result]:
        return self._executor.submit(self._call, pickle.dumps((function, args, kwargs)))
