"""Choosing the workers that ``jobs`` and ``executor`` ask for."""

from typing import TYPE_CHECKING

from ninefold.batch.workers import Workers, cores

if TYPE_CHECKING:
    from concurrent.futures import Executor


def hire(jobs: int | None, executor: "Executor | None", *, threads: bool = True) -> Workers:
    """The executor if there is one, and otherwise ``jobs`` threads or processes; 0 is every core.

    Nothing starts until the first chunk.
    """
    if jobs is not None and (not hasattr(jobs, "__index__") or jobs < 0):
        raise ValueError(f"jobs is a whole number from 0 up, not {jobs!r}")
    if executor is not None:
        return Workers(executor, jobs or cores())
    if jobs in (None, 1):
        return Workers()
    from ninefold.batch.pools import Processes, Threads

    return (Threads if threads else Processes)(jobs or cores())
