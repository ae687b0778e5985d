"""Where the grid is: a frame for each of its 81 cells, or the reason why there is none."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import sqrt
from typing import NamedTuple

from ninefold.kernel.photo import Frame, Pixels
from ninefold.photo.lattice import Lattice, extent, frame_of, lattices, middles_of
from ninefold.photo.spots import Spots, inspect, survey
from ninefold.photo.views import AS_TAKEN, View, view_between, view_of

_PLACES = [(column, row) for row in range(9) for column in range(9)]
_SURVEYS = (370, 620, 230, 1000)
"""The sizes at which a picture is searched, in turn: each the side of a square of that area."""
_MOST_TRIED = 3
_MOST_LOOKS = 3
_MOST_GUESSES = 6
_FEWEST_FOUND = 62
_FEWEST_FOR_GUESS = 32
_CUT_OFF = (
    "the grid in this picture is cut off or partly hidden; take it again with all of it in view"
)


class Sighting(NamedTuple):
    """Something like a grid. It has either 81 frames, row by row, or a fault."""

    frames: Sequence[Frame]
    fault: str = ""
    others: int = 0
    """How many more grids are in full view."""
    found: tuple[Lattice, View] = ({}, AS_TAKEN)


def sightings(picture: Pixels) -> Iterator[Sighting]:
    """The likeliest grids first: those that are large, and near the middle of the picture."""
    for side in _SURVEYS:
        scale = side / sqrt(picture.width * picture.height)
        found = sorted(lattices(survey(picture, scale)), key=lambda it: -_prominence(picture, it))
        for rough in found[:_MOST_TRIED]:
            others = sum(_is_whole_sudoku(picture, it) for it in found if it is not rough)
            yield _look_closer(picture, rough)._replace(others=others)


def guesses(picture: Pixels, sighting: Sighting) -> Iterator[Sequence[Frame]]:
    """Where else the grid may lie, if its edges are faint or its keys look like more cells."""
    lattice, view = sighting.found
    if len(lattice) >= _FEWEST_FOR_GUESS:
        full = (it for it in _windows(lattice) if len(it) >= _FEWEST_FOR_GUESS)
        placings = (_frames(window, view, reach=50) for window in full)
        whole = (it for it in placings if all(_is_in_view(picture, frame) for frame in it))
        yield from islice(whole, _MOST_GUESSES)


def within_corners(picture: Pixels, corners: Sequence[complex]) -> list[Frame]:
    """The cells between four corners that a person has marked, put right by any spots there."""
    view = view_between(corners)
    spots = _spots_in(picture, view, 14)
    middles = {(column, row): complex(column - 4, row - 4) for column, row in _PLACES}
    near = {place: spots.near(middle, 0.35) for place, middle in middles.items()}
    snapped = {place: found[0].middle for place, found in near.items() if found}
    best = snapped if len(snapped) >= _FEWEST_FOUND else middles
    return [view.frame(frame_of(best, *place)) for place in _PLACES]


def _prominence(picture: Pixels, lattice: Lattice) -> float:
    middle = sum(spot.middle for spot in lattice.values()) / len(lattice)
    away = abs(complex(middle.real / picture.width, middle.imag / picture.height) - (0.5 + 0.5j))
    return sum(spot.size**2 * spot.strength for spot in lattice.values()) * (1 - away)


def _look_closer(picture: Pixels, lattice: Lattice) -> Sighting:
    """Find the lattice again, straightened and at the size that suits the finder best."""
    view, sighting = AS_TAKEN, Sighting([])
    for _ in range(_MOST_LOOKS):
        sides = sorted(map(len, extent(lattice)))
        if sides[0] < 3:
            break
        view, known = view_of(lattice, view), len(lattice)
        # The view has room for any lines that the last look missed.
        spots = _spots_in(picture, view, min(max(sides[1], 18 - sides[0]) + 4, 30))
        central = set(spots.near(0, 1.5))
        again = (it for it in lattices(spots) if central.intersection(it.values()))
        lattice = max(again, key=len, default={})
        if not lattice:
            break
        sighting = _appraise(picture, lattice, view)._replace(found=(lattice, view))
        if len(lattice) <= known or (sighting.frames and len(lattice) == 81):
            break
    return sighting


def _spots_in(picture: Pixels, view: View, cells: int) -> Spots:
    spots = inspect(picture, *view, cells)
    return Spots(1, (spot for spot in spots if picture.holds(view.point(spot.middle))))


def _appraise(picture: Pixels, lattice: Lattice, view: View) -> Sighting:
    columns, rows = extent(lattice)
    wide, tall = len(columns), len(rows)
    if min(wide, tall) < 3:
        return Sighting([])
    window = _windows(lattice)[0]
    lines = [sum(place[axis] == line for place in window) for axis in (0, 1) for line in range(9)]
    # A 9x9 grid may have one line of labels or keys along two of its sides.
    is_larger = min(wide, tall) > (10 if _boxiness(window) > 5 else 9)
    if len(window) >= _FEWEST_FOUND and min(lines) >= 3 and not is_larger:
        frames = _frames(window, view)
        if all(_is_in_view(picture, frame) for frame in frames):
            return Sighting(frames)
        return Sighting([], _CUT_OFF)
    filled = sum(place in lattice for place in product(columns, rows)) / (wide * tall)
    if filled < 0.8 or wide * tall < 16:
        return Sighting([])
    is_square = wide == tall != 9 and _boxiness(window) < 2
    if is_larger or is_square:
        size = f"{wide} cells by {tall}"
        return Sighting([], f"the grid in this picture is {size}, and only 9 by 9 can be read")
    return Sighting([], _CUT_OFF if wide * tall >= 24 else "")


def _frames(window: Lattice, view: View, reach: float = 2) -> list[Frame]:
    middles = middles_of(window)
    return [view.frame(frame_of(middles, *place, reach)) for place in _PLACES]


def _windows(lattice: Lattice) -> list[Lattice]:
    """Each nine columns and rows, numbered from 0. Those most like a Sudoku come first."""
    columns, rows = extent(lattice)

    def starts(lines: range) -> range:
        first, last = sorted((lines.start, lines.stop - 9))
        return range(first - 1, last + 2)

    windows = (
        {(x, y): lattice[left + x, top + y] for x, y in _PLACES if (left + x, top + y) in lattice}
        for left, top in product(starts(columns), starts(rows))
    )
    return sorted(
        windows, key=lambda it: -sum(at.strength for at in it.values()) - 2 * _boxiness(it)
    )


def _boxiness(window: Lattice) -> float:
    """How many of the nine boxes have their middle where it belongs."""
    return sum(spot.box_middle for (x, y), spot in window.items() if x % 3 == y % 3 == 1)


def _is_whole_sudoku(picture: Pixels, lattice: Lattice) -> bool:
    """A crossword or a table has no boxes."""
    if len(lattice) < _FEWEST_FOUND or not _appraise(picture, lattice, AS_TAKEN).frames:
        return False
    return _boxiness(_windows(lattice)[0]) > 4


def _is_in_view(picture: Pixels, frame: Frame) -> bool:
    """Whether the part of the cell that holds its digit is in the picture."""
    ways = (frame.across, -frame.across, frame.down, -frame.down)
    return all(picture.holds(frame.middle + 0.2 * way) for way in ways)
