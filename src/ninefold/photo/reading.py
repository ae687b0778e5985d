"""From pixels to a puzzle."""

from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

from ninefold.errors import UnreadableError
from ninefold.geometry import Cell
from ninefold.kernel.photo import Frame, Pixels
from ninefold.photo.cells import read_cells
from ninefold.photo.choosing import choose
from ninefold.photo.locating import Sighting, guesses, sightings, within_corners
from ninefold.photo.looks import inks_of
from ninefold.variant import CLASSIC

_FEWEST_DIGITS = 9
_MOST_REPEATS = 30
_MOST_UNSURE = 15
_FEW_DOUBTS = 3
"""With more doubtful cells than this, and no proper puzzle, the search for a grid goes on."""
_MOST_GRIDS_READ = 3
_PERHAPS_CAGED = 0.4
_SURELY_CAGED = 0.8

_NO_GRID = "no Sudoku grid was found in this picture; take it from above, with all of it in view"
_CAGES = "the grid in this picture has cages, and only a classic puzzle can be read from a picture"
_NO_DIGITS = (
    "the grid in this picture has too few digits for a classic puzzle; "
    "cages and other clues cannot be read from a picture"
)
_UNCLEAR = (
    "the digits in this picture are too unclear to read; take it again, closer and in better light"
)
_OUTLINED = "the cells have outlines; if those are cages, they were not read"
_GUESSED = "the edges of the grid were hard to make out, so check that no digit is missing"


class Recognised(NamedTuple):
    givens: bytes
    board: bytes
    doubtful: tuple[Cell, ...]
    is_proper: bool
    remarks: tuple[str, ...]
    """What else the user should be told."""
    frames: Sequence[Frame]
    """Where each cell is in the picture."""


def recognise(picture: Pixels, corners: Sequence[complex] | None = None) -> Recognised:
    """The puzzle in a picture, or between four corners of it. Raises ``UnreadableError``."""
    if corners is not None:
        return _read(picture, within_corners(picture, corners))
    seen: list[Sighting] = []
    refusals: list[str] = []
    poor: list[Recognised] = []
    for sighting in sightings(picture):
        seen.append(sighting)
        if not sighting.frames:
            continue
        try:
            read = _noting(sighting.others, _read(picture, sighting.frames))
            if read.is_proper or len(read.doubtful) <= _FEW_DOUBTS:
                return read
            poor.append(read)
        except UnreadableError as error:
            refusals.append(error.reason)
        if len(poor) + len(refusals) == _MOST_GRIDS_READ:
            break
    if seen and not refusals and (guessed := _guessed(picture, seen)):
        return guessed
    if poor:
        return min(poor, key=lambda read: len(read.doubtful))
    faults = [sighting.fault for sighting in seen if sighting.fault]
    raise UnreadableError([*refusals, *faults, _NO_GRID][0])


def _guessed(picture: Pixels, seen: Sequence[Sighting]) -> Recognised | None:
    """A guess at where the grid lies is right if it gives a proper puzzle."""
    for frames in guesses(picture, max(seen, key=lambda sighting: len(sighting.found[0]))):
        with suppress(UnreadableError):
            if (read := _read(picture, frames)).is_proper:
                return read._replace(remarks=(*read.remarks, _GUESSED))
    return None


def _noting(others: int, read: Recognised) -> Recognised:
    remark = f"the picture holds {others + 1} grids, and only the most prominent was read"
    return read._replace(remarks=(*read.remarks, remark)) if others else read


def _read(picture: Pixels, frames: Sequence[Frame]) -> Recognised:
    sights = read_cells(picture, frames)
    caged = fmean(sight.caged for sight in sights)
    if sum(bool(sight.digit) for sight in sights) < _FEWEST_DIGITS:
        raise UnreadableError(_CAGES if caged > _PERHAPS_CAGED else _NO_DIGITS)
    settled, remarks = choose(sights, inks_of(picture, sights))
    # Bevelled tiles look a little like cages, but a Killer's digits seldom make a classic puzzle.
    if caged > (_SURELY_CAGED if settled.is_proper else _PERHAPS_CAGED):
        raise UnreadableError(_CAGES)
    if caged > _PERHAPS_CAGED:
        remarks += (_OUTLINED,)
    if not settled.is_proper and sum(max(it.chances) < 0.8 for it in sights) > _MOST_UNSURE:
        raise UnreadableError(_UNCLEAR)
    if _repeats(settled.givens) > _MOST_REPEATS:
        raise UnreadableError(_NO_GRID)
    return Recognised(*settled, remarks, [sight.frame for sight in sights])


def _repeats(digits: bytes) -> int:
    """How often a digit comes again in a unit: seldom in a misprint, and often in a table."""
    units = ([digits[cell] for cell in unit.cells if digits[cell]] for unit in CLASSIC.units)
    return sum(len(unit) - len(set(unit)) for unit in units)
