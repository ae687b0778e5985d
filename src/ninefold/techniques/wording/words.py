"""The small pieces of English that every explanation is made from."""

from collections.abc import Iterable, Sequence

from ninefold.geometry import Candidate, Digit, Unit
from ninefold.techniques.bits import DIGITS_IN, CellSet, DigitSet, members
from ninefold.variant import Variant

NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"),
    *("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)

_KINDS_IN_ORDER = ("row", "column", "box", "piece")


class Words:
    """A variant's names for its cells and digits. Get one from ``position.words``."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self.cell = tuple(map(variant.cell_name, variant.cells)).__getitem__
        self.digit = f".{variant.symbols}".__getitem__

    def cells(self, cells: CellSet, joiner: str = "and") -> str:
        return series(map(self.cell, members(cells)), joiner)

    def digits(self, digits: DigitSet, joiner: str = "and") -> str:
        return series(map(self.digit, DIGITS_IN[digits]), joiner)

    def conclusion(self, placements: Sequence[Candidate], eliminations: Sequence[Candidate]) -> str:
        """The sentence that ends a step.

        >>> Words(Variant()).conclusion([], [Candidate(0, 4), Candidate(0, 7), Candidate(1, 9)])
        'So remove 4 and 7 from R1C1, and 9 from R1C2.'
        """
        if placements:
            facts = [f"{self.cell(cell)} is {self.digit(digit)}" for cell, digit in placements]
            return f"So {series(facts)}."
        cells_losing: dict[Digit, CellSet] = {}
        for cell, digit in eliminations:
            cells_losing[digit] = cells_losing.get(digit, 0) | 1 << cell
        digits_lost: dict[CellSet, DigitSet] = {}
        for digit, cells in sorted(cells_losing.items()):
            digits_lost[cells] = digits_lost.get(cells, 0) | 1 << digit - 1
        *most, last = (
            f"{self.digits(digits)} from {self.cells(cells)}"
            for cells, digits in digits_lost.items()
        )
        comma = "; " if most[1:] else ", "
        return f"So remove {comma.join([*most, f'and {last}' if most else last])}."


def series(items: Iterable[object], joiner: str = "and") -> str:
    """Items as a sentence lists them.

    >>> series([1, 2, 3], "or")
    '1, 2 or 3'
    """
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def name_units(units: Sequence[Unit]) -> str:
    """Units of one kind share their noun: ``rows 2 and 5, column 1 and box 7``."""
    phrases = []
    for kind in dict.fromkeys([*_KINDS_IN_ORDER, *(unit.kind for unit in units)]):
        alike = sorted(unit for unit in units if unit.kind == kind)
        if len(alike) == 1:
            phrases.append(str(alike[0]))
        elif alike and kind == "diagonal":
            phrases.append("both diagonals")
        elif alike:
            plural = "boxes" if kind == "box" else f"{kind}s"
            phrases.append(f"{plural} {series(unit.number for unit in alike)}")
    return series(phrases)


def agreeing(bits: int, singular: str, plural: str) -> str:
    """The word that agrees with a set of one, or of several."""
    return plural if bits.bit_count() > 1 else singular


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
