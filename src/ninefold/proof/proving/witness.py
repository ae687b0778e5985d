"""Proof by example: walk to one or two known solutions, and leave every other branch open."""

from collections.abc import Collection, Iterator, Sequence

from ninefold.errors import BudgetError
from ninefold.geometry import Candidate
from ninefold.kernel import search
from ninefold.proof.model.rules import Rule
from ninefold.proof.proving.plan import Plan, Split, with_placed
from ninefold.proof.proving.requirements import CANDIDATE_OF, REQUIREMENTS, Option
from ninefold.proof.proving.trail import Trail
from ninefold.variant import CLASSIC


def first_solution(board: bytes) -> bytes | None:
    """The first solution in row order, which is the same on every machine."""
    return next(iter(search.solutions(board)), None)


def solutions_differing(board: bytes, candidates: Sequence[Candidate]) -> Iterator[bytes]:
    """A solution for each other digit that can stand in a candidate's cell."""
    for cell, unwanted in candidates:
        for digit in [board[cell]] if board[cell] else CLASSIC.digits:
            trial = with_placed(board, Candidate(cell, digit))
            if digit != unwanted and (solution := first_solution(trial)):
                yield solution


def close_pair(board: bytes) -> tuple[bytes, bytes]:
    """Two solutions that differ in few cells, so that most of their proof is shared."""
    first = next(iter(search.solutions(board)))
    for cell in CLASSIC.cells:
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

    def taken(requirement: int) -> dict[Option, list[bytes]]:
        """The solutions, grouped by the option with which they meet the requirement."""
        ways: dict[Option, list[bytes]] = {}
        for solution in solutions:
            option = next(o for o in trail.live(requirement) if _holds(solution, o))
            ways.setdefault(option, []).append(solution)
        return ways

    def after(option: Option) -> Trail:
        if option not in followed:
            followed[option] = trail.assume(option)
            followed[option].follow()
        return followed[option]

    def expense(requirement: int) -> tuple[int, float]:
        """How poor a choice this split is; the lower, the better.

        A split that keeps the solutions on one branch comes first, since digits that they share
        must be placed twice once they part. Among those, the best opens the fewest unused
        branches for each digit that it lets us place.
        """
        ways = taken(requirement)
        branches = sum(
            not trail.digits[CANDIDATE_OF[o].cell] for o in REQUIREMENTS[requirement].options
        )
        placed = len(after(next(iter(ways))).singles) + 1
        return len(ways), (branches - 1) / placed

    if not (usable := trail.splits()):
        raise BudgetError("no proof was found with the allowed rules")
    requirement = min(usable, key=expense)
    branches = {option: Plan() for option in REQUIREMENTS[requirement].options}
    branches |= {option: _walk(after(option), some) for option, some in taken(requirement).items()}
    return Plan(trail.singles, Split(requirement, branches))


def _holds(solution: bytes, option: Option) -> bool:
    cell, digit = CANDIDATE_OF[option]
    return solution[cell] == digit
