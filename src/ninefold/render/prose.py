"""Text broken into lines of a given width."""

from collections.abc import Callable, Iterator
from typing import Literal, TypeAlias

from ninefold.render.shapes import INK, Block, Text

LEADING = 1.3

_MOST_SHRINKING = 0.75
_LONGEST_LINE = 300

Measure: TypeAlias = Callable[[str, float, bool], float]
"""The width of a text, given its size and whether it is bold."""


def estimate(text: str, size: float, bold: bool) -> float:
    """A generous width, for SVG, whose viewer chooses the font."""
    return sum(0.38 if char in " ,.:;'fijlrt" else 0.64 for char in text) * size * (1 + bold / 12)


def wrapped(
    text: str, width: float, size: float, measure: Measure, bold: bool = False
) -> Iterator[str]:
    """Lines that break at spaces. A word wider than ``width`` stays whole.

    >>> list(wrapped("one two three", 7, 1, lambda text, size, bold: len(text)))
    ['one two', 'three']
    """
    line = ""
    for word in text.split():
        if line and measure(f"{line} {word}", size, bold) > width:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
    yield line


def set_lines(
    text: str,
    width: float,
    size: float,
    measure: Measure,
    colour: str = INK,
    bold: bool = False,
    anchor: Literal["start", "middle"] = "start",
) -> Block:
    """A paragraph with its top left corner at the origin."""
    x = width / 2 if anchor == "middle" else 0
    lines = [
        Text(x, size * (1 + LEADING * number), line, size, colour, bold, anchor)
        for number, line in enumerate(wrapped(text, width, size, measure, bold))
    ]
    return Block(size * LEADING * len(lines), lines)


def shortened(text: str, width: float, size: float, measure: Measure) -> tuple[str, float]:
    """A bold text and its size, to fit one line: made smaller, and failing that, cut short.

    >>> shortened("a long title", 30, 10, lambda text, size, bold: len(text) * size / 2)
    ('a long…', 7.5)
    """
    if (needed := measure(text, size, True)) <= width:
        return text, size
    if needed * _MOST_SHRINKING <= width:
        return text, size * width / needed
    size, text = size * _MOST_SHRINKING, text[:_LONGEST_LINE]
    while text and measure(text + "…", size, True) > width:
        text = text[:-1]
    return text.rstrip() + "…", size
