"""A picture on its way into the game. The page has decoded it, and shrunk it as Pillow would."""

from functools import cache
from typing import Any

from ninefold.grid import Grid
from ninefold.kernel.photo import Frame, Pixels
from ninefold.photo.reading import recognise
from ninefold.photo.spots import inspect


@cache
def prepare() -> None:
    """Load the weights and run the kernel's loops, since a browser optimises only what has run."""
    inspect(Pixels(bytes(3), 1, 1), Frame(0, 96, 96j), 0, 6)


def read(
    rgb: bytes, width: int, height: int, corners: list[tuple[float, float]] | None = None
) -> dict[str, Any]:
    """The puzzle in these pixels, and where each of its cells is."""
    picture = Pixels(rgb, width, height)
    found = recognise(picture, [complex(*corner) for corner in corners] if corners else None)
    return {
        "givens": str(Grid._of(found.givens)),
        "board": str(Grid._of(found.board)),
        "doubtful": found.doubtful,
        "remarks": found.remarks,
        "frames": [[(point.real, point.imag) for point in frame] for frame in found.frames],
    }
