"""Why a cage, or some innies or outies, cannot use certain digits.

Each teller works from the board that the step is shown on, so every number can be checked there.
"""

from itertools import groupby, islice

from ninefold.geometry import Cell
from ninefold.techniques.bits import (
    DIGITS_IN,
    CandidateSet,
    CellSet,
    DigitSet,
    digit_set,
    lowest,
    members,
)
from ninefold.techniques.machinery.arithmetic import (
    Combinations,
    Totals,
    digits_of,
    fillings,
    fitted,
    holding_any,
    totals_of,
)
from ninefold.techniques.machinery.balances import Balance
from ninefold.techniques.machinery.narrowing import later_peers
from ninefold.techniques.machinery.sums import Sum, parts_of
from ninefold.techniques.model.telling import Picture, Telling
from ninefold.techniques.tellers.sums import added, rule_of_45, total
from ninefold.techniques.wording.words import NUMBERS, agreeing, capital, series
from ninefold.variant import Cage

_MOST_COMBINATIONS = 8
_MOST_FILLINGS = 4
_MOST_CELLS_IN_A_FILLING = 5


def combinations(known: Sum, t: Telling) -> None:
    """No combination uses the digits that the step removes."""
    size, words, count = t.tables.size, t.words, known.cells.bit_count()
    total(known, t)
    t.keep(roles={"pattern": t.tables.all_at(known.cells) & ~t.removes})
    every, lost = known.combinations(size), digits_among(t.removes, t)
    absent = t.tables.all_digits & ~digits_on_show(known.cells, t) & ~known.barred
    absent &= digits_of(size, every & holding_any(size, lost))[0]
    left = every & ~holding_any(size, absent)
    different = f"{NUMBERS[count]} {'other' if known.barred else 'different'} digits"
    if not left:
        t.add(f"No {different} that fit there make {known.total}.")
    elif left.bit_count() > _MOST_COMBINATIONS:
        without = f" without {words.digits(absent, 'or')}, which cannot go there" if absent else ""
        t.add(f"There are {left.bit_count()} ways to make that with {different}{without}.")
        t.add(f"None of them has {words.digits(lost, 'or')}.")
    elif absent:
        if every.bit_count() <= _MOST_COMBINATIONS:
            t.add(f"{capital(different)} make {known.total} as {spelt(every)}.")
        gone = t.tables.digits_at(absent, known.cells)
        t.add(
            f"{'Neither' if count == 2 else 'No'} cell there can be {words.digits(absent, 'or')}, "
            f"which leaves only {spelt(left)}.",
            roles={"gone": gone},
        )
    else:
        t.add(f"{capital(different)} make {known.total} only as {spelt(left)}.")


def narrowing(known: Sum, t: Telling) -> None:
    """With any candidate that the step removes, the other cells cannot make up the total."""
    total(known, t)
    t.keep(roles={"pattern": t.tables.all_at(known.cells) & ~t.removes})
    cells = tuple(members(known.cells))
    if len(cells) == 1:
        return
    if known.parts[1:]:
        they = "They do not" if len(cells) == 2 else "They do not all"
        t.show(f"{they} see each other, so a digit may repeat.")
    if not (_by_few_fillings(known, cells, t) or _by_few_combinations(known, t)):
        for cell in members(t.tables.cells_of(t.removes)):
            _why_not(known, cell, t)


def _by_few_fillings(known: Sum, cells: tuple[Cell, ...], t: Telling) -> bool:
    if len(cells) > _MOST_CELLS_IN_A_FILLING or t.tables.cells_of(t.removes).bit_count() == 1:
        return False
    candidates = tuple(digits_on_show(1 << cell, t) for cell in cells)
    every = fillings(candidates, known.total, later_peers(t.tables, cells))
    ways = list(islice(every, _MOST_FILLINGS + 1))
    if not 0 < len(ways) <= _MOST_FILLINGS:
        return False
    listed = series(("+".join(map(str, way)) for way in ways), "or")
    t.add(f"In that order, their candidates allow only {listed}.")
    return True


def _by_few_combinations(known: Sum, t: Telling) -> bool:
    if known.parts[1:] or t.tables.cells_of(t.removes).bit_count() == 1:
        return False
    fitting = fitting_on_show(known, t)
    if not 0 < fitting.bit_count() <= _MOST_COMBINATIONS:
        return False
    if t.tables.cells_of(t.removes).bit_count() == 2 and _misfits(known, fitting, t):
        return False
    t.add(f"Their candidates allow only {spelt(fitting)}.")
    misfits(known, fitting, t)
    return True


