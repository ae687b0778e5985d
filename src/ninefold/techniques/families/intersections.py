"""Locked candidates: a digit that one unit confines to the cells that it shares with another."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import TypeAlias

from ninefold.geometry import Digit, Unit
from ninefold.techniques.bits import CellSet
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.tellers import sets as tell

_Locks: TypeAlias = tuple[list[tuple[Unit, Unit]], list[tuple[Unit, Unit]]]
"""Each box that bars a digit from the rest of a line, and each line that does so to a box."""


def pointing(position: Position) -> Iterator[Step]:
    for digit, (by_boxes, _) in position.shared(_every_lock):
        for box, line in by_boxes:
            yield _step(position, POINTING, digit, box, line)


def claiming(position: Position) -> Iterator[Step]:
    for digit, (_, by_lines) in position.shared(_every_lock):
        for line, box in by_lines:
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


def _every_lock(position: Position) -> list[tuple[Digit, _Locks]]:
    tables, places = position.tables, position.places
    return [(digit, _locks(tables, places[digit])) for digit in tables.digits if places[digit]]


@lru_cache(maxsize=1 << 9)
def _locks(tables: Tables, places: CellSet) -> _Locks:
    by_boxes, by_lines = [], []
    for box, in_box, lines in tables.shared(_crossings_by_box):
        if (held := places & in_box).bit_count() < 2:
            continue
        for line, in_line in lines:
            if (shared := held & in_line).bit_count() > 1 and (along := places & in_line) != held:
                if shared == held:
                    by_boxes.append((box, line))
                elif shared == along:
                    by_lines.append((line, box))
    return by_boxes, by_lines


def _crossings_by_box(tables: Tables) -> list[tuple[Unit, CellSet, list[tuple[Unit, CellSet]]]]:
    return [
        (box, tables.cells_in[box], [(each.line, each.in_line) for each in crossings])
        for box, crossings in groupby(tables.crossings, key=attrgetter("box"))
    ]


def _step(position: Position, technique: Technique, digit: int, home: Unit, cover: Unit) -> Step:
    tables = position.tables
    in_home = tables.digit_at(digit, tables.cells_in[home])
    return position.step(
        technique.name,
        tell.locked_candidates,
        counts_on=in_home,
        removes=tables.digit_at(digit, tables.cells_in[cover] & ~tables.cells_in[home]),
        roles={"pattern": in_home & position.alive},
        units=(home,),
        covers=(cover,),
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
