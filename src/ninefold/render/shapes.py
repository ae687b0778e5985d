"""One description of a drawing, which `svg` and `pdf` both paint.

Lengths are in points, and y runs down the page. Colours are ``#rrggbb``.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]

BLACK = "#000000"
INK = "#1b1f27"
GREY = "#5f6672"
FAINT = "#9aa1ad"
WHITE = "#ffffff"

_DIGIT_HEIGHT = 0.68  # of the font's size


class Box(NamedTuple):
    """A rectangle; with a ``radius`` of half its side, a circle."""

    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    weight: float = 1
    radius: float = 0


class Path(NamedTuple):
    """Runs of points. Four are a Bézier curve; any other number are joined by straight lines."""

    runs: tuple[tuple[Point, ...], ...]
    stroke: str | None = None
    weight: float = 1
    dash: float = 0
    fill: str | None = None


class Text(NamedTuple):
    """One line of text whose baseline passes through (x, y)."""

    x: float
    y: float
    text: str
    size: float
    colour: str = INK
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "start"


class Group(NamedTuple):
    """Shapes drawn in coordinates of their own, scaled, with their origin at (x, y)."""

    x: float
    y: float
    shapes: Sequence["Shape"]
    scale: float = 1


Shape: TypeAlias = Box | Path | Text | Group


class Block(NamedTuple):
    """Shapes that hang from the origin, and the height that they take."""

    height: float
    shapes: Sequence[Shape]


class Picture(NamedTuple):
    """A figure or a page. ``title`` is what a screen reader or a bookmark says of it."""

    width: float
    height: float
    shapes: Sequence[Shape]
    title: str = ""


def circle(centre: Point, radius: float, fill: str | None, stroke: str | None = None) -> Box:
    """A disc, a ring, or both."""
    x, y = centre
    return Box(x - radius, y - radius, 2 * radius, 2 * radius, fill, stroke, 0.8, radius)


def centred(centre: Point, text: str, size: float, colour: str = INK, bold: bool = False) -> Text:
    """Digits or capitals with their middle at ``centre``."""
    x, y = centre
    return Text(x, y + size * _DIGIT_HEIGHT / 2, text, size, colour, bold, "middle")
