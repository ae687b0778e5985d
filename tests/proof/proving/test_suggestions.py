import random
from dataclasses import replace

import pytest

from ninefold import BudgetError, Grid, NinefoldError, solutions
from ninefold.geometry import Candidate
from ninefold.proof.checking.checker import cases, check
from ninefold.proof.files.links import from_link
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import ALL_RULES, Group, Rule, rules_named
from ninefold.proof.model.tree import Proof, ProofStep
from ninefold.proof.proving.exhaustive import QUICK
from ninefold.proof.proving.leaves import open_leaves
from ninefold.proof.proving.prover import finish
from ninefold.proof.proving.suggestions import suggest
from tests.proof.building import CELLS, HARD, TWO_SOLUTIONS, in_group, is_true, placed
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, EMPTY


def with_suggestions_taken(proof, rng):
    """Ask from any leaf, as a student might, until there is nothing more to suggest."""
    for _ in range(2000):
        leaves = list(open_leaves(proof).items())
        rng.shuffle(leaves)
        if not (move := suggest(replace(proof, steps=()), dict(leaves))):
            return proof
        proof = replace(proof, steps=(*proof.steps, *move))
    raise AssertionError("the suggestions never end")


def small_puzzle(rng):
    """A few cells short of full, with one solution, several or none."""
    digits = rng.sample(range(1, 10), 2)
    grid = Grid([0 if digit in digits else digit for digit in Grid(CLASSIC_SOLVED)])
    for cell in rng.sample([cell for cell in CELLS if not grid[cell]], rng.choice([0, 1, 2, 6])):
        fitting = [digit for digit in digits if not grid.with_digit(cell, digit).clashes()]
        grid = grid.with_digit(cell, rng.choice(fitting or [0]))
    return grid


def random_exercise(aim, rng):
    grid = small_puzzle(rng)
    found = list(solutions(grid))
    cells = rng.sample([cell for cell in CELLS if not grid[cell]], rng.choice([1, 1, 2]))
    example = rng.choice([*found[:2] * 2, [rng.randint(1, 9)] * 81])
    goal = Goal(aim, tuple(Candidate(cell, example[cell]) for cell in cells), rng.random() < 0.5)
    share = rng.choice([1, 0.7, 0.4])
    exercise = Proof(grid, goal=goal, rules=frozenset(r for r in Rule if rng.random() < share))
    return exercise, found


@pytest.mark.parametrize("aim", list(Aim))
def test_suggestions_reach_a_complete_proof_or_say_truly_that_none_was_found(aim):
    rng, proved = random.Random(aim), 0
    for _ in range(15):
        exercise, found = random_exercise(aim, rng)
        try:
            proof = with_suggestions_taken(exercise, rng)
        except NinefoldError as error:
            if "no proof was found" in str(error):
                assert exercise.rules != ALL_RULES or not found, exercise.goal
                with pytest.raises(NinefoldError):
                    finish(exercise, effort=QUICK)
            else:
                assert not is_true(exercise.goal, found), error
        else:
            assert check(proof).complete and is_true(exercise.goal, found), exercise.goal
            proved += 1
    assert proved


@pytest.mark.parametrize("aim", list(Aim))
def test_suggestions_go_on_from_a_students_own_split(aim):
    rng = random.Random(f"own {aim}")
    exercise = None
    while not exercise:
        drawn, found = random_exercise(aim, rng)
        if is_true(drawn.goal, found) and (found or aim is Aim.NO_SOLUTION):
            exercise = replace(drawn, rules=ALL_RULES)
    board = bytes(exercise.givens)
    split = cases(board, Rule.CASES_CELL, board.rindex(0), 0)
    begun = replace(exercise, steps=tuple(ProofStep((0,), Rule.CASES_CELL, (c,)) for c in split))
    assert check(with_suggestions_taken(begun, rng)).complete


def test_a_goal_about_all_branches_gets_steps_on_each_of_them():
    puzzle = "004800201000000040000700905900007050032000000060008100800049030009301600000000500"
    exercise = from_link({"prove": puzzle, "goal": "one-value", "cells": "R1C2", "assume": "yes"})
    assert check(with_suggestions_taken(exercise, random.Random(0))).complete


@pytest.mark.parametrize(
    "goal", [Goal(Aim.POSSIBLE, placed("R1C3=4"), True), Goal(Aim.MIGHT_NOT_BE, placed("R1C3=1"))]
)
def test_where_the_rules_reach_no_solution_a_stronger_claim_is_proved(goal):
    puzzle = Grid(TWO_SOLUTIONS).with_digit(2, 0)
    exercise = Proof(puzzle, goal=goal, rules=rules_named("direct"))
    assert check(finish(exercise)).complete
    assert check(with_suggestions_taken(exercise, random.Random(0))).complete


@pytest.mark.parametrize(
    ("puzzle", "group"),
    [(CLASSIC, Group.DIRECT), (HARD, Group.CASE), (CLASHING, Group.CONTRADICTION)],
)
def test_a_suggestion_is_one_right_move(puzzle, group):
    exercise = Proof(Grid(puzzle))
    move = suggest(exercise, open_leaves(exercise))
    assert {step.rule for step in move} <= set(in_group(group))
    assert move and check(replace(exercise, steps=tuple(move))).valid


def test_no_step_is_suggested_towards_a_proof_that_could_never_be_finished():
    exercise = Proof(Grid(EMPTY))
    with pytest.raises(BudgetError, match="too many solutions"):
        suggest(exercise, open_leaves(exercise))
