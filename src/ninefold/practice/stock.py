"""The stock of practice positions in ``stock.txt``, which ``buildtools.stock`` searches for.

Only positions are kept. Their steps are found afresh, so they follow the techniques as they are.
"""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple, Self

from ninefold.geometry import Candidate, cell_name, parse_cell
from ninefold.grid import Grid
from ninefold.shuffle import Shuffle
from ninefold.techniques import Position
from ninefold.techniques.bits import set_of

STOCK = files("ninefold.practice") / "stock.txt"


class Scene(NamedTuple):
    """A moment in the solve of a puzzle that has one solution."""

    givens: Grid
    board: Grid
    struck: tuple[Candidate, ...]
    """The candidates that earlier steps removed, beyond those that the digits rule out."""

    @classmethod
    def at(cls, givens: Grid, position: Position) -> Self:
        struck = Position.of(position.grid).alive & ~position.alive
        return cls(givens, position.grid, position.tables.listed(struck))

    @classmethod
    def read(cls, text: str) -> Self:
        """The inverse of ``str``."""
        givens, board, *struck = text.split()
        gone = (Candidate(parse_cell(word[:4]), int(word[5])) for word in struck)
        return cls(Grid(givens), Grid(board), tuple(gone))

    def __str__(self) -> str:
        struck = (f"{cell_name(cell)}-{digit}" for cell, digit in self.struck)
        return " ".join([str(self.givens), str(self.board), *struck])

    def shuffled(self, shuffle: Shuffle) -> "Scene":
        struck = tuple(map(shuffle.of_candidate, self.struck))
        return Scene(shuffle.of_grid(self.givens), shuffle.of_grid(self.board), struck)

    def position(self) -> Position:
        start = Position.of(self.board, givens=self.givens, unique=True)
        return start.changed(removes=set_of(start.tables.index_of(*gone) for gone in self.struck))


@cache
def scenes_for(technique: str) -> tuple[Scene, ...]:
    """Positions in which a technique is open, the best example first."""
    return tuple(Scene.read(text) for name, text in _entries() if name == technique)


def _entries() -> Iterator[tuple[str, str]]:
    for line in STOCK.read_text(encoding="ascii").splitlines():
        name, _, text = line.partition(" ")
        yield name, text
