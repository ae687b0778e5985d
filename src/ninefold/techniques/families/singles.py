"""Singles: the steps that place a digit because nothing else is left."""

from collections.abc import Iterator
from functools import partial

from ninefold.geometry import Cell, Digit, Unit
from ninefold.techniques.bits import CandidateSet, CellSet, set_of
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import singles as tell


def full_houses(position: Position) -> Iterator[Step]:
    for cell in _cells_with_one_digit(position):
        if any(_gaps(position, unit) == 1 << cell for unit in position.tables.units_of[cell]):
            yield naked_single(position, cell, FULL_HOUSE.name)


def naked_singles(position: Position) -> Iterator[Step]:
    for cell in _cells_with_one_digit(position):
        yield naked_single(position, cell)


def hidden_singles(position: Position) -> Iterator[Step]:
    """Each hidden single once, in its box if it is one there."""
    tables = position.tables
    found = set()
    for unit, cells in tables.boxes_first:
        for digit in tables.digits:
            places = position.places[digit] & cells
            if places.bit_count() == 1 and (places, digit) not in found:
                found.add((places, digit))
                yield hidden_single(position, unit, digit)


def naked_single(position: Position, cell: Cell, technique: str = "naked-single") -> Step:
    """The step for a cell with one candidate, told from its fullest unit outwards."""
    tables, own = position.tables, 1 << cell
    in_cell = tables.all_at(own)
    single = position.alive & in_cell
    for unit, cells in zip(tables.units_of[cell], tables.cells_around[cell], strict=True):
        if (placed := position.placed & tables.all_at(cells)).bit_count() == tables.size - 1:
            reason, units = tell.last_gap, [unit]
            break
    else:
        reason, (placed, units) = tell.naked_single, _witnesses(position, cell)
    return position.step(
        technique,
        reason,
        counts_on=in_cell,
        fills=single,
        roles={"pattern": single, "placed": placed},
        cells=own,
        units=units,
    )


def _witnesses(position: Position, cell: Cell) -> tuple[CandidateSet, list[Unit]]:
    """One copy of each digit that a cell sees, and the units that those were taken from."""
    tables, digits = position.tables, bytes(position.grid)
    fullest_first = sorted(
        tables.units_of[cell], key=lambda unit: _gaps(position, unit).bit_count()
    )
    unexplained, placed, units = set(tables.digits), 0, []
    # After the units, a cage or a chess move may show further digits.
    for unit in (*fullest_first, None):
        before = placed
        for peer in unit.cells if unit else tables.variant.peers[cell]:
            if (held := digits[peer]) in unexplained:
                unexplained.remove(held)
                placed |= 1 << tables.index_of(peer, held)
        if unit and placed != before:
            units.append(unit)
        if len(unexplained) == 1:
            break
    return placed, units


def hidden_single(position: Position, unit: Unit, digit: Digit) -> Step:
    """The step for a digit with one place in a unit, with the digits that block the others."""
    tables = position.tables
    cells = tables.cells_in[unit]
    in_unit = tables.digit_at(digit, cells)
    single, gaps = position.alive & in_unit, position.empty & cells
    blocks = tell.blocking(
        tables, tables.places_of(digit, position.placed), gaps ^ tables.places_of(digit, single)
    )
    return position.step(
        HIDDEN_SINGLE.name,
        partial(tell.hidden_single, blocks) if gaps.bit_count() > 1 else tell.last_gap,
        counts_on=in_unit,
        fills=single,
        roles={"pattern": single, "placed": tables.digit_at(digit, set_of(blocks))},
        cells=gaps,
        units=(unit,),
    )


def _cells_with_one_digit(position: Position) -> list[Cell]:
    return [cell for cell, digits in enumerate(position.candidates) if digits.bit_count() == 1]


def _gaps(position: Position, unit: Unit) -> CellSet:
    return position.empty & position.tables.cells_in[unit]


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
