import random
import statistics
from dataclasses import replace
from hashlib import sha256

import pytest

from bench.proofs import plain_steps
from ninefold import (
    BudgetError,
    Grid,
    MultipleSolutionsError,
    NinefoldError,
    NoSolutionError,
    UnreadableError,
    WrongDigitError,
    count,
    generate,
    prove,
    read,
    solutions,
    solve,
    verify,
)
from ninefold.geometry import Candidate
from ninefold.proof.checking.checker import check
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import ALL_RULES, Rule, rules_named
from ninefold.proof.model.tree import Proof
from ninefold.proof.proving.exhaustive import QUICK
from ninefold.proof.proving.leaves import contradiction_on
from ninefold.proof.proving.prover import finish
from tests.proof.building import (
    CELLS,
    DEEPLY_IMPOSSIBLE,
    HARD,
    NEEDS_CASES,
    TWO_SOLUTIONS,
    Draft,
    drawn,
    is_true,
)
from tests.proof.legup_model import open_in_legup
from tests.puzzles import (
    CLASHING,
    CLASSIC,
    CLASSIC_SOLVED,
    EMPTY,
    IMPOSSIBLE,
    THREE_SOLUTIONS,
    shuffled,
)


def accepted(proof):
    """The verdict on the proof's file, which LEGUP must accept as well."""
    text = proof.to_xml()
    assert open_in_legup(text).complete
    assert "MERGE" not in text
    return verify(text)


@pytest.mark.parametrize(
    ("puzzle", "conclusion"),
    [
        (CLASSIC, "unique"),
        (CLASSIC_SOLVED, "unique"),
        (HARD, "unique"),
        (CLASHING, "none"),
        (IMPOSSIBLE, "none"),
        (DEEPLY_IMPOSSIBLE, "none"),
        ("1" * 81, "none"),
        (TWO_SOLUTIONS, "multiple"),
        (THREE_SOLUTIONS, "multiple"),
        (EMPTY, "multiple"),
    ],
)
def test_any_grid_gets_a_complete_proof(puzzle, conclusion):
    assert accepted(prove(puzzle)).conclusion == conclusion


def test_several_solutions_are_shown_as_legups_goal_of_that_kind():
    assert prove(THREE_SOLUTIONS).goal.aim == "PROVE_MULTIPLE_CELL_VALUE"


def test_a_contradiction_that_legup_overlooks_is_shown_another_way():
    grid = drawn("234 ... ...", "... 1.. ...", "... ... 1..")
    proof = finish(Proof(grid), ALL_RULES - {Rule.NO_CELL_BOX})
    assert accepted(proof).conclusion == "none"
    assert Rule.NO_CELL_ROW not in [step.rule for step in proof.steps]


@pytest.mark.parametrize("seed", range(40))
def test_the_proof_of_a_damaged_puzzle_agrees_with_the_solver(seed):
    rng = random.Random(seed)
    grid = shuffled(rng.choice([HARD, CLASSIC, THREE_SOLUTIONS]), rng)
    for _ in range(2):
        cell = rng.choice(CELLS)
        trials = (grid.with_digit(cell, digit) for digit in rng.sample(range(10), 10))
        grid = next(trial for trial in trials if not trial.clashes())
    assert accepted(prove(grid)).conclusion == ("none", "unique", "multiple")[count(grid, 2)]


def test_a_puzzle_of_singles_takes_a_step_for_each_empty_cell():
    assert len(prove(CLASSIC).steps) == CLASSIC.count(".")


def test_digits_that_nothing_needs_are_dropped():
    assert len(prove(CLASSIC, cell="R5C5").steps) == 1
    assert len(prove(CLASSIC, cell="R1C1").steps) == 0
    assert len(prove(Grid(CLASSIC).with_digit(40, 7)).steps) == 1


def test_the_same_puzzle_gives_the_same_proof_on_every_machine():
    assert sha256(prove(HARD).to_xml().encode()).hexdigest().startswith("b3a8f218badcae26")


@pytest.mark.parametrize("puzzle", [CLASSIC, NEEDS_CASES])
def test_one_digit_is_proved_and_another_refuted(puzzle):
    digit = solve(puzzle)[2]
    shown = accepted(prove(puzzle, cell="r1c3")).claim
    assert shown == f"if there is a solution, R1C3 must be {digit}"
    refuted = accepted(prove(puzzle, refute=f"R1C3={digit % 9 + 1}")).claim
    assert refuted == f"R1C3 cannot be {digit % 9 + 1}"


def test_a_digit_is_refuted_however_many_solutions_there_are():
    proof = prove(drawn("123 ... ..."), refute=(3, 1))
    assert accepted(proof).conclusion == "goal"
    assert len(proof.steps) == 10


