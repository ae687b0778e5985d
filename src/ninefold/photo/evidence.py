"""What the judge is told about each digit: how it compares with some that share a style."""

from collections.abc import Iterable, Sequence
from math import asinh, dist, log
from operator import sub, truediv
from statistics import median

from ninefold.geometry import Cell
from ninefold.kernel.photo import Ink
from ninefold.photo.cells import Sight
from ninefold.photo.looks import (
    COLOUR,
    GROUND,
    LETTERING,
    Look,
    hues,
    look_of,
    nearest,
    style_of,
)

SAMPLE = 9
"""How many digits make a first sample of a style."""

_FAINTEST = 0.003
_NEIGHBOURS = 3
_SAME_GROUND = 7


class Evidence:
    """The looks of a grid's digits. *Kin* are some of them that are taken to share a style."""

    def __init__(self, sights: Sequence[Sight], inks: Sequence[Ink]) -> None:
        self._sights, self._inks = sights, inks
        self.cells = [cell for cell, it in enumerate(sights) if 1 - it.chances[0] > _FAINTEST]
        """Those that may hold a digit."""
        self.filled = [cell for cell in self.cells if sights[cell].digit]
        """Those that seem to."""
        self._digits = [it.chances.index(max(it.chances[1:]), 1) for it in sights]
        self._empty = [cell for cell, sight in enumerate(sights) if not sight.digit]
        self._looks = {
            cell: look_of(sights[cell], inks[cell], self._bare(cell)) for cell in self.cells
        }
        self._styles = {cell: style_of(look) for cell, look in self._looks.items()}
        self._grounds = [ink.ground for ink in inks]
        self._same_ground = {
            cell: {
                it for it in range(81) if dist(inks[cell].ground, inks[it].ground) < _SAME_GROUND
            }
            - {cell}
            for cell in self.cells
        }
        self._alike = {cell: self._by_likeness(cell, self.filled) for cell in self.cells}
        self._alone = {cell: self._by_itself(cell) for cell in self.cells}

    def sample(self, among: Sequence[Cell]) -> list[Cell]:
        """The few of these digits that are most like each other."""
        members = set(among)
        samples = ([it for it in self._alike[cell] if it[1] in members][:SAMPLE] for cell in among)
        return [cell for _, cell in min(samples, key=lambda it: sum(apart for apart, _ in it))]

    def like(self, cell: Cell) -> list[Cell]:
        """The digits, from the most like this one to the least."""
        return [it for _, it in self._alike[cell]]

    def against(self, kin: Sequence[Cell]) -> list[list[float]]:
        """A row of numbers for each of the cells. The kin must be two or more."""
        columns = list(zip(*(self._looks[cell] for cell in kin), strict=True))
        usual = [median(column) for column in columns]
        spread = [
            0.15 + median([abs(value - middle) for value in column])
            for column, middle in zip(columns, usual, strict=True)
        ]
        rest = [cell for cell in self.filled if cell not in kin]
        shared = [
            *(len(kin) / 10, len(self.filled) / 20, median(self._inks[it].grain for it in kin)),
            *(5 * _share(80 - cell in self.filled for cell in it) for it in (kin, self.filled)),
            5 * _share(80 - cell in kin for cell in kin),
            *usual,
            *(log(each) for each in spread),
            *map(sub, self._mean(rest or kin), usual),
            5 * _share(bool(self._on_ground_of(cell, self._empty)) for cell in kin),
            5 * _share(bool(self._on_ground_of(cell, self._empty)) for cell in self.filled),
            len(self._empty),
        ]
        shared = list(map(asinh, shared))
        return [
            [*self._alone[cell], *map(asinh, self._compared(cell, kin, usual, spread)), *shared]
            for cell in self.cells
        ]

    def _compared(self, cell: Cell, kin: Sequence[Cell], usual: Look, spread: Look) -> list[float]:
        look, others = self._looks[cell], [it for it in kin if it != cell]
        apart = list(map(sub, look, usual))
        alike = [it for _, it in self._alike[cell] if it != cell][:_NEIGHBOURS]
        twins = [it for it in others if self._digits[it] == self._digits[cell]]
        return [
            *apart,
            *map(truediv, apart, spread),
            *map(sub, self._mean(alike or [cell]), usual),
            *map(sub, look[: GROUND.stop], self._mean(nearest(cell, others, _NEIGHBOURS))),
            *map(sub, look[LETTERING.start :], self._mean(twins or [cell])[LETTERING.start :]),
            len(twins),
            min(dist(look[COLOUR], self._looks[it][COLOUR]) for it in others),
            len(self._on_ground_of(cell, others)),
            *(80 - cell in kin, 80 - cell in self.filled, cell == 40),
        ]

    def _by_itself(self, cell: Cell) -> list[float]:
        """What needs no kin. Apps recolour the selected cell, and often all that have its digit."""
        sight, ground = self._sights[cell], self._grounds[cell]
        alike = [pair for pair in self._alike[cell] if pair[1] != cell][: 2 * _NEIGHBOURS]
        sharers = self._on_ground_of(cell, self.filled)
        light, red, blue = hues(self._inks[cell].total)
        values = [
            _presence(sight),
            sum(_presence(self._sights[it]) for _, it in alike[:_NEIGHBOURS]) / _NEIGHBOURS,
            10 * abs(light - hues(ground)[0]) / (hues(ground)[0] + 20),
            log(1.0001 - max(sight.chances)),
            *(sight.handwritten, 10 * sight.height, self._inks[cell].grain),
            *(light / 50, abs(complex(red, blue)) / 20, red / 20),
            *(self._digits[cell] == digit for digit in (1, 4, 7, 8)),
            *(alike[at][0] if at < len(alike) else 0 for at in (0, 2, 5)),
            sum(self._digits[it] == self._digits[cell] for _, it in alike),
            min((dist(ground, self._grounds[it]) for it in self._empty if it != cell), default=0)
            / 4,
            len(self._on_ground_of(cell, self._empty)),
            len(sharers),
            3 * _share(self._digits[it] == self._digits[cell] for it in sharers),
        ]
        return list(map(asinh, values))

    def _by_likeness(self, cell: Cell, others: Sequence[Cell]) -> list[tuple[float, Cell]]:
        return sorted((dist(self._styles[cell], self._styles[it]), it) for it in others)

    def _on_ground_of(self, cell: Cell, others: Sequence[Cell]) -> set[Cell]:
        return self._same_ground[cell].intersection(others)

    def _bare(self, cell: Cell) -> list[Ink]:
        return [self._inks[it] for it in nearest(cell, self._empty, 2)]

    def _mean(self, cells: Sequence[Cell]) -> Look:
        looks = [self._looks[cell] for cell in cells]
        return [sum(column) / len(looks) for column in zip(*looks, strict=True)]


def _presence(sight: Sight) -> float:
    """The cell reader's log odds that there is a digit."""
    return log((1 - sight.chances[0] + 1e-4) / (sight.chances[0] + 1e-4))


def _share(truths: Iterable[bool]) -> float:
    listed = list(truths)
    return sum(listed) / (len(listed) or 1)
