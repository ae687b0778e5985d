"""Templates: every way to lay out one digit's remaining copies."""

from collections.abc import Iterator
from functools import cache, lru_cache

from ninefold.geometry import DIGITS, ROWS
from ninefold.techniques.bits import (
    ALL_CELLS,
    CELLS_IN,
    SEEN_FROM,
    CellSet,
    digit_at,
    members,
    set_of,
)
from ninefold.techniques.position import Position
from ninefold.techniques.step import Step
from ninefold.techniques.technique import Technique
from ninefold.techniques.words import agreeing, name_cells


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
    for digit in DIGITS:
        places = position.places[digit]
        unused = unusable(places)
        used = places ^ unused
        always = set_of(cell for cell in members(used) if not SEEN_FROM[cell] & used)
        opening = f"List every way to lay out the missing {digit}s, one to a row, column and box."
        if unused:
            yield position.step(
                TEMPLATE.name,
                f"{opening} None of them uses {name_cells(unused, 'or')}.",
                counts_on=digit_at(digit, ALL_CELLS),
                removes=digit_at(digit, unused),
                roles={"pattern": digit_at(digit, used)},
            )
        if always:
            yield position.step(
                TEMPLATE.name,
                f"{opening} They all use {agreeing(always, 'one cell', 'certain cells')}.",
                counts_on=digit_at(digit, ALL_CELLS),
                fills=digit_at(digit, always),
                roles={"pattern": digit_at(digit, used)},
            )


TEMPLATE = Technique(
    "template",
    "template",
    templates,
    "List every way to lay out one digit over its candidates, with one copy in each row, column "
    "and box. A place that no layout uses can be removed, and a place that they all use is "
    "filled. This finds all that any one-digit technique can, but it is work for a machine.",
    codes=("1201", "1202"),
    in_hints=False,
    last_resort=True,
)
