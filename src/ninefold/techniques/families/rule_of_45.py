"""The rule of 45 at work: on one cell, on several, on a cage that it cuts, and on a difference."""

from collections.abc import Iterator
from functools import partial

from ninefold.techniques.bits import CandidateSet, CellSet
from ninefold.techniques.families.cages import last_cell, narrowings
from ninefold.techniques.machinery.arithmetic import narrowed, totals_of
from ninefold.techniques.machinery.balances import balances, is_wide
from ninefold.techniques.machinery.narrowing import unused
from ninefold.techniques.machinery.sums import (
    Sum,
    candidates_in,
    leftover_sums,
    parts_of,
    split_sums,
)
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import cages as tell


def single_leftovers(position: Position, name: str, several: bool) -> Iterator[Step]:
    for known in position.shared(_plain_sums):
        if (
            known.balance
            and (len(known.balance.units) > 1) == several
            and (step := last_cell(position, name, known))
        ):
            yield step


def innies_and_outies(position: Position) -> Iterator[Step]:
    sums = [known for known in position.shared(_plain_sums) if known.cells.bit_count() > 1]
    return narrowings(position, INNIES_AND_OUTIES.name, sums)


def wide_blocks(position: Position) -> Iterator[Step]:
    for known in leftover_sums(position):
        if _is_wide(position, known):
            step = last_cell(position, WIDE_BLOCK.name, known)
            yield from [step] if step else narrowings(position, WIDE_BLOCK.name, [known])


def _plain_sums(position: Position) -> list[Sum]:
    return [known for known in leftover_sums(position) if not _is_wide(position, known)]


def _is_wide(position: Position, known: Sum) -> bool:
    return known.balance is not None and is_wide(position.tables, known.balance.units)


def split_cages(position: Position) -> Iterator[Step]:
    return narrowings(position, SPLIT_CAGE.name, split_sums(position))


def differences(position: Position) -> Iterator[Step]:
    tables = position.tables
    for balance in sorted(balances(tables, position.grid), key=lambda it: it.empty.bit_count()):
        innies, outies = balance.innies & balance.empty, balance.outies & balance.empty
        if not (innies and outies):
            continue
        victims = _unable_to_exceed(position, innies, outies, balance.excess)
        victims |= _unable_to_exceed(position, outies, innies, -balance.excess)
        if victims:
            yield position.step(
                DIFFERENCE.name,
                partial(tell.difference, balance),
                counts_on=tables.all_at(balance.innies | balance.outies),
                removes=victims,
                roles={"pattern": tables.all_at(innies), "second": tables.all_at(outies)},
                units=balance.units,
                sets=[innies, outies],
            )


def _unable_to_exceed(position: Position, cells: CellSet, others: CellSet, by: int) -> CandidateSet:
    """The candidates with which some cells cannot make just so much more than the others."""
    size, parts = position.tables.size, parts_of(position.tables, cells)
    theirs = totals_of(size, candidates_in(position.candidates, parts_of(position.tables, others)))
    wanted = theirs << by if by >= 0 else theirs >> -by
    return unused(
        position.tables,
        position.candidates,
        parts,
        narrowed(size, candidates_in(position.candidates, parts), wanted),
    )


RULE_OF_45 = Technique(
    "rule-of-45",
    "rule of 45",
    partial(single_leftovers, name="rule-of-45", several=False),
    "Every unit holds 1 to 9, which add up to 45 (a unit of six makes 21, and one of four 10). If "
    "whole cages fill all of a unit but one cell, that cell, the innie, makes up the rest. If "
    "cages cover the unit and one cell sticks out, that cell, the outie, is what they have over.",
    article="the",
    needs=Condition.TOTALS,
)
RULE_OF_45_SEVERAL = Technique(
    "rule-of-45-several",
    "rule of 45 over several units",
    partial(single_leftovers, name="rule-of-45-several", several=True),
    "Two rows add up to 90, and three to 135; so do columns, and boxes. Run your eye along a line "
    "of the grid, or round two boxes, and look for an edge that only one cage crosses. Its one "
    "innie or outie follows just as it does for a single unit.",
    article="the",
    needs=Condition.TOTALS,
)
INNIES_AND_OUTIES = Technique(
    "innies-and-outies",
    "innies and outies",
    innies_and_outies,
    "When the rule of 45 leaves two, three or four cells over, you still learn their total. Treat "
    "them as a cage, with one difference: two of them may hold the same digit, unless they see "
    "each other.",
    article="",
    needs=Condition.TOTALS,
)
WIDE_BLOCK = Technique(
    "rule-of-45-wide",
    "rule of 45 over many boxes",
    wide_blocks,
    "Three or four boxes that touch, in an L or a square, have innies and outies too. Where cages "
    "leave gaps, so has the whole grid: the cells in no cage make up what the cages lack.",
    article="the",
    needs=Condition.TOTALS,
)
SPLIT_CAGE = Technique(
    "split-cage",
    "split cage",
    split_cages,
    "When the innies or outies all lie in one cage, they cut it in two. Take their total from the "
    "cage's, and the rest of the cage is a smaller one, with fewer combinations.",
    needs=Condition.TOTALS,
)
DIFFERENCE = Technique(
    "innie-outie-difference",
    "innie-outie difference",
    differences,
    "Count some of the cages that cross a unit's edge and leave out the others, so that there are "
    "both innies and outies. The rule of 45 then says by how much one side exceeds the other. If "
    "an outie is 6 more than an innie, the innie is at most 3 and the outie at least 7.",
    article="an",
    needs=Condition.TOTALS,
)
