"""What a reader yields: a puzzle, with whatever else its format kept."""

from typing import TypeAlias

from ninefold.errors import UnreadableError
from ninefold.grid import Grid
from ninefold.variant import CLASSIC, Variant


class Record(Grid):
    """A puzzle as it was read. As a grid it is the givens, and it compares as they do.

    ``board`` holds the givens and a player's digits. ``candidates`` is None unless the format has
    them: then it is 81 masks, with bit ``d - 1`` for digit ``d``, and 0 in filled cells. ``line``
    is where the puzzle starts, from 1, and ``title`` is its label or comment, or "".
    """

    __slots__ = ("_board", "candidates", "line", "title")

    def __init__(
        self,
        givens: bytes,
        line: int,
        title: str = "",
        board: bytes | None = None,
        candidates: tuple[int, ...] | None = None,
        variant: Variant = CLASSIC,
    ) -> None:
        self._digits = givens
        self._variant = variant
        self._board = board or givens
        self.candidates = candidates
        self.line = line
        self.title = title

    @property
    def board(self) -> Grid:
        """The givens together with the digits that a player has entered."""
        return self._with(self._board)


Reading: TypeAlias = Record | UnreadableError
"""A puzzle, or the reason why the text in its place is not one."""
