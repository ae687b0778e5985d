"""The small pieces of English that every explanation is made from."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ninefold.geometry import Digit, Unit
from ninefold.techniques.bits import DIGITS_IN, CandidateSet, CellSet, DigitSet, members, set_of
from ninefold.variant import Cage, Move, Variant

NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"),
    *("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)

_KINDS_IN_ORDER = ("row", "column", "box", "piece")
_PHRASES_KEPT = 1 << 11


class Words:
    """A variant's names for its cells and digits. Get one from ``position.words``."""

    def __init__(self, variant: Variant) -> None:
        self._variant, self._area = variant, len(variant.cells)
        self.cell = tuple(map(variant.cell_name, variant.cells)).__getitem__
        self.digit = f".{variant.symbols}".__getitem__
        every = [(cell, digit) for digit in variant.digits for cell in variant.cells]
        self._cell_of = [cell for cell, _ in every].__getitem__
        self._name_of = [(self.cell(cell), digit) for cell, digit in every].__getitem__
        # The same few phrases come up again and again.
        self.cells = lru_cache(_PHRASES_KEPT)(self._cells)
        self.digits = lru_cache(_PHRASES_KEPT)(self._digits)
        self.places = lru_cache(_PHRASES_KEPT)(self._places)
        self.values = lru_cache(_PHRASES_KEPT)(self._values)
        self.candidates = lru_cache(_PHRASES_KEPT)(self._candidates)
        self.cell_names = lru_cache(_PHRASES_KEPT)(self._cell_names)
        self.named = lru_cache(_PHRASES_KEPT)(self._named)
        self.conclusion = lru_cache(_PHRASES_KEPT)(self._conclusion)

    def _cell_names(self, cells: CellSet) -> tuple[str, ...]:
        return tuple(map(self.cell, members(cells)))

    def _named(self, candidates: CandidateSet) -> Sequence[tuple[str, Digit]]:
        """Each candidate's cell by name, with its digit, in reading order."""
        in_order = sorted(members(candidates), key=self._cell_of)
        return list(map(self._name_of, in_order))

    def _cells(self, cells: CellSet, joiner: str = "and") -> str:
        return series(map(self.cell, members(cells)), joiner)

    def _digits(self, digits: DigitSet, joiner: str = "and") -> str:
        return series(map(self.digit, DIGITS_IN[digits]), joiner)

    def _places(self, candidates: CandidateSet, joiner: str = "and") -> str:
        """The cells of some candidates."""
        return self.cells(set_of(map(self._cell_of, members(candidates))), joiner)

    def _values(self, candidates: CandidateSet, joiner: str = "and") -> str:
        """The digits of some candidates."""
        return self.digits(set_of([index // self._area for index in members(candidates)]), joiner)

    def _candidates(self, candidates: CandidateSet) -> str:
        """Such as ``4 and 7 in R1C1, and 9 in R1C2``."""
        return self._gathered(candidates, "in")

    def is_true(self, node: CandidateSet) -> str:
        """``R1C2 is 5``, or for a group ``R1C2 or R1C3 is 5``."""
        return f"{self.places(node, 'or')} is {self.values(node)}"

    def is_false(self, node: CandidateSet) -> str:
        return f"{self.places(node)} {agreeing(node, 'is', 'are')} not {self.values(node)}"

    def would_be(self, node: CandidateSet) -> str:
        return f"{self.places(node, 'or')} would be {self.values(node)}"

    def options(self, left: CandidateSet, unit: Unit | None) -> str:
        """The sentence that lists a digit's places in a unit, or else a cell's digits."""
        if unit:
            return f"In {unit}, the {self.values(left)} can only go in {self.places(left, 'or')}."
        return f"{self.places(left)} can only be {self.values(left, 'or')}."

    def joined_by(self, rule: Unit | Cage | Move) -> str:
        """Why a cell is a peer of one that was just named."""
        if isinstance(rule, Move):
            return f"{rule} away"
        if isinstance(rule, Cage):
            return "in the same cage"
        return f"on {rule}" if rule.kind == "diagonal" else f"in the same {rule.kind}"

    def _conclusion(self, fills: CandidateSet, removes: CandidateSet) -> str:
        """The sentence that ends a step.

        >>> Words(Variant()).conclusion(0, 1 << 81 * 3 | 1 << 81 * 6 | 1 << 81 * 8 + 1)
        'So remove 4 and 7 from R1C1, and 9 from R1C2.'
        """
        if fills:
            facts = [f"{cell} is {self.digit(digit)}" for cell, digit in self.named(fills)]
            return f"So {series(facts)}."
        return f"So remove {self._gathered(removes, 'from')}."

    def _gathered(self, candidates: CandidateSet, preposition: str) -> str:
        """Digits that have the same cells are named together."""
        digits_at: dict[CellSet, DigitSet] = {}
        for digit in range(self._variant.size):
            if cells := candidates >> self._area * digit & (1 << self._area) - 1:
                digits_at[cells] = digits_at.get(cells, 0) | 1 << digit
        *most, last = (
            f"{self.digits(digits)} {preposition} {self.cells(cells)}"
            for cells, digits in digits_at.items()
        )
        comma = "; " if most[1:] else ", "
        return comma.join([*most, f"and {last}" if most else last])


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
