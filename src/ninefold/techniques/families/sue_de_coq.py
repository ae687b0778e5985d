"""Sue de Coq: cells in a line and a box that have exactly as many digits as they can take."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, product

from ninefold.geometry import Unit
from ninefold.techniques.bits import CellSet, DigitSet, members, set_of
from ninefold.techniques.machinery.links import cell_sets
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import sets as tell


def sue_de_coq(position: Position) -> Iterator[Step]:
    tables = position.tables
    told = set()
    for box, line, in_box, in_line in tables.crossings:
        if (crossing := in_box & in_line & position.empty).bit_count() < 2:
            continue
        in_line_sets, in_box_sets = cell_sets(position, line), cell_sets(position, box)
        for core in _cores(crossing):
            digits = position.digits_in(core)
            surplus = digits.bit_count() - core.bit_count()
            if surplus < 2 or not (box_arms := _arms(in_box_sets, core, digits)):
                continue
            arms = product(_arms(in_line_sets, core, digits), box_arms)
            for (line_arm, line_digits, taken), (box_arm, box_digits, also_taken) in arms:
                if taken + also_taken != surplus or line_digits & box_digits & digits:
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
def _cores(crossing: CellSet) -> list[CellSet]:
    cells = members(crossing)
    return list(map(set_of, [*combinations(cells, 2), *combinations(cells, 3)]))


def _arms(
    sets: Iterable[tuple[CellSet, DigitSet, int]], core: CellSet, core_digits: DigitSet
) -> list[tuple[CellSet, DigitSet, int]]:
    """A unit's other sets of cells, each with how many of the core's digits it must take."""
    return [
        (cells, digits, taken)
        for cells, digits, spare in sets
        if not cells & core
        and (shared := digits & core_digits) != core_digits
        and (taken := shared.bit_count() - spare) > 0
    ]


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
