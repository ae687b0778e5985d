"""From pixels to a puzzle."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ninefold.errors import UnreadableError
from ninefold.geometry import Cell
from ninefold.kernel.photo import Frame, Pixels
from ninefold.photo.cells import Sight, read_cells
from ninefold.photo.locating import sightings, within_corners
from ninefold.photo.roles import PLAIN, Styles
from ninefold.photo.settling import Settled, settle
from ninefold.variant import CLASSIC

_FEWEST_DIGITS = 8
_MOST_REPEATS = 30
_MOST_UNSURE = 15
_MOST_USUAL_GIVENS = 45
_FEW_DOUBTS = 3
"""With more doubtful cells than this, and no proper puzzle, the search for a grid goes on."""
_MOST_GRIDS_READ = 3

_NO_GRID = "no Sudoku grid was found in this picture; take it from above, with all of it in view"
_CAGES = "the grid in this picture has cages, and only a classic puzzle can be read from a picture"
_NO_DIGITS = (
    "the grid in this picture has too few digits for a classic puzzle; "
    "cages and other clues cannot be read from a picture"
)
_UNCLEAR = (
    "the digits in this picture are too unclear to read; take it again, closer and in better light"
)
_IMPROPER = "as read, this is no classic puzzle with one solution; any further rules were not read"
_ALL_GIVENS = "the givens could not be told from a player's digits, so all were taken as givens"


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
    faults: list[str] = []
    refusals: list[str] = []
    poor: list[Recognised] = []
    for frames, fault, others in sightings(picture):
        if not frames:
            faults += [fault] if fault else []
            continue
        try:
            read = _noting(others, _read(picture, frames))
            if read.is_proper or len(read.doubtful) <= _FEW_DOUBTS:
                return read
            poor.append(read)
        except UnreadableError as error:
            refusals.append(error.reason)
        if len(poor) + len(refusals) == _MOST_GRIDS_READ:
            break
    if poor:
        return min(poor, key=lambda read: len(read.doubtful))
    raise UnreadableError([*refusals, *faults, _NO_GRID][0])


def _noting(others: int, read: Recognised) -> Recognised:
    remark = f"the picture holds {others + 1} grids, and only the most prominent was read"
    return read._replace(remarks=(*read.remarks, remark)) if others else read


def _read(picture: Pixels, frames: Sequence[Frame]) -> Recognised:
    sights = read_cells(picture, frames)
    if fmean(sight.caged for sight in sights) > 0.4:
        raise UnreadableError(_CAGES)
    if sum(bool(sight.digit) for sight in sights) < _FEWEST_DIGITS:
        raise UnreadableError(_NO_DIGITS)
    settled, remarks = _settle(picture, sights)
    if not settled.is_proper and sum(max(it.chances) < 0.8 for it in sights) > _MOST_UNSURE:
        raise UnreadableError(_UNCLEAR)
    if _repeats(settled.givens) > _MOST_REPEATS:
        raise UnreadableError(_NO_GRID)
    return Recognised(*settled, remarks, [sight.frame for sight in sights])


def _repeats(digits: bytes) -> int:
    """How often a digit comes again in a unit: seldom in a misprint, and often in a table."""
    units = ([digits[cell] for cell in unit.cells if digits[cell]] for unit in CLASSIC.units)
    return sum(len(unit) - len(set(unit)) for unit in units)


def _settle(picture: Pixels, sights: Sequence[Sight]) -> tuple[Settled, tuple[str, ...]]:
    """Handwriting is always a player's. Another style is, if the rest make a proper puzzle."""
    styles = Styles(picture, sights)
    if roles := styles.by_hand():
        return settle(sights, roles), ()
    for roles in styles.by_style():
        if (settled := settle(sights, roles)).is_proper:
            return settled, ()
    settled = settle(sights, [PLAIN] * 81)
    if not settled.is_proper and not styles.are_mixed():
        return settled, (_IMPROPER,)
    is_mixed = styles.are_mixed() or 81 - settled.givens.count(0) > _MOST_USUAL_GIVENS
    return settled, (_ALL_GIVENS,) if is_mixed else ()
