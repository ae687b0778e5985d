"""The search for the easiest and shortest way from a position to a digit."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import NamedTuple

from ninefold.geometry import UNITS_OF, Candidate, Cell
from ninefold.hints.ledger import Ledger, Move
from ninefold.techniques import Position, Step, Technique
from ninefold.techniques.bits import CANDIDATES, CELLS_IN, RIVALS, index_of, members, union
from ninefold.techniques.catalogue import BASIC, IN_HINTS, RANK
from ninefold.techniques.families.singles import hidden_single, naked_single
from ninefold.techniques.machinery.propagation import CHOICES_OF, Choice, survey

_BEYOND_SINGLES = IN_HINTS[2:]
_BASIC_ELIMINATIONS = BASIC[2:]
_STEPS_WEIGHED = 24
"""How many steps of one technique, the plainest, are weighed in a position."""
_COST_OF_A_STEP = 8
"""What any step costs a reader, beside one for each link and each place in the teaching order."""


class _Single(NamedTuple):
    """A single that is not yet in words: those depend on the steps that end up before it."""

    effort: tuple[int, int]
    candidate: int
    choice: Choice

    @property
    def placements(self) -> tuple[Candidate]:
        return (CANDIDATES[self.candidate],)

    def worded(self, position: Position) -> Step:
        cell, digit = CANDIDATES[self.candidate]
        unit = self.choice.unit
        return hidden_single(position, unit, digit) if unit else naked_single(position, cell)


def route_to_next_digit(position: Position, *, naked_only: bool = False) -> list[Step]:
    """The steps to the digit that is easiest to reach, in an unsolved position with one solution.

    A technique is used only when those before it lead to no digit.
    """
    if singles := _singles(position):
        naked = (single for single in singles if naked_only and not single.choice.unit)
        return [next(naked, singles[0]).worded(position)]
    search = _Search(position)
    while not search.has_placed:
        search.enter(_singles(search.position) or search.easiest_steps())
    route = search.cheapest_route()
    return _shortened(position, route) if len(route) > 2 else route


def _shortened(position: Position, route: list[Step]) -> list[Step]:
    """Search again with a route's techniques in hand from the start, which can skip a detour."""
    used = [t for t in _BEYOND_SINGLES if any(step.technique == t.name for step in route)]
    if any(technique.last_resort for technique in used):
        return route
    search = _Search(position)
    for _ in route:
        search.enter(_singles(search.position) or search.steps_of(used))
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
        singles = _singles(search.position)
        alongside = search.steps_of(_BASIC_ELIMINATIONS) if singles and eliminates_early else []
        search.enter([*singles, *alongside] or search.easiest_steps())
    return search.cheapest_route(cell)


def _singles(position: Position) -> list[_Single]:
    """Every way to see every single, easiest first."""
    return sorted(
        _Single(_effort(position, CANDIDATES[candidate].cell, choice), candidate, choice)
        for candidate in members(survey(position.alive)[0])
        for choice in CHOICES_OF[candidate]
        if choice.candidates & position.alive == 1 << candidate
    )


def _effort(position: Position, cell: Cell, choice: Choice) -> tuple[int, int]:
    """People see a unit's last gap first, then hidden singles, boxes first, then naked ones."""
    units = [choice.unit] if choice.unit else UNITS_OF[cell]
    gaps = min((position.places[0] & CELLS_IN[unit]).bit_count() for unit in units)
    if choice.unit:
        return ("box", "row", "column").index(choice.unit.kind) + 1, gaps
    return 0 if gaps == 1 else 4, gaps


class _Search:
    """Takes every step that it is given, round by round, and remembers what each one needed."""

    def __init__(self, start: Position) -> None:
        self._start = self.position = start
        self._ledger = Ledger(start.alive)
        self._found: list[Step | _Single] = []
        self._in_use = 0

    @property
    def has_placed(self) -> bool:
        return self.position.grid != self._start.grid

    def easiest_steps(self) -> list[Step]:
        """What the techniques in use find, or else the first further one that finds anything."""
        in_use, basic = _BEYOND_SINGLES[: self._in_use], len(_BASIC_ELIMINATIONS)
        steps = self.steps_of(in_use[:basic]) or self.steps_of(in_use[basic:])
        while not steps:
            steps = self.steps_of([_BEYOND_SINGLES[self._in_use]])
            self._in_use += 1
        return steps

    def enter(self, found: Sequence[Step | _Single]) -> None:
        """Take deductions that are all open in the current position."""
        moves = [_move(deduction) for deduction in found]
        self._ledger.add(moves)
        self._found += found
        self.position = self.position.changed(
            fills=union(1 << index_of(*placed) for each in found for placed in each.placements),
            removes=union(move.clears for move in moves),
        )

    def cheapest_route(self, cell: Cell | None = None) -> list[Step]:
        """The route to a digit placed so far, in words that hold without the steps left out."""
        routes = (
            self._ledger.route(number)
            for number, deduction in enumerate(self._found)
            if any(cell in (None, placed.cell) for placed in deduction.placements)
        )
        steps, position = [], self._start
        for number in min(routes, key=self._ledger.cost):
            found = self._found[number]
            step = (
                found.worded(position) if isinstance(found, _Single) else position.restated(found)
            )
            steps.append(step)
            position = position.after(step)
        return steps

    def steps_of(self, techniques: Sequence[Technique]) -> list[Step]:
        found = (islice(technique.find(self.position), _STEPS_WEIGHED) for technique in techniques)
        return list(chain.from_iterable(found))


def _move(deduction: Step | _Single) -> Move:
    if isinstance(deduction, _Single):
        itself = 1 << deduction.candidate
        clears = RIVALS[deduction.candidate] | itself
        return Move(deduction.choice.candidates ^ itself, clears, _COST_OF_A_STEP)
    cost = _COST_OF_A_STEP + RANK[deduction.technique] + len(deduction.drawing.links)
    return Move(deduction._needs, deduction._clears, cost)
