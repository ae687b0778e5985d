"""Which style of digit is the givens': the likeliest that makes a proper puzzle."""

from collections.abc import Sequence
from statistics import fmean

from ninefold.geometry import Cell
from ninefold.kernel.photo import Ink
from ninefold.photo.cells import Sight
from ninefold.photo.roles import DOUBT, FEWEST_GIVENS, PLAIN, splits
from ninefold.photo.settling import Settled, settle

_MOST_USUAL_GIVENS = 45

_ALL_GIVENS = "the givens could not be told from a player's digits, so all were taken as givens"
_IMPROPER = (
    "as read, this is no classic puzzle with one solution; it may be misprinted, or have "
    "diagonals, jigsaw pieces or other rules, which are not read from a picture"
)


def choose(sights: Sequence[Sight], inks: Sequence[Ink]) -> tuple[Settled, tuple[str, ...]]:
    """The best reading of a grid's cells, and what the user should be told about it."""
    found = splits(sights, inks)
    for best in found:
        if (reading := settle(best.sights, best.roles)).is_proper:
            break
    else:
        best, reading = found[0], settle(found[0].sights, found[0].roles)
    own = _own(reading)
    if reading.is_proper:
        rivals = (it for it in found if it is not best and best.odds - it.odds < DOUBT)
        cannot_tell = any(_is_swapped(reading, settle(it.sights, it.roles)) for it in rivals)
    else:
        # Handwriting is always a player's, even if the puzzle is misprinted.
        cannot_tell = bool(own) and fmean(best.sights[cell].handwritten for cell in own) < 0
    if cannot_tell and (whole := settle(best.sights, [PLAIN] * 81)).is_proper:
        return whole._replace(doubtful=tuple(sorted({*whole.doubtful, *own}))), (_ALL_GIVENS,)
    if not reading.is_proper:
        return reading, (_IMPROPER,)
    is_crowded = 81 - reading.givens.count(0) > _MOST_USUAL_GIVENS
    return reading, (_ALL_GIVENS,) if is_crowded and not own else ()


def _own(reading: Settled) -> list[Cell]:
    return [cell for cell in range(81) if reading.givens[cell] != reading.board[cell]]


def _is_swapped(reading: Settled, rival: Settled) -> bool:
    """Whether the rival takes the player's digits for the givens, and makes a proper puzzle too."""
    taken = sum(bool(rival.givens[cell]) for cell in _own(reading))
    return rival.is_proper and taken >= FEWEST_GIVENS
