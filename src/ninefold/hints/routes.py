"""The search for the easiest and shortest way from a position to a digit."""

from collections.abc import Sequence
from itertools import chain, islice

from ninefold.errors import BudgetError
from ninefold.geometry import Cell
from ninefold.hints.ledger import Ledger, Move
from ninefold.hints.singles import Single, easiest_single, every_single
from ninefold.techniques import Position, Step, Technique
from ninefold.techniques.bits import CandidateSet, union
from ninefold.techniques.catalogue import repertoire
from ninefold.techniques.families.singles import HIDDEN_SINGLE

_STEPS_WEIGHED = 24
"""How many steps of one technique, the plainest, are weighed in a position."""
_COST_OF_A_STEP = 8
"""What any step costs a reader, beside one for each link and each place in the teaching order."""


def route_to_next_digit(position: Position, *, naked_only: bool = False) -> list[Step]:
    """The steps to the digit that is easiest to reach, in an unsolved position with one solution.

    A technique is used only when those before it lead to no digit.
    """
    if single := easiest_single(position, naked_only):
        return [single]
    search = _Search(position)
    while not search.has_placed:
        search.enter(every_single(search.position) or search.easiest_steps())
    route = search.cheapest_route()
    return _shortened(position, route) if len(route) > 2 else route


def _shortened(position: Position, route: list[Step]) -> list[Step]:
    """Search again with a route's techniques in hand from the start, which can skip a detour."""
    names = {step.technique for step in route}
    used = [each for each in _beyond_singles(repertoire(position).in_hints) if each.name in names]
    if any(technique.last_resort for technique in used):
        return route
    search = _Search(position)
    for _ in route:
        search.enter(every_single(search.position) or search.steps_of(used))
        if search.has_placed:
            return min(route, search.cheapest_route(), key=len)
    return route


def route_to_cell(position: Position, cell: Cell) -> list[Step]:
    """The shortest route found to one empty cell, placing other digits on the way if it must."""
    route = _route_to_cell(position, cell, eliminates_early=False)
    if len(route) <= 2:
        return route
    return min(route, _route_to_cell(position, cell, eliminates_early=True), key=len)


def _route_to_cell(position: Position, cell: Cell, *, eliminates_early: bool) -> list[Step]:
    search = _Search(position)
    while not search.position.grid[cell]:
        singles = every_single(search.position)
        alongside = search.basic_steps() if singles and eliminates_early else []
        search.enter([*singles, *alongside] or search.easiest_steps())
    return search.cheapest_route(cell)


def _beyond_singles(techniques: Sequence[Technique]) -> Sequence[Technique]:
    return techniques[techniques.index(HIDDEN_SINGLE) + 1 :]


class _Search:
    """Takes every step that it is given, round by round, and remembers what each one needed."""

    def __init__(self, start: Position) -> None:
        self._start = self.position = start
        self._ledger = Ledger(start.alive)
        self._found: list[Step | Single] = []
        self._techniques = _beyond_singles(repertoire(start).in_hints)
        self._basic = _beyond_singles(repertoire(start).basic)
        self._in_use = 0

    @property
    def has_placed(self) -> bool:
        return self.position.grid != self._start.grid

    def easiest_steps(self) -> list[Step]:
        """What the techniques in use find, or else the first further one that finds anything."""
        in_use, basic = self._techniques[: self._in_use], len(self._basic)
        steps = self.steps_of(in_use[:basic]) or self.steps_of(in_use[basic:])
        while not steps:
            if self._in_use == len(self._techniques):
                raise BudgetError("no technique that is sound for this puzzle goes any further")
            steps = self.steps_of([self._techniques[self._in_use]])
            self._in_use += 1
        return steps

    def basic_steps(self) -> list[Step]:
        return self.steps_of(self._basic)

    def enter(self, found: Sequence[Step | Single]) -> None:
        """Take deductions that are all open in the current position."""
        moves = [_move(self.position, deduction) for deduction in found]
        self._ledger.add(moves)
        self._found += found
        self.position = self.position.changed(
            fills=union(map(_fills, found)),
            removes=union(move.clears for move in moves),
        )

    def cheapest_route(self, cell: Cell | None = None) -> list[Step]:
        """The route to a digit placed so far, in words that hold without the steps left out."""
        tables = self._start.tables
        wanted = tables.all_candidates if cell is None else tables.all_at(1 << cell)
        routes = (
            self._ledger.route(number)
            for number, deduction in enumerate(self._found)
            if _fills(deduction) & wanted
        )
        steps, position = [], self._start
        for number in min(routes, key=self._ledger.cost):
            found = self._found[number]
            step = found.worded(position) if isinstance(found, Single) else position.restated(found)
            steps.append(step)
            position = position.after(step)
        return steps

    def steps_of(self, techniques: Sequence[Technique]) -> list[Step]:
        found = (islice(technique.find(self.position), _STEPS_WEIGHED) for technique in techniques)
        return list(chain.from_iterable(found))


def _fills(deduction: Step | Single) -> CandidateSet:
    return 1 << deduction.candidate if isinstance(deduction, Single) else deduction._fills


def _move(position: Position, deduction: Step | Single) -> Move:
    if isinstance(deduction, Single):
        itself = 1 << deduction.candidate
        clears = position.tables.rivals[deduction.candidate] | itself
        return Move(deduction.requirement.candidates ^ itself, clears, _COST_OF_A_STEP)
    rank = repertoire(position).rank[deduction.technique]
    cost = _COST_OF_A_STEP + rank + len(deduction._evidence.links)
    return Move(deduction._needs, deduction._clears, cost)
