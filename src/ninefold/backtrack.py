"""Plain brute force: slow, evidently right, and the reference that the kernel is tested against."""

from collections.abc import Iterator

from ninefold.geometry import CELLS, DIGITS, PEERS
from ninefold.grid import Grid


def solutions(grid: Grid) -> Iterator[Grid]:
    """Every solution in row order, digits ascending. A sparse grid can take hours."""
    digits = list(grid)
    empty = [cell for cell in CELLS if not digits[cell]]

    def fill(done: int) -> Iterator[Grid]:
        if done == len(empty):
            yield Grid._of(bytes(digits))
            return
        cell = empty[done]
        seen = {digits[peer] for peer in PEERS[cell]}
        for digit in DIGITS:
            if digit not in seen:
                digits[cell] = digit
                yield from fill(done + 1)
        digits[cell] = 0

    if not grid.clashes():
        yield from fill(0)
