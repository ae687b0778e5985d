"""Telling styles apart by things that can be measured, such as a digit's colour or its weight."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

from ninefold.geometry import Cell

_SHOW_THROUGH = 0.5


class Measure(NamedTuple):
    values: Mapping[Cell, float]
    gap: float
    """The least difference that counts."""
    grounds: Mapping[Cell, float] | None = None
    """The same measure of what lies behind each digit, which shows through a thin stroke."""

    def oddness(self, usual: Sequence[Cell]) -> dict[Cell, float]:
        """How far each value lies from the usual ones. About 1 is as far as those stray."""
        middle = median(self.values[cell] for cell in usual)
        spread = median(abs(self.values[cell] - middle) for cell in usual)
        scale = 3 * spread + self.gap / 2
        return {cell: abs(value - middle) / scale for cell, value in self.values.items()}

    def distance(self, first: Sequence[Cell], second: Sequence[Cell]) -> float:
        """How many gaps lie between two groups, beyond what their grounds would explain."""

        def difference(values: Mapping[Cell, float]) -> float:
            return median(values[it] for it in first) - median(values[it] for it in second)

        low, high = sorted((0, _SHOW_THROUGH * difference(self.grounds) if self.grounds else 0))
        apart = difference(self.values)
        return max(low - apart, apart - high, 0) / self.gap


def shares_of_way(
    measures: Sequence[Measure], start: Sequence[Cell], end: Sequence[Cell]
) -> dict[Cell, float]:
    """Where each cell lies between two groups: from 0, like the first, to 1, like the other."""
    shares = dict.fromkeys(measures[0].values, 0.0)
    length = 0.0
    for values, _, _ in measures:
        origin = median(values[cell] for cell in start)
        way = median(values[cell] for cell in end) - origin
        length += way * way
        for cell, value in values.items():
            shares[cell] += (value - origin) * way
    return {cell: share / length for cell, share in shares.items()}


def groups_of(cells: list[Cell], measures: Sequence[Measure]) -> list[list[Cell]]:
    """The cells, parted again and again at the clearest gap in any measure."""
    best: tuple[float, list[list[Cell]]] = (1, [])
    for values, least, _ in measures:
        ranked = sorted(cells, key=values.__getitem__)
        for at in range(1, len(ranked)):
            gap = values[ranked[at]] - values[ranked[at - 1]]
            if gap / least > best[0]:
                best = gap / least, [ranked[:at], ranked[at:]]
    return [group for part in best[1] for group in groups_of(part, measures)] or [cells]


def styles_of(cells: list[Cell], measures: Sequence[Measure], stray: float) -> list[list[Cell]]:
    """The groups that truly differ, largest first.

    A digit or two may be out by ``stray`` gaps and still be of a larger group's style.
    """
    styles: list[list[Cell]] = []
    for group in sorted(groups_of(cells, measures), key=len, reverse=True):
        distances = [max(it.distance(group, style) for it in measures) for style in styles]
        if distances and min(distances) < (stray if len(group) < 3 else 1.2):
            styles[distances.index(min(distances))] += group
        else:
            styles.append(group)
    return styles
