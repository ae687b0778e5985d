"""``solve_many`` on NumPy arrays. It loads only once a caller has handed one over."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ninefold.batch.streams import MOST_ROWS
from ninefold.batch.workers import Workers
from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import FEWEST_GIVENS
from ninefold.grid import Grid
from ninefold.kernel import search as kernel
from ninefold.search import STATUSES

_NOT_A_CELL = 99
_STATUSES = np.array(STATUSES, dtype=object)


class SolvedArray(np.ndarray[Any, Any]):
    """Solutions in the shape that the puzzles had, with a status for each."""

    _codes: NDArray[np.uint8] | None = None

    @property
    def status(self) -> NDArray[Any]:
        """Each puzzle's ``Status``. Slices and copies have none, as their rows may differ."""
        if self._codes is None:
            raise AttributeError("only the array that solve_many returned has a status")
        return _STATUSES[self._codes]

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        """Arithmetic gives plain arrays and numbers."""
        return array[()] if array.ndim == 0 else array.view(np.ndarray)

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        return _with_status, (self.view(np.ndarray), self._codes)


def _with_status(solutions: NDArray[Any], codes: NDArray[np.uint8] | None) -> SolvedArray:
    solved = solutions.view(SolvedArray)
    solved._codes = codes
    return solved


def as_array(puzzles: Any) -> NDArray[Any]:
    """A plain array, in which whatever a mask hid is blank."""
    if isinstance(puzzles, np.ma.MaskedArray):
        puzzles = puzzles.filled("" if puzzles.dtype.kind in "SU" else 0)
    array: NDArray[Any] = puzzles.__array__()
    return array


def holds_cells(array: NDArray[Any]) -> bool:
    """Whether the array's elements are cells, as against whole puzzles such as strings."""
    if array.ndim == 1 and array.size and _is_long_number(array[0]):
        raise UnreadableError(
            "these puzzles were read as numbers, which lose their leading zeros; "
            "read them as text, with dtype=str"
        )
    if array.ndim == 1 and (array.dtype.kind in "OSUT" or not array.size):
        return False
    if array.shape[1:] not in ((81,), (9, 9)):
        advice = (
            "; of a table, pass the column of puzzles"
            if array.dtype.kind in "OSUT"
            else "; arrays are classic"
        )
        raise UnreadableError(
            f"an array of puzzles is (N, 81) or (N, 9, 9), not {array.shape}{advice}"
        )
    return True


def _is_long_number(value: object) -> bool:
    return isinstance(value, int | float) and value >= 10**FEWEST_GIVENS


def solve_array(puzzles: NDArray[Any], workers: Workers) -> SolvedArray:
    """The solutions, with the puzzles' type if that is an integer, and otherwise as bytes."""
    solutions = np.empty((len(puzzles), 81), puzzles.dtype if puzzles.dtype.kind in "iu" else "u1")
    codes = np.empty(len(puzzles), np.uint8)

    def chunks() -> Iterator[NDArray[Any]]:
        start = 0
        while start < len(puzzles):
            chunk = puzzles[start : start + min(workers.chunk_size, MOST_ROWS)]
            start += len(chunk)
            yield chunk

    done = 0
    for digits, statuses in workers.map(_solve_chunk, chunks()):
        rows = slice(done, done := done + len(statuses))
        solutions[rows] = np.frombuffer(digits, np.uint8).reshape(-1, 81)
        codes[rows] = np.frombuffer(statuses, np.uint8)
    return _with_status(solutions.reshape(puzzles.shape), codes)


def _solve_chunk(puzzles: NDArray[Any]) -> tuple[Any, bytearray]:
    cells = np.ascontiguousarray(as_bytes(np.asarray(puzzles).reshape(-1, 81)))
    return kernel.solve_rows(cells.data, len(cells))


def as_bytes(cells: NDArray[Any]) -> NDArray[np.uint8]:
    """Rows of 81 for the kernel, above 9 where no digit was. A cast would turn 257 into 1."""
    if cells.dtype.kind not in "iuf":
        return np.array([_row_as_bytes(row) for row in cells.tolist()], np.uint8)
    if cells.dtype.kind == "f":
        cells = np.where(np.isnan(cells), 0, cells)  # A table's empty cell.
        cells = np.where(cells == np.floor(cells), cells, -1)
    if cells.min() < 0 or cells.max() > 9:
        cells = np.where((cells < 0) | (cells > 9), _NOT_A_CELL, cells)
    return cells.astype(np.uint8, copy=False)


def _row_as_bytes(row: list[Any]) -> list[int]:
    try:
        return list(Grid(row))
    except UnreadableError:
        return [_NOT_A_CELL] * 81
