"""Which deductions rest on which, so that a route keeps only those that its digit needs."""

from collections.abc import Iterable
from typing import NamedTuple

from ninefold.techniques.bits import CandidateSet, members


class Move(NamedTuple):
    """All that the ledger knows of a deduction."""

    needs: CandidateSet
    clears: CandidateSet
    cost: int


class Ledger:
    """Moves in the order of their discovery, each with the cheapest support found for it.

    A support is a set of move numbers, as bits: the move itself and all that it rests on.
    """

    def __init__(self, alive: CandidateSet) -> None:
        self._alive = alive
        self._moves: list[Move] = []
        self._supports: list[int] = []
        self._clearing: dict[int, list[int]] = {}

    def add(self, moves: Iterable[Move]) -> None:
        """Enter moves that are open together. They rest on earlier ones, not on each other."""
        first = len(self._moves)
        for move in moves:
            self._supports.append(self._support_of(move.needs) | 1 << len(self._moves))
            self._moves.append(move)
        for number, move in enumerate(self._moves[first:], first):
            for candidate in members(move.clears & self._alive):
                self._clearing.setdefault(candidate, []).append(number)

    def route(self, number: int) -> list[int]:
        """The moves that lead to this one and end with it. None of them can be left out."""
        route = list(members(self._supports[number]))
        for spare in reversed(route[:-1]):
            shorter = [kept for kept in route if kept != spare]
            if self._holds(shorter):
                route = shorter
        return route

    def cost(self, numbers: Iterable[int]) -> int:
        return sum([self._moves[number].cost for number in numbers])

    def _support_of(self, needs: CandidateSet) -> int:
        support = 0
        needs &= self._alive
        for candidate in sorted(members(needs), key=self._ways_to_clear):
            if needs >> candidate & 1:
                additions = [self._supports[n] & ~support for n in self._clearing[candidate]]
                cheapest = min(additions, key=self._cost_of) if additions[1:] else additions[0]
                support |= cheapest
                for number in members(cheapest):
                    needs &= ~self._moves[number].clears
        return support

    def _cost_of(self, support: int) -> int:
        return self.cost(members(support))

    def _ways_to_clear(self, candidate: int) -> int:
        return len(self._clearing[candidate])

    def _holds(self, route: list[int]) -> bool:
        alive = self._alive
        for number in route:
            if self._moves[number].needs & alive:
                return False
            alive &= ~self._moves[number].clears
        return True