def misfits(known: Sum, left: Combinations, t: Telling) -> None:
    """The removals whose digits are still in some combination."""
    if victims := _misfits(known, left, t):
        t.show(f"The other cells could not complete that with {t.words.candidates(victims)}.")


def _misfits(known: Sum, left: Combinations, t: Telling) -> CandidateSet:
    used, _ = digits_of(t.tables.size, left)
    return t.removes & t.tables.digits_at(used, known.cells)


def _why_not(known: Sum, cell: Cell, t: Telling) -> None:
    """One cell's removals: those too great, those too small, and those in between."""
    words, name, others = t.words, t.words.cell(cell), known.cells ^ 1 << cell
    victims = t.removes & t.tables.all_at(1 << cell)
    made = totals_on_show(others, t)
    least, most = lowest(made), made.bit_length() - 1
    lost = DIGITS_IN[digits_among(victims, t)]
    between = [digit for digit in lost if not made or least <= known.total - digit <= most]
    rest = f"{words.cells(others)} {agreeing(others, 'is', 'make')}"
    picture: Picture = {"roles": {"second": t.tables.all_at(others), "off": victims}}
    if made and known.total - lost[-1] < least:
        bound = added([known.total, -least])
        t.show(f"{rest} at least {least}, so {name} is at most {bound}.", **picture)
    if made and known.total - lost[0] > most:
        bound = added([known.total, -most])
        t.show(f"{rest} at most {most}, so {name} is at least {bound}.", **picture)
    repeats = [digit for digit in between if made >> max(known.total - digit, 0) & 1]
    gaps = [digit for digit in between if digit not in repeats]
    for digits, why in ((gaps, "cannot"), (repeats, "cannot without repeating a digit")):
        if digits:
            t.show(
                f"If {name} were {words.digits(digit_set(*digits), 'or')}, {words.cells(others)} "
                f"would have to {agreeing(others, 'be', 'make')} "
                f"{series((known.total - digit for digit in digits), 'or')}, and "
                f"{agreeing(others, 'it', 'they')} {why}.",
                **picture,
            )


def difference(balance: Balance, t: Telling) -> None:
    rule_of_45(balance, t)
    innies, outies = balance.innies & balance.empty, balance.outies & balance.empty
    for cells, others, by in ((innies, outies, balance.excess), (outies, innies, -balance.excess)):
        if victims := t.removes & t.tables.all_at(cells):
            theirs = totals_on_show(others, t)
            own = theirs << by if by >= 0 else theirs >> -by
            t.show(
                f"{t.words.cells(others)} can {agreeing(others, 'be', 'make')} {_span(theirs)}, so "
                f"{t.words.cells(cells)} must {agreeing(cells, 'be', 'make')} {_span(own & ~1)}.",
                roles={"second": t.tables.all_at(others), "off": victims},
            )
            if cells.bit_count() > 1:
                t.show(f"They cannot do that with {t.words.candidates(victims)}.")


def subset(cage: Cage, cells: CellSet, digits: DigitSet, t: Telling) -> None:
    words = t.words
    t.add(f"{words.cells(cells)} can only hold {words.digits(digits, 'or')}.", cells=cells)
    t.add_whole(f"Between them they use up those digits for {t.grid.variant.name_of(cage)}.")


def spelt(combinations: Combinations, joiner: str = "or") -> str:
    """Such as ``1+9, 2+8 or 4+6``."""
    ways = sorted(DIGITS_IN[digits] for digits in members(combinations))
    return series(("+".join(map(str, way)) for way in ways), joiner) if ways else "nothing"


def digits_among(candidates: CandidateSet, t: Telling) -> DigitSet:
    return digit_set(*(digit for digit in t.tables.digits if t.tables.places_of(digit, candidates)))


def digits_on_show(cells: CellSet, t: Telling) -> DigitSet:
    return digits_among(t.alive & t.tables.all_at(cells), t)


def fitting_on_show(known: Sum, t: Telling) -> Combinations:
    part = tuple(digits_on_show(1 << cell, t) for cell in members(known.cells))
    return fitted(t.tables.size, part, known.combinations(t.tables.size))[0]


def totals_on_show(cells: CellSet, t: Telling) -> Totals:
    parts = parts_of(t.tables, cells)
    candidates = tuple(tuple(digits_on_show(1 << cell, t) for cell in part) for part in parts)
    return totals_of(t.tables.size, candidates)


def _span(totals: Totals) -> str:
    """Such as ``3, 5 to 9 or 12``."""
    phrases: list[object] = []
    for _, numbered in groupby(enumerate(members(totals)), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in numbered]
        phrases += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return series(phrases, "or") if phrases else "nothing"
