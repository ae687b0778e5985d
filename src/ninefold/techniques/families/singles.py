"""Singles: the steps that place a digit because nothing else is left."""

from collections.abc import Iterator

from ninefold.geometry import (
    BOXES,
    COLUMNS,
    DIGITS,
    ROWS,
    UNITS_OF,
    Cell,
    Digit,
    Unit,
    cell_name,
)
from ninefold.techniques.bits import (
    ALL_DIGITS,
    CELLS_IN,
    DIGITS_IN,
    SEEN_FROM,
    CellSet,
    all_at,
    digit_at,
    digit_set,
    index_of,
    lowest,
    set_of,
)
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.wording.words import agreeing, capital, name_cells, name_digits


def full_houses(position: Position) -> Iterator[Step]:
    for cell in _cells_with_one_digit(position):
        if any(_gaps(position, unit) == 1 << cell for unit in UNITS_OF[cell]):
            yield naked_single(position, cell, FULL_HOUSE.name)


def naked_singles(position: Position) -> Iterator[Step]:
    for cell in _cells_with_one_digit(position):
        yield naked_single(position, cell)


def hidden_singles(position: Position) -> Iterator[Step]:
    """Each hidden single once, in its box if it is one there."""
    found = set()
    for unit in BOXES + ROWS + COLUMNS:
        cells = CELLS_IN[unit]
        for digit in DIGITS:
            places = position.places[digit] & cells
            if places.bit_count() == 1 and (places, digit) not in found:
                found.add((places, digit))
                yield hidden_single(position, unit, digit)


def naked_single(position: Position, cell: Cell, technique: str = "naked-single") -> Step:
    """The step for a cell with one candidate, told from its fullest unit outwards."""
    (digit,) = DIGITS_IN[position.candidates[cell]]
    unexplained = ALL_DIGITS ^ digit_set(digit)
    clauses, units, witnesses = [], [], 0
    for unit in sorted(UNITS_OF[cell], key=lambda unit: _gaps(position, unit).bit_count()):
        held = {
            position.grid[peer]: peer
            for peer in unit.cells
            if position.grid[peer] in DIGITS_IN[unexplained]
        }
        if held:
            clauses.append(f"{unit} has {name_digits(digit_set(*held))}")
            units.append(unit)
            witnesses |= set_of(index_of(peer, other) for other, peer in held.items())
            unexplained ^= digit_set(*held)
    if unexplained:
        verb = agreeing(unexplained, "has", "have")
        clauses.append(f"{name_digits(unexplained)} {verb} been ruled out")
    if len(units) == 1 and not unexplained:
        reason = (
            f"{cell_name(cell)} is the last empty cell in {units[0]}, which lacks only {digit}."
        )
    else:
        reason = f"Only one digit fits in {cell_name(cell)}: {'; '.join(clauses)}."
    single = digit_at(digit, 1 << cell)
    return position.step(
        technique,
        reason,
        counts_on=all_at(1 << cell),
        fills=single,
        roles={"pattern": single, "placed": witnesses},
        cells=1 << cell,
        units=units,
    )


def hidden_single(position: Position, unit: Unit, digit: Digit) -> Step:
    """The step for a digit with one place in a unit, naming the digits that block the others."""
    place = position.places[digit] & CELLS_IN[unit]
    others = _gaps(position, unit) ^ place
    placed = [cell for cell, held in enumerate(position.grid) if held == digit]
    clauses, blockers = [], 0
    while blocking := [cell for cell in placed if SEEN_FROM[cell] & others]:
        blocker = max(blocking, key=lambda cell: (SEEN_FROM[cell] & others).bit_count())
        blocked = SEEN_FROM[blocker] & others
        clauses.append(f"the {digit} in {cell_name(blocker)} blocks {name_cells(blocked)}")
        blockers |= 1 << blocker
        others ^= blocked
    if others:
        clauses.append(f"{name_cells(others)} {agreeing(others, 'has', 'have')} been ruled out")
    why = "; ".join(clauses) or f"{cell_name(lowest(place))} is its last empty cell"
    return position.step(
        HIDDEN_SINGLE.name,
        f"{capital(str(unit))} has only one place for its {digit}: {why}.",
        counts_on=digit_at(digit, CELLS_IN[unit]),
        fills=digit_at(digit, place),
        roles={"pattern": digit_at(digit, place), "placed": digit_at(digit, blockers)},
        cells=_gaps(position, unit),
        units=[unit],
    )


def _cells_with_one_digit(position: Position) -> list[Cell]:
    return [cell for cell, digits in enumerate(position.candidates) if digits.bit_count() == 1]


def _gaps(position: Position, unit: Unit) -> CellSet:
    return position.places[0] & CELLS_IN[unit]


FULL_HOUSE = Technique(
    "full-house",
    "full house",
    full_houses,
    "When a row, column or box has one empty cell, count from 1 to 9 to find the digit that it "
    "lacks, and write it in. This is the plainest naked single, and hints call it by that name.",
    codes=("0000",),
    in_hints=False,
)
NAKED_SINGLE = Technique(
    "naked-single",
    "naked single",
    naked_singles,
    "Pick an empty cell and cross off every digit that is already in its row, its column or its "
    "box. If one digit is left, it goes there. Try cells where crowded units meet.",
    codes=("0003",),
)
HIDDEN_SINGLE = Technique(
    "hidden-single",
    "hidden single",
    hidden_singles,
    "Pick a digit and a unit that lacks it. Each copy of that digit elsewhere blocks its own row, "
    "column and box. If one cell of the unit is left unblocked, the digit goes there, whatever "
    "else seemed to fit. Start with boxes, and with the digit that is on the board most often.",
    codes=("0002",),
)
