"""Canonical forms, minimal puzzles and patterns of givens, in kernel/setting/. Classic only."""

from ninefold.kernel.library import (
    BYTES,
    INT,
    SIZE,
    UINT64,
    Digits,
    bind_wide,
    check_rows,
    pointer_to,
)

_canonical_rows = bind_wide("canonical_rows", None, BYTES, SIZE, BYTES)
_minimise = bind_wide("minimise", None, BYTES, BYTES)
_fill = bind_wide("fill", INT, UINT64, UINT64, BYTES, INT, INT, INT, BYTES)


def canonical(grids: bytes) -> bytes:
    """The canonical form of each of these grids, which are 81 digits long."""
    forms = bytearray(len(grids))
    _canonical_rows(grids, len(grids) // 81, pointer_to(forms))
    return bytes(forms)


def minimise(puzzle: bytes, order: bytes) -> bytes:
    """A puzzle with one solution, less each given in ``order`` that it can do without."""
    check_rows(puzzle, 1, 81)
    check_rows(order, 1, 81)
    digits = bytearray(puzzle)
    _minimise(pointer_to(digits), order)
    return bytes(digits)


def fill(
    seed: int, index: int, pattern: bytes, movable: bool, symmetry: int, level: int
) -> bytes | None:
    """One try at a puzzle with givens where ``pattern`` is not 0. Level 0 is any.

    With ``movable``, groups of givens may move to wherever the symmetry allows.
    """
    check_rows(pattern, 1, 81)
    puzzle = Digits()
    reached = _fill(seed, index, pattern, movable, symmetry, level, puzzle)
    return puzzle.raw if reached else None
