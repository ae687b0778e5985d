"""Subsets: some cells of a unit and as many digits, which must pair off among themselves."""

from collections.abc import Iterator, Sequence
from functools import partial

from ninefold.geometry import Unit
from ninefold.techniques.bits import CellSet, DigitSet, union
from ninefold.techniques.machinery.groups import tight_groups, units_with_groups
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.tellers import sets as tell

_SIZES = {2: "pair", 3: "triple", 4: "quad"}


def naked_sets(position: Position, unit: Unit, size: int) -> list[tuple[CellSet, DigitSet]]:
    return tight_groups([(1 << cell, position.candidates[cell]) for cell in unit.cells], size)


def naked_subsets(position: Position, size: int) -> Iterator[Step]:
    for unit, in_unit in position.shared(units_with_groups):
        if (position.empty & in_unit).bit_count() > size:
            for cells, digits in naked_sets(position, unit, size):
                if position.alive & position.tables.digits_at(digits, in_unit ^ cells):
                    yield _naked_step(position, "naked", cells, digits, [unit])


def locked_subsets(position: Position, size: int) -> Iterator[Step]:
    tables = position.tables
    for box in tables.boxes:
        for cells, digits in naked_sets(position, box, size):
            units = tables.units_holding(cells)
            if units[1:] and position.alive & tables.digits_at(
                digits, _rest_of(tables, units, cells)
            ):
                yield _naked_step(position, "locked", cells, digits, units)


def hidden_subsets(position: Position, size: int) -> Iterator[Step]:
    tables = position.tables
    for unit, in_unit in position.shared(units_with_groups):
        if (position.empty & in_unit).bit_count() <= size:
            continue
        places = [(1 << digit - 1, position.places[digit] & in_unit) for digit in tables.digits]
        for digits, cells in tight_groups(places, size):
            if position.alive & (others := tables.digits_at(tables.all_digits ^ digits, cells)):
                yield position.step(
                    f"hidden-{_SIZES[size]}",
                    tell.hidden_subset,
                    counts_on=tables.digits_at(digits, in_unit),
                    removes=others,
                    roles={"pattern": tables.digits_at(digits, cells)},
                    units=[unit],
                )


def _rest_of(tables: Tables, units: Sequence[Unit], cells: CellSet) -> CellSet:
    return union(tables.cells_in[unit] for unit in units) ^ cells


def _naked_step(
    position: Position, kind: str, cells: CellSet, digits: DigitSet, units: Sequence[Unit]
) -> Step:
    tables = position.tables
    size = cells.bit_count()
    return position.step(
        f"{kind}-{_SIZES[size]}",
        tell.naked_subset,
        counts_on=tables.all_at(cells),
        removes=tables.digits_at(digits, _rest_of(tables, units, cells)),
        roles={"pattern": tables.digits_at(digits, cells)},
        units=units,
    )


def _subset(name: str, title: str, size: int, code: str, lesson: str) -> Technique:
    kind = name.partition("-")[0]
    find = {"naked": naked_subsets, "locked": locked_subsets, "hidden": hidden_subsets}[kind]
    return Technique(
        name,
        title,
        partial(find, size=size),
        lesson,
        codes=(code,),
        in_hints=kind != "locked",
        needs=Condition.BOXES if kind == "locked" else Condition.NONE,
    )


LOCKED_PAIR = _subset(
    "locked-pair",
    "locked pair",
    2,
    "0110",
    "A naked pair whose two cells share both a box and a line works in both at once: remove its "
    "digits from the rest of the box and from the rest of the line.",
)
NAKED_PAIR = _subset(
    "naked-pair",
    "naked pair",
    2,
    "0200",
    "Look for two cells of a unit with the same two candidates and no others. One takes the first "
    "digit and the other the second, so no other cell of the unit can have either.",
)
HIDDEN_PAIR = _subset(
    "hidden-pair",
    "hidden pair",
    2,
    "0210",
    "Look for two digits that have the same two places in a unit and no others. They must fill "
    "those two cells, so every other candidate in them can be removed.",
)
LOCKED_TRIPLE = _subset(
    "locked-triple",
    "locked triple",
    3,
    "0111",
    "A naked triple that fills the three cells where a line crosses a box works in both units: "
    "remove its digits from the rest of the box and from the rest of the line.",
)
NAKED_TRIPLE = _subset(
    "naked-triple",
    "naked triple",
    3,
    "0201",
    "Look for three cells of a unit that have only three digits between them. No cell needs all "
    "three: 1 or 2, 2 or 3, and 1 or 3 will do. The cells use up those digits, so remove them from "
    "the rest of the unit.",
)
HIDDEN_TRIPLE = _subset(
    "hidden-triple",
    "hidden triple",
    3,
    "0211",
    "Look for three digits whose places in a unit come to only three cells. They must fill those "
    "cells, so remove every other candidate from them. Begin with digits that have few places.",
)
NAKED_QUAD = _subset(
    "naked-quad",
    "naked quad",
    4,
    "0202",
    "Four cells of a unit that have only four digits between them use those digits up. Remove "
    "them from the rest of the unit. It is worth a look only in a unit with many empty cells.",
)
HIDDEN_QUAD = _subset(
    "hidden-quad",
    "hidden quad",
    4,
    "0212",
    "Four digits whose places in a unit come to only four cells must fill those cells, so remove "
    "every other candidate from them. Unless the whole unit is empty, a naked subset in its other "
    "cells says the same.",
)
