"""The search for the easiest and shortest way from a position to a digit."""

from collections.abc import Sequence
from functools import cache
from itertools import islice

from ninefold.errors import BudgetError
from ninefold.geometry import Cell
from ninefold.hints.ledger import Ledger, Move
from ninefold.hints.singles import Single, easiest_single, every_single
from ninefold.techniques import Position, Step, Technique
from ninefold.techniques.bits import CandidateSet, union
from ninefold.techniques.catalogue import RANK, repertoire
from ninefold.techniques.families.almost_locked import ALS_XZ
from ninefold.techniques.families.singles import HIDDEN_SINGLE
from ninefold.techniques.families.wings import WXYZ_WING
from ninefold.techniques.model.conditions import Condition, conditions_met
from ninefold.techniques.screening import worth_trying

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
    *easier, hardest = [each for each in _offered(position) if each.name in names]
    # The costly techniques seldom repay a second search: only the hardest does, up to a point.
    if RANK[hardest.name] >= RANK[ALS_XZ.name]:
        return route
    used = [*(each for each in easier if RANK[each.name] < RANK[WXYZ_WING.name]), hardest]
    search = _Search(position)
    # Each round adds a step, and the single adds another, so more rounds could not be shorter.
    for _ in range(len(route) - 2):
        if not (steps := search.steps_of(used)):
            break
        search.enter(steps)
        if not search.has_placed and (singles := every_single(search.position)):
            search.enter(singles)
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
    search = _Search(position, cell)
    while not search.position.grid[cell]:
        singles = every_single(search.position)
        alongside = search.basic_steps() if singles and eliminates_early else []
        search.enter([*singles, *alongside] or search.easiest_steps())
    return search.cheapest_route()


def _offered(position: Position) -> Sequence[Technique]:
    """The techniques beyond the singles that a hint may use here, the easiest first."""
    return _beyond_singles(repertoire(position).in_hints, conditions_met(position))


@cache
def _beyond_singles(techniques: tuple[Technique, ...], met: Condition) -> Sequence[Technique]:
    later = techniques[techniques.index(HIDDEN_SINGLE) + 1 :]
    return [technique for technique in later if technique.needs in met]


class _Search:
    """Takes every step that it is given, round by round, and remembers what each one needed.

    It looks for a digit in ``cell``, or else for the first digit anywhere.
    """

    def __init__(self, start: Position, cell: Cell | None = None) -> None:
        self._start = self.position = start
        self._cell = cell
        self._ledger = Ledger(start.alive)
        self._found: list[Step | Single] = []
        self._techniques, self._rank = _offered(start), repertoire(start).rank
        self._basic = _beyond_singles(repertoire(start).basic, conditions_met(start))
        self._in_use = 0

    @property
    def has_placed(self) -> bool:
        return self.position.placed != self._start.placed

    def easiest_steps(self) -> list[Step]:
        """What the techniques in use find, or else the first further one that finds anything."""
        in_use, basic = self._techniques[: self._in_use], len(self._basic)
        if steps := self.steps_of(in_use[:basic]) or self.steps_of(in_use[basic:]):
            return steps
        for technique in worth_trying(self.position, self._techniques[self._in_use :]):
            if steps := self._steps_by(technique):
                self._in_use = self._techniques.index(technique) + 1
                # The way to one cell is shorter for having every choice. The next digit's is not.
                if self._cell is None:
                    self._in_use = min(self._in_use, basic)
                return steps
        raise BudgetError("no technique that is sound for this puzzle goes any further")

    def basic_steps(self) -> list[Step]:
        return self.steps_of(self._basic)

    def enter(self, found: Sequence[Step | Single]) -> None:
        """Take deductions that are all open in the current position."""
        moves = [self._move(deduction) for deduction in found]
        self._ledger.add(moves)
        self._found += found
        self.position = self.position.changed(
            fills=union(map(_fills, found)),
            removes=union(move.clears for move in moves),
        )

    def cheapest_route(self) -> list[Step]:
        """The route to a digit placed so far, in words that hold without the steps left out."""
        tables, cell = self._start.tables, self._cell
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
        worth = worth_trying(self.position, techniques) if techniques else ()
        return [step for technique in worth for step in self._steps_by(technique)]

    def _steps_by(self, technique: Technique) -> list[Step]:
        return list(islice(technique.finder(self.position), _STEPS_WEIGHED))

    def _move(self, deduction: Step | Single) -> Move:
        if isinstance(deduction, Single):
            itself = 1 << deduction.candidate
            clears = self._start.tables.rivals[deduction.candidate] | itself
            return Move(deduction.requirement.candidates ^ itself, clears, _COST_OF_A_STEP)
        cost = _COST_OF_A_STEP + self._rank[deduction.technique] + len(deduction._evidence.links)
        return Move(deduction._needs, deduction._clears, cost)


def _fills(deduction: Step | Single) -> CandidateSet:
    return 1 << deduction.candidate if isinstance(deduction, Single) else deduction._fills
