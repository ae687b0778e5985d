"""The prover: from a puzzle, or from any unfinished proof, to a complete one.

What it writes stays within what LEGUP accepts, and uses no merges.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from ninefold.errors import (
    BudgetError,
    MultipleSolutionsError,
    NoSolutionError,
    UnreadableError,
    WrongDigitError,
)
from ninefold.formats.layouts.cells import extends
from ninefold.geometry import Candidate, Cell, Digit
from ninefold.grid import Grid, Puzzle, classic_only
from ninefold.kernel import search
from ninefold.proof.checking.checker import check, closes
from ninefold.proof.checking.compatibility import legup_rejects
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import ALL_RULES, Group, Rule
from ninefold.proof.model.tree import ROOT, Proof, ProofStep, boards_of, children_of
from ninefold.proof.proving.exhaustive import QUICK, THOROUGH, Effort, Exhauster
from ninefold.proof.proving.plan import Plan, with_placed, write_out
from ninefold.proof.proving.witness import (
    close_pair,
    first_solution,
    plan_walk,
    solutions_differing,
)
from ninefold.search import solve
from ninefold.variant import CLASSIC


def prove(
    puzzle: Puzzle,
    *,
    cell: str | Cell | None = None,
    refute: str | tuple[str | Cell, Digit] | None = None,
) -> Proof:
    """A short, complete proof that the puzzle has one solution, none, or several.

    With ``cell="R3C5"`` it proves only that cell's digit, and with ``refute="R3C5=4"`` only that
    the cell cannot hold the digit. A claim that is false raises an error that says why.

    >>> proof = prove(".123456789" + "." * 71)
    >>> print(proof)
    1  Contradiction: no digit fits in R1C1 (No Number for Cell)
    Proved in 1 step: the puzzle has no solution.
    """
    givens = Grid._of(bytes(classic_only(Grid(puzzle), "a proof")))
    if cell is not None and refute is not None:
        raise ValueError("a proof has one goal: give cell or refute, not both")
    if cell is not None:
        place = _cell(cell)
        goal = Goal(Aim.MUST_BE, (Candidate(place, solve(givens)[place]),), assume_solution=True)
    elif refute is not None:
        goal = Goal(Aim.IMPOSSIBLE, (_candidate(refute),))
    elif search.count(bytes(givens), 2) == 2:
        first, second = pair = close_pair(bytes(givens))
        place = next(place for place in CLASSIC.cells if first[place] != second[place])
        goal = Goal(Aim.MULTIPLE_VALUES, (Candidate(place, first[place]),))
        return _walked(Proof(givens, goal=goal), pair, ALL_RULES)
    else:
        goal = Goal()
    return finish(Proof(givens, goal=goal))


def finish(proof: Proof, allowed: Collection[Rule] = ALL_RULES, effort: Effort = THOROUGH) -> Proof:
    """The proof with steps appended below its open leaves until its goal is met.

    Its own steps keep their numbers, and wrong ones stay wrong. A false goal raises an error that
    says why, and ``BudgetError`` means that the rules or the effort allowed were not enough.
    """
    allowed = proof.rules.intersection(allowed)
    if check(proof, allowed).complete:
        return proof
    goal, givens = proof.goal, bytes(proof.givens)
    example = first_solution(givens)
    if example is None:
        if goal.aim in (Aim.ANY_SOLUTION, Aim.MULTIPLE_VALUES, Aim.POSSIBLE) or (
            goal.aim in (Aim.MUST_BE, Aim.SINGLE_VALUE) and not goal.assume_solution
        ):
            raise NoSolutionError("the goal cannot be met: the puzzle has no solution")
        aim = Aim.IMPOSSIBLE if goal.aim is Aim.MIGHT_NOT_BE else goal.aim
        return _exhausted(proof, replace(goal, aim=aim), allowed, effort)

    as_in_example = tuple(Candidate(cell, example[cell]) for cell, _ in goal.cells)
    match goal.aim:
        case Aim.ALL_SOLUTIONS:
            if search.count(givens, effort.branches) == effort.branches:
                raise BudgetError("the puzzle has too many solutions to list them all in a proof")
            return _exhausted(proof, goal, allowed, effort)
        case Aim.NO_SOLUTION:
            raise WrongDigitError("the goal cannot be met: the puzzle has a solution")
        case Aim.ANY_SOLUTION:
            return _walked(proof, [example], allowed)
        case Aim.IMPOSSIBLE:
            if _solution_with(givens, goal.cells):
                raise WrongDigitError(f"there is a solution with {_listed(goal.cells)}")
            return _exhausted(proof, goal, allowed, effort)
        case Aim.POSSIBLE:
            if not (solution := _solution_with(givens, goal.cells)):
                raise WrongDigitError(f"there is no solution with {_listed(goal.cells)}")
            return _walked(proof, [solution], allowed)
        case Aim.MIGHT_NOT_BE:
            if not (solution := next(solutions_differing(givens, goal.cells), None)):
                raise WrongDigitError(f"every solution has {_listed(goal.cells)}")
            return _walked(proof, [solution], allowed)
        case Aim.MULTIPLE_VALUES:
            if not (solution := next(solutions_differing(givens, as_in_example), None)):
                raise WrongDigitError(f"every solution has {_listed(as_in_example)}")
            return _walked(proof, [example, solution], allowed)
        case Aim.MUST_BE | Aim.SINGLE_VALUE:
            if other := next(solutions_differing(givens, as_in_example), None):
                cell = next(cell for cell, digit in as_in_example if other[cell] != digit)
                raise MultipleSolutionsError(
                    f"{CLASSIC.cell_name(cell)} is {example[cell]} in one solution "
                    f"and {other[cell]} in another"
                )
            if goal.aim is Aim.MUST_BE and not goal.agrees(example):
                raise WrongDigitError(f"every solution has {_listed(as_in_example)}")
            proof = _exhausted(proof, Goal(Aim.MUST_BE, as_in_example), allowed, effort)
            return proof if goal.assume_solution else _walked(proof, [example], allowed)


def suggest(board: bytes, goal: Goal, allowed: Collection[Rule] = ALL_RULES) -> list[ProofStep]:
    """A good move from a leaf: one step, or all the branches of a split, each with parent 0.

    There is none if the leaf is solved or already holds what the goal asks for.
    """
    leaf = Proof(Grid._of(board), goal=goal)
    try:
        finished = finish(leaf, allowed, QUICK._replace(branches=1000))
    except (BudgetError, NoSolutionError, MultipleSolutionsError, WrongDigitError):
        # The goal is about the whole tree, and may be out of reach from this leaf alone.
        aim = Aim.ANY_SOLUTION if search.count(board, 1) else Aim.NO_SOLUTION
        finished = finish(replace(leaf, goal=Goal(aim)), allowed, QUICK)
    return [step for step in finished.steps if step.parents == (ROOT,)]


def contradiction_on(board: bytes, allowed: Collection[Rule] = ALL_RULES) -> Rule | None:
    """The plainest allowed rule that closes the board, here and in LEGUP."""
    for rule in reversed(Rule):
        usable = rule.group is Group.CONTRADICTION and rule in allowed
        if usable and closes(board, rule).right and not legup_rejects(board, rule):
            return rule
    return None


def _open_leaves(proof: Proof) -> dict[int, bytes]:
    def is_open(step: ProofStep) -> bool:
        return step.finished and not (step.rule and step.rule.group is Group.CONTRADICTION)

    return {
        node: board
        for node, (board, below) in enumerate(
            zip(boards_of(proof), children_of(proof), strict=True)
        )
        if not below and (node == ROOT or is_open(proof.steps[node - 1]))
    }


def _exhausted(proof: Proof, goal: Goal, allowed: Collection[Rule], effort: Effort) -> Proof:
    exhauster, steps = Exhauster(goal, allowed, effort), list(proof.steps)
    for node, board in _open_leaves(proof).items():
        if goal.settled_by(board):
            continue
        if not closes(board, Rule.REPEATED).right:
            plan = exhauster.plan(board)
        elif rule := contradiction_on(board, allowed):
            plan = Plan(ending=rule)
        else:
            raise BudgetError(f"a branch repeats a digit, but {Rule.REPEATED} is not allowed")
        write_out(plan, board, node, steps)
    return replace(proof, steps=tuple(steps))


def _walked(proof: Proof, solutions: Sequence[bytes], allowed: Collection[Rule]) -> Proof:
    steps, unreached = list(proof.steps), list(solutions)
    for node, board in _open_leaves(proof).items():
        here = [solution for solution in unreached if extends(solution, board)]
        if here:
            write_out(plan_walk(board, here, allowed), board, node, steps)
            unreached = [solution for solution in unreached if solution not in here]
    return replace(proof, steps=tuple(steps))


def _solution_with(board: bytes, candidates: Iterable[Candidate]) -> bytes | None:
    for candidate in candidates:
        if board[candidate.cell] not in (0, candidate.digit):
            return None
        board = with_placed(board, candidate)
    return first_solution(board)


def _listed(candidates: Iterable[Candidate]) -> str:
    return " and ".join(f"{digit} in {CLASSIC.cell_name(cell)}" for cell, digit in candidates)


def _cell(cell: str | Cell) -> Cell:
    return (
        int(cell)
        if not isinstance(cell, str) and cell in CLASSIC.cells
        else CLASSIC.parse_cell(str(cell))
    )


def _candidate(claim: str | tuple[str | Cell, Digit]) -> Candidate:
    cell, digit = claim.partition("=")[::2] if isinstance(claim, str) else claim
    if str(digit).strip() not in map(str, CLASSIC.digits):
        raise UnreadableError(f"{claim!r:.40} is not a cell and a digit, such as R3C5=4")
    return Candidate(_cell(cell), int(digit))
