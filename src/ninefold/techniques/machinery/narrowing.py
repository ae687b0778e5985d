"""The candidates with which a sum cannot make its total."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from math import comb

from ninefold.geometry import Cell
from ninefold.techniques.bits import CandidateSet, digit_set, members
from ninefold.techniques.machinery.arithmetic import (
    Combinations,
    Part,
    Peers,
    digits_of,
    fitted,
    narrowed,
    used_in_fillings,
)
from ninefold.techniques.machinery.sums import (
    MOST_TRIED_OUT,
    ByCell,
    Parts,
    Sum,
    cage_sums,
    candidates_in,
    leftover_sums,
)
from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables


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


def unused(tables: Tables, by_cell: ByCell, parts: Parts, kept: Part) -> CandidateSet:
    """The candidates of these cells, beyond those that are kept."""
    lost = 0
    for cell, digits in zip(chain.from_iterable(parts), kept, strict=True):
        if digits != by_cell[cell]:
            lost |= tables.digits_at(by_cell[cell] ^ digits, 1 << cell)
    return lost


def unable_to_make(position: Position, known: Sum) -> CandidateSet:
    """The candidates with which the other cells cannot make up the total."""
    return _unable_to_make(position.tables, position.candidates, known)


def _unable_to_make(tables: Tables, by_cell: ByCell, known: Sum) -> CandidateSet:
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


def only_in_others(position: Position, known: Sum, wanted: Combinations) -> CandidateSet:
    """The candidates that none of these combinations uses."""
    tables = position.tables
    if known.cells.bit_count() > MOST_TRIED_OUT:
        used, _ = digits_of(tables.size, wanted)
        return position.alive & tables.digits_at(tables.all_digits ^ used, known.cells)
    _, kept = fitted(tables.size, known.candidates(position)[0], wanted)
    return unused(tables, position.candidates, known.parts, kept)
