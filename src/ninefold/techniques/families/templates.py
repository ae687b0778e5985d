"""Templates: every way to lay out one digit's remaining copies."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial

from ninefold.geometry import DIGITS, ROWS, Digit
from ninefold.techniques.bits import (
    ALL_CELLS,
    CELLS_IN,
    SEEN_FROM,
    CellSet,
    all_at,
    digit_at,
    members,
    set_of,
    union,
)
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.wording.words import name_cells


@lru_cache(maxsize=1 << 12)
def unusable(places: CellSet) -> CellSet:
    """The places that no layout uses. No argument about one digit can remove any other."""
    rows = [CELLS_IN[row] for row in ROWS if places & CELLS_IN[row]]

    @cache
    def used_from(row: int, free: CellSet) -> CellSet:
        if row == len(rows) - 1:
            return free & rows[row]
        used = 0
        for cell in members(free & rows[row]):
            if below := used_from(row + 1, free & ~SEEN_FROM[cell] & ~rows[row]):
                used |= below | 1 << cell
        return used

    return places & ~used_from(0, places) if rows else 0


def templates(position: Position) -> Iterator[Step]:
    for digit, used in _cross_checked(position).items():
        opening = (
            f"List every way to lay out the missing {digit}s, one to a row, column and box. Do the "
            "same for the other digits, and keep dropping layouts that take a cell which another "
            "digit cannot do without."
        )
        evidence = partial(
            position.step,
            TEMPLATE.name,
            counts_on=all_at(ALL_CELLS),
            roles={"pattern": digit_at(digit, used)},
        )
        if unused := position.places[digit] ^ used:
            reason = f"{opening} No layout left uses {name_cells(unused, 'or')}."
            yield evidence(reason, removes=digit_at(digit, unused))
        if always := _always(used):
            reason = f"{opening} Every layout left uses {name_cells(always)}."
            yield evidence(reason, fills=digit_at(digit, always))


def _cross_checked(position: Position) -> dict[Digit, CellSet]:
    """The places that each digit's layouts use, once no two digits contend for a certain cell."""
    places = {digit: position.places[digit] for digit in DIGITS}
    while True:
        used = {digit: cells ^ unusable(cells) for digit, cells in places.items()}
        taken = union(map(_always, used.values()))
        narrowed = {digit: cells & ~taken | _always(cells) for digit, cells in used.items()}
        if narrowed == places:
            return places
        places = narrowed


def _always(used: CellSet) -> CellSet:
    return set_of(cell for cell in members(used) if not SEEN_FROM[cell] & used)


TEMPLATE = Technique(
    "template",
    "template",
    templates,
    "List every way to lay out one digit over its candidates, with one copy in each row, column "
    "and box. A place that no layout uses can be removed, and a place that they all use is "
    "filled, which strikes out other digits' layouts in turn. This finds all that any one-digit "
    "technique can, but it is work for a machine.",
    codes=("1201", "1202"),
    in_hints=False,
    last_resort=True,
)
