"""Layouts: the ways to put one digit's missing copies on the board, one in each unit.

No argument about a single digit can remove a place that some layout uses. So the techniques that
work on one digit ask here first, and usually learn that there is nothing to look for.
"""

from functools import lru_cache

from ninefold.geometry import Digit
from ninefold.techniques.bits import CellSet
from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables


def unsettled_digits(position: Position) -> list[tuple[Digit, CellSet]]:
    """The digits that have a place which no layout uses, each with all its places."""
    tables, places = position.tables, position.places
    return [(digit, places[digit]) for digit in tables.digits if unusable(tables, places[digit])]


@lru_cache(maxsize=1 << 12)
def unusable(tables: Tables, places: CellSet) -> CellSet:
    """The places that no layout uses."""
    lacking = [places & cells for cells in tables.shared(_units_to_fill) if places & cells]
    untried, unused = places, 0
    while untried:
        place = untried & -untried
        layout = _layout(tables.seen_from, place, places & ~unused, lacking, untried)
        if not layout:
            unused |= place
        untried &= ~(layout | place)
    return unused


def _layout(
    seen_from: tuple[CellSet, ...],
    place: CellSet,
    free: CellSet,
    lacking: list[CellSet],
    preferred: CellSet,
) -> CellSet:
    """A layout that uses one place, and free ones for the other units that lack the digit."""
    free &= ~seen_from[place.bit_length() - 1]
    still_lacking, options, fewest = [], 0, len(seen_from)
    for cells in lacking:
        if not cells & place:
            if not (cells := cells & free):
                return 0
            still_lacking.append(cells)
            if cells.bit_count() < fewest:
                options, fewest = cells, cells.bit_count()
    if not still_lacking:
        return place
    while options:
        # A layout through places that no other has used settles more of them at once.
        choices = options & preferred or options
        option = choices & -choices
        if rest := _layout(seen_from, option, free, still_lacking, preferred):
            return rest | place
        options ^= option
    return 0


def _units_to_fill(tables: Tables) -> list[CellSet]:
    """A copy in each row fills the columns and boxes too. Watching them pays on a large grid."""
    units = tables.rows + tables.further_units if tables.size <= 9 else tables.units
    return [tables.cells_in[unit] for unit in units]
