"""The rater's hot loops, in kernel/rating/. They find steps; ``ninefold.rating`` prices them."""

import ctypes
import struct
import threading
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple

from ninefold.geometry import Candidate
from ninefold.kernel.library import BYTES, INT, PACKED_BYTES, SIZE, bind

_CELLS = 81


class Direct(IntEnum):
    """The steps that fill a cell without pencil marks."""

    FULL_HOUSE = 0
    BOX_SINGLE = 1
    LINE_SINGLE = 2
    POINTING = 3
    CLAIMING = 4
    HIDDEN_PAIR = 5
    NAKED_SINGLE = 6
    HIDDEN_TRIPLE = 7


class Search(IntEnum):
    """The kinds of chain. X keeps to one digit, and Y to cells of two candidates."""

    X_CYCLE = 0
    Y_CYCLE = 1
    CYCLE = 2
    X_CHAIN = 3
    CHAIN = 4
    NISHIO = 5
    CASES = 6
    DYNAMIC = 7
    WITH_PATTERNS = 8
    WITH_CHAINS = 9
    WITH_CASES = 10
    WITH_DYNAMIC_CHAINS = 11


CELL_SHAPE = 3
"""``Chain.shape`` when the cases are the digits of a cell."""


class Chain(NamedTuple):
    length: int
    """How many nodes its conclusion rests on."""
    shape: int
    placed: list[Candidate]
    removed: list[Candidate]


_Masks = ctypes.c_uint16 * _CELLS
_Candidates = ctypes.c_uint16 * (9 * _CELLS)


class Filled(ctypes.Structure):
    """A grid and its candidates, as ``fill`` leaves them."""

    _fields_ = (
        ("_masks", _Masks),
        ("_digits", ctypes.c_uint8 * _CELLS),
        ("_packed", ctypes.c_uint8 * PACKED_BYTES),
    )

    @property
    def digits(self) -> bytes:
        return bytes(self._digits)

    @property
    def by_cell(self) -> list[int]:
        return list(self._masks[:])

    @property
    def alive(self) -> int:
        return int.from_bytes(bytes(self._packed), "little")


class _Result(ctypes.Structure):
    _fields_ = (
        ("nodes", ctypes.c_uint64),
        ("length", INT),
        ("shape", INT),
        ("placed", INT),
        ("removals", INT),
        ("removed", _Candidates),
    )


_fill = bind("nf_rating_fill", INT, BYTES, BYTES, BYTES, INT, ctypes.POINTER(Filled))
_openings = bind("nf_rating_openings", INT, BYTES, INT, INT)
_exclusion = bind("nf_rating_exclusion", INT, BYTES, INT, ctypes.POINTER(_Candidates))
_workspace_size = bind("nf_rating_workspace_size", SIZE)
_chain = bind("nf_rating_chain", INT, ctypes.c_void_p, BYTES, INT, INT, ctypes.POINTER(_Result))

_this_thread = threading.local()
_MASKS_FORMAT = struct.Struct(f"{_CELLS}H")


def fill(digits: bytes, alive: int | None, order: bytes) -> tuple[int, Filled]:
    """Take the first ``Direct`` step of ``order`` that applies, until none does.

    ``alive`` limits the candidates, with bit ``81 * (digit - 1) + cell`` for each. The number that
    comes back has a bit for each index of ``order`` that was used.
    """
    packed = None if alive is None else alive.to_bytes(PACKED_BYTES, "little")
    filled = Filled()
    return _fill(_grid(digits), packed, order, len(order), filled), filled


def openings(digits: bytes, walks: int, moves: int) -> int:
    """The cells on offer, summed over the first moves of some seeded random walks."""
    total: int = _openings(_grid(digits), walks, moves)
    return total


def aligned_exclusion(by_cell: Sequence[int], size: int) -> list[Candidate]:
    """What the first aligned exclusion on two cells, or on three, removes."""
    removed = _Candidates()
    return _named(removed[: _exclusion(_MASKS_FORMAT.pack(*by_cell), size, removed)])


def shortest_chain(
    by_cell: Sequence[int], search: Search, spend: Callable[[int], None]
) -> Chain | None:
    """The shortest chain of a kind. ``spend`` hears of the nodes visited, and may raise to stop."""
    masks, result, workspace = _MASKS_FORMAT.pack(*by_cell), _Result(), _workspace()
    cell = 0
    while cell < _CELLS:
        cell = _chain(workspace, masks, search, cell, result)
        spend(result.nodes)
    if not result.length:
        return None
    placed = [result.placed] if result.placed >= 0 else []
    removed = result.removed[: result.removals]
    return Chain(result.length, result.shape, _named(placed), _named(removed))


def _workspace() -> object:
    """About 10 MB, so each thread makes one when it first meets a chain, and keeps it."""
    if not hasattr(_this_thread, "workspace"):
        _this_thread.workspace = (ctypes.c_uint64 * (_workspace_size() // 8 + 1))()
    return _this_thread.workspace


def _grid(digits: bytes) -> bytes:
    if len(digits) != _CELLS:
        raise ValueError(f"a grid has {_CELLS} cells, not {len(digits)}")
    return digits


def _named(candidates: list[int]) -> list[Candidate]:
    return [Candidate(index // 9, index % 9 + 1) for index in candidates]
