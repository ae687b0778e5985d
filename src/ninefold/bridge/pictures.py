"""A picture on its way into the game. The page has decoded it, and shrunk it as Pillow would."""

from binascii import a2b_base64
from typing import Any

from ninefold.grid import Grid
from ninefold.kernel.photo import Pixels
from ninefold.photo.reading import recognise


def read(
    rgb: str, width: int, height: int, corners: list[tuple[float, float]] | None = None
) -> dict[str, Any]:
    """The puzzle in pixels that come as Base64, and where each of its cells is."""
    picture = Pixels(a2b_base64(rgb), width, height)
    found = recognise(picture, [complex(*corner) for corner in corners] if corners else None)
    return {
        "givens": str(Grid._of(found.givens)),
        "board": str(Grid._of(found.board)),
        "doubtful": found.doubtful,
        "remarks": found.remarks,
        "frames": [[(point.real, point.imag) for point in frame] for frame in found.frames],
    }
