"""Keeping the operating system from costing more than the solving does.

On easy puzzles written to a pipe, the two settings here save about a fifth of the CPU time.
"""

import sys
from contextlib import suppress

from ninefold.formats.decoding.source import BLOCK_BYTES


def prepare_for_bulk() -> None:
    """Have blocks reuse their memory, and pipes carry a whole block at a time."""
    # Once glibc has freed an allocation this large, it keeps smaller ones for reuse. Otherwise it
    # returns each block to the system, and the next one faults every page in again.
    bytes(24 * BLOCK_BYTES)
    if sys.platform == "linux":
        import fcntl

        for stream in (0, 1):
            with suppress(OSError):
                fcntl.fcntl(stream, fcntl.F_SETPIPE_SZ, BLOCK_BYTES)
