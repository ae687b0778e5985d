"""A terminal's drawing of a jigsaw or a Killer, whose walls may stand between any two cells."""

from collections.abc import Callable, Iterator, Sequence

from ninefold.geometry import Cell
from ninefold.render.rules import cages
from ninefold.variant import Variant

_NONE, _CAGE, _BOX, _BOX_WITHIN_A_CAGE = range(4)
_ACROSS = ("   ", "───", "━━━", "╍ ╍")
_DOWN = (" ", "│", "┃", "╏")
_WEIGHT = (0, 1, 2, 2)
# By the weights of the four arms, read as a number in base 3: up, right, down, left.
_JOINTS = " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"


class Walls:
    """Heavy around boxes and pieces, light around cages, and broken where a cage leaves its box."""

    def __init__(self, variant: Variant) -> None:
        self._size = variant.size
        self._box_of = {cell: box for box in variant.boxes for cell in box.cells}
        shown = cages.walled(variant)
        self._cage_of = {cell: cage for cage in shown for cell in cage.cells}
        self._labels = {cage.cells[0]: cages.wall_label(cage) for cage in shown}

    def around(self, texts: Sequence[str], paint: Callable[[str], str]) -> Iterator[str]:
        """The lines of the drawing, given three characters for each cell."""
        size = self._size
        for row in range(size):
            yield paint(self._line_above(row))
            walls = [paint(_DOWN[self._left_of(row, column)]) for column in range(size + 1)]
            cells = [*texts[row * size : (row + 1) * size], ""]
            yield "".join(wall + text for wall, text in zip(walls, cells, strict=True))
        yield paint(self._line_above(size))

    def _line_above(self, row: int) -> str:
        line = self._joint(row, 0)
        for column in range(self._size):
            label = self._labels.get(row * self._size + column, "")
            line += label + _ACROSS[self._above(row, column)][len(label) :]
            line += self._joint(row, column + 1)
        return line

    def _joint(self, row: int, column: int) -> str:
        up, down = self._left_of(row - 1, column), self._left_of(row, column)
        left, right = self._above(row, column - 1), self._above(row, column)
        return _JOINTS[27 * _WEIGHT[up] + 9 * _WEIGHT[right] + 3 * _WEIGHT[down] + _WEIGHT[left]]

    def _above(self, row: int, column: int) -> int:
        return self._between(self._cell(row - 1, column), self._cell(row, column))

    def _left_of(self, row: int, column: int) -> int:
        return self._between(self._cell(row, column - 1), self._cell(row, column))

    def _cell(self, row: int, column: int) -> Cell | None:
        on_board = 0 <= row < self._size and 0 <= column < self._size
        return row * self._size + column if on_board else None

    def _between(self, first: Cell | None, second: Cell | None) -> int:
        if first is None or second is None:
            return _NONE if first == second else _BOX
        same_cage = self._cage_of.get(first) == self._cage_of.get(second)
        if self._box_of.get(first) == self._box_of.get(second):
            return _NONE if same_cage else _CAGE
        return _BOX_WITHIN_A_CAGE if same_cage and first in self._cage_of else _BOX
