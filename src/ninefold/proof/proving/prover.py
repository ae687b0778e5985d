"""The prover: from a puzzle, or from any unfinished proof, to a complete one.

What it writes stays within what LEGUP accepts, and uses no merges.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ninefold.errors import BudgetError, UnreadableError
from ninefold.formats.layouts.cells import extends
from ninefold.geometry import Candidate, Cell, Digit
from ninefold.grid import Grid, Puzzle, classic_only
from ninefold.kernel import search
from ninefold.proof.checking.checker import check
from ninefold.proof.files.exercises import one_exercise
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import ALL_RULES, Rule
from ninefold.proof.model.tree import Proof
from ninefold.proof.proving.exhaustive import THOROUGH, Effort, Exhauster
from ninefold.proof.proving.leaves import open_leaves, plan_to_settle, solved_first
from ninefold.proof.proving.plan import write_out
from ninefold.proof.proving.strategy import Strategy, strategies
from ninefold.proof.proving.witness import close_pair, plan_walk
from ninefold.search import solve
from ninefold.variant import CLASSIC


def prove(
    puzzle: "Puzzle | Proof",
    *,
    cell: str | Cell | None = None,
    refute: str | tuple[str | Cell, Digit] | None = None,
) -> Proof:
    """A short, complete proof that the puzzle has one solution, none, or several.

    With ``cell="R3C5"`` it proves only that cell's digit, and with ``refute="R3C5=4"`` only that
    the cell cannot hold the digit. An exercise, as its link or its XML, keeps its goal, rules and
    tag. A claim that is false raises an error that says why.

    >>> proof = prove(".123456789" + "." * 71)
    >>> print(proof)
    1  Contradiction: no digit fits in R1C1 (No Number for Cell)
    Proved in 1 step: the puzzle has no solution.
    """
    exercise = _exercise(puzzle)
    givens, goal = exercise.givens, exercise.goal
    is_bare = goal.aim is Aim.ALL_SOLUTIONS and exercise.rules == ALL_RULES
    if cell is not None and refute is not None:
        raise ValueError("a proof has one goal: give cell or refute, not both")
    if cell is not None:
        place = _cell(cell)
        goal = Goal(Aim.MUST_BE, (Candidate(place, solve(givens)[place]),), assume_solution=True)
    elif refute is not None:
        goal = Goal(Aim.IMPOSSIBLE, (_candidate(refute),))
    elif is_bare and search.count(bytes(givens), 2) == 2:
        first, second = pair = close_pair(bytes(givens))
        place = next(place for place in CLASSIC.cells if first[place] != second[place])
        goal = Goal(Aim.MULTIPLE_VALUES, (Candidate(place, first[place]),))
        return _walked(replace(exercise, goal=goal), pair, ALL_RULES)
    return finish(replace(exercise, goal=goal))


def finish(proof: Proof, allowed: Collection[Rule] = ALL_RULES, effort: Effort = THOROUGH) -> Proof:
    """The proof with steps appended below its open leaves until its goal is met.

    Its own steps keep their numbers, and wrong ones stay wrong. A false goal raises an error that
    says why, and ``BudgetError`` means that no proof was found with the rules and effort allowed.
    """
    allowed = proof.rules.intersection(allowed)
    if check(proof, allowed).complete:
        return proof
    leaves = solved_first(open_leaves(proof).values())
    *preferred, last = strategies(proof.goal, bytes(proof.givens), leaves, effort.branches)
    for strategy in preferred:
        try:
            return _carried_out(strategy, proof, allowed, effort)
        except BudgetError:
            continue
    return _carried_out(last, proof, allowed, effort)


def _carried_out(
    strategy: Strategy, proof: Proof, allowed: Collection[Rule], effort: Effort
) -> Proof:
    if goal := strategy.settle:
        exhauster, steps = Exhauster(goal, allowed, effort), list(proof.steps)
        for node, board in open_leaves(proof).items():
            write_out(plan_to_settle(board, goal, allowed, exhauster), board, node, steps)
        proof = replace(proof, steps=tuple(steps))
    return _walked(proof, strategy.reach, allowed) if strategy.reach else proof


def _walked(proof: Proof, solutions: Sequence[bytes], allowed: Collection[Rule]) -> Proof:
    steps, unreached = list(proof.steps), list(solutions)
    for node, board in open_leaves(proof).items():
        here = [solution for solution in unreached if extends(solution, board)]
        if here:
            write_out(plan_walk(board, here, allowed), board, node, steps)
            unreached = [solution for solution in unreached if solution not in here]
    return replace(proof, steps=tuple(steps))


def _exercise(puzzle: "Puzzle | Proof") -> Proof:
    """What is to be proved, without any steps that came with it."""
    # Bytes are a file's content, unless each of them is small enough to be a cell's digit.
    if isinstance(puzzle, str) or (isinstance(puzzle, bytes) and max(puzzle, default=0) > 16):
        puzzle = one_exercise(puzzle).proof
    if isinstance(puzzle, Proof):
        return replace(puzzle, steps=())
    return Proof(Grid._of(bytes(classic_only(Grid(puzzle), "a proof"))))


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
