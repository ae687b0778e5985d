"""Locked candidates: a digit that one unit confines to the cells that it shares with another."""

from collections.abc import Iterator
from functools import lru_cache

from ninefold.geometry import Unit
from ninefold.techniques.bits import CellSet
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
