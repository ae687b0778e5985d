"""The colours of a cell: its digit's ink, and the ground behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.kernel.photo import Frame, Pixels, cut

_SIDE = 24
_CORE = 16
"""How many pixels, of those least like the ground, give the colour of the ink."""


class Colour(NamedTuple):
    """A lightness from 0 to 255, and how far the colour leans to red and to blue."""

    light: float
    red: float
    blue: float

    @property
    def vividness(self) -> float:
        return abs(complex(self.red, self.blue))


class Inks(NamedTuple):
    ink: Colour
    ground: Colour
    grain: float
    """How much the ground's lightness varies. In a screenshot it is about 0."""


def inks_of(picture: Pixels, frame: Frame, height: float) -> Inks:
    """The colours around a digit of this height, as a share of its cell."""
    reach = min(0.75, max(0.3, 1.2 * height))
    rgb = cut(picture, Frame(frame.middle, frame.across * reach, frame.down * reach), _SIDE).rgb
    # Green counts twice, so that a pixel's sum follows its lightness.
    pixels = sorted(zip(rgb[::3], rgb[1::3], rgb[1::3], rgb[2::3], strict=True), key=sum)
    fifth, usual = len(pixels) // 5, sum(pixels[len(pixels) // 2])
    if usual - sum(pixels[_CORE // 2]) > sum(pixels[-_CORE // 2]) - usual:
        ink, ground = pixels[:_CORE], pixels[3 * fifth : 4 * fifth]
    else:
        ink, ground = pixels[-_CORE:], pixels[fifth : 2 * fifth]
    return Inks(_mean(ink), _mean(ground), (sum(ground[-1]) - sum(ground[0])) / 4)


def _mean(pixels: Sequence[tuple[int, ...]]) -> Colour:
    red, green, _, blue = (sum(channel) / len(pixels) for channel in zip(*pixels, strict=True))
    light = 0.3 * red + 0.59 * green + 0.11 * blue
    return Colour(light, red - light, blue - light)
