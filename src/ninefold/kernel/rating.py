"""The rater's solve, in kernel/rating/. The page runs the same code without Python."""

import ctypes
import threading

from ninefold.kernel.library import BYTES, INT, SIZE, UINT64, bind

_CELLS = 81
_MOST_NODES = 1 << 63


class Solve(ctypes.Structure):
    """What a scoring solve came to: the ``Score`` of kernel/rating/tally.h."""

    _fields_ = (
        ("tenths", INT),
        ("exact", INT),
        ("digits", ctypes.c_uint8 * _CELLS),
        ("techniques", ctypes.c_char * 1535),
    )


_scorer_size = bind("nf_rating_scorer_size", SIZE)
_start = bind("nf_rating_start", None, ctypes.c_void_p, BYTES, INT, INT, UINT64)
_go_on = bind("nf_rating_go_on", INT, ctypes.c_void_p, ctypes.POINTER(Solve))
_openings = bind("nf_rating_openings", INT, BYTES, INT, INT)

_this_thread = threading.local()


def solve(digits: bytes, classic: bool, ceiling: int, budget: int) -> Solve:
    """Solve by the scale, until a step is above ``ceiling`` tenths or ``budget`` is spent."""
    scorer, result = _scorer(), Solve()
    _start(scorer, _grid(digits), classic, ceiling, min(budget, _MOST_NODES))
    while not _go_on(scorer, result):
        pass  # Python hears Ctrl-C between calls.
    return result


def openings(digits: bytes, walks: int, moves: int) -> int:
    """The cells on offer, summed over the first moves of some seeded random walks."""
    total: int = _openings(_grid(digits), walks, moves)
    return total


def _scorer() -> object:
    """About 10 MB of working memory, which each thread makes once and keeps."""
    if not hasattr(_this_thread, "scorer"):
        _this_thread.scorer = (ctypes.c_uint64 * (_scorer_size() // 8 + 1))()
    return _this_thread.scorer


def _grid(digits: bytes) -> bytes:
    if len(digits) != _CELLS:
        raise ValueError(f"a grid has {_CELLS} cells, not {len(digits)}")
    return digits
