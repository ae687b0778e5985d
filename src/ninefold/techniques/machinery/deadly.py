"""Deadly patterns, and what follows from having to escape one.

A pattern is deadly if its cells, held to certain digits, could be filled in two ways that no other
cell can tell apart. In a puzzle with one solution, one of their other candidates, an *escape*,
must be true. Rectangles, loops and the bivalue universal grave share the four ways of using that.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple, TypeAlias

from ninefold.geometry import Unit, cell_name
from ninefold.techniques.bits import (
    ALL_CELLS,
    CELLS_IN,
    DIGITS_IN,
    CandidateSet,
    CellSet,
    DigitSet,
    all_at,
    cells_of,
    digit_at,
    digit_set,
    digits_at,
    listed,
    members,
    rivals_of_all,
    set_of,
    union,
    units_holding,
)
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.wording.words import NUMBERS, name_cells, name_digits, name_units, series

CAVEAT = "This assumes that the puzzle has a unique solution."


class Deadly(NamedTuple):
    cells: CellSet
    digits: DigitSet
    """The two digits that could swap; none for a grave, where each cell has its own two."""
    escapes: CandidateSet
    exits: CellSet
    """The cells that hold the escapes."""

    @property
    def escape_digits(self) -> DigitSet:
        return digit_set(*(digit for _, digit in listed(self.escapes)))


class Way(NamedTuple):
    """One way out of a deadly pattern: its argument, and what it adds to the evidence."""

    reason: str
    removes: CandidateSet
    counts_on: CandidateSet = 0
    helpers: CandidateSet = 0
    units: tuple[Unit, ...] = ()


WayOut: TypeAlias = Callable[[Position, Deadly], Iterator[Way]]


def held_to(position: Position, cells: CellSet, digits: DigitSet) -> Deadly:
    escapes = position.alive & all_at(cells) & ~digits_at(digits, cells)
    return Deadly(cells, digits, escapes, cells_of(escapes))


def by_one_cell(position: Position, pattern: Deadly) -> Iterator[Way]:
    if pattern.exits.bit_count() == 1:
        yield Way(
            f"Only {name_cells(pattern.exits)} can prevent that, by being "
            f"{name_digits(pattern.escape_digits, 'or')}.",
            all_at(pattern.exits) & position.alive & ~pattern.escapes,
        )


def by_one_digit(position: Position, pattern: Deadly) -> Iterator[Way]:
    if pattern.exits.bit_count() > 1 and pattern.escape_digits.bit_count() == 1:
        yield Way(
            f"To prevent that, {name_cells(pattern.exits, 'or')} must be "
            f"{name_digits(pattern.escape_digits)}.",
            rivals_of_all(pattern.escapes),
        )


def by_subset(position: Position, pattern: Deadly) -> Iterator[Way]:
    """The escapes act as one cell, which makes a naked subset with others."""
    extra = pattern.escape_digits
    if pattern.exits.bit_count() < 2 or extra.bit_count() < 2:
        return
    for unit in units_holding(pattern.exits):
        others = list(members(CELLS_IN[unit] & position.places[0] & ~pattern.exits))
        for size in range(extra.bit_count() - 1, min(len(others), 5)):
            for partners in map(set_of, combinations(others, size)):
                digits = extra | position.digits_in(partners)
                if digits.bit_count() == size + 1:
                    units = units_holding(pattern.exits | partners)
                    rest = union(CELLS_IN[shared] for shared in units) ^ pattern.exits ^ partners
                    yield Way(
                        f"To prevent that, {name_cells(pattern.exits, 'or')} must be "
                        f"{name_digits(extra, 'or')}. With {name_cells(partners)}, that makes "
                        f"{NUMBERS[size + 1]} cells that use up {name_digits(digits)} for "
                        f"{name_units(units)}.",
                        digits_at(digits, rest),
                        all_at(partners),
                        all_at(partners),
                        units,
                    )


def by_locked_digit(position: Position, pattern: Deadly) -> Iterator[Way]:
    """One exit must escape and the other must hold a certain digit, and that fills both."""
    if pattern.exits.bit_count() != 2:
        return
    body = all_at(pattern.exits) & position.alive & ~pattern.escapes
    for unit in units_holding(pattern.exits):
        for digit in DIGITS_IN[position.digits_in(pattern.exits) & ~pattern.escape_digits]:
            if not position.places[digit] & CELLS_IN[unit] & ~pattern.exits:
                yield Way(
                    f"To prevent that, {name_cells(pattern.exits, 'or')} must be "
                    f"{name_digits(pattern.escape_digits, 'or')}. The other must be {digit}, which "
                    f"has no other place in {unit}.",
                    body & ~digit_at(digit, pattern.exits),
                    digit_at(digit, CELLS_IN[unit]),
                    units=(unit,),
                )


def escapes(
    position: Position, name: str, patterns: Callable[[Position], Iterable[Deadly]], *ways: WayOut
) -> Iterator[Step]:
    """The steps that these ways out give, if the puzzle is known to have one solution."""
    told = set()
    for pattern in position.shared(patterns) if position.unique else ():
        for way in (way for way_out in ways for way in way_out(position, pattern)):
            if (victims := way.removes & position.alive) and victims not in told:
                told.add(victims)
                yield _step(position, name, pattern, way)


def _step(position: Position, name: str, pattern: Deadly, way: Way) -> Step:
    filled = pattern.cells & ~position.places[0]
    return position.step(
        name,
        f"{CAVEAT} {_danger(pattern, filled)} {way.reason}",
        counts_on=all_at(pattern.cells if pattern.digits else ALL_CELLS) | way.counts_on,
        removes=way.removes,
        roles={
            "pattern": all_at(pattern.cells) & ~pattern.escapes,
            "fin": pattern.escapes,
            "second": way.helpers & ~all_at(pattern.cells),
            "placed": union(digit_at(position.grid[cell], 1 << cell) for cell in members(filled)),
        },
        units=way.units,
    )


def _danger(pattern: Deadly, filled: CellSet) -> str:
    if not pattern.digits:
        extras = series(f"{digit} in {cell_name(cell)}" for cell, digit in listed(pattern.escapes))
        return (
            f"Without the {extras}, every empty cell would have two digits and every digit two "
            "places in each unit, and such a board never has just one solution."
        )
    none_given = ", none of them a given," if filled else ""
    return (
        f"If {name_cells(pattern.cells)}{none_given} held only {name_digits(pattern.digits)}, the "
        "two digits could swap places and give a second solution."
    )
