"""Locked candidates: a digit that one unit confines to the cells that it shares with another."""

from collections.abc import Iterator
from functools import lru_cache

from ninefold.geometry import Unit
from ninefold.techniques.bits import CellSet
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.tellers import sets as tell


def pointing(position: Position) -> Iterator[Step]:
    for digit in position.tables.digits:
        for box, line in locked(position.tables, position.places[digit])[0]:
            yield _step(position, POINTING, digit, box, line)


def claiming(position: Position) -> Iterator[Step]:
    for digit in position.tables.digits:
        for line, box in locked(position.tables, position.places[digit])[1]:
            yield _step(position, CLAIMING, digit, line, box)


def common_peers(position: Position) -> Iterator[Step]:
    """What sees all of a digit's places in a unit, though no second unit holds it with them."""
    tables = position.tables
    for digit in tables.digits:
        for unit, removes in _seen_from_outside(tables, position.places[digit]):
            in_unit = tables.digit_at(digit, tables.cells_in[unit])
            yield position.step(
                COMMON_PEERS.name,
                tell.common_peers,
                counts_on=in_unit,
                removes=tables.digit_at(digit, removes),
                roles={"pattern": in_unit},
                units=[unit],
            )


@lru_cache(maxsize=1 << 9)
def _seen_from_outside(tables: Tables, places: CellSet) -> list[tuple[Unit, CellSet]]:
    found = []
    for unit, cells in tables.boxes_first:
        if (held := places & cells).bit_count() > 1 and (seen := tables.seen_by_all(held)) & places:
            for other in tables.units_holding(held):
                seen &= ~tables.cells_in[other]
            if seen & places:
                found.append((unit, seen))
    return found


@lru_cache(maxsize=1 << 9)
def locked(
    tables: Tables, places: CellSet
) -> tuple[list[tuple[Unit, Unit]], list[tuple[Unit, Unit]]]:
    """Each box that bars a digit from the rest of a line, and each line that does so to a box."""
    by_boxes, by_lines = [], []
    for box, line, in_box, in_line in tables.crossings if places else ():
        in_box, in_line = places & in_box, places & in_line
        if in_box != in_line and (shared := in_box & in_line).bit_count() > 1:
            if shared == in_box:
                by_boxes.append((box, line))
            elif shared == in_line:
                by_lines.append((line, box))
    return by_boxes, by_lines


def _step(position: Position, technique: Technique, digit: int, home: Unit, cover: Unit) -> Step:
    tables = position.tables
    places = position.places[digit] & tables.cells_in[home]
    return position.step(
        technique.name,
        tell.locked_candidates,
        counts_on=tables.digit_at(digit, tables.cells_in[home]),
        removes=tables.digit_at(digit, tables.cells_in[cover] & ~tables.cells_in[home]),
        roles={"pattern": tables.digit_at(digit, places)},
        units=[home],
        covers=[cover],
    )


POINTING = Technique(
    "pointing",
    "locked candidates (pointing)",
    pointing,
    "When a digit's places in a box all lie in one row or column, you do not know which is right, "
    "but you know that this line gets the digit inside the box. Remove it from the rest of the "
    "line.",
    codes=("0100",),
    article="",
)
CLAIMING = Technique(
    "claiming",
    "locked candidates (claiming)",
    claiming,
    "When a digit's places in a row or column all lie in one box, the line has claimed that box's "
    "copy of the digit. Remove it from the rest of the box.",
    codes=("0101",),
    article="",
)
COMMON_PEERS = Technique(
    "common-peers",
    "locked candidates (common peers)",
    common_peers,
    "A unit must have a digit in one of its places, so a cell that sees all those places cannot "
    "have it. Under further rules a cell may see each place in a different way: along its row, "
    "along a diagonal, inside a piece or a cage, or a knight's or king's move away.",
    article="",
    needs=Condition.FURTHER_RULES,
)
