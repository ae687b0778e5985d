"""How a cage acts on the cells, units and cages beside it."""

from collections.abc import Mapping, Sequence

from ninefold.geometry import Cell, Digit, Unit
from ninefold.techniques.bits import DIGITS_IN, CellSet, DigitSet, digit_set, set_of, union
from ninefold.techniques.machinery.arithmetic import Combinations, holding_all
from ninefold.techniques.machinery.sums import Sum
from ninefold.techniques.model.drawing import Role
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.tellers.cages import digits_on_show, fitting_on_show, misfits, spelt
from ninefold.techniques.tellers.sums import total

_MOST_COMBINATIONS = 8


def digits_held(known: Sum, digits: DigitSet, t: Telling) -> None:
    _combinations(known, t)
    _all_hold(known, digits, t)


def digits_confined(known: Sum, homes: Mapping[Digit, Unit], held: DigitSet, t: Telling) -> None:
    tables, words = t.tables, t.words
    fitting = _combinations(known, t)
    for digit, unit in homes.items():
        places = tables.digit_at(digit, tables.cells_in[unit]) & t.alive
        t.add(words.options(places, unit), roles={"second": places}, units=[unit])
    digits = digit_set(*homes)
    left = fitting & holding_all(tables.size, digits)
    ways = f", which leaves {spelt(left)}" if left.bit_count() <= _MOST_COMBINATIONS else ""
    t.add(f"The {known.total} must then include {words.digits(digits)}{ways}.")
    misfits(known, left, t)
    _all_hold(known, held, t)


def conflict(known: Sum, starved: Mapping[DigitSet, Cell | Sum], t: Telling) -> None:
    words = t.words
    left = _combinations(known, t) & ~set_of(starved)
    for neighbour in dict.fromkeys(starved.values()):
        ways = spelt(set_of(digits for digits in starved if starved[digits] == neighbour))
        if isinstance(neighbour, Sum):
            _combinations(neighbour, t, "second")
            t.add(f"With {ways} in {words.cells(known.cells)}, each of those would lose a digit.")
        else:
            digits = words.digits(digits_on_show(1 << neighbour, t), "or")
            t.add(
                f"{words.cell(neighbour)} can only be {digits}, so making the {known.total} as "
                f"{ways} would leave it nothing.",
                roles={"second": t.tables.all_at(1 << neighbour)},
                cells=1 << neighbour,
            )
    if left.bit_count() <= _MOST_COMBINATIONS:
        t.add(f"That leaves {spelt(left)} for {words.cells(known.cells)}.")
    misfits(known, left, t)


def killer_pair(pair: DigitSet, sums: Sequence[Sum], cell: CellSet, t: Telling) -> None:
    tables, words, either = t.tables, t.words, t.words.digits(pair, "or")
    for known in sums:
        _combinations(known, t)
        t.add(f"Each of those has {either}.", roles={"second": tables.digits_at(pair, known.cells)})
    if cell:
        t.add(f"{words.cells(cell)} can only be {either}.", roles={"second": tables.all_at(cell)})
    held = t.alive & tables.digits_at(pair, cell | union(known.cells for known in sums))
    units = tables.units_holding(tables.cells_of(held | t.removes))[:1]
    where = f"for {units[0]}" if units else "for any cell that sees all their places"
    t.add(f"They cannot share one, so between them they use up both digits {where}.", covers=units)


def _combinations(known: Sum, t: Telling, role: Role = "pattern") -> Combinations:
    total(known, t)
    every, fitting = known.combinations(t.tables.size), fitting_on_show(known, t)
    if fitting.bit_count() > _MOST_COMBINATIONS:
        text = f"The candidates allow {fitting.bit_count()} combinations for that."
    elif fitting == every:
        text = f"That can only be {spelt(fitting)}."
    else:
        text = f"With the candidates there, that can only be {spelt(fitting)}."
    t.add(text, roles={role: t.tables.all_at(known.cells) & ~t.removes})
    return fitting


def _all_hold(known: Sum, digits: DigitSet, t: Telling) -> None:
    """Digits that have the same places are told together."""
    tables, words = t.tables, t.words
    by_places: dict[CellSet, DigitSet] = {}
    for digit in DIGITS_IN[digits]:
        if tables.places_of(digit, t.removes) & ~known.cells:
            places = tables.places_of(digit, t.alive) & known.cells
            by_places[places] = by_places.get(places, 0) | digit_set(digit)
    for places, alike in by_places.items():
        held, is_one = tables.digits_at(alike, places), alike.bit_count() == 1
        victims = tables.cells_of(
            t.removes & tables.digits_at(alike, ~known.cells & tables.all_cells)
        )
        units = tables.units_holding(places | victims)[:1]
        if units:
            result = f"{'that is the one' if is_one else 'those are the ones'} in {units[0]}"
        else:
            result = (
                f"a cell that sees {'both' if places.bit_count() == 2 else 'them all'} cannot have "
                f"{'it' if is_one else 'those'}"
            )
        t.add(
            f"The {words.digits(alike)} must be {'in' if is_one else 'among'} "
            f"{words.cells(places, 'or' if is_one else 'and')}, and {result}.",
            roles={"second": held},
            covers=units,
        )
