"""Sue de Coq: cells in a line and a box that have exactly as many digits as they can take."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, starmap
from typing import NamedTuple

from ninefold.geometry import Unit
from ninefold.techniques.bits import DIGITS_IN, CellSet, DigitSet, members, set_of, union
from ninefold.techniques.machinery.cell_sets import CellSets, Sets
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import sets as tell


class _Arm(NamedTuple):
    cells: CellSet
    digits: DigitSet

    def taken_from(self, core: DigitSet) -> int:
        """How many of the core's digits it must take."""
        return self.cells.bit_count() - (self.digits & ~core).bit_count()


def sue_de_coq(position: Position) -> Iterator[Step]:
    tables, told = position.tables, set()
    for box, line, in_box, in_line in tables.crossings:
        for core in _cores(in_box & in_line & position.empty):
            digits = position.digits_in(core)
            for line_arm, box_arm in _arms(position, core, digits, line, box):
                for_line = line_arm.digits | digits & ~box_arm.digits
                for_box = box_arm.digits | digits & ~line_arm.digits
                removes = tables.digits_at(for_line, in_line ^ core ^ line_arm.cells)
                removes |= tables.digits_at(for_box, in_box ^ core ^ box_arm.cells)
                if (victims := removes & position.alive) and victims not in told:
                    told.add(victims)
                    yield _step(position, core, {line: line_arm.cells, box: box_arm.cells}, removes)


@lru_cache(maxsize=1 << 9)
def _cores(crossing: CellSet) -> list[CellSet]:
    cells = members(crossing)
    return list(map(set_of, [*combinations(cells, 2), *combinations(cells, 3)]))


def _arms(
    position: Position, core: CellSet, digits: DigitSet, line: Unit, box: Unit
) -> Iterator[tuple[_Arm, _Arm]]:
    """Sets in the line and in the box that take all of the core's spare digits between them."""
    if (surplus := digits.bit_count() - core.bit_count()) < 2:
        return
    sets = position.shared(CellSets)
    fitting = _fitting(sets, core.bit_count(), digits)
    fitting ^= fitting & union([sets.holding[cell] for cell in members(core)])
    if not (in_box := fitting & sets.in_unit[box]):
        return
    for line_arm in starmap(_Arm, sets.listed(fitting & sets.in_unit[line]).items()):
        clashing = union([sets.having[digit] for digit in DIGITS_IN[line_arm.digits & digits]])
        for box_arm in starmap(_Arm, sets.listed(in_box ^ in_box & clashing).items()):
            if line_arm.taken_from(digits) + box_arm.taken_from(digits) == surplus:
                yield line_arm, box_arm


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
