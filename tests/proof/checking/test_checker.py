import random
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest

from ninefold import Grid, count, prove, solutions
from ninefold.geometry import Candidate
from ninefold.proof.checking.checker import cases, check, closes, judge, judge_all
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import ALL_RULES, Group, Rule, rules_named
from ninefold.proof.model.tree import Proof, ProofStep, board_after, boards_of, children_of
from ninefold.proof.proving.exhaustive import QUICK
from ninefold.proof.proving.prover import finish
from tests.proof.building import (
    BOARD,
    CELLS,
    HARD,
    TWO_SOLUTIONS,
    Draft,
    drawn,
    in_group,
    is_true,
    placed,
)
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS


def judged(grid, rule, *branches):
    steps = [ProofStep((0,), rule, placed(changes)) for changes in branches]
    return judge(bytes(Grid(grid)), steps)[0]


def test_last_number_for_cell_takes_the_row_column_and_box_together():
    grid = drawn("... 123 ...", ".45", ".6.", "7..", "8..")
    assert judged(grid, Rule.LAST_NUMBER, "R1C1=9").right


def test_last_cell_for_number_counts_digits_that_block_through_a_box():
    grid = drawn(".23 ... ...", "... 1.. ...", "... ... 1..")
    right, reason, _ = judged(grid, Rule.LAST_CELL, "R1C1=1")
    assert (right, reason) == (True, "R1C1 is the only place for 1 in row 1")


@pytest.mark.parametrize(
    ("rule", "branches", "reason"),
    [
        (Rule.LAST_NUMBER, ["R1C3=4"], "R1C3 could also hold 1 or 2"),
        (Rule.LAST_NUMBER, ["R1C3=5"], "R1C3 cannot hold 5: row 1 already has one, in R1C1"),
        (Rule.LAST_NUMBER, ["R1C3=3"], "R1C3 cannot hold 3: row 1 already has one, in R1C2"),
        (Rule.LAST_NUMBER, ["R1C1=1"], "R1C1 already holds 5"),
        (Rule.LAST_NUMBER, ["R1C3=0"], "it writes no digit in R1C3"),
        (Rule.LAST_NUMBER, [""], "it changes nothing"),
        (Rule.LAST_NUMBER, ["R5C5=5", "R5C5=5"], "cannot have other branches"),
        (Rule.LAST_NUMBER, ["R5C5=5 R5C2=2"], "R5C2 could also hold 5"),
        (Rule.LAST_CELL, ["R1C3=4"], "4 could also go at R1C6 in row 1, R2C3 in column 3 or"),
        (Rule.CASES_CELL, [""], "a branch changes nothing"),
        (Rule.CASES_CELL, ["R1C3=1 R1C4=2"], "a branch changes several cells"),
        (Rule.CASES_CELL, ["R1C3=1", "R1C3=2", "R1C3=4"], "no branch puts 3, 5, 6, 7, 8 or 9"),
        (Rule.CASES_CELL, ["R1C3=1", "R1C3=1"], "two branches put 1 in R1C3"),
        (Rule.CASES_CELL, [f"R1C1={digit}" for digit in BOARD.digits], "R1C1 already holds 5"),
        (Rule.CASES_ROW, ["R1C3=1", "R2C3=1"], "is on 1 in row 1, but a branch puts 1 in R2C3"),
        (Rule.CASES_ROW, ["R1C3=1", "R1C7=1", "R1C8=1"], "no branch puts 1 in R1C4, R1C6 or R1C9"),
        (Rule.CASES_ROW, [f"R1C{c}=5" for c in "346789"], "row 1 already has its 5, in R1C1"),
        (Rule.REPEATED, ["R1C3=5"], "a contradiction changes nothing, but this step changes R1C3"),
        (Rule.REPEATED, [""], "no row, column or box holds a digit twice"),
        (Rule.NO_NUMBER, [""], "every empty cell still has a digit that fits"),
        (Rule.NO_CELL_BOX, [""], "every box still has a place for each digit"),
        (Rule.MERGE, [""], "a merge joins at least two branches"),
        (None, ["R5C5=5"], "it names no rule"),
    ],
)
def test_a_wrong_step_is_rejected_in_a_students_words(rule, branches, reason):
    judgement = judged(CLASSIC, rule, *branches)
    assert not judgement.right
    assert reason in judgement.reason


def test_a_unit_with_one_empty_cell_splits_into_one_branch():
    assert judged(drawn("123 456 78."), Rule.CASES_ROW, "R1C9=9").right


def test_a_contradiction_says_where_it_holds():
    repeated = closes(bytes(drawn("21.", "..1")), Rule.REPEATED)
    assert repeated == (True, "R1C2 and R2C3 both hold 1 in box 1", (1, 11))
    no_number = closes(bytes(drawn(".23 456 789", "1")), Rule.NO_NUMBER)
    assert no_number == (True, "no digit fits in R1C1", (0,))


def test_branches_that_cite_different_rules_are_no_split():
    draft = Draft(CLASSIC)
    draft.add(0, Rule.CASES_CELL, "R1C3=1")
    draft.add(0, Rule.CASES_ROW, "R1C4=1")
    reasons = [error.reason for error in check(draft.proof).errors]
    assert reasons == ["every branch of a split must use the same case rule"] * 2


