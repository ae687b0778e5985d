"""How each digit looks, as numbers. In every measure, a difference of 1 is about noticeable."""

from collections.abc import Sequence
from functools import cache
from math import dist, log
from statistics import fmean, median

from ninefold.geometry import Cell
from ninefold.kernel.photo import Frame, Ink, Pixels, ink_in
from ninefold.photo.cells import Sight

Look = Sequence[float]

# The parts of a look.
COLOUR = slice(0, 11)
GROUND = slice(11, 14)
SHADE = slice(14, 17)
LETTERING = slice(17, 21)
OUTLINE = slice(21, 26)


def inks_of(picture: Pixels, sights: Sequence[Sight]) -> list[Ink]:
    """The ink in each cell, through a window that suits the size of the grid's digits."""
    usual = median([sight.height for sight in sights if sight.digit] or [0.5])
    reach = min(0.8, max(0.36, 1.5 * usual))
    frames = (sight.frame for sight in sights)
    return [ink_in(picture, Frame(at, reach * across, reach * down)) for at, across, down in frames]


def look_of(sight: Sight, ink: Ink, bare: Sequence[Ink]) -> Look:
    """``bare`` are some empty cells nearby, which show whether this one is shaded."""
    ground = hues(ink.ground)
    around = hues([fmean(it.ground[channel] for it in bare or [ink]) for channel in range(3)])
    return (
        *_colour(ink),
        *(ground[0] / 8, ground[1] / 5, ground[2] / 5),
        log((ground[0] + 20) / (around[0] + 20)) / 0.04,
        *((ground[1] - around[1]) / 5, (ground[2] - around[2]) / 5),
        *(log(sight.height) / 0.06, log(sight.weight) / 0.08, log(ink.thickness) / 0.08),
        sight.handwritten / 4,
        *(log(ink.area) / 0.12, log(ink.width) / 0.08, log(ink.height) / 0.08),
        *(ink.x / 0.03, ink.y / 0.03),
    )


def style_of(look: Look) -> Look:
    """The measures that digits of one style share, whichever digits they are."""
    return (*look[:5], *(level / 2 for level in look[GROUND]), *look[LETTERING])


def hues(rgb: Sequence[float]) -> tuple[float, float, float]:
    """A colour's lightness, and how far it leans to red and to blue."""
    red, green, blue = rgb
    light = 0.3 * red + 0.59 * green + 0.11 * blue
    return light, red - light, blue - light


def nearest(cell: Cell, others: Sequence[Cell], count: int) -> list[Cell]:
    """Those of the other cells that lie nearest on the page, and so are lit most alike."""
    return sorted(others, key=_distances(cell).__getitem__)[:count]


@cache
def _distances(cell: Cell) -> list[float]:
    return [dist(divmod(cell, 9), divmod(other, 9)) for other in range(81)]


def _colour(ink: Ink) -> Look:
    """The ink as it is, then as a filter that shadows leave alone, then as a tint of the ground."""
    core, ground = hues(ink.core), hues(ink.ground)
    bounded = [min(max(level, 0), 255) for level in ink.total]
    total = hues(bounded)
    passed = hues(
        [log((it + 15) / (under + 15)) for it, under in zip(bounded, ink.ground, strict=True)]
    )
    contrast = abs(core[0] - ground[0]) + 5
    return (
        *(core[0] / 16, core[1] / 12, core[2] / 12, total[1] / 16, total[2] / 16),
        *(log((core[0] + 15) / (ground[0] + 15)) / 0.15, passed[1] / 0.12, passed[2] / 0.12),
        *((total[axis] - ground[axis]) / contrast / 0.1 for axis in (1, 2)),
        log(contrast) / 0.12,
    )
