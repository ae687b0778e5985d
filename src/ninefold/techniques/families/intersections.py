"""Locked candidates: a digit that one unit confines to the three cells it shares with another."""

from collections.abc import Iterator

from ninefold.geometry import BOXES, COLUMNS, DIGITS, ROWS, Unit
from ninefold.techniques.bits import CELLS_IN, CellSet, digit_at
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.wording.words import name_cells

CROSSINGS = tuple(
    (box, line, CELLS_IN[box], CELLS_IN[line])
    for box in BOXES
    for line in ROWS + COLUMNS
    if CELLS_IN[box] & CELLS_IN[line]
)
"""Each box with each line through it, and the cells of both."""


def pointing(position: Position) -> Iterator[Step]:
    for digit in DIGITS:
        places = position.places[digit]
        for box, line, in_box, in_line in CROSSINGS if places else ():
            if _is_locked(places & in_box, places & in_line):
                yield _step(position, POINTING, digit, box, line)


def claiming(position: Position) -> Iterator[Step]:
    for digit in DIGITS:
        places = position.places[digit]
        for box, line, in_box, in_line in CROSSINGS if places else ():
            if _is_locked(places & in_line, places & in_box):
                yield _step(position, CLAIMING, digit, line, box)


def _is_locked(at_home: CellSet, in_cover: CellSet) -> bool:
    return at_home & in_cover == at_home != in_cover and at_home.bit_count() > 1


def _step(position: Position, technique: Technique, digit: int, home: Unit, cover: Unit) -> Step:
    places = position.places[digit] & CELLS_IN[home]
    return position.step(
        technique.name,
        f"In {home}, the {digit} can only go in {name_cells(places, 'or')}. Whichever it is, that "
        f"will be the {digit} of {cover} as well.",
        counts_on=digit_at(digit, CELLS_IN[home]),
        removes=digit_at(digit, CELLS_IN[cover] & ~CELLS_IN[home]),
        roles={"pattern": digit_at(digit, places)},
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
