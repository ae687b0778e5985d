"""Unique rectangles and loops, and the bivalue universal grave.

Each is a pattern that would have two solutions or none but for a few spare candidates, of which
one must therefore be true. The types differ in what they make of that.
"""

from collections.abc import Iterator

from ninefold.rating.classic import TABLES
from ninefold.rating.move import Move, Tenths
from ninefold.rating.pools import locked_sets
from ninefold.techniques import Position
from ninefold.techniques.bits import (
    DIGITS_IN,
    CandidateSet,
    CellSet,
    DigitSet,
    lowest,
    members,
    set_of,
)
from ninefold.techniques.machinery.deadly import (
    Deadly,
    by_locked_digit,
    by_one_cell,
    by_one_digit,
    grave_without,
    held_to,
)

_LOOP_EXTRAS = {4: 0, 6: 1, 8: 2}
_LONG_LOOP_EXTRA = 5
_UNIT_CELLS = tuple(TABLES.cells_in[unit] for unit in TABLES.units)
_UNITS_AT = tuple(set_of(map(TABLES.units.index, TABLES.units_of[cell])) for cell in TABLES.cells)


def unique_loop(position: Position) -> Move | None:
    """The cheapest use of a loop of cells that two digits could fill either way round."""
    ranked: list[tuple[Tenths, int, int, Move]] = []
    tried = 0
    for start, pair in enumerate(position.candidates):
        if pair.bit_count() != 2:
            continue
        first, second = DIGITS_IN[pair]
        tried |= 1 << start
        free = position.places[first] & position.places[second] & ~tried
        if free.bit_count() < 3:
            continue
        for loop in _loops(position, pair, free, 1 << start, (_UNITS_AT[start], 0), 0, 0):
            size = loop.bit_count()
            for kind, extra, removes in _loop_uses(position, held_to(position, loop, pair)):
                if removes := removes & position.alive:
                    name = f"unique-rectangle-{kind}" if size == 4 else "unique-loop"
                    extra += _LOOP_EXTRAS.get(size, _LONG_LOOP_EXTRA)
                    ranked.append((extra, kind, len(ranked), Move(name, removes, extra)))
    return min(ranked)[-1] if ranked else None


def _loops(
    position: Position,
    pair: DigitSet,
    free: CellSet,
    loop: CellSet,
    units: tuple[int, int],
    spare_digits: DigitSet,
    spare_cells: int,
) -> Iterator[CellSet]:
    """Each way to grow ``loop`` until every unit that it enters holds one cell of each colour.

    The loop's cells take two colours by turns, as they would take the two digits.
    ``units`` holds the units that each colour has entered. At most two cells may have spare
    candidates, unless all have the same one.
    """
    half_entered = units[0] ^ units[1]
    if not half_entered:
        yield loop
        return
    unit = lowest(half_entered)
    colour = units[0] >> unit & 1
    for cell in members(free & _UNIT_CELLS[unit]):
        if units[colour] & _UNITS_AT[cell]:
            continue
        spare = position.candidates[cell] ^ pair
        digits, cells = spare_digits | spare, spare_cells + bool(spare)
        if cells <= 2 or digits.bit_count() == 1:
            entered = units[colour] | _UNITS_AT[cell]
            grown = (units[0], entered) if colour else (entered, units[1])
            yield from _loops(position, pair, free, loop | 1 << cell, grown, digits, cells)


def _loop_uses(position: Position, loop: Deadly) -> Iterator[tuple[int, Tenths, CandidateSet]]:
    """The type, extra value and removals of each deduction from a loop."""
    for kind, way_out in ((1, by_one_cell), (2, by_one_digit), (4, by_locked_digit)):
        for way in way_out(position, loop):
            yield kind, 0, way.removes
    if loop.exits.bit_count() == 2:
        for size, empty, removes in _naked_sets(position, loop):
            # The Explainer sees a large naked set as the hidden one that it leaves.
            is_small = 2 * size <= empty
            yield 3, size - 1 if is_small else empty - size - 2, removes


def _naked_sets(position: Position, pattern: Deadly) -> Iterator[tuple[int, int, CandidateSet]]:
    """Each naked set in which the exits act as one cell.

    For each: its size, the number of empty cells in its unit, and what it removes.
    """
    exits, spare = pattern.exits, pattern.escape_digits
    for unit in reversed(TABLES.units_holding(exits)) if spare.bit_count() > 1 else ():
        empty = TABLES.cells_in[unit] & position.empty
        others = [(1 << cell, position.candidates[cell]) for cell in members(empty ^ exits)]
        for cells, digits in locked_sets([*others, (1 << lowest(exits), spare)]):
            if cells & exits:
                removes = TABLES.digits_at(digits, empty & ~exits & ~cells)
                yield digits.bit_count(), empty.bit_count(), removes


def grave(position: Position) -> Move | None:
    """The cheapest way out of a bivalue universal grave."""
    if not (pattern := _grave(position)):
        return None
    ways = ((0, by_one_cell), (1, by_one_digit), (1, by_locked_digit))
    uses = [(extra, way.removes) for extra, way_out in ways for way in way_out(position, pattern)]
    uses += sorted((size, removes) for size, _, removes in _naked_sets(position, pattern))
    for extra, removes in uses:
        if removes := removes & position.alive:
            return Move("bug" if extra else "bug-plus-one", removes, extra)
    return None


def _grave(position: Position) -> Deadly | None:
    """The board, if a few candidates fewer would leave two of everything."""
    crowded = set_of(cell for cell in TABLES.cells if position.candidates[cell].bit_count() > 2)
    escapes = 0
    for cell in members(crowded):
        # A digit is spare here if uncrowded cells already give it two places in one of the units.
        around = [TABLES.cells_in[unit] & ~crowded for unit in TABLES.units_of[cell]]
        digits = DIGITS_IN[position.candidates[cell]]
        spare = [
            digit
            for digit in digits
            if any((position.places[digit] & unit).bit_count() > 1 for unit in around)
        ]
        if len(digits) - len(spare) != 2:
            return None
        escapes |= set_of(TABLES.index_of(cell, digit) for digit in spare)
    kept = [TABLES.places_of(digit, position.alive ^ escapes) for digit in TABLES.digits]
    if any((places & unit).bit_count() not in (0, 2) for places in kept for unit in _UNIT_CELLS):
        return None
    return grave_without(position, escapes)
