"""Text broken into lines of a given width."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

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
