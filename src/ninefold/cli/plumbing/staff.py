"""Who does a command's work: this thread, ``--jobs`` threads or processes, or a Dask cluster."""

from typing import NamedTuple

from ninefold.batch.hiring import hire
from ninefold.batch.workers import Workers, cores

_LARGE_BYTES = 8 << 20


class Staff(NamedTuple):
    """What ``--jobs`` and ``--scheduler`` asked for."""

    jobs: int | None = None
    scheduler: str | None = None

    def workers(self, *, threads: bool, bulk_bytes: int = 0) -> Workers:
        """The workers. ``bulk_bytes`` is the size of an input that the kernel takes in blocks."""
        if self.scheduler is not None:
            from ninefold.batch.cluster import Cluster

            return Cluster(self.scheduler)
        # Easy puzzles take as long to read and write as to solve, so let the two overlap.
        if self.jobs is None and bulk_bytes > _LARGE_BYTES and cores() > 1:
            from ninefold.batch.pools import Threads

            return Threads(1)
        return hire(self.jobs, None, threads=threads)
