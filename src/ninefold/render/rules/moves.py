"""The chess rules. They leave no mark on a board, so each has a small diagram of its own."""

from collections.abc import Iterator

from ninefold.render.frame import CELL, Frame
from ninefold.render.shapes import BLACK, FAINT, GREY, Box, Path, Shape, centred
from ninefold.variant import Move

DIAGRAM = Frame(5)


def diagram(move: Move, symbol: str) -> Iterator[Shape]:
    """A symbol in the middle of a few cells, and a cross wherever the rule bars another."""
    middle = DIAGRAM.size**2 // 2
    barred = [a + b - middle for a, b in move.pairs(DIAGRAM.size) if middle in (a, b)]
    for cell in range(DIAGRAM.size**2):
        yield Box(*DIAGRAM.corner(cell), CELL, CELL, stroke=FAINT)
    yield centred(DIAGRAM.centre(middle), symbol, 28, BLACK, bold=True)
    for x, y in map(DIAGRAM.centre, barred):
        yield Path((((x - 8, y - 8), (x + 8, y + 8)), ((x - 8, y + 8), (x + 8, y - 8))), GREY, 2.5)
