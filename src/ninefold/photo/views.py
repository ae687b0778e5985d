"""A flat page in perspective: from places on it, counted in cells, to points of the picture."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.errors import UnreadableError
from ninefold.kernel.photo import Frame
from ninefold.photo.lattice import Lattice, extent, frame_of, middles_of

_STEEPEST = 0.075
_CORNERS = (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)


class View(NamedTuple):
    cell: Frame
    """The cell at place 0."""
    tilt: complex = 0
    """How much farther from the camera each step across, and each step down, leads."""

    def point(self, place: complex) -> complex:
        place /= max(0.1, 1 + (self.tilt.conjugate() * place).real)
        return self.cell.middle + place.real * self.cell.across + place.imag * self.cell.down

    def frame(self, on_page: Frame) -> Frame:
        middle, *edges = on_page
        across, down = (self.point(middle + it / 2) - self.point(middle - it / 2) for it in edges)
        return Frame(self.point(middle), across, down)


AS_TAKEN = View(Frame(0, 1, 1j))
"""The view whose places are the picture's own pixels."""


def view_of(lattice: Lattice, found_in: View) -> View:
    """The view that is centred on a lattice, and makes its cells square."""
    columns, rows = extent(lattice)
    middles = middles_of(lattice)
    centre = complex(columns[0] + columns[-1], rows[0] + rows[-1]) / 2

    def cell(place: complex) -> Frame:
        return found_in.frame(frame_of(middles, place.real, place.imag))

    def slope(step: complex) -> float:
        # A cell's area falls with the cube of its distance from the camera.
        near, far = (_area(*cell(centre + it)[1:]) ** (1 / 3) for it in (-step, step))
        return max(-_STEEPEST, min((near - far) / (near + far) / abs(step), _STEEPEST))

    return View(cell(centre), complex(slope(len(columns) / 3), slope(len(rows) / 3 * 1j)))


def view_between(corners: Sequence[complex]) -> View:
    """The view of a 9 by 9 grid with these corners, in order round it."""
    ways = [corners[(at + 1) % 4] - corners[at] for at in range(4)]
    # In perspective, a corner counts in proportion to the triangle of the other three.
    areas = [(ways[at - 3].conjugate() * ways[at - 2]).imag for at in range(4)]
    if max(areas) < 0:
        return view_between(corners[::-1])
    if min(areas) < 81:
        raise UnreadableError("those corners do not go round a grid; put one on each of its own")
    weighted = [
        (area / sum(areas), *pair) for area, *pair in zip(areas, corners, _CORNERS, strict=True)
    ]
    middle = sum(weight * corner for weight, corner, _ in weighted)
    across = sum(weight * (corner - middle) * way.real for weight, corner, way in weighted)
    down = sum(weight * (corner - middle) * way.imag for weight, corner, way in weighted)
    tilt = sum(weight * way for weight, _, way in weighted)
    return View(Frame(middle, across / 4.5, down / 4.5), tilt / 4.5)


def _area(across: complex, down: complex) -> float:
    return abs((across.conjugate() * down).imag) or 1
