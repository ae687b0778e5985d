"""Templates: every way to lay out one digit's remaining copies."""

from collections.abc import Iterator
from functools import partial

from ninefold.geometry import Digit
from ninefold.techniques.bits import CellSet, members, set_of, union
from ninefold.techniques.machinery.layouts import unusable
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables


def templates(position: Position) -> Iterator[Step]:
    tables, words = position.tables, position.words
    for digit, used in _cross_checked(position).items():
        opening = (
            f"List every way to lay out the missing {words.digit(digit)}s, one to a row, column "
            "and box. Do the same for the other digits, and keep dropping layouts that take a cell "
            "which another digit cannot do without."
        )
        evidence = partial(
            position.step,
            TEMPLATE.name,
            counts_on=tables.all_at(tables.all_cells),
            roles={"pattern": tables.digit_at(digit, used)},
        )
        if unused := position.places[digit] ^ used:
            reason = f"{opening} No layout left uses {words.cells(unused, 'or')}."
            yield evidence(reason, removes=tables.digit_at(digit, unused))
        if always := _always(tables, used):
            reason = f"{opening} Every layout left uses {words.cells(always)}."
            yield evidence(reason, fills=tables.digit_at(digit, always))


def _cross_checked(position: Position) -> dict[Digit, CellSet]:
    """The places that each digit's layouts use, leaving out cells that another digit is sure of."""
    tables = position.tables
    places = {digit: position.places[digit] for digit in position.tables.digits}
    while True:
        used = {digit: cells ^ unusable(tables, cells) for digit, cells in places.items()}
        taken = union(_always(tables, cells) for cells in used.values())
        narrowed = {digit: cells & ~taken | _always(tables, cells) for digit, cells in used.items()}
        if narrowed == places:
            return places
        places = narrowed


def _always(tables: Tables, used: CellSet) -> CellSet:
    return set_of(cell for cell in members(used) if not tables.seen_from[cell] & used)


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
    needs=Condition.SMALL,
)
