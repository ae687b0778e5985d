"""A picture on its way into the game. The page has decoded it, and shrunk it as Pillow would."""

from functools import cache
from typing import Any

from ninefold.grid import Grid
from ninefold.kernel.photo import Pixels
from ninefold.photo.cells import read_cells
from ninefold.photo.locating import sightings
from ninefold.photo.reading import recognise


@cache
def prepare() -> None:
    """Look at an empty grid, because a browser optimises only the code that has run."""
    black, white = bytes(3), bytes([255] * 3)
    band = black * 270 + (black + white * 29) * 9 * 29
    picture = Pixels(band * 9, 270, 270)
    if frames := next(sightings(picture)).frames:
        read_cells(picture, frames)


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
