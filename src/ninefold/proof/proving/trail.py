"""A board that remembers what each of its digits rests on, so that the rest can be dropped."""

from collections.abc import Callable, Collection, Iterator
from copy import copy
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from ninefold.geometry import CELLS, COLUMN_OF, PEERS, ROW_OF, Candidate, Cell
from ninefold.proof.checking.compatibility import legup_finds_no_cell
from ninefold.proof.model.rules import Rule
from ninefold.proof.proving.constraints import (
    CANDIDATES,
    CONSTRAINTS,
    CONSTRAINTS_OF,
    OPTION_OF,
    Option,
)

Cells: TypeAlias = int
"""A set of cells, with bit ``c`` for cell ``c``."""

_SEES = [sum(1 << peer for peer in PEERS[cell]) for cell in CELLS]
_SEES_ALONG_LINES = [
    sum(1 << peer for peer in PEERS[cell] if peer in ROW_OF[cell].cells + COLUMN_OF[cell].cells)
    for cell in CELLS
]
_MET = 99
"""Stands for the number of options left in a constraint that is met; it never falls to 9."""


class Single(NamedTuple):
    """A forced digit."""

    rule: Rule
    candidate: Candidate


class DeadEnd(NamedTuple):
    """A contradiction, and the placed digits that it needs."""

    rule: Rule
    needs: Cells


class Trail:
    """A clash-free board with its remaining options. ``assume`` branches; ``follow`` deduces."""

    def __init__(self, board: bytes, allowed: Collection[Rule]) -> None:
        self.digits = bytearray(len(CELLS))
        self.singles: list[Single] = []
        """Those placed since the last assumption."""
        self.rests_on: list[Cells] = [0] * len(CELLS)
        """For each placed digit: itself, and every deduced or assumed digit that it needs."""
        self.paid: Cells = 0
        """Digits that the proof holds in any case, so that leaning on them costs no step."""
        self._allowed = allowed
        self._alive = bytearray(b"\1" * len(CANDIDATES))
        self._left = [9] * len(CONSTRAINTS)
        self._holding: list[Cells] = [0] * 10
        self._tight: list[int] = []
        for cell, digit in enumerate(board):
            if digit:
                self._place(OPTION_OF[Candidate(cell, digit)], 0)
        self._given = self.filled

    @property
    def filled(self) -> Cells:
        """The cells that hold a digit."""
        return sum(self._holding)

    def live(self, constraint: int) -> list[Option]:
        """The options of a constraint that clash with nothing."""
        return [option for option in CONSTRAINTS[constraint].options if self._alive[option]]

    def splits(self) -> list[int]:
        """The unmet constraints that an allowed rule can split, fewest options first."""
        unmet = (index for index, left in enumerate(self._left) if left <= 9)
        usable = (index for index in unmet if CONSTRAINTS[index].split in self._allowed)
        return sorted(usable, key=self._left.__getitem__)

    def assume(self, option: Option) -> "Trail":
        """A new trail with this option placed on trust."""
        branch = copy(self)
        branch.digits, branch._alive = self.digits[:], self._alive[:]
        branch.rests_on, branch._left = self.rests_on[:], self._left[:]
        branch._holding, branch._tight, branch.singles = self._holding[:], [], []
        assumed = 1 << CANDIDATES[option].cell
        branch.paid |= assumed
        branch._place(option, assumed)
        return branch

    def follow(self, until: Callable[[bytes], bool] | None = None) -> DeadEnd | None:
        """Place singles, those that rest on least first, up to a contradiction that LEGUP sees."""
        queue: list[tuple[int, int, int, Cells]] = []
        while not (until and until(bytes(self.digits))):
            for index in set(self._tight):
                if (left := self._left[index]) <= 1 and self._can_cite(index):
                    needs = self.support(index, along_lines=not left)
                    heappush(queue, (self.price(needs) + left, left, index, needs))
            self._tight.clear()
            while queue and self._left[queue[0][2]] != queue[0][1]:
                heappop(queue)
            if not queue:
                break
            _, left, index, needs = heappop(queue)
            if not left:
                return DeadEnd(CONSTRAINTS[index].contradiction, needs)
            (option,) = self.live(index)
            self.singles.append(Single(CONSTRAINTS[index].single, CANDIDATES[option]))
            self._place(option, needs | 1 << CANDIDATES[option].cell)
        return None

    def price(self, needs: Cells) -> int:
        """How many steps it adds to the proof to keep these digits."""
        return (needs & ~self.paid).bit_count()

    def support(
        self,
        constraint: int,
        *,
        needs: Cells = 0,
        spared: Collection[Option] = (),
        along_lines: bool = False,
    ) -> Cells:
        """``needs``, and few more digits, that rule out each dead option that is not spared."""
        sees = _SEES_ALONG_LINES if along_lines and CONSTRAINTS[constraint].unit else _SEES
        choices = []
        for option in CONSTRAINTS[constraint].options:
            if not self._alive[option] and option not in spared:
                cell, digit = CANDIDATES[option]
                blockers = self._holding[digit] & sees[cell]
                if self.digits[cell]:
                    blockers |= 1 << cell
                if blockers & self._given:
                    continue
                if blockers.bit_count() == 1:
                    needs |= self.rests_on[blockers.bit_length() - 1]
                else:
                    choices.append(blockers)
        for blockers in choices:
            if not blockers & needs:
                grown = (needs | self.rests_on[cell] for cell in _members(blockers))
                needs = min(grown, key=self.price)
        return needs

    def _can_cite(self, index: int) -> bool:
        options, unit, single, contradiction, _ = CONSTRAINTS[index]
        if self._left[index]:
            return single in self._allowed
        return contradiction in self._allowed and (
            unit is None or legup_finds_no_cell(self.digits, unit, CANDIDATES[options[0]].digit)
        )

    def _place(self, option: Option, rests_on: Cells) -> None:
        cell, digit = CANDIDATES[option]
        self.digits[cell] = digit
        self.rests_on[cell] = rests_on
        self._holding[digit] |= 1 << cell
        alive, left = self._alive, self._left
        for met in CONSTRAINTS_OF[option]:
            left[met] = _MET
            for rival in CONSTRAINTS[met].options:
                if alive[rival]:
                    alive[rival] = 0
                    for index in CONSTRAINTS_OF[rival]:
                        left[index] -= 1
                        if left[index] <= 1:
                            self._tight.append(index)


def _members(cells: Cells) -> Iterator[Cell]:
    while cells:
        yield (cell := cells.bit_length() - 1)
        cells ^= 1 << cell
