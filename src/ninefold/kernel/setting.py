"""Canonical forms, minimal puzzles and patterns of givens, in kernel/setting/. Classic only."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ninefold.kernel.library import (
    BYTES,
    INT,
    SIZE,
    UINT64,
    Digits,
    bind,
    check_rows,
    pointer_to,
    vector_path,
)

_SIGNATURES = {
    "canonical_rows": (None, BYTES, SIZE, BYTES),
    "minimise": (None, BYTES, BYTES),
    "fill": (INT, UINT64, UINT64, BYTES, INT, INT, INT, BYTES),
}


@cache
def _function(name: str) -> Callable[..., Any]:
    return bind(f"nf_{vector_path()}_{name}", *_SIGNATURES[name])


def canonical(grids: bytes) -> bytes:
    """The canonical form of each of these grids, which are 81 digits long."""
    forms = bytearray(len(grids))
    _function("canonical_rows")(grids, len(grids) // 81, pointer_to(forms))
    return bytes(forms)


def minimise(puzzle: bytes, order: bytes) -> bytes:
    """A puzzle with one solution, less each given in ``order`` that it can do without."""
    check_rows(puzzle, 1, 81)
    check_rows(order, 1, 81)
    digits = bytearray(puzzle)
    _function("minimise")(pointer_to(digits), order)
    return bytes(digits)


def fill(
    seed: int, index: int, pattern: bytes, movable: bool, symmetry: int, level: int
) -> bytes | None:
    """One try at a puzzle with givens where ``pattern`` is not 0. Level 0 is any.

    With ``movable``, groups of givens may move to wherever the symmetry allows.
    """
    check_rows(pattern, 1, 81)
    puzzle = Digits()
    reached = _function("fill")(seed, index, pattern, movable, symmetry, level, puzzle)
    return puzzle.raw if reached else None
