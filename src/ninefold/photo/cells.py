"""The cell reader's view of each cell, with the grid turned upright."""

from collections.abc import Sequence
from math import exp
from statistics import fmean
from typing import NamedTuple

from ninefold.kernel.photo import Frame, Pixels, cut, standardise
from ninefold.photo.network import PATCH, PATCH_REACH, chance, networks, run, shares

_SURE = 0.99
_SECOND_LOOKS = ((0.04, 0.95), (-0.04, 1.05), (0.04j, 1.05), (-0.04j, 0.95))
"""A cell that is not sure is read again, shifted and scaled by each of these."""
_MOST_SECOND_LOOKS = 20
_ENOUGH_UPRIGHT = 15
_SMALL_HEIGHT = 0.36
_BEST_HEIGHT = 0.48


class Sight(NamedTuple):
    """What a cell seems to hold."""

    frame: Frame
    chances: Sequence[float]
    """Of no digit, and of 1 to 9."""
    turns: Sequence[float]
    """The chances that it has had 0 to 3 quarter turns clockwise."""
    handwritten: float
    """As log odds."""
    height: float
    """The digit's height, as a share of the cell's."""
    weight: float
    """The thickness of its strokes, as a share of its height."""
    caged: float

    @property
    def digit(self) -> int:
        """The likeliest digit, or 0."""
        return self.chances.index(max(self.chances))


def read_cells(picture: Pixels, frames: Sequence[Frame]) -> list[Sight]:
    """The 81 cells, row by row as the digits stand."""
    sights = _upright(picture, frames)
    if (zoom := _zoom(sights)) < 1:
        sights = _look(picture, [sight.frame for sight in sights], zoom)
    unsure = [cell for cell, sight in enumerate(sights) if max(sight.chances) < _SURE]
    for cell in sorted(unsure, key=lambda cell: max(sights[cell].chances))[:_MOST_SECOND_LOOKS]:
        sights[cell] = _look_again(picture, sights[cell], zoom)
    return sights


def _look(picture: Pixels, frames: Sequence[Frame], zoom: float = 1) -> list[Sight]:
    reach = PATCH_REACH * zoom
    patches = [
        cut(picture, Frame(middle, across * reach, down * reach), PATCH)
        for middle, across, down in frames
    ]
    out = run(networks().reader, standardise(patches))
    sights = []
    for at, frame in enumerate(frames):
        values = out.values[at * out.channels : (at + 1) * out.channels]
        handwritten, height, weight, caged = values[14:18]
        digits, turns = shares(values[:10]), shares(values[10:14])
        looks = zoom * exp(min(height, 0)), exp(min(weight, 0))
        sights.append(Sight(frame, digits, turns, handwritten, *looks, chance(caged)))
    return sights


def _look_again(picture: Pixels, first: Sight, zoom: float) -> Sight:
    middle, across, down = first.frame
    frames = [Frame(middle + by * across, across * size, down * size) for by, size in _SECOND_LOOKS]
    looks = [first, *_look(picture, frames, zoom)]
    return first._replace(
        chances=[fmean(look.chances[digit] for look in looks) for digit in range(10)],
        handwritten=fmean(look.handwritten for look in looks),
    )


def _zoom(sights: Sequence[Sight]) -> float:
    """The share of each cell to look at: less than all where the digits are small."""
    heights = sorted(sight.height for sight in sights if sight.digit)
    tall = heights[3 * len(heights) // 4] if heights else 1
    return max(0.55, tall / _BEST_HEIGHT) if tall < _SMALL_HEIGHT else 1


def _upright(picture: Pixels, frames: Sequence[Frame]) -> list[Sight]:
    """The cells at the quarter turn that shows the most upright digits, likeliest turn first."""
    best = first = _look(picture, frames)
    for turns in sorted((1, 2, 3), key=lambda turns: -sum(it.turns[turns] for it in first)):
        seen = sum(bool(sight.digit) for sight in best)
        if _upright_digits(best) > max(_ENOUGH_UPRIGHT, 0.8 * seen):
            break
        best = max(best, _look(picture, _turned(frames, turns)), key=_upright_digits)
    return best


def _upright_digits(sights: Sequence[Sight]) -> float:
    return sum(max(sight.chances[1:]) * sight.turns[0] for sight in sights)


def _turned(frames: Sequence[Frame], turns: int) -> Sequence[Frame]:
    """The same cells, numbered for a grid that has had some quarter turns clockwise."""
    for _ in range(turns):
        moved = [frames[9 * column + 8 - row] for row in range(9) for column in range(9)]
        frames = [Frame(middle, down, -across) for middle, across, down in moved]
    return frames
