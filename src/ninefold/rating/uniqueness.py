"""Unique rectangles and loops, and the bivalue universal grave.

Each is a pattern that would have two solutions or none but for a few spare candidates, of which
one must therefore be true. The types differ in what they make of that.
"""

from collections.abc import Iterator

from ninefold.geometry import CELLS, DIGITS, UNITS, UNITS_OF, Cell
from ninefold.rating.basics import groups
from ninefold.rating.move import Move, Tenths
from ninefold.techniques import Position
from ninefold.techniques.bits import (
    ALL_DIGITS,
    CELLS_IN,
    DIGITS_IN,
    CandidateSet,
    CellSet,
    DigitSet,
    digit_set,
    digits_at,
    lowest,
    members,
    places_of,
    seen_by_all,
    set_of,
    union,
    units_holding,
)

_LOOP_EXTRAS = {4: 0, 6: 1, 8: 2}
_LONG_LOOP_EXTRA = 5
_UNIT_CELLS = tuple(CELLS_IN[unit] for unit in UNITS)
_UNITS_AT = tuple(set_of(map(UNITS.index, UNITS_OF[cell])) for cell in CELLS)


def unique_loop(position: Position) -> Move | None:
    """The cheapest use of a loop of cells that two digits could fill either way round."""
    ranked, tried = [], 0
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
            name = "unique-rectangle" if size == 4 else "unique-loop"
            for kind, extra, removes in _loop_uses(position, loop, pair):
                if removes := removes & position.alive:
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

    ``units`` holds the units that each colour has entered. At most two cells may have spare
    candidates, unless all have the same one.
    """
    lopsided = units[0] ^ units[1]
    if not lopsided:
        yield loop
        return
    unit = lowest(lopsided)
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


def _loop_uses(
    position: Position, loop: CellSet, pair: DigitSet
) -> Iterator[tuple[int, Tenths, CandidateSet]]:
    """The type, extra value and removals of each deduction from a loop."""
    roof = set_of(cell for cell in members(loop) if position.candidates[cell] != pair)
    spare = position.digits_in(roof) & ~pair
    if roof.bit_count() == 1:
        yield 1, 0, digits_at(pair, roof)
        return
    if spare.bit_count() == 1:
        yield 2, 0, digits_at(spare, seen_by_all(roof))
    if roof.bit_count() != 2:
        return
    for unit in reversed(units_holding(roof)):
        others = CELLS_IN[unit] & position.places[0] & ~roof
        if spare.bit_count() > 1:
            for size, removes in _naked_sets(position, others, spare):
                # The Explainer sees a large naked set as the hidden one that it leaves.
                hidden = others.bit_count() + 2 - size
                yield 3, size - 1 if size <= hidden else hidden - 2, removes
        for digit in DIGITS_IN[pair]:
            if not position.places[digit] & others:
                yield 4, 0, digits_at(pair ^ 1 << digit - 1, roof)


def _naked_sets(
    position: Position, others: CellSet, spare: DigitSet
) -> Iterator[tuple[int, CandidateSet]]:
    """The size and removals of each naked set that ``spare``, as one cell, makes with others."""
    options = [(1 << cell, position.candidates[cell]) for cell in members(others)]
    marker = 1 << len(CELLS)
    for cells, digits in groups([*options, (marker, spare)]):
        if cells & marker:
            yield digits.bit_count(), digits_at(digits, others & ~cells)


def grave(position: Position) -> Move | None:
    """The way out of a position where each digit would have two places in each unit, and each cell
    two digits."""
    spares = _spare_digits(position)
    if not spares:
        return None
    roof, spare = set_of(spares), union(spares.values())
    if len(spares) == 1:
        return Move("bug", position.alive & digits_at(ALL_DIGITS ^ spare, roof))
    for extra, removes in _grave_uses(position, spares, roof, spare):
        if removes := removes & position.alive:
            return Move("bug", removes, extra)
    return None


def _grave_uses(
    position: Position, spares: dict[Cell, DigitSet], roof: CellSet, spare: DigitSet
) -> Iterator[tuple[Tenths, CandidateSet]]:
    if spare.bit_count() == 1:
        yield 1, digits_at(spare, seen_by_all(roof))
    units = units_holding(roof)
    if len(spares) == 2 and units:
        first, second = (position.candidates[cell] ^ spares[cell] for cell in spares)
        if (shared := first & second & ~spare).bit_count() == 1:
            # The shared digit has no other place, so each cell holds it or one of its spares.
            yield (
                1,
                union(digits_at(ALL_DIGITS ^ shared ^ spares[cell], 1 << cell) for cell in spares),
            )
    if spare.bit_count() > 1:
        yield from sorted(
            found
            for unit in units
            for found in _naked_sets(position, CELLS_IN[unit] & position.places[0] & ~roof, spare)
        )


def _spare_digits(position: Position) -> dict[Cell, DigitSet]:
    """The digits to take from each cell that leave a grave; nothing if there is no such way."""
    candidates = position.candidates
    crowded = [cell for cell, digits in enumerate(candidates) if digits.bit_count() > 2]
    roof, spares = set_of(crowded), {}
    for cell in crowded:
        # A digit that stays has two places in each unit, so at most one among the uncrowded cells.
        spares[cell] = digit_set(
            *(
                digit
                for digit in DIGITS_IN[candidates[cell]]
                if any(
                    (position.places[digit] & CELLS_IN[unit] & ~roof).bit_count() > 1
                    for unit in UNITS_OF[cell]
                )
            )
        )
        if (candidates[cell] ^ spares[cell]).bit_count() != 2:
            return {}
    kept = position.alive & ~union(digits_at(spares[cell], 1 << cell) for cell in crowded)
    for digit in DIGITS:
        places = places_of(digit, kept)
        if any((places & unit).bit_count() not in (0, 2) for unit in _UNIT_CELLS):
            return {}
    return spares
