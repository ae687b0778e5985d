"""The lessons' positions, near misses and puzzles, which ``buildtools.stock`` searches for.

Each line of a file in ``data/`` starts with a lesson's name. Steps are not kept but found afresh,
so they follow the techniques as they are.
"""

from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Literal, NamedTuple, Self, TypeAlias

from ninefold.geometry import Candidate
from ninefold.grid import Grid
from ninefold.shuffle import Shuffle
from ninefold.techniques import Position
from ninefold.techniques.bits import set_of

DATA = files("ninefold.practice") / "data"

Shelf: TypeAlias = Literal["positions", "near-misses", "puzzles"]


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
        line, digits, *struck = text.split()
        givens = Grid(line)
        variant = givens.variant
        board = givens._with(bytes(map(f".{variant.symbols}".index, digits)))
        gone = [
            Candidate(variant.parse_cell(cell), variant.symbols.index(symbol) + 1)
            for cell, symbols in (word.split("-") for word in struck)
            for symbol in symbols
        ]
        return cls(givens, board, tuple(gone))

    def __str__(self) -> str:
        """The puzzle's line, the board's digits, and what each cell has lost, as ``R1C2-37``."""
        variant = self.givens.variant
        struck = (
            f"{variant.cell_name(cell)}-{''.join(variant.symbol(each.digit) for each in gone)}"
            for cell, gone in groupby(sorted(self.struck), key=lambda each: each.cell)
        )
        return " ".join([str(self.givens), self.board.digits, *struck])

    def shuffled(self, shuffle: Shuffle) -> "Scene":
        """The same logic with another look. Only a classic puzzle survives a shuffle."""
        if not self.givens.variant.is_classic:
            return self
        struck = tuple(map(shuffle.of_candidate, self.struck))
        return Scene(shuffle.of_grid(self.givens), shuffle.of_grid(self.board), struck)

    def position(self) -> Position:
        start = Position.of(self.board, givens=self.givens, unique=True)
        return start.changed(removes=set_of(start.tables.index_of(*gone) for gone in self.struck))


@cache
def scenes_for(lesson: str) -> tuple[Scene, ...]:
    """Positions in which a lesson's technique is open, the best example first."""
    return tuple(map(Scene.read, entries("positions").get(lesson, ())))


def near_miss_for(lesson: str) -> Scene:
    """A position that lacks one true candidate, so that the technique goes wrong in it."""
    return Scene.read(entries("near-misses")[lesson][0])


def puzzles_for(lesson: str) -> list[str]:
    """The lines of whole puzzles that need a lesson, and none that comes after it."""
    return entries("puzzles").get(lesson, [])


@cache
def entries(shelf: Shelf) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in (DATA / f"{shelf}.txt").read_text(encoding="ascii").splitlines():
        name, _, text = line.partition(" ")
        found.setdefault(name, []).append(text)
    return found
