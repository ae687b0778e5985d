"""A board that remembers which earlier digits each deduced digit relies on.

When a branch ends, the prover keeps only the singles that its ending relies on.

Hints also trace singles back to their causes, with code of their own. The prover keeps its own
because it must choose the causes that add the fewest steps and that LEGUP accepts, and because a
change to the hints must not change a proof.
"""

from collections.abc import Callable, Collection, Iterator
from copy import copy
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from ninefold.geometry import Candidate, Cell
from ninefold.proof.checking.compatibility import LINE_PEERS, legup_finds_no_cell
from ninefold.proof.model.rules import Rule
from ninefold.proof.proving.requirements import (
    CANDIDATE_OF,
    OPTION_OF,
    REQUIREMENTS,
    REQUIREMENTS_OF,
    Option,
)
from ninefold.variant import CLASSIC

Cells: TypeAlias = int
"""A set of cells, with bit ``c`` for cell ``c``."""

_SEES = [sum(1 << peer for peer in CLASSIC.peers[cell]) for cell in CLASSIC.cells]
_SEES_ALONG_LINES = [sum(1 << peer for peer in peers) for peers in LINE_PEERS]
_MET = 99
"""The count of options left that marks a requirement as met. Later removals leave it above 9."""


class Single(NamedTuple):
    """A forced digit."""

    rule: Rule
    candidate: Candidate


class DeadEnd(NamedTuple):
    """A contradiction, and the placed digits that it needs."""

    rule: Rule
    needs: Cells


class _Finding(NamedTuple):
    """A requirement with one option left or none. These sort with the fewest added steps first."""

    added_steps: int
    left: int
    requirement: int
    needs: Cells


class Trail:
    """A clash-free board with its remaining options. ``assume`` branches; ``follow`` deduces."""

    def __init__(self, board: bytes, allowed: Collection[Rule]) -> None:
        self.digits = bytearray(len(CLASSIC.cells))
        self.singles: list[Single] = []
        """The singles placed since the last assumption."""
        self.rests_on: list[Cells] = [0] * len(CLASSIC.cells)
        """For each placed digit: itself, and every deduced or assumed digit that it needs."""
        self.paid: Cells = 0
        """The cells that the proof fills anyway, so that relying on them adds no step."""
        self._allowed = allowed
        self._alive = bytearray(b"\1" * len(CANDIDATE_OF))
        self._left = [9] * len(REQUIREMENTS)
        self._holding: list[Cells] = [0] * 10
        """For each digit, the cells that hold it."""
        self._tight: list[int] = []
        """Requirements that have just fallen to one option or none."""
        for cell, digit in enumerate(board):
            if digit:
                self._place(OPTION_OF[Candidate(cell, digit)], 0)
        self._given = self.filled

    @property
    def filled(self) -> Cells:
        """The cells that hold a digit."""
        return sum(self._holding)

    def live(self, requirement: int) -> list[Option]:
        """The options of a requirement that clash with nothing."""
        return [option for option in REQUIREMENTS[requirement].options if self._alive[option]]

    def splits(self) -> list[int]:
        """The unmet requirements that an allowed rule can split, fewest options first."""
        unmet = (index for index, left in enumerate(self._left) if left <= 9)
        usable = (index for index in unmet if REQUIREMENTS[index].split in self._allowed)
        return sorted(usable, key=self._left.__getitem__)

    def assume(self, option: Option) -> "Trail":
        """A new trail in which this option is supposed to be true."""
        branch = copy(self)
        branch.digits, branch._alive = self.digits[:], self._alive[:]
        branch.rests_on, branch._left = self.rests_on[:], self._left[:]
        branch._holding, branch._tight, branch.singles = self._holding[:], [], []
        assumed = 1 << CANDIDATE_OF[option].cell
        branch.paid |= assumed
        branch._place(option, assumed)
        return branch

    def follow(self, until: Callable[[bytes], bool] | None = None) -> DeadEnd | None:
        """Place singles until none is left, ``until`` holds, or LEGUP would see a contradiction.

        The single that adds the fewest steps to the proof is placed first.
        """
        queue: list[_Finding] = []
        while not (until and until(bytes(self.digits))):
            for index in set(self._tight):
                if (left := self._left[index]) <= 1 and self._can_cite(index):
                    needs = self.support(index, along_lines=not left)
                    heappush(queue, _Finding(self.price(needs) + left, left, index, needs))
            self._tight.clear()
            while queue and self._left[queue[0].requirement] != queue[0].left:
                heappop(queue)  # Its requirement has changed since it was queued.
            if not queue:
                break
            _, left, index, needs = heappop(queue)
            if not left:
                return DeadEnd(REQUIREMENTS[index].contradiction, needs)
            (option,) = self.live(index)
            self.singles.append(Single(REQUIREMENTS[index].single, CANDIDATE_OF[option]))
            self._place(option, needs | 1 << CANDIDATE_OF[option].cell)
        return None

    def price(self, needs: Cells) -> int:
        """How many steps it adds to the proof to keep these digits."""
        return (needs & ~self.paid).bit_count()

    def support(
        self,
        requirement: int,
        *,
        needs: Cells = 0,
        spared: Collection[Option] = (),
        along_lines: bool = False,
    ) -> Cells:
        """Add to ``needs`` the digits that rule out the requirement's impossible options.

        Options in ``spared`` need no ruling out. Where several digits would do, the one that adds
        the fewest steps is taken. ``along_lines`` counts only digits in the same row or column, as
        LEGUP's No Cell for Number rules do.
        """
        sees = _SEES_ALONG_LINES if along_lines and REQUIREMENTS[requirement].unit else _SEES
        alternatives = []
        for option in REQUIREMENTS[requirement].options:
            if not self._alive[option] and option not in spared:
                cell, digit = CANDIDATE_OF[option]
                blockers = self._holding[digit] & sees[cell]
                if self.digits[cell]:
                    blockers |= 1 << cell
                if blockers & self._given:
                    continue
                if blockers.bit_count() == 1:
                    needs |= self.rests_on[blockers.bit_length() - 1]
                else:
                    alternatives.append(blockers)
        for blockers in alternatives:
            if not blockers & needs:
                grown = (needs | self.rests_on[cell] for cell in _members(blockers))
                needs = min(grown, key=self.price)
        return needs

    def _can_cite(self, index: int) -> bool:
        """Whether the rule for this single or contradiction is allowed, and LEGUP accepts it."""
        options, unit, single, contradiction, _ = REQUIREMENTS[index]
        if self._left[index]:
            return single in self._allowed
        return contradiction in self._allowed and (
            unit is None or legup_finds_no_cell(self.digits, unit, CANDIDATE_OF[options[0]].digit)
        )

    def _place(self, option: Option, rests_on: Cells) -> None:
        cell, digit = CANDIDATE_OF[option]
        self.digits[cell] = digit
        self.rests_on[cell] = rests_on
        self._holding[digit] |= 1 << cell
        alive, left = self._alive, self._left
        for met in REQUIREMENTS_OF[option]:
            left[met] = _MET
            for rival in REQUIREMENTS[met].options:
                if alive[rival]:
                    alive[rival] = 0
                    for index in REQUIREMENTS_OF[rival]:
                        left[index] -= 1
                        if left[index] <= 1:
                            self._tight.append(index)


def _members(cells: Cells) -> Iterator[Cell]:
    while cells:
        cell = cells.bit_length() - 1
        yield cell
        cells ^= 1 << cell
