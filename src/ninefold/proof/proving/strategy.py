"""What a goal calls for: to settle every branch, to reach some solutions, or both.

Finishing a proof and suggesting its next step both start here, so they agree on what is needed.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ninefold.errors import BudgetError, MultipleSolutionsError, NoSolutionError, WrongDigitError
from ninefold.geometry import Candidate
from ninefold.kernel import search
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.proving.plan import with_placed
from ninefold.proof.proving.witness import first_solution, solutions_differing
from ninefold.variant import CLASSIC


class Strategy(NamedTuple):
    """One way to meet a goal."""

    settle: Goal | None = None
    """If given, every branch must be closed, solved, or settled by this goal."""
    reach: Sequence[bytes] = ()
    """Solutions, each of which some branch must arrive at."""


def strategies(goal: Goal, givens: bytes, leaves: Sequence[bytes], most: int) -> list[Strategy]:
    """The ways to meet the goal, best first. A false goal raises an error that says why.

    Where any of several solutions would do, one that follows from an earlier leaf is preferred.
    A goal that needs ``most`` solutions or more is given up.
    """

    def nearest(find: Callable[[bytes], bytes | None]) -> bytes | None:
        return find(givens) and next(filter(None, map(find, [*leaves, givens])))

    def differing(candidates: Sequence[Candidate]) -> bytes | None:
        return nearest(lambda board: next(solutions_differing(board, candidates), None))

    example = nearest(first_solution)
    if example is None:
        return [_without_solution(goal)]
    as_in_example = tuple(Candidate(cell, example[cell]) for cell, _ in goal.cells)
    match goal.aim:
        case Aim.ALL_SOLUTIONS:
            if search.count(givens, most) == most:
                raise BudgetError("the puzzle has too many solutions to list them all in a proof")
            return [Strategy(settle=goal)]
        case Aim.NO_SOLUTION:
            raise WrongDigitError("the goal cannot be met: the puzzle has a solution")
        case Aim.ANY_SOLUTION:
            return [Strategy(reach=[example])]
        case Aim.IMPOSSIBLE:
            if _solution_with(givens, goal.cells):
                raise WrongDigitError(f"there is a solution with {_listed(goal.cells)}")
            return [Strategy(settle=goal)]
        case Aim.POSSIBLE:
            if not (solution := nearest(lambda board: _solution_with(board, goal.cells))):
                raise WrongDigitError(f"there is no solution with {_listed(goal.cells)}")
            is_forced = goal.assume_solution and not differing(goal.cells)
            return [Strategy(reach=[solution]), *_settling(goal, Aim.MUST_BE, is_forced)]
        case Aim.MIGHT_NOT_BE:
            if not (solution := differing(goal.cells)):
                raise WrongDigitError(f"every solution has {_listed(goal.cells)}")
            is_impossible = not _solution_with(givens, goal.cells)
            return [Strategy(reach=[solution]), *_settling(goal, Aim.IMPOSSIBLE, is_impossible)]
        case Aim.MULTIPLE_VALUES:
            if not (solution := differing(as_in_example)):
                raise WrongDigitError(f"every solution has {_listed(as_in_example)}")
            return [Strategy(reach=[example, solution])]
        case Aim.MUST_BE | Aim.SINGLE_VALUE:
            if other := differing(as_in_example):
                cell = next(cell for cell, digit in as_in_example if other[cell] != digit)
                raise MultipleSolutionsError(
                    f"{CLASSIC.cell_name(cell)} is {example[cell]} in one solution "
                    f"and {other[cell]} in another"
                )
            if goal.aim is Aim.MUST_BE and not goal.agrees(example):
                raise WrongDigitError(f"every solution has {_listed(as_in_example)}")
            shown = [] if goal.assume_solution else [example]
            return [Strategy(Goal(Aim.MUST_BE, as_in_example), shown)]


def _settling(goal: Goal, stronger: Aim, is_true: bool) -> Iterator[Strategy]:
    """A stronger claim meets the goal too, and may need fewer rules than reaching a solution."""
    if is_true:
        yield Strategy(settle=replace(goal, aim=stronger))


def _without_solution(goal: Goal) -> Strategy:
    if goal.aim is Aim.POSSIBLE and goal.assume_solution:
        raise NoSolutionError("no proof was found: the puzzle has no solution")
    needs_solution = goal.aim in (Aim.ANY_SOLUTION, Aim.MULTIPLE_VALUES) or goal.aim.can_assume
    if needs_solution and not (goal.aim.can_assume and goal.assume_solution):
        raise NoSolutionError("the goal cannot be met: the puzzle has no solution")
    aim = Aim.IMPOSSIBLE if goal.aim is Aim.MIGHT_NOT_BE else goal.aim
    return Strategy(settle=replace(goal, aim=aim))


def _solution_with(board: bytes, candidates: Iterable[Candidate]) -> bytes | None:
    for candidate in candidates:
        if board[candidate.cell] not in (0, candidate.digit):
            return None
        board = with_placed(board, candidate)
    return first_solution(board)


def _listed(candidates: Iterable[Candidate]) -> str:
    return " and ".join(f"{digit} in {CLASSIC.cell_name(cell)}" for cell, digit in candidates)
