"""Proof by example: walk to one or two known solutions, and leave every other branch open."""

from collections.abc import Collection, Iterator, Sequence

from ninefold.errors import BudgetError
from ninefold.geometry import CELLS, DIGITS, Candidate
from ninefold.kernel import search
from ninefold.proof.model.rules import Rule
from ninefold.proof.proving.constraints import CANDIDATES, CONSTRAINTS, Option
from ninefold.proof.proving.plan import Plan, Split, with_placed
from ninefold.proof.proving.trail import Trail


def first_solution(board: bytes) -> bytes | None:
    """The first in row order, which is the same on every machine."""
    return next(iter(search.solutions(board)), None)


def solutions_differing(board: bytes, candidates: Sequence[Candidate]) -> Iterator[bytes]:
    """A solution for each other digit that can stand in a candidate's cell."""
    for cell, unwanted in candidates:
        for digit in [board[cell]] if board[cell] else DIGITS:
            trial = with_placed(board, Candidate(cell, digit))
            if digit != unwanted and (solution := first_solution(trial)):
                yield solution


def close_pair(board: bytes) -> tuple[bytes, bytes]:
    """Two solutions of an ambiguous board, that differ in cells of which none can be spared."""
    first = next(iter(search.solutions(board)))
    for cell in CELLS:
        revealed = with_placed(board, Candidate(cell, first[cell]))
        if search.count(revealed, 2) == 2:
            board = revealed
    return first, next(other for other in search.solutions(board) if other != first)


def plan_walk(board: bytes, solutions: Sequence[bytes], allowed: Collection[Rule]) -> Plan:
    """A plan with a leaf for each of these solutions of the board."""
    trail = Trail(board, allowed)
    trail.follow()
    return _walk(trail, solutions)


def _walk(trail: Trail, solutions: Sequence[bytes]) -> Plan:
    if all(trail.digits):
        return Plan(trail.singles)
    followed: dict[Option, Trail] = {}

    def taken(constraint: int) -> dict[Option, list[bytes]]:
        ways: dict[Option, list[bytes]] = {}
        for solution in solutions:
            option = next(o for o in trail.live(constraint) if _holds(solution, o))
            ways.setdefault(option, []).append(solution)
        return ways

    def after(option: Option) -> Trail:
        if option not in followed:
            followed[option] = trail.assume(option)
            followed[option].follow()
        return followed[option]

    def expense(constraint: int) -> tuple[int, float]:
        """Parting early pays for the shared digits twice; then, wasted branches per digit won."""
        ways = taken(constraint)
        wasted = sum(not trail.digits[CANDIDATES[o].cell] for o in CONSTRAINTS[constraint].options)
        won = len(after(next(iter(ways))).singles) + 1
        return len(ways), (wasted - 1) / won

    if not (usable := trail.splits()):
        raise BudgetError("the allowed rules are not enough to finish the proof")
    constraint = min(usable, key=expense)
    branches = {option: Plan() for option in CONSTRAINTS[constraint].options}
    branches |= {option: _walk(after(option), some) for option, some in taken(constraint).items()}
    return Plan(trail.singles, Split(constraint, branches))


def _holds(solution: bytes, option: Option) -> bool:
    cell, digit = CANDIDATES[option]
    return solution[cell] == digit
