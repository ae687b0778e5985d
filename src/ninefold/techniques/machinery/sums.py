"""Sums: empty cells with a known total, from a cage or from the rule of 45."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ninefold.geometry import Cell
from ninefold.grid import Grid
from ninefold.techniques.bits import CandidateSet, CellSet, DigitSet, digit_set, members, set_of
from ninefold.techniques.machinery.arithmetic import (
    Combinations,
    Part,
    digits_of,
    fitted,
    holding_any,
    making,
)
from ninefold.techniques.machinery.balances import MOST_LEFT_OVER, Balance, balances
from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables
from ninefold.variant import Cage

Parts: TypeAlias = tuple[tuple[Cell, ...], ...]
ByCell: TypeAlias = Sequence[DigitSet] | Mapping[Cell, DigitSet]

MOST_TRIED_OUT = 5
"""Up to Hard, a cage's combinations are tried cell by cell only up to this many empty cells."""


class Sum(NamedTuple):
    """A cage's empty cells, or a balance's empty innies or outies.

    With both a cage and a balance, it is what the cage has left once the balance's are taken out.
    """

    cells: CellSet
    total: int
    parts: Parts
    """The cells, in groups that see each other."""
    cage: Cage | None
    balance: Balance | None
    filled: CellSet
    """The cells whose digits went into working out the total."""
    barred: DigitSet = 0
    """The digits that its cage already holds."""

    @property
    def outline(self) -> CellSet:
        """What is drawn for it: a whole cage, filled cells included."""
        return set_of(self.cage.cells) if self.cage and not self.balance else self.cells

    def candidates(self, position: Position) -> tuple[Part, ...]:
        return candidates_in(position.candidates, self.parts)

    def combinations(self, size: int) -> Combinations:
        """Those that make the total, whatever the candidates. For a sum of one part."""
        return _without(size, self.cells.bit_count(), self.total, self.barred)

    def drawn_from(self, position: Position) -> Combinations:
        """Those whose every digit is a candidate of some cell."""
        tables = position.tables
        return _without(
            tables.size,
            self.cells.bit_count(),
            self.total,
            tables.all_digits ^ position.digits_in(self.cells),
        )

    def fitting(self, position: Position) -> Combinations:
        """Those that the cells can take between them; for many cells, just ``drawn_from``."""
        if self.cells.bit_count() > MOST_TRIED_OUT:
            return self.drawn_from(position)
        size, (part,) = position.tables.size, self.candidates(position)
        return fitted(size, part, making(size, len(part), self.total))[0]

    def scope(self, tables: Tables) -> CandidateSet:
        """All that an argument from its combinations counts on."""
        usable, _ = digits_of(tables.size, self.combinations(tables.size))
        return tables.digits_at(usable, self.cells) | tables.all_at(self.filled)


def cage_sums(position: Position) -> list[Sum]:
    """Each unfinished cage that has a total, those with fewest empty cells first."""
    return _cage_sums(position.tables, position.grid)


def leftover_sums(position: Position) -> list[Sum]:
    """The innies or outies of each block that leaves up to four, fewest first."""
    return _derived_sums(position.tables, position.grid)[0]


def split_sums(position: Position) -> list[Sum]:
    """The other pieces of cages that the rule of 45 cuts in two."""
    return _derived_sums(position.tables, position.grid)[1]


def candidates_in(by_cell: ByCell, parts: Parts) -> tuple[Part, ...]:
    return tuple([tuple([by_cell[cell] for cell in part]) for part in parts])


@lru_cache(maxsize=1 << 12)
def parts_of(tables: Tables, cells: CellSet) -> Parts:
    """Each cell joins the first part in which it sees every other."""
    parts: list[list[Cell]] = []
    for cell in members(cells):
        for part in parts:
            if not set_of(part) & ~tables.seen_from[cell]:
                part.append(cell)
                break
        else:
            parts.append([cell])
    return tuple(map(tuple, parts))


@lru_cache(maxsize=1 << 12)
def _without(size: int, count: int, total: int, digits: DigitSet) -> Combinations:
    return making(size, count, total) & ~holding_any(size, digits)


@lru_cache(maxsize=1 << 6)
def _cage_sums(tables: Tables, grid: Grid) -> list[Sum]:
    digits, sums = bytes(grid), []
    for cage in tables.variant.cages:
        if cage.total and (empty := tuple([cell for cell in cage.cells if not digits[cell]])):
            placed = [digits[cell] for cell in cage.cells if digits[cell]]
            cells, total = set_of(empty), cage.total - sum(placed)
            filled = set_of(cage.cells) ^ cells
            sums.append(Sum(cells, total, (empty,), cage, None, filled, digit_set(*placed)))
    return sorted(sums, key=lambda known: known.cells.bit_count())


@lru_cache(maxsize=1 << 6)
def _derived_sums(tables: Tables, grid: Grid) -> tuple[list[Sum], list[Sum]]:
    cages = _cage_sums(tables, grid)
    sums = [
        Sum(
            balance.empty,
            balance.excess if balance.empty & balance.innies else -balance.excess,
            parts_of(tables, balance.empty),
            None,
            balance,
            (balance.innies | balance.outies) ^ balance.empty,
        )
        for balance in balances(tables, grid)
        if not (balance.empty & balance.innies and balance.empty & balance.outies)
    ]
    sums.sort(key=lambda known: known.cells.bit_count())
    leftovers = [known for known in sums if known.cells.bit_count() <= MOST_LEFT_OVER]
    seen, pieces = {known.cells for known in cages}, []
    for known in sums:
        for whole in cages:
            rest = whole.cells ^ known.cells
            if rest and not known.cells & ~whole.cells and rest not in seen:
                seen.add(rest)
                pieces.append(
                    whole._replace(
                        cells=rest,
                        total=whole.total - known.total,
                        parts=parts_of(tables, rest),
                        balance=known.balance,
                        filled=whole.filled | known.filled,
                    )
                )
    return leftovers, pieces


def hidden_sums(position: Position) -> list[Sum]:
    """The sums from the rule of 45 whose cells all see each other, and so act as cages."""
    found = {known.cells: known for known in cage_sums(position)}
    real = len(found)
    for known in leftover_sums(position) + split_sums(position):
        if len(known.parts) == 1:
            found.setdefault(known.cells, known)
    return list(found.values())[real:]
