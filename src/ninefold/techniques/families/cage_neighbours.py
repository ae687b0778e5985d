"""A cage and what lies beside it: digits that it must hold, and combinations that it cannot."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations, islice

from ninefold.geometry import Cell, Unit
from ninefold.techniques.bits import (
    DIGITS_IN,
    CandidateSet,
    CellSet,
    DigitSet,
    digit_set,
    lowest,
    members,
    set_of,
    union,
)
from ninefold.techniques.machinery.arithmetic import (
    Combinations,
    digits_of,
    fitted,
    holding_all,
    holding_any,
    unavoidable_pairs,
)
from ninefold.techniques.machinery.links import two_digit_cells
from ninefold.techniques.machinery.sums import (
    MOST_TRIED_OUT,
    Sum,
    cage_sums,
    leftover_sums,
    split_sums,
    sum_step,
    unused,
)
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.tellers import cage_neighbours as tell

_MOST_COMBINATIONS = 10
"""Nobody checks more than these against a cage's neighbours."""


def overlaps(position: Position) -> Iterator[Step]:
    return _overlaps(position, OVERLAP.name, cage_sums(position))


def hidden_cages(position: Position) -> Iterator[Step]:
    return _overlaps(position, HIDDEN_CAGE.name, position.shared(_hidden_cages))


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
        if removes := removes | _only_in_others(position, known, wanted):
            counts_on = known.scope(tables)
            for digit, unit in homes.items():
                counts_on |= tables.digit_at(digit, tables.cells_in[unit])
            teller = partial(tell.digits_confined, known, homes, held)
            yield sum_step(
                position, name, teller, [known], counts_on, removes, units=homes.values()
            )
            return


def conflicts(position: Position) -> Iterator[Step]:
    for known, fitting in position.shared(_open_sums):
        if 1 < fitting.bit_count() <= _MOST_COMBINATIONS:
            starved = dict(_starved_neighbours(position, known, fitting))
            # One neighbour is easier to follow, so several are used only if none does alone.
            alone = [
                {digits: it for digits, it in starved.items() if it == neighbour}
                for neighbour in dict.fromkeys(starved.values())
            ]
            tries = [*alone, starved] if alone[1:] else alone
            yield from islice(filter(None, (_conflict(position, known, it) for it in tries)), 1)


def _conflict(position: Position, known: Sum, starved: dict[DigitSet, Cell | Sum]) -> Step | None:
    tables = position.tables
    victims = _only_in_others(position, known, known.fitting(position) & ~set_of(starved))
    blamed = {
        digits: neighbour
        for digits, neighbour in starved.items()
        if victims and victims & ~_only_in_others(position, known, 1 << digits)
    }
    if not blamed:
        return None
    sums = [known, *dict.fromkeys(it for it in blamed.values() if isinstance(it, Sum))]
    cells = set_of(it for it in blamed.values() if not isinstance(it, Sum))
    counts_on = tables.all_at(cells) | union(it.scope(tables) for it in sums)
    teller = partial(tell.conflict, known, blamed)
    return sum_step(position, CONFLICT.name, teller, sums, counts_on, victims, cells=cells)


def _starved_neighbours(
    position: Position, known: Sum, fitting: Combinations
) -> Iterator[tuple[DigitSet, Cell | Sum]]:
    """Each combination that would leave some cell no digit, or some cage no combination."""
    tables, places = position.tables, position.places
    reach = {
        digit: tables.seen_by_all(places[digit] & known.cells) & places[digit] & ~known.cells
        for digit in DIGITS_IN[digits_of(tables.size, fitting)[0]]
    }
    near = union(reach.values())
    neighbours = [each for each in position.shared(_open_sums) if each[0].cells & near]
    for digits in members(fitting):
        taken = {digit: reach[digit] for digit in DIGITS_IN[digits]}
        fed = union([places[digit] & ~taken.get(digit, 0) for digit in tables.digits])
        if starved := near & ~fed:
            yield digits, lowest(starved)
            continue
        for other, its_own in neighbours:
            lost = [digit for digit in taken if not places[digit] & other.cells & ~taken[digit]]
            if its_own and not its_own & ~holding_any(tables.size, digit_set(*lost)):
                yield digits, other
                break


