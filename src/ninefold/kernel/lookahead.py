"""The prover's look-ahead: which splits of a board promise the shortest proof."""

from array import array
from typing import NamedTuple

from ninefold.kernel.library import BYTES, INT, SIZE, bind, pointer_to

MAX_WIDTH = 32

_size = bind("nf_lookahead_size", SIZE)
_rank = bind("nf_lookahead_rank", INT, BYTES, INT, INT, BYTES, BYTES)


class Choice(NamedTuple):
    """A constraint to split, and an estimate of the steps; a huge one if it was not played out."""

    constraint: int
    steps: int


def rank_splits(board: bytes, width: int, budget: int) -> tuple[list[Choice], int]:
    """Up to ``width`` splits of a clash-free board, best first, and how much budget was spent."""
    if len(board) != 81 or max(board) > 9 or not 1 <= width <= MAX_WIDTH:
        raise ValueError(f"the look-ahead takes 81 digits and a width of 1 to {MAX_WIDTH}")
    workspace, ranked = bytearray(_size()), array("i", [0, 0] * width)
    spent = _rank(board, width, budget, pointer_to(workspace), pointer_to(memoryview(ranked)))
    choices = map(Choice, ranked[::2], ranked[1::2])
    return [choice for choice in choices if choice.constraint >= 0], spent