def test_a_wrong_contradiction_leaves_its_branch_open():
    draft = Draft(CLASSIC)
    first = draft.add(0, Rule.LAST_NUMBER, "R5C5=5")
    draft.add(draft.add(first, Rule.LAST_NUMBER, "R5C2=2"), Rule.REPEATED)
    verdict = check(draft.proof)
    assert ([error.step for error in verdict.errors], verdict.open_branches) == ([3], 1)


def test_a_row_blocked_through_a_box_is_a_contradiction_of_rows_only():
    board = bytes(drawn("234 ... ...", "... 1.. ...", "... ... 1.."))
    assert closes(board, Rule.NO_CELL_ROW)[:2] == (True, "row 1 has no place for 1")
    assert not closes(board, Rule.NO_CELL_COLUMN).right


def test_a_step_is_judged_on_its_own_board_even_after_a_wrong_one():
    draft = Draft(TWO_SOLUTIONS)
    draft.add(draft.add(0, Rule.LAST_NUMBER, "R4C6=1"), Rule.LAST_NUMBER, "R4C9=3")
    assert [str(error) for error in check(draft.proof).errors] == [
        "step 1 (Last Number for Cell): R4C6 could also hold 3"
    ]


def test_a_step_without_a_result_is_unfinished():
    draft = Draft(CLASSIC)
    draft.add(0, Rule.LAST_NUMBER, "R5C5=5", finished=False)
    assert check(draft.proof).errors[0].reason == "it is unfinished"


def test_a_step_after_a_contradiction_opens_the_branch_again():
    draft = Draft(drawn("11", "123 456 78."))
    closed = draft.add(0, Rule.REPEATED)
    assert check(draft.proof).conclusion == "none"
    draft.add(closed, Rule.LAST_NUMBER, "R2C9=9")
    verdict = check(draft.proof)
    assert verdict.valid and not verdict.complete


def test_one_solution_with_another_branch_unexplored_is_not_enough():
    draft = Draft(TWO_SOLUTIONS)
    node, _ = draft.split(0, Rule.CASES_ROW, "R4C6=1")
    for change in ("R4C9=3", "R5C6=3", "R5C9=1"):
        node = draft.add(node, Rule.LAST_NUMBER, change)
    assert str(check(draft.proof)) == "incomplete after 5 steps: 1 branch is still open"


def test_merging_a_merge_restores_no_assumption():
    draft = Draft(TWO_SOLUTIONS)
    one, other = draft.split(0, Rule.CASES_ROW, "R4C6=1")
    first, second, *_ = draft.split(one, Rule.CASES_CELL, "R5C6=1")
    merged = draft.merge(draft.merge(other, first), second)
    assert check(draft.proof).valid
    assert boards_of(draft.proof)[merged] == bytes(draft.givens)


def test_one_solution_reached_along_two_paths_is_still_one():
    draft = Draft("." + CLASSIC_SOLVED[1:])
    nodes = draft.split(0, Rule.CASES_CELL, "R1C1=5")
    draft.add(draft.merge(*nodes[:2]), Rule.LAST_NUMBER, "R1C1=5")
    for node in nodes[2:4] + nodes[5:]:
        draft.add(node, Rule.REPEATED)
    assert check(draft.proof).conclusion == "unique"


def test_a_rule_that_is_not_allowed_is_an_error():
    verdict = check(prove(CLASSIC), rules_named("case"))
    assert verdict.errors[0].reason.endswith("is not allowed in this exercise")


@cache
def good_proof_using(rule):
    """A complete proof in which the rule has no rival of its own group, but Repeated Numbers."""
    rivals = set(in_group(rule.group)) - {rule, Rule.REPEATED}
    proof = finish(Proof(Grid(HARD)), ALL_RULES - rivals, QUICK)
    assert check(proof).complete
    return proof, [n for n, step in enumerate(proof.steps, 1) if step.rule is rule][:4]


def is_rejected(proof, number, **damage):
    steps = list(proof.steps)
    steps[number - 1] = steps[number - 1]._replace(**damage)
    verdict = check(replace(proof, steps=tuple(steps)))
    return not verdict.complete and number in [error.step for error in verdict.errors]


@pytest.mark.parametrize("rule", in_group(Group.DIRECT) + in_group(Group.CASE), ids=str)
def test_damaging_a_step_that_places_a_digit_spoils_a_good_proof(rule):
    proof, uses = good_proof_using(rule)
    assert uses
    for number in uses:
        ((cell, digit),) = proof.steps[number - 1].changes
        assert is_rejected(proof, number, changes=())
        assert is_rejected(proof, number, changes=(Candidate(cell, digit % 9 + 1),))
        assert is_rejected(proof, number, changes=(Candidate(proof.givens.filled[0], digit),))
        assert is_rejected(proof, number, changes=(Candidate(cell, digit), Candidate(0, 8)))
        assert is_rejected(proof, number, rule=Rule.REPEATED)


