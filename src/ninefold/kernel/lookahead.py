"""The prover's look-ahead: which splits of a board promise the shortest proof."""

from array import array
from typing import NamedTuple

from ninefold.kernel.library import BYTES, INT, SIZE, bind, pointer_to

MAX_WIDTH = 32

_size = bind("nf_lookahead_size", SIZE)
_rank = bind("nf_lookahead_rank", INT, BYTES, INT, INT, BYTES, BYTES)


class Estimate(NamedTuple):
    """A requirement to split, and the likely steps of the proof; huge if they were not counted."""

    requirement: int
    steps: int


def rank_splits(board: bytes, width: int, budget: int) -> tuple[list[Estimate], int]:
    """Up to ``width`` splits of a clash-free board, best first, and how much budget was spent."""
    if len(board) != 81 or max(board) > 9 or not 1 <= width <= MAX_WIDTH:
        raise ValueError(f"the look-ahead takes 81 digits and a width of 1 to {MAX_WIDTH}")
    workspace, ranked = bytearray(_size()), array("i", [0, 0] * width)
    spent = _rank(board, width, budget, pointer_to(workspace), pointer_to(memoryview(ranked)))
    estimates = map(Estimate, ranked[::2], ranked[1::2])
    return [estimate for estimate in estimates if estimate.requirement >= 0], spent
