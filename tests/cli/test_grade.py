import csv
import os
from dataclasses import replace
from datetime import datetime

import pytest

from ninefold import Grid, prove
from ninefold.proof.files.writer import write_proof
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import rules_named
from ninefold.proof.model.tree import Proof
from tests.cli.running import run, run_process, unix_only
from tests.proof.building import TWO_SOLUTIONS, placed
from tests.puzzles import CLASSIC, IMPOSSIBLE

GOOD = prove(CLASSIC)


@pytest.fixture
def hand_in(tmp_path):
    def write(path, proof):
        file = tmp_path / "class" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(proof if isinstance(proof, str) else proof.to_xml())
        return file

    return write


@pytest.fixture
def graded(tmp_path):
    def columns(*names, options=()):
        rows = csv.DictReader(run("grade", tmp_path / "class", *options).lines)
        return [tuple(row[name] for name in names) for row in rows]

    return columns


def test_the_report_has_legups_columns_and_then_ours(hand_in, tmp_path):
    saved = datetime(2026, 1, 2, 3, 4, 5)
    hand_in("ada/week/one.xml", write_proof(replace(GOOD, tag="classic"), saved=saved))
    ran = run("grade", tmp_path / "class")
    assert ran.status == 0
    assert ran.lines == [
        "Name,File Name,Puzzle Type,Puzzle Tag,Solved?,Last Saved,"
        "Proved,Steps,First Error,Assignment,Path,"
        "Student ID,Late,Identical To,Same As Prover",
        "ada,one.xml,Sudoku,classic,Solved,2026-01-02 03:04:05,unique,51,,,ada/week/one.xml,,,,yes",
    ]


def test_the_solved_flag_is_never_believed(hand_in, graded):
    def flagged(proof, flag):
        return proof.to_xml().replace("</Legup>", f'<solved isSolved="{flag}"/></Legup>')

    hand_in("ada/a", flagged(GOOD, "false"))
    hand_in("bob/a", flagged(Proof(GOOD.givens), "true"))
    assert graded("Solved?") == [("Solved",), ("Not Solved",)]


@unix_only
def test_a_bad_file_spoils_only_its_row(hand_in, graded, tmp_path):
    good = hand_in("ada/5 good", GOOD)
    hand_in("ada/1 broken", GOOD.to_xml()[:300])
    hand_in("ada/2 other", GOOD.to_xml().replace("Sudoku", "Nurikabe"))
    hand_in("ada/.DS_Store", "")
    os.mkfifo(good.with_name("3 pipe"))
    good.with_name("4 loop").symlink_to(good.parent)
    (tmp_path / "class" / "bob" / "empty").mkdir(parents=True)
    hand_in("loose.xml", prove(IMPOSSIBLE))
    assert graded("Name", "Solved?", "Steps") == [
        *[("ada", "Error", "")] * 4,
        ("ada", "Solved", "51"),
        ("bob", "Not Solved", ""),
        ("loose", "Solved", "1"),
    ]
    assert run("grade", tmp_path / "class").status == 2


@unix_only
def test_names_stay_text_in_a_spreadsheet(hand_in, graded):
    hand_in('=1+1/@a,"b"\n.xml', replace(GOOD, tag=" -2;+3"))
    hand_in(os.fsdecode(b"Zo\xc3\xab/caf\xe9"), GOOD)
    assert graded("Name", "File Name", "Puzzle Tag") == [
        ("'=1+1", '\'@a,"b"?.xml', "' -2;'+3"),
        ("Zoë", "caf?", ""),
    ]


def test_submissions_are_matched_by_their_givens(hand_in, graded, tmp_path):
    (set_work := tmp_path / "set").mkdir()
    (set_work / "first").write_text(Proof(GOOD.givens).to_xml())
    (set_work / "second.txt").write_text(IMPOSSIBLE)
    hand_in("ada/first", prove(IMPOSSIBLE))
    hand_in("ada/untitled", GOOD)
    hand_in("bob/first", prove(GOOD.givens.with_digit(2, 4)))
    assert graded("Solved?", "Assignment", "First Error", options=["--assignment", set_work]) == [
        ("Solved", "second.txt", ""),
        ("Solved", "first", ""),
        ("Not Solved", "", "the givens match no assignment; they differ from first in R1C3"),
        ("Not Solved", "first", "missing: no file is a proof of this exercise"),
        ("Not Solved", "second.txt", "missing: no file is a proof of this exercise"),
    ]


def test_the_assignments_goal_counts_and_never_the_students_copy(hand_in, graded):
    goal = Goal(Aim.MUST_BE, placed("R1C3=4"), assume_solution=True)
    exercise = hand_in("exercise.xml", Proof(GOOD.givens, goal=goal))
    honest = prove(CLASSIC, cell="R1C3")
    hand_in("ada/a", replace(honest, goal=Goal()))
    hand_in("bob/a", prove(CLASSIC, cell="R1C1"))
    hand_in("cyd/a", honest.to_xml().replace("PROVE_CELL_MUST_BE", "NONSENSE"))
    proved = "goal: if there is a solution, R1C3 must be 4"
    assert graded("Solved?", "Proved", options=["--assignment", exercise]) == [
        ("Solved", proved),
        ("Not Solved", ""),
        ("Solved", proved),
    ]


def test_an_unreadable_assignment_stops_the_grading(hand_in, tmp_path):
    hand_in("ada/a", GOOD)
    (tmp_path / "set.xml").write_text("<Legup/>")
    ran = run("grade", tmp_path / "class", "--assignment", tmp_path / "set.xml")
    assert (ran.status, ran.stdout) == (2, "")
    assert "the assignment set.xml" in ran.stderr


def test_rules_can_be_limited(hand_in, graded):
    hand_in("ada/a", GOOD)
    hand_in("ada/b", prove(TWO_SOLUTIONS))
    good, (result, error) = graded("Solved?", "First Error", options=["--allow", "direct"])
    assert (good, result) == (("Solved", ""), "Not Solved")
    assert error.startswith("step 1") and "not allowed" in error


def test_workers_write_what_one_process_does_and_the_report_is_not_graded(hand_in, tmp_path):
    for student in range(12):
        hand_in(f"{student}/a", Proof(Grid(CLASSIC), GOOD.steps[: 5 * student]))
    alone, report = run("grade", tmp_path / "class").stdout, tmp_path / "class" / "marks.csv"
    ran = run_process("grade", tmp_path / "class", "--jobs", 2, "-o", report, "--allow", "direct")
    assert (ran.status, report.read_text()) == (1, alone)


def test_the_assignments_rules_count_and_never_the_students_copy(hand_in, graded):
    cases_only = Proof(GOOD.givens, rules=rules_named("case, repeated numbers"))
    exercise = hand_in("exercise.xml", cases_only)
    hand_in("ada/a", run("prove", exercise).stdout)
    hand_in("bob/a", GOOD)
    hand_in("cyd/a", replace(cases_only, steps=GOOD.steps))
    assert graded("Solved?", options=["--assignment", exercise]) == [
        ("Solved",),
        ("Not Solved",),
        ("Not Solved",),
    ]
    assert graded("Solved?")[:3] == [("Solved",), ("Solved",), ("Not Solved",)]
