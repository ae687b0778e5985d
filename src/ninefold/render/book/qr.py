"""A QR code that opens a puzzle in the game."""

from itertools import groupby
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.programs.position import write_link
from ninefold.grid import Grid
from ninefold.render.shapes import BLACK, Group, Path, Point

MODULE = 1.25
"""The side of one square, in points: 0.44 mm."""
QUIET = 4 * MODULE
"""The white border that a scanner needs."""

_MOST_BYTES = 2900


def link_to(puzzle: Grid, site: str) -> str:
    link = write_link(puzzle, site)
    if len(link.encode()) > _MOST_BYTES:
        raise UnreadableError(
            f"a QR code holds {_MOST_BYTES:,} bytes, and a puzzle's link has more"
        )
    return link


def side_of(link: str) -> float:
    """Of the code, without its border."""
    squares: int = 17 + 4 * _code(link).calculate_version()
    return squares * MODULE


def drawn(link: str, x: float, y: float) -> Group:
    """The code with its top left corner at (x, y), as one shape so that no seams show."""
    code = _code(link)
    code.make()
    bars: list[tuple[Point, ...]] = []
    for top, row in enumerate(code.modules):
        left = 0
        for is_dark, squares in groupby(row):
            right = left + len(list(squares))
            if is_dark:
                bars.append(
                    ((left, top), (right, top), (right, top + 1), (left, top + 1), (left, top))
                )
            left = right
    return Group(x, y, [Path(tuple(bars), fill=BLACK)], MODULE)


def _code(link: str) -> Any:
    from reportlab.graphics.barcode import qrencoder

    encoder: Any = qrencoder
    code = encoder.QRCode(None, encoder.QRErrorCorrectLevel.L)
    code.addData(encoder.QR8bitByte(link))
    return code
