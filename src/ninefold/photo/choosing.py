"""Which style of digit is the givens': the likeliest that makes a proper puzzle."""

from collections.abc import Sequence
from statistics import fmean

from ninefold.kernel.photo import Ink
from ninefold.photo.cells import Sight
from ninefold.photo.roles import PLAIN, splits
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
    readings = []
    for split in found:
        reading = settle(split.sights, split.roles)
        if reading.is_proper:
            is_crowded = 81 - reading.givens.count(0) > _MOST_USUAL_GIVENS
            return reading, (_ALL_GIVENS,) if is_crowded and reading.givens == reading.board else ()
        readings.append(reading)
    likeliest, seen = readings[0], found[0].sights
    own = [cell for cell in range(81) if likeliest.givens[cell] != likeliest.board[cell]]
    # Handwriting is always a player's, even if the puzzle is misprinted.
    if own and fmean(seen[cell].handwritten for cell in own) < 0:
        whole = settle(seen, [PLAIN] * 81)
        if whole.is_proper:
            return whole._replace(doubtful=tuple(sorted({*whole.doubtful, *own}))), (_ALL_GIVENS,)
    return likeliest, (_IMPROPER,)
