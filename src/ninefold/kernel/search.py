"""Solving and counting in the kernel. A grid is 81 bytes, each 0 to 9.

The ``_rows`` functions read ``rows`` grids, one every ``stride`` bytes, as such digits or, with
``text``, as the characters ``.0123456789``. Each runs to its end, so pass rows in chunks.
"""

from array import array
from collections.abc import Iterator

from ninefold.kernel.library import Buffer, Digits, check_rows, functions, pointer_to

NONE, UNIQUE, MULTIPLE, CLASH, UNREADABLE = range(5)

# Solutions per kernel call: some milliseconds of work, so that Ctrl-C is heard between calls.
_STINT = 1 << 16
# Up to this limit, one grid is counted sooner by itself than spread over the lanes.
_PLAIN_LIMIT = 1 << 14
# The most that a batch counts in each row; a grid with more is then counted by itself.
_ROW_LIMIT = 256
_FROM_TEXT = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))


def solve(grid: bytes, text: bool = False) -> tuple[int, bytes]:
    """The status, and the first solution in row order (zeros if there is none)."""
    if len(grid) != 81:
        return UNREADABLE, bytes(81)
    solution = Digits()
    return functions().solve(grid, text, solution), solution.raw


def count(grid: bytes, limit: int | None) -> int:
    """The number of solutions, up to ``limit``."""
    if limit is not None and limit <= _PLAIN_LIMIT:
        found: int = functions().count(_whole(grid), limit, None)
        return found
    walk = _start_walk(grid, in_row_order=False)
    total = 0
    while limit is None or total < limit:
        wanted = _STINT if limit is None else min(_STINT, limit - total)
        found = functions().walk_count(walk, wanted)
        total += found
        if found < wanted:
            break
    return total if limit is None else min(total, limit)  # A stint may count past its share.


def solutions(grid: bytes) -> Iterator[bytes]:
    """Every solution, in row order."""
    walk = _start_walk(grid, in_row_order=True)
    solution = Digits()
    while functions().walk_next(walk, solution):
        yield solution.raw


def solve_rows(
    data: Buffer, rows: int, stride: int = 81, text: bool = False, into: "Buffer | None" = None
) -> tuple[Buffer, bytearray]:
    """Each row's first solution (zeros if none), and its status.

    A solution is 81 digits, or with ``text`` a line of 82 bytes. They are written ``into`` a
    writable buffer if one is given, and otherwise into a new bytearray.
    """
    check_rows(data, rows, stride)
    size = rows * (81 + text)
    if into is None:
        into = bytearray(size)
    elif memoryview(into).readonly or memoryview(into).nbytes < size:
        raise ValueError(f"the solutions need a writable buffer of {size} bytes")
    statuses = bytearray(rows)
    functions().solve_rows(
        pointer_to(data), rows, stride, text, pointer_to(into), pointer_to(statuses)
    )
    return into, statuses


def count_rows(
    data: Buffer, rows: int, stride: int = 81, text: bool = False, limit: int | None = 2
) -> list[int]:
    """Each row's number of solutions up to ``limit``, or -1 if it is unreadable."""
    check_rows(data, rows, stride)
    if limit is not None and limit < 1:
        raise ValueError(f"a limit is at least 1, not {limit}")
    first_limit = min(limit or _ROW_LIMIT, _ROW_LIMIT)
    found = array("i", bytes(4 * rows))
    functions().count_rows(
        pointer_to(data), rows, stride, text, first_limit, pointer_to(memoryview(found))
    )
    counts = found.tolist()
    if limit != first_limit and first_limit in counts:
        cells = memoryview(data).cast("B")
        for row, so_far in enumerate(counts):
            if so_far == first_limit:
                grid = bytes(cells[row * stride :][:81])
                counts[row] = count(grid.translate(_FROM_TEXT) if text else grid, limit)
    return counts


def _start_walk(grid: bytes, in_row_order: bool) -> object:
    walk = pointer_to(bytearray(functions().walk_size()))
    functions().walk_start(walk, _whole(grid), in_row_order)
    return walk


def _whole(grid: bytes) -> bytes:
    if len(grid) != 81:
        raise ValueError(f"a grid is 81 bytes, not {len(grid)}")
    return grid
