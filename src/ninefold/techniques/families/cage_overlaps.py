"""Where a cage overlaps a unit: the digits that it must hold, and what they rule out."""

from collections.abc import Iterator
from functools import lru_cache, partial

from ninefold.geometry import Unit
from ninefold.techniques.bits import DIGITS_IN, CandidateSet, CellSet, DigitSet, digit_set
from ninefold.techniques.machinery.arithmetic import digits_of, holding_all
from ninefold.techniques.machinery.narrowing import only_in_others
from ninefold.techniques.machinery.sums import Sum, cage_sums, hidden_sums
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.tellers import cage_neighbours as tell
from ninefold.techniques.tellers.sum_steps import sum_step


def overlaps(position: Position) -> Iterator[Step]:
    return _overlaps(position, OVERLAP.name, cage_sums(position))


def hidden_cages(position: Position) -> Iterator[Step]:
    return _overlaps(position, HIDDEN_CAGE.name, position.shared(hidden_sums))


def _overlaps(position: Position, name: str, sums: list[Sum]) -> Iterator[Step]:
    sums = [known for known in sums if known.cells.bit_count() > 1]
    for known in sums:
        yield from _digits_held(position, name, known)
    for known in sums:
        yield from _digits_confined(position, name, known)


def _digits_held(position: Position, name: str, known: Sum) -> Iterator[Step]:
    """A digit in every combination leaves the cells that see all its places."""
    tables, size = position.tables, position.tables.size
    held, removes = _held(position, known, digits_of(size, known.fitting(position))[1])
    if held:
        # Absent candidates matter if they would allow a combination without these digits, or a
        # place for one that the victims do not see.
        spoilers, _ = digits_of(size, known.combinations(size) & ~holding_all(size, held))
        unseen = known.cells & ~tables.seen_by_all(tables.cells_of(removes))
        counts_on = tables.digits_at(spoilers, known.cells) | tables.digits_at(held, unseen)
        teller = partial(tell.digits_held, known, held)
        yield sum_step(
            position, name, teller, [known], counts_on | tables.all_at(known.filled), removes
        )


def _held(position: Position, known: Sum, digits: DigitSet) -> tuple[DigitSet, CandidateSet]:
    """Which of the digits that a cage must hold remove something outside it, and what."""
    tables, held, removes = position.tables, 0, 0
    for digit in DIGITS_IN[digits]:
        places = position.places[digit]
        if victims := places & tables.seen_by_all(places & known.cells) & ~known.cells:
            held |= digit_set(digit)
            removes |= tables.digit_at(digit, victims)
    return held, removes


def _digits_confined(position: Position, name: str, known: Sum) -> Iterator[Step]:
    """A digit that some unit can have only in the cage must be in its combination."""
    tables, fitting = position.tables, known.fitting(position)
    some, every = digits_of(tables.size, fitting)
    confined = {
        digit: unit
        for digit in DIGITS_IN[some & ~every]
        for unit, cells in _units_across(tables, known.cells)
        if (places := position.places[digit] & cells) and not places & ~known.cells
    }
    # One digit is easier to follow, so several are taken together only if none does alone.
    alone = [{digit: unit} for digit, unit in confined.items()]
    for homes in [*alone, confined] if alone[1:] else alone:
        wanted = fitting & holding_all(tables.size, digit_set(*homes))
        further = digits_of(tables.size, wanted)[1] & ~every & ~digit_set(*confined)
        held, removes = _held(position, known, further)
        if removes := removes | only_in_others(position, known, wanted):
            counts_on = known.scope(tables)
            for digit, unit in homes.items():
                counts_on |= tables.digit_at(digit, tables.cells_in[unit])
            teller = partial(tell.digits_confined, known, homes, held)
            yield sum_step(
                position, name, teller, [known], counts_on, removes, units=homes.values()
            )
            return


@lru_cache(maxsize=1 << 10)
def _units_across(tables: Tables, cells: CellSet) -> list[tuple[Unit, CellSet]]:
    return [(unit, own) for unit, own in tables.boxes_first if (own & cells).bit_count() > 1]


OVERLAP = Technique(
    "cage-overlap",
    "cage and unit overlap",
    overlaps,
    "If every combination of a cage holds some digit, the cage has it somewhere: remove it from "
    "cells that see all its places there. It works the other way too. If a unit has room for a "
    "digit only inside one cage, drop that cage's combinations that lack it.",
    needs=Condition.TOTALS,
)


HIDDEN_CAGE = Technique(
    "hidden-cage",
    "hidden cage",
    hidden_cages,
    "Innies or outies that all see each other are a cage in all but the drawing. So a digit in all "
    "their combinations leaves the cells that see its places, and a digit that a unit confines to "
    "them must be in their combination.",
    needs=Condition.TOTALS,
)