@pytest.mark.parametrize("rule", in_group(Group.CASE), ids=str)
def test_a_split_that_lacks_or_repeats_any_branch_is_rejected(rule):
    proof, uses = good_proof_using(rule)
    (parent,) = proof.steps[uses[0] - 1].parents
    board = boards_of(proof)[parent]
    branches = [proof.steps[number - 1] for number in children_of(proof)[parent]]
    assert all(judgement.right for judgement in judge(board, branches[::-1]))
    for index, branch in enumerate(branches):
        for damaged in (branches[:index] + branches[index + 1 :], [*branches, branch]):
            assert not any(judgement.right for judgement in judge(board, damaged))


@pytest.mark.parametrize("rule", in_group(Group.CONTRADICTION), ids=str)
def test_damaging_a_contradiction_spoils_a_good_proof(rule):
    proof, uses = good_proof_using(rule)
    assert uses
    for number in uses:
        assert is_rejected(proof, number, parents=(0,))
        assert is_rejected(proof, number, changes=placed("R1C2=8"))
        assert is_rejected(proof, number, rule=Rule.LAST_NUMBER)


def grown_by_chance(givens, rng):
    """A tree of whatever the checker lets through, from moves made with no regard for truth."""
    steps, boards, leaves = [], [bytes(givens)], [0]
    for _ in range(1500):
        if not leaves:
            break
        rule, cell, digit = rng.choice(list(Rule)), rng.choice(CELLS), rng.choice(BOARD.digits)
        parents = tuple(rng.sample(leaves, min(len(leaves), 2 if rule is Rule.MERGE else 1)))
        board = boards[parents[0]]
        if rng.random() < 0.8 and 0 in board:
            cell = rng.choice([each for each in CELLS if not board[each]])
        if rule.group in (Group.CASE, Group.MERGE) and rng.random() < 0.8:
            continue
        changes = [(Candidate(cell, digit),) if rng.random() < 0.7 else ()]
        if rule.group is Group.CASE:
            changes = [(case,) for case in cases(board, rule, cell, digit) if rng.random() < 0.95]
        moves = [ProofStep(parents, rule, change) for change in changes]
        if moves and all(judgement.right for judgement in judge(board, moves)):
            leaves = [leaf for leaf in leaves if leaf not in parents]
            for move in moves:
                steps.append(move)
                boards.append(board_after(move, [boards[parent] for parent in parents]))
                leaves += [] if rule.group is Group.CONTRADICTION else [len(steps)]
    return Proof(givens, tuple(steps)), [boards[leaf] for leaf in leaves]


def nearly_solved(rng):
    digits = list(Grid(TWO_SOLUTIONS if rng.random() < 0.5 else CLASSIC_SOLVED))
    for cell in rng.sample(CELLS, rng.randint(1, 30)):
        digits[cell] = 0
    if rng.random() < 0.25:
        digits[digits.index(0)] = rng.choice(BOARD.digits)
    return Grid(digits)


@pytest.mark.parametrize("seed", range(40))
def test_no_accepted_proof_loses_a_solution_or_contradicts_the_solver(seed):
    rng = random.Random(seed)
    givens = nearly_solved(rng)
    proof, leaves = grown_by_chance(givens, rng)
    assert proof.steps and all(judgement.right for judgement in judge_all(proof))
    for solution in solutions(givens):
        assert any(all(leaf[cell] in (0, solution[cell]) for cell in CELLS) for leaf in leaves)
    truth = ("none", "unique", "multiple")[count(givens, 2)]
    assert check(proof).conclusion in (None, truth)
    assert check(finish(proof)).conclusion == truth


@pytest.mark.parametrize("seed", range(15))
def test_no_goal_is_met_unless_the_solver_bears_it_out(seed):
    rng = random.Random(seed)
    givens = nearly_solved(rng) if seed else Grid(THREE_SOLUTIONS)
    found, (partial, _) = list(solutions(givens)), grown_by_chance(givens, rng)
    met = 0
    for proof in (partial, finish(Proof(givens)), prove(givens)):
        for aim in list(Aim) * 4:
            cells = rng.sample([32, 35, 41, rng.choice(CELLS)], rng.randint(1, 2))
            digits = [rng.choice([1, 3, int(CLASSIC_SOLVED[cell])]) for cell in cells]
            goal = Goal(aim, tuple(map(Candidate, cells, digits)), rng.random() < 0.5)
            if check(replace(proof, goal=goal)).complete:
                met += 1
                assert is_true(goal, found), goal
    assert met


def test_checking_loads_neither_the_solver_nor_the_prover():
    script = "import sys, ninefold; assert ninefold.verify(sys.stdin); print(*sys.modules)"
    text = prove(THREE_SOLUTIONS).to_xml()
    loaded = subprocess.check_output([sys.executable, "-c", script], input=text, text=True).split()
    assert "ninefold.proof.checking.checker" in loaded
    solving = {"search", "backtrack", "techniques", "kernel.search", "kernel.lookahead"}
    assert not {f"ninefold.{name}" for name in (*solving, "proof.proving")} & set(loaded)
