"""How a sum's total is known, with the arithmetic on show.

In arithmetic a digit is written as its value, whatever symbol the grid has for it.
"""

from collections.abc import Sequence

from ninefold.techniques.bits import CandidateSet, CellSet, members, set_of
from ninefold.techniques.machinery.balances import Balance, unit_total
from ninefold.techniques.machinery.sums import Sum
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.wording.words import agreeing, capital, name_units, series

_MOST_TERMS = 12
"""More cages than these are given only as their total."""


def total(known: Sum, t: Telling) -> None:
    words, cage, balance = t.words, known.cage, known.balance
    if balance:
        rule_of_45(balance, t)
    if not cage:
        return
    name, cells = capital(t.grid.variant.name_of(cage)), words.cells(known.cells)
    filled = set_of(cage.cells) & known.filled
    placed = [t.grid[cell] for cell in members(filled)]
    held = [words.digit(digit) for digit in placed]
    if balance:
        placed.append(abs(balance.excess))
        held.append(agreeing(balance.empty, "that cell", "those cells"))
    if placed:
        working = f"{' - '.join(map(str, [cage.total, *placed]))} = {known.total}"
        text = f"{name} holds {series(held)}, which leaves {working} for {cells}."
    elif known.cells.bit_count() == 1:
        text = f"{cells} is a cage by itself, with a total of {known.total}."
    else:
        text = f"The cage over {cells} adds up to {known.total}."
    t.add(text, sets=[known.outline], cells=known.cells, roles={"placed": _digits_on(filled, t)})


def rule_of_45(balance: Balance, t: Telling) -> None:
    """As far as the total of the empty innies or outies, or the difference between them."""
    words, (units, cages, innies, outies, empty, excess) = t.words, balance
    each = unit_total(t.tables.size)
    block, caged = each * len(units), sum(cage.total or 0 for cage in cages)
    adds_up = f"add up to {len(units)} x {each} = {block}" if units[1:] else f"adds up to {block}"
    t.add(f"{capital(name_units(units))} {adds_up}.", units=units)
    if cages:
        totals = [cage.total or 0 for cage in cages]
        made = added(totals) if len(totals) <= _MOST_TERMS else f"{caged} in all"
        t.show(f"{_counted(balance, t)} {made}.", sets=[set_of(cage.cells) for cage in cages])
    if placed := (innies | outies) & ~empty:
        text = _placed(innies & placed, outies & placed, t)
        t.add(text, roles={"placed": _digits_on(placed, t)})

    # The working is for the side that has the empty cells, or else for the greater side.
    inward = excess >= 0 if empty & innies and empty & outies else bool(empty & innies)
    own, other = (innies, outies) if inward else (outies, innies)
    terms = [block if inward else caged, *(t.grid[cell] for cell in members(other & ~empty))]
    terms += [-caged if inward else -block, *(-t.grid[cell] for cell in members(own & ~empty))]
    working, cells = added([term for term in terms if term]), words.cells(own & empty)
    if other & empty:
        here, there = ("inside", "outside") if inward else ("outside", "inside")
        text = (
            f"Then {cells}, {here}, {agreeing(own & empty, 'is', 'make')} {working} more than "
            f"{words.cells(other & empty)}, {there}."
        )
    elif inward:
        text = f"That leaves {working} for {cells}."
    else:
        text = f"That leaves {working} for {cells}, which {agreeing(empty, 'sticks', 'stick')} out."
    t.add(text, cells=empty, sets=filter(None, [own & empty, other & empty]))


def added(terms: Sequence[int]) -> str:
    """A sum with its result.

    >>> added([45, -38, 2]), added([7])
    ('45 - 38 + 2 = 9', '7')
    """
    first, *rest = terms
    working = "".join(f" + {term}" if term >= 0 else f" - {-term}" for term in rest)
    return f"{first}{working} = {sum(terms)}" if rest else str(first)


def _counted(balance: Balance, t: Telling) -> str:
    """The cages that a balance counts, with their verb."""
    its, it = ("Their", "them") if balance.units[1:] else ("Its", "it")
    crossing = [cage for cage in balance.cages if set_of(cage.cells) & balance.outies]
    whole_count = len(balance.cages) - len(crossing)
    is_one = len(balance.cages) == 1
    if not balance.innies:
        return f"The cage that covers {it} makes" if is_one else f"The cages that cover {it} make"
    subjects = [f"{its} whole cage{'s' if whole_count > 1 else ''}"] if whole_count else []
    if len(crossing) > 2:
        subjects.append(f"the cages that reach out to {t.words.cells(balance.outies)}")
    else:
        subjects += map(t.grid.variant.name_of, crossing)
    return f"{capital(series(subjects))} {'makes' if is_one else 'make'}"


def _placed(innies: CellSet, outies: CellSet, t: Telling) -> str:
    def digits(cells: CellSet) -> str:
        words = t.words
        return series(f"the {words.digit(t.grid[at])} in {words.cell(at)}" for at in members(cells))

    facts = []
    if outies:
        facts.append(f"of that, {digits(outies)} {agreeing(outies, 'lies', 'lie')} outside")
    if innies:
        facts.append(f"there {agreeing(innies, 'is', 'are')} also {digits(innies)}")
    return f"{capital(', and inside '.join(facts))}."


def _digits_on(cells: CellSet, t: Telling) -> CandidateSet:
    return set_of(t.tables.index_of(cell, t.grid[cell]) for cell in members(cells))
