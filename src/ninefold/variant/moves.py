"""The chess rules: cells a knight's or a king's move apart hold different digits."""

from functools import cache
from typing import NamedTuple

from ninefold.geometry import Cell


class Move(NamedTuple):
    """A chess piece's move. It makes further peers, but no unit."""

    rule: str
    piece: str
    jumps: tuple[tuple[int, int], ...]
    """Rows down and columns right. The reverse of each is implied."""

    def __str__(self) -> str:
        return f"a {self.piece}'s move"

    @cache  # noqa: B019 (there are two moves, and they live as long as the module)
    def pairs(self, size: int) -> tuple[tuple[Cell, Cell], ...]:
        """Every two cells that are this move apart, the earlier cell first."""
        return tuple(
            (row * size + column, (row + down) * size + column + right)
            for row in range(size)
            for column in range(size)
            for down, right in self.jumps
            if row + down < size and 0 <= column + right < size
        )


KNIGHT = Move("anti-knight", "knight", ((1, -2), (1, 2), (2, -1), (2, 1)))
# A king's straight moves stay in a row or a column, whose digits differ anyway.
KING = Move("anti-king", "king", ((1, -1), (1, 1)))
MOVES = (KNIGHT, KING)
