"""Candidates count in ``solve``, ``count`` and ``check``, and a player's notes never do."""

import json

import pytest

from ninefold import NoSolutionError, UnreadableError, check, count, read, solutions, solve
from ninefold.formats.programs.position import write_position
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS

EVERY = "123456789"
LAST = list(solutions(THREE_SOLUTIONS))[-1]
OPEN = check(THREE_SOLUTIONS).open_cells


def listing(puzzle, changes):
    groups = [changes.get(cell, EVERY) for cell in range(81)]
    return json.dumps({"puzzle": puzzle, "candidates": groups})


SETTLED = listing(THREE_SOLUTIONS, {cell: str(LAST[cell]) for cell in OPEN})


def test_a_pencil_mark_puzzle_is_solved_within_its_candidates():
    # Each cell also allows a digit that its row's first cell needs.
    groups = [{digit, CLASSIC_SOLVED[cell // 9 * 9]} for cell, digit in enumerate(CLASSIC_SOLVED)]
    line = "".join(digit if digit in group else "." for group in groups for digit in EVERY)
    assert (str(solve(line, unique=True)), count(line)) == (CLASSIC_SOLVED, 1)


def test_the_verdict_says_that_it_rests_on_candidates():
    diagnosis = check(SETTLED)
    assert (diagnosis.solution, diagnosis.within_candidates) == (LAST, True)
    assert list(solutions(SETTLED)) == [LAST]
    with pytest.raises(UnreadableError, match="candidates"):
        diagnosis.proof()


def test_a_players_notes_never_narrow_a_puzzle():
    (record,) = read(SETTLED)
    assert count(write_position(record)) == 3


def test_candidates_do_not_overrule_givens_that_settle_the_puzzle():
    text = listing(CLASSIC, {2: "12", 3: "26"})
    diagnosis = check(text)
    assert (str(solve(text)), diagnosis.lost) == (CLASSIC_SOLVED, ((2, 4),))
    assert "have lost the 4 of R1C3" in diagnosis.reason
    assert diagnosis.to_json()["lost"] == [{"cell": "R1C3", "digit": 4}]


def test_candidates_that_leave_no_solution_are_told_what_they_may_have_lost():
    cell = THREE_SOLUTIONS.index(".")
    wrong = THREE_SOLUTIONS[0]
    text = listing(THREE_SOLUTIONS, {at: str(LAST[at]) for at in OPEN} | {cell: wrong})
    with pytest.raises(NoSolutionError, match="within the candidates"):
        solve(text)
    assert check(text).lost == ((cell, LAST[cell]),)


def test_candidates_may_leave_several_solutions_too():
    diagnosis = check(listing(THREE_SOLUTIONS, {}))
    assert (diagnosis.count, diagnosis.open_cells) == (3, OPEN)
    assert set(diagnosis.repairs) == set(check(THREE_SOLUTIONS).repairs)
