"""Sums: empty cells with a known total, from a cage or from the rule of 45."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from math import comb
from typing import NamedTuple, TypeAlias

from ninefold.geometry import Cell, Unit
from ninefold.grid import Grid
from ninefold.techniques.bits import (
    CandidateSet,
    CellSet,
    DigitSet,
    digit_set,
    members,
    set_of,
    union,
)
from ninefold.techniques.machinery.arithmetic import (
    Combinations,
    Part,
    Peers,
    digits_of,
    fitted,
    holding_any,
    making,
    narrowed,
    used_in_fillings,
)
from ninefold.techniques.machinery.balances import MOST_LEFT_OVER, Balance, balances
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Reason, Step
from ninefold.techniques.tables import Tables
from ninefold.variant import Cage

Parts: TypeAlias = tuple[tuple[Cell, ...], ...]
_ByCell: TypeAlias = Sequence[DigitSet] | Mapping[Cell, DigitSet]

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


class WatchedSum:
    """A sum that many trials ask about. They mostly find its cells as some earlier one did."""

    def __init__(self, tables: Tables, known: Sum) -> None:
        self.sum, self.candidates = known, tables.all_at(known.cells)
        self._tables = tables
        self._answers: dict[CandidateSet, CandidateSet] = {}

    def rules_out(self, possible: CandidateSet) -> CandidateSet:
        possible &= self.candidates
        if possible not in self._answers:
            by_cell = dict.fromkeys(members(self.sum.cells), 0)
            for index in members(possible):
                cell, digit = self._tables.candidate_at[index]
                by_cell[cell] |= 1 << digit - 1
            self._answers[possible] = _unable_to_make(self._tables, by_cell, self.sum)
        return self._answers[possible]


def watched_sums(position: Position) -> list[WatchedSum]:
    sums = cage_sums(position) + leftover_sums(position) if cage_sums(position) else []
    return [WatchedSum(position.tables, known) for known in sums]


def cage_sums(position: Position) -> list[Sum]:
    """Each unfinished cage that has a total, those with fewest empty cells first."""
    return _cage_sums(position.tables, position.grid)


def leftover_sums(position: Position) -> list[Sum]:
    """The innies or outies of each block that leaves up to four, fewest first."""
    return _derived_sums(position.tables, position.grid)[0]


def split_sums(position: Position) -> list[Sum]:
    """The other pieces of cages that the rule of 45 cuts in two."""
    return _derived_sums(position.tables, position.grid)[1]


def candidates_in(by_cell: _ByCell, parts: Parts) -> tuple[Part, ...]:
    return tuple([tuple([by_cell[cell] for cell in part]) for part in parts])


def unused(tables: Tables, by_cell: _ByCell, parts: Parts, kept: Part) -> CandidateSet:
    """The candidates of these cells, beyond those that are kept."""
    lost = 0
    for cell, digits in zip(chain.from_iterable(parts), kept, strict=True):
        if digits != by_cell[cell]:
            lost |= tables.digits_at(by_cell[cell] ^ digits, 1 << cell)
    return lost


def unable_to_make(position: Position, known: Sum) -> CandidateSet:
    """The candidates with which the other cells cannot make up the total."""
    return _unable_to_make(position.tables, position.candidates, known)


def _unable_to_make(tables: Tables, by_cell: _ByCell, known: Sum) -> CandidateSet:
    parts = known.parts
    kept = narrowed(tables.size, candidates_in(by_cell, parts), 1 << max(known.total, 0))
    if parts[1:] and (peers := _peers_across(tables, parts)):
        kept = used_in_fillings(kept, known.total, peers)
    return unused(tables, by_cell, parts, kept)


def partners(tables: Tables, known: Sum, victims: CandidateSet) -> CandidateSet:
    """The candidates, gone or not, that could make the total together with one of the victims."""
    cells, found = [cell for part in known.parts for cell in part], 0
    allowed = tables.all_digits & ~known.barred
    for cell in members(tables.cells_of(victims)):
        own = digit_set(*(digit for _, digit in tables.listed(victims & tables.all_at(1 << cell))))
        parts = tuple(tuple(own if at == cell else allowed for at in part) for part in known.parts)
        kept = narrowed(tables.size, parts, 1 << max(known.total, 0))
        for other, digits in zip(cells, kept, strict=True):
            found |= tables.digits_at(digits, 1 << other)
    return found | tables.all_at(known.filled)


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


def later_peers(tables: Tables, cells: Sequence[Cell]) -> Peers:
    return tuple(
        tuple(bool(tables.seen_from[cell] >> later & 1) for later in cells[at + 1 :])
        for at, cell in enumerate(cells)
    )


@lru_cache(maxsize=1 << 12)
def _peers_across(tables: Tables, parts: Parts) -> Peers | None:
    """Which cells see which; None if no cell sees one of another part."""
    peers = later_peers(tables, [cell for part in parts for cell in part])
    pairs_within = sum(comb(len(part), 2) for part in parts)
    return peers if sum(map(sum, peers)) > pairs_within else None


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


def sum_step(
    position: Position,
    technique: str,
    reason: Reason,
    sums: Sequence[Sum],
    counts_on: CandidateSet,
    removes: CandidateSet = 0,
    *,
    fills: CandidateSet = 0,
    cells: CellSet = 0,
    units: Iterable[Unit] = (),
) -> Step:
    """The step for an argument about some sums, and perhaps a few other cells and units."""
    tables, (first, *others) = position.tables, sums
    beside = cells | union(known.cells for known in others)
    blocks = [unit for known in sums if known.balance for unit in known.balance.units]
    return position.step(
        technique,
        reason,
        counts_on=counts_on,
        removes=removes,
        fills=fills,
        roles={
            "pattern": fills or tables.all_at(first.cells) & ~removes,
            "second": tables.all_at(beside & ~first.cells) & ~removes,
        },
        cells=first.cells | beside,
        units=dict.fromkeys([*blocks, *units]),
        sets=[known.outline for known in sums],
    )
