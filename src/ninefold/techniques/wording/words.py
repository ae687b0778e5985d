"""The small pieces of English that every explanation is made from."""

from collections.abc import Iterable, Sequence

from ninefold.geometry import DIGITS, Candidate, Digit, Unit, cell_name
from ninefold.techniques.bits import DIGITS_IN, CellSet, DigitSet, members

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def series(items: Iterable[object], joiner: str = "and") -> str:
    """Items as a sentence lists them.

    >>> series([1, 2, 3], "or")
    '1, 2 or 3'
    """
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def name_cells(cells: CellSet, joiner: str = "and") -> str:
    return series(map(cell_name, members(cells)), joiner)


def name_digits(digits: DigitSet, joiner: str = "and") -> str:
    return series(DIGITS_IN[digits], joiner)


def name_units(units: Sequence[Unit]) -> str:
    """Units of one kind share their noun: ``rows 2 and 5, column 1 and box 7``."""
    phrases = []
    for kind, plural in (("row", "rows"), ("column", "columns"), ("box", "boxes")):
        if numbers := sorted(unit.number for unit in units if unit.kind == kind):
            phrases.append(f"{plural if numbers[1:] else kind} {series(numbers)}")
    return series(phrases)


def agreeing(bits: int, singular: str, plural: str) -> str:
    """The word that agrees with a set of one, or of several."""
    return plural if bits & bits - 1 else singular


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def conclusion(placements: Sequence[Candidate], eliminations: Sequence[Candidate]) -> str:
    """The sentence that ends a step.

    >>> conclusion([], [Candidate(0, 4), Candidate(0, 7), Candidate(1, 9)])
    'So remove 4 and 7 from R1C1, and 9 from R1C2.'
    """
    if placements:
        return f"So {series(f'{cell_name(cell)} is {digit}' for cell, digit in placements)}."
    digits_losing: dict[tuple[str, ...], list[Digit]] = {}
    for digit in DIGITS:
        if cells := tuple(cell_name(gone.cell) for gone in eliminations if gone.digit == digit):
            digits_losing.setdefault(cells, []).append(digit)
    *most, last = (
        f"{series(digits)} from {series(cells)}" for cells, digits in digits_losing.items()
    )
    comma = "; " if most[1:] else ", "
    return f"So remove {comma.join([*most, f'and {last}' if most else last])}."