def killer_pairs(position: Position) -> Iterator[Step]:
    tables = position.tables
    takers: dict[DigitSet, list[tuple[CellSet, Sum | None]]] = {}
    for known, fitting in position.shared(_open_sums):
        for pair in unavoidable_pairs(tables.size, fitting):
            takers.setdefault(pair, []).append((known.cells, known))
    for cell in two_digit_cells(position):
        if position.candidates[cell] in takers:
            takers[position.candidates[cell]].append((1 << cell, None))
    for pair, alike in takers.items():
        for (cells, first), (others, second) in combinations(alike, 2):
            removes = first and _used_up(position, pair, cells, others)
            if first and removes and removes & position.alive:
                sums, lone = ([first, second], 0) if second else ([first], others)
                counts_on = tables.all_at(lone) | union(known.scope(tables) for known in sums)
                teller = partial(tell.killer_pair, pair, sums, lone)
                yield sum_step(
                    position, KILLER_PAIR.name, teller, sums, counts_on, removes, cells=lone
                )


def _used_up(position: Position, pair: DigitSet, cells: CellSet, others: CellSet) -> CandidateSet:
    """What two groups remove by taking one of the digits each; nothing if they could share one."""
    tables, removes = position.tables, 0
    for digit in DIGITS_IN[pair]:
        these, those = position.places[digit] & cells, position.places[digit] & others
        if those & ~tables.seen_by_all(these):
            return 0
        removes |= tables.digit_at(digit, tables.seen_by_all(these | those) & ~cells & ~others)
    return removes


def _hidden_cages(position: Position) -> list[Sum]:
    """The sums from the rule of 45 whose cells all see each other, and so act as cages."""
    found = {known.cells: known for known in cage_sums(position)}
    real = len(found)
    for known in leftover_sums(position) + split_sums(position):
        if len(known.parts) == 1:
            found.setdefault(known.cells, known)
    return list(found.values())[real:]


def _open_sums(position: Position) -> list[tuple[Sum, Combinations]]:
    """The cages, real and hidden, with the combinations that their candidates allow."""
    sums = cage_sums(position) + position.shared(_hidden_cages)
    return [(known, known.fitting(position)) for known in sums if known.cells.bit_count() > 1]


def _only_in_others(position: Position, known: Sum, wanted: Combinations) -> CandidateSet:
    """The candidates that none of these combinations uses."""
    tables = position.tables
    if known.cells.bit_count() > MOST_TRIED_OUT:
        used, _ = digits_of(tables.size, wanted)
        return position.alive & tables.digits_at(tables.all_digits ^ used, known.cells)
    _, kept = fitted(tables.size, known.candidates(position)[0], wanted)
    return unused(tables, position.candidates, known.parts, kept)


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
CONFLICT = Technique(
    "cage-conflict",
    "conflicting combination",
    conflicts,
    "Try a cage's combinations against its neighbours. One that would take every candidate of a "
    "cell, or a digit from every combination of another cage, is impossible. Beside a cage of 5, "
    "which is 1+4 or 2+3, a cage of 6 in the same unit cannot be 2+4.",
    needs=Condition.TOTALS,
)
KILLER_PAIR = Technique(
    "killer-pair",
    "Killer pair",
    killer_pairs,
    "A cage of 5 in two cells is 1+4 or 2+3, so it takes 1 or 2. If another cage or a cell of the "
    "same unit must also take 1 or 2, they use up both digits between them, as a naked pair does. "
    "Remove those from the rest of the unit.",
    needs=Condition.TOTALS,
)
