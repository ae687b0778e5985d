"""Deadly patterns, and what follows from having to escape one.

A pattern is deadly if its cells, held to certain digits, could be filled in two ways that no other
cell can tell apart. In a puzzle with one solution, one of their other candidates, an *escape*,
must be true. Rectangles, loops and the bivalue universal grave share the four ways of using that.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from ninefold.geometry import Unit
from ninefold.techniques.bits import (
    DIGITS_IN,
    CandidateSet,
    CellSet,
    DigitSet,
    digit_set,
    members,
    union,
)
from ninefold.techniques.machinery.groups import small_groups
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.shorthand import Shorthand
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.wording.words import NUMBERS, name_units

CAVEAT = "This assumes that the puzzle has a unique solution."


class Deadly(NamedTuple):
    cells: CellSet
    digits: DigitSet
    """The two digits that could swap; none for a grave, where each cell has its own two."""
    escapes: CandidateSet
    exits: CellSet
    """The cells that hold the escapes."""
    escape_digits: DigitSet


class Way(NamedTuple):
    """One way out of a deadly pattern: its argument, and what it adds to the evidence."""

    reason: str
    removes: CandidateSet
    counts_on: CandidateSet = 0
    helpers: CandidateSet = 0
    units: tuple[Unit, ...] = ()


WayOut: TypeAlias = Callable[[Position, Deadly], Iterator[Way]]


def held_to(position: Position, cells: CellSet, digits: DigitSet) -> Deadly:
    tables = position.tables
    escapes = position.alive & tables.digits_at(tables.all_digits ^ digits, cells)
    exits = escape_digits = 0
    for cell in members(cells):
        if extra := position.candidates[cell] & ~digits:
            exits |= 1 << cell
            escape_digits |= extra
    return Deadly(cells, digits, escapes, exits, escape_digits)


def grave_without(position: Position, escapes: CandidateSet) -> Deadly:
    tables = position.tables
    escape_digits = digit_set(*(digit for _, digit in tables.listed(escapes)))
    return Deadly(position.empty, 0, escapes, tables.cells_of(escapes), escape_digits)


def by_one_cell(position: Position, pattern: Deadly) -> Iterator[Way]:
    tables, words = position.tables, position.tables.words
    if pattern.exits.bit_count() == 1:
        yield Way(
            f"Only {words.cells(pattern.exits)} can prevent that, by being "
            f"{words.digits(pattern.escape_digits, 'or')}.",
            tables.all_at(pattern.exits) & position.alive & ~pattern.escapes,
        )


def by_one_digit(position: Position, pattern: Deadly) -> Iterator[Way]:
    tables, words = position.tables, position.tables.words
    if pattern.exits.bit_count() > 1 and pattern.escape_digits.bit_count() == 1:
        yield Way(
            f"To prevent that, {words.cells(pattern.exits, 'or')} must be "
            f"{words.digits(pattern.escape_digits)}.",
            tables.rivals_of_all(pattern.escapes),
        )


def by_subset(position: Position, pattern: Deadly) -> Iterator[Way]:
    """The escapes act as one cell, which makes a naked subset with others."""
    tables, words = position.tables, position.tables.words
    extra = pattern.escape_digits
    if pattern.exits.bit_count() < 2 or extra.bit_count() < 2:
        return
    for unit in tables.units_holding(pattern.exits):
        others = members(tables.cells_in[unit] & position.empty & ~pattern.exits)
        options = [(1 << cell, position.candidates[cell]) for cell in others]
        subsets = [
            (partners, digits)
            for partners, digits in small_groups(options, min(len(others), 5), extra)
            if partners and digits.bit_count() == partners.bit_count() + 1
        ]
        for partners, digits in sorted(subsets, key=lambda it: (it[0].bit_count(), members(it[0]))):
            units = tables.units_holding(pattern.exits | partners)
            rest = union([tables.cells_in[shared] for shared in units]) ^ pattern.exits ^ partners
            if (removes := tables.digits_at(digits, rest)) & position.alive:
                yield Way(
                    f"To prevent that, {words.cells(pattern.exits, 'or')} must be "
                    f"{words.digits(extra, 'or')}. With {words.cells(partners)}, that makes "
                    f"{NUMBERS[digits.bit_count()]} cells that use up {words.digits(digits)} for "
                    f"{name_units(units)}.",
                    removes,
                    tables.all_at(partners),
                    tables.all_at(partners),
                    units,
                )


def by_locked_digit(position: Position, pattern: Deadly) -> Iterator[Way]:
    """One exit must escape and the other must hold a certain digit, and that fills both."""
    tables, words = position.tables, position.tables.words
    if pattern.exits.bit_count() != 2:
        return
    body = tables.all_at(pattern.exits) & position.alive & ~pattern.escapes
    for unit in tables.units_holding(pattern.exits):
        for digit in DIGITS_IN[position.digits_in(pattern.exits) & ~pattern.escape_digits]:
            if not position.places[digit] & tables.cells_in[unit] & ~pattern.exits:
                yield Way(
                    f"To prevent that, {words.cells(pattern.exits, 'or')} must be "
                    f"{words.digits(pattern.escape_digits, 'or')}. The other must be "
                    f"{words.digit(digit)}, which has no other place in {unit}.",
                    body & ~tables.digit_at(digit, pattern.exits),
                    tables.digit_at(digit, tables.cells_in[unit]),
                    units=(unit,),
                )


def escapes(
    position: Position, name: str, patterns: Callable[[Position], Iterable[Deadly]], *ways: WayOut
) -> Iterator[Step]:
    """The steps that these ways out give, in a puzzle that has one solution."""
    told = set()
    for pattern in position.shared(patterns):
        for way_out in ways:
            for way in way_out(position, pattern):
                if (victims := way.removes & position.alive) and victims not in told:
                    told.add(victims)
                    yield _step(position, name, pattern, way)


def _step(position: Position, name: str, pattern: Deadly, way: Way) -> Step:
    tables = position.tables
    filled = pattern.cells & ~position.empty
    return position.step(
        name,
        partial(_tell, pattern, way.reason),
        counts_on=tables.all_at(pattern.cells if pattern.digits else tables.all_cells)
        | way.counts_on,
        removes=way.removes,
        roles={
            "pattern": tables.all_at(pattern.cells) & ~pattern.escapes,
            "fin": pattern.escapes,
            "second": way.helpers & ~tables.all_at(pattern.cells),
            "placed": union(
                tables.digit_at(position.grid[cell], 1 << cell) for cell in members(filled)
            ),
        },
        units=way.units,
        notation=partial(_written, pattern),
    )


def _written(pattern: Deadly, short: Shorthand) -> str:
    if not pattern.digits:
        return f"extra {short.digits(pattern.escapes)} in {short.places(pattern.escapes)}"
    pair = short.tables.digits_at(pattern.digits, pattern.cells)
    return f"{short.digits(pair)} in {short.cells(pattern.cells)}"


def _tell(pattern: Deadly, way_out: str, t: Telling) -> None:
    words, body, filled = t.words, t.marked("pattern"), t.marked("placed")
    t.add(CAVEAT, cells=pattern.cells if pattern.digits else pattern.exits)
    if pattern.digits:
        none_given = ", none of them a given," if filled else ""
        t.add(
            f"If {words.cells(pattern.cells)}{none_given} held only "
            f"{words.digits(pattern.digits)}, they would be a deadly pattern.",
            roles={"pattern": body, "placed": filled},
        )
        t.show("The two digits could swap places and give a second solution.")
    else:
        t.add(
            f"Without the {words.candidates(pattern.escapes)}, every empty cell would have two "
            "digits and every digit two places in each unit.",
            roles={"fin": pattern.escapes},
        )
        t.show("That is a deadly pattern: such a board never has just one solution.")
    first, *further = way_out.removesuffix(".").split(". ")
    t.add(f"{first}.", roles={"fin": pattern.escapes}, units=t.evidence.units)
    for sentence in further:
        t.add(f"{sentence}.", roles={"second": t.marked("second")})
