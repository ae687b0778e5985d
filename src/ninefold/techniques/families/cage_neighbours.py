"""A cage against the cells and cages beside it: conflicting combinations, and Killer pairs."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, islice

from ninefold.geometry import Cell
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
    holding_any,
    unavoidable_pairs,
)
from ninefold.techniques.machinery.links import two_digit_set
from ninefold.techniques.machinery.narrowing import only_in_others
from ninefold.techniques.machinery.sums import Sum, cage_sums, hidden_sums
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import cage_neighbours as tell
from ninefold.techniques.tellers.sum_steps import sum_step

_MOST_COMBINATIONS = 10
"""Nobody checks more than these against a cage's neighbours."""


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
    victims = only_in_others(position, known, known.fitting(position) & ~set_of(starved))
    blamed = {
        digits: neighbour
        for digits, neighbour in starved.items()
        if victims and victims & ~only_in_others(position, known, 1 << digits)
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
    for cell in members(position.shared(two_digit_set)):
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


def _open_sums(position: Position) -> list[tuple[Sum, Combinations]]:
    """The cages, real and hidden, with the combinations that their candidates allow."""
    sums = cage_sums(position) + position.shared(hidden_sums)
    return [(known, known.fitting(position)) for known in sums if known.cells.bit_count() > 1]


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