@pytest.mark.parametrize(
    ("puzzle", "claim", "error", "words"),
    [
        (CLASSIC, {"refute": "R1C3=4"}, WrongDigitError, "there is a solution with 4 in R1C3"),
        (
            TWO_SOLUTIONS,
            {"cell": "R4C6"},
            MultipleSolutionsError,
            "R4C6 is 1 in one solution and 3",
        ),
        (IMPOSSIBLE, {"cell": "R4C6"}, NoSolutionError, "no solution"),
        (CLASSIC, {"cell": "R0C1"}, UnreadableError, "not a cell"),
        (CLASSIC, {"cell": 81}, UnreadableError, "not a cell"),
        (CLASSIC, {"refute": "R1C3"}, UnreadableError, "such as R3C5=4"),
        (CLASSIC, {"refute": "R1C3=0"}, UnreadableError, "such as R3C5=4"),
        (CLASSIC, {"refute": "R1C3=1", "cell": "R1C3"}, ValueError, "one goal"),
    ],
)
def test_a_false_or_malformed_claim_is_refused(puzzle, claim, error, words):
    with pytest.raises(error, match=words):
        prove(puzzle, **claim)


@pytest.mark.parametrize("aim", list(Aim))
@pytest.mark.parametrize("puzzle", [CLASSIC, THREE_SOLUTIONS, DEEPLY_IMPOSSIBLE])
def test_every_true_goal_is_reached_and_every_false_one_refused(puzzle, aim):
    rng, found = random.Random(puzzle + aim), list(solutions(puzzle))
    varied = [cell for cell in CELLS if len({solution[cell] for solution in found}) > 1]
    for _ in range(6):
        cells = rng.sample(rng.choice([varied or CELLS, CELLS]), rng.randint(1, 2))
        digits = [rng.choice([1, *(s[cell] for s in found * 2)]) for cell in cells]
        goal = Goal(aim, tuple(map(Candidate, cells, digits)), rng.random() < 0.5)
        # No tree shows that digits are possible in a puzzle whose every branch closes.
        if is_true(goal, found) and (found or aim is not Aim.POSSIBLE):
            assert accepted(finish(Proof(Grid(puzzle), goal=goal))), goal
        else:
            with pytest.raises(NinefoldError):
                finish(Proof(Grid(puzzle), goal=goal))


def test_finishing_keeps_the_students_steps():
    draft = Draft(CLASSIC)
    draft.split(draft.add(0, Rule.LAST_NUMBER, "R5C5=5"), Rule.CASES_CELL, "R1C3=1")
    finished = finish(draft.proof)
    assert finished.steps[:10] == draft.proof.steps
    assert accepted(finished).conclusion == "unique"


def test_finishing_does_not_hide_a_wrong_step():
    draft = Draft(CLASSIC)
    draft.add(0, Rule.LAST_NUMBER, "R1C3=4")
    assert [error.step for error in check(finish(draft.proof)).errors] == [1]


@pytest.mark.parametrize(
    "names",
    [
        "possible numbers for cell, repeated numbers",
        "last cell for number, possible cells for number - row, repeated numbers",
        "last number for cell, case, contradiction",
    ],
)
def test_the_prover_keeps_to_the_allowed_rules(names):
    allowed = rules_named(names)
    assert check(finish(Proof(Grid(THREE_SOLUTIONS)), allowed), allowed).conclusion == "multiple"


@pytest.mark.parametrize(
    ("puzzle", "allowed", "effort", "words"),
    [
        (HARD, "direct, contradiction", QUICK, "with the allowed rules"),
        (HARD, None, QUICK._replace(branches=3), "within 3 branches"),
        (EMPTY, None, QUICK, "too many solutions"),
    ],
)
def test_the_prover_says_why_it_gives_up(puzzle, allowed, effort, words):
    with pytest.raises(BudgetError, match=words):
        finish(Proof(Grid(puzzle)), rules_named(allowed), effort)


def test_the_plainest_contradiction_closes_a_board():
    assert contradiction_on(bytes(Grid(CLASHING))) is Rule.REPEATED
    assert contradiction_on(bytes(Grid(IMPOSSIBLE))) is Rule.NO_NUMBER
    assert contradiction_on(bytes(Grid(CLASSIC))) is None


def test_a_tag_and_goal_pass_through_finishing():
    start = Proof(Grid(CLASSIC), goal=Goal(Aim.ANY_SOLUTION), tag="week 3")
    assert replace(finish(start), steps=()) == start


@pytest.mark.parametrize(("name", "size", "share"), [("top1465", 8, 1 / 3), ("hardest", 2, 1 / 2)])
def test_proofs_of_hard_puzzles_are_far_shorter_than_plain_ones(corpus, name, size, share):
    grids = random.Random(name).sample(list(read(corpus / "solve" / f"{name}.txt")), size)
    ours = statistics.mean(accepted(prove(grid)).steps for grid in grids)
    assert ours <= share * statistics.mean(map(plain_steps, grids))


def test_every_edge_case_is_proved(corpus):
    lines = (corpus / "edge-cases.txt").read_text().splitlines()
    for puzzle, found, name, *_ in (line.split() for line in lines if line[:1] not in "#"):
        expected = {"0": "none", "conflict": "none", "1": "unique"}.get(found, "multiple")
        assert accepted(prove(puzzle)).conclusion == expected, name


def test_a_proof_lists_a_hundred_solutions_within_its_budget():
    puzzle = generate(seed=0, minimal=True)
    loosened = (puzzle.with_digit(cell, 0) for cell in puzzle.filled)
    grid = next(each for each in loosened if 100 < count(each) < 200)
    assert verify(finish(Proof(grid))).conclusion == "multiple"
