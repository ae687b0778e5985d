"""Sue de Coq: cells in a line and a box that have exactly as many digits as they can take."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import TypeAlias

from ninefold.geometry import Cell, Unit
from ninefold.techniques.bits import DIGITS_IN, CellSet, DigitSet, members, set_of, union
from ninefold.techniques.machinery.cell_sets import CellSets, Sets
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import sets as tell

_Arm: TypeAlias = tuple[CellSet, DigitSet]


def sue_de_coq(position: Position) -> Iterator[Step]:
    tables, sets, told = position.tables, position.shared(CellSets), set()
    for box, line, in_box, in_line in tables.crossings:
        if (crossing := in_box & in_line & position.empty).bit_count() < 2:
            continue
        for cells, core in _cores(crossing):
            digits = inside = 0
            for cell in cells:
                digits |= position.candidates[cell]
                inside |= sets.holding[cell]
            if (surplus := digits.bit_count() - len(cells)) < 2:
                continue
            fitting = _fitting(sets, len(cells), digits)
            fitting ^= fitting & inside
            box_arms, line_arms = fitting & sets.in_unit[box], fitting & sets.in_unit[line]
            if not (box_arms and line_arms):
                continue
            for (line_arm, line_digits), (box_arm, box_digits) in _disjoint(
                sets, line_arms, box_arms, digits
            ):
                own = (line_digits & ~digits).bit_count() + (box_digits & ~digits).bit_count()
                if line_arm.bit_count() + box_arm.bit_count() - own != surplus:
                    continue
                removes = tables.digits_at(
                    line_digits | digits & ~box_digits, in_line ^ core ^ line_arm
                )
                removes |= tables.digits_at(
                    box_digits | digits & ~line_digits, in_box ^ core ^ box_arm
                )
                if (victims := removes & position.alive) and victims not in told:
                    told.add(victims)
                    yield _step(position, core, {line: line_arm, box: box_arm}, removes)


@lru_cache(maxsize=1 << 9)
def _cores(crossing: CellSet) -> list[tuple[tuple[Cell, ...], CellSet]]:
    cells = members(crossing)
    return [(core, set_of(core)) for core in [*combinations(cells, 2), *combinations(cells, 3)]]


def _fitting(sets: CellSets, core_size: int, core: DigitSet) -> Sets:
    """The sets that must take one of a core's digits, and leave two for the other arm."""
    among = sets.one_spare if core_size == 2 else sets.one_spare | sets.two_spare
    have_one = have_two = have_three = lack_one = lack_two = 0
    for digit in DIGITS_IN[core]:
        having = among & sets.having[digit]
        lacking = among ^ having
        have_three |= have_two & having
        have_two |= have_one & having
        have_one |= having
        lack_two |= lack_one & lacking
        lack_one |= lacking
    return (have_two & sets.one_spare | have_three) & lack_two


def _disjoint(
    sets: CellSets, line_arms: Sets, box_arms: Sets, core: DigitSet
) -> Iterator[tuple[_Arm, _Arm]]:
    """The pairs of arms that have none of the core's digits in common."""
    for cells, digits in sets.listed(line_arms).items():
        clashing = union([sets.having[digit] for digit in DIGITS_IN[digits & core]])
        if apart := box_arms ^ box_arms & clashing:
            yield from product([(cells, digits)], sets.listed(apart).items())


def _step(position: Position, core: CellSet, arms: dict[Unit, CellSet], removes: int) -> Step:
    tables, (line_arm, box_arm) = position.tables, arms.values()
    return position.step(
        SUE_DE_COQ.name,
        tell.sue_de_coq,
        counts_on=tables.all_at(core | line_arm | box_arm),
        removes=removes,
        roles={"pattern": tables.all_at(core), "second": tables.all_at(line_arm | box_arm)},
        units=arms,
        sets=[core, line_arm, box_arm],
    )


SUE_DE_COQ = Technique(
    "sue-de-coq",
    "Sue de Coq",
    sue_de_coq,
    "Find two or three cells where a line crosses a box, with at least two digits to spare. Add "
    "cells from the line that hold some of those digits, and cells from the box that hold others, "
    "until there are as many cells as digits. Every digit is then used once: remove the line's "
    "digits from the rest of the line, and the box's from the rest of the box.",
    codes=("1101",),
    needs=Condition.BOXES,
)
