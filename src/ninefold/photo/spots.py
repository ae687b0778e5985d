"""The finder's view of a picture: a spot in the middle of everything that looks like a cell."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ninefold.kernel.photo import Frame, Pixels, cut, relief
from ninefold.photo.network import FINDER_STRIDE, USUAL_CELL, chance, networks, run

_LEAST_CHANCE = 0.3
_SAME_CELL = 0.4
"""Votes within this share of a cell's size are for the same cell."""


class Spot(NamedTuple):
    middle: complex
    size: float
    strength: float
    """The chance that this is a cell."""
    box_middle: float
    """The chance that it is the middle one of a box."""


class Spots:
    """Spots, filed by place so that those near a point are quick to find."""

    def __init__(self, size: float, spots: Iterable[Spot] = ()) -> None:
        self._size = size
        self._squares: defaultdict[tuple[int, int], list[Spot]] = defaultdict(list)
        for spot in spots:
            self.add(spot)

    def __iter__(self) -> Iterator[Spot]:
        return (spot for square in self._squares.values() for spot in square)

    def add(self, spot: Spot) -> None:
        self._squares[self._square(spot.middle)].append(spot)

    def near(self, point: complex, reach: float) -> list[Spot]:
        """The spots within reach of a point, nearest first."""
        left, top = self._square(point - reach * (1 + 1j))
        right, bottom = self._square(point + reach * (1 + 1j))
        found = [
            spot
            for x in range(left, right + 1)
            for y in range(top, bottom + 1)
            for spot in self._squares.get((x, y), ())
            if abs(spot.middle - point) <= reach
        ]
        return sorted(found, key=lambda spot: abs(spot.middle - point))

    def _square(self, point: complex) -> tuple[int, int]:
        return int(point.real // self._size), int(point.imag // self._size)


def survey(picture: Pixels, scale: float) -> Spots:
    """The spots of the whole picture, looked at ``scale`` times its size."""
    width, height = (max(1, round(scale * side)) for side in (picture.width, picture.height))
    spots = [
        spot._replace(middle=spot.middle / scale, size=spot.size / scale)
        for spot in _find(picture, width, height)
    ]
    return Spots(USUAL_CELL / scale, spots)


def inspect(picture: Pixels, cell: Frame, tilt: complex, cells: int) -> list[Spot]:
    """The spots of a straightened square, ``cells`` wide, counted in cells from its middle."""
    side = cells * USUAL_CELL
    square = Frame(cell.middle, cell.across * cells, cell.down * cells)
    middle = cells / 2 * (1 + 1j)
    return [
        spot._replace(middle=spot.middle / USUAL_CELL - middle, size=spot.size / USUAL_CELL)
        for spot in _find(cut(picture, square, side, tilt * cells), side, side)
    ]


def _find(picture: Pixels, width: int, height: int) -> list[Spot]:
    """Gather the finder's votes, each with the strongest that points at the same cell."""
    leaders = Spots(USUAL_CELL)
    followers: dict[Spot, list[Spot]] = {}
    for vote in sorted(_votes(picture, width, height), key=lambda vote: -vote.strength):
        if known := leaders.near(vote.middle, _SAME_CELL * vote.size):
            followers[known[0]].append(vote)
        else:
            leaders.add(vote)
            followers[vote] = [vote]
    return [_agreed(votes) for votes in followers.values()]


def _votes(picture: Pixels, width: int, height: int) -> Iterator[Spot]:
    out = run(networks().finder, relief(picture, width, height))
    for place, inside in enumerate(out.values[:: out.channels]):
        if chance(inside) > _LEAST_CHANCE:
            start = place * out.channels
            across, down, size, box_middle = out.values[start + 1 : start + 5]
            row, column = divmod(place, out.width)
            middle = FINDER_STRIDE * complex(column + across, row + down) + (0.5 + 0.5j)
            size = USUAL_CELL * 2 ** max(-1.5, min(size, 1.5))
            yield Spot(middle, size, chance(inside), chance(box_middle))


def _agreed(votes: list[Spot]) -> Spot:
    weights = [vote.strength**2 for vote in votes]
    middle = sum(weight * vote.middle for weight, vote in zip(weights, votes, strict=True))
    return votes[0]._replace(middle=middle / sum(weights))
