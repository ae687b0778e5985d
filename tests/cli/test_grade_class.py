"""Grading as an instructor does it: a download, the exercises, a roster and a gradebook."""

import csv
import json
from dataclasses import replace
from datetime import datetime

import pytest

from ninefold import Grid, Proof, prove
from ninefold.proof.files.links import to_link
from ninefold.proof.files.writer import write_proof
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import Rule
from tests.cli.running import run
from tests.proof.building import TWO_SOLUTIONS, Draft, placed
from tests.proof.marking.downloads import as_folder, as_zip, zipped
from tests.puzzles import CLASSIC, IMPOSSIBLE

FIRST, SECOND = prove(CLASSIC).to_xml(), prove(IMPOSSIBLE).to_xml()
GUESS = Draft(CLASSIC)
GUESS.add(0, Rule.LAST_NUMBER, "R1C3=4")
WRONG = GUESS.proof.to_xml()


@pytest.fixture
def week(tmp_path):
    (folder := tmp_path / "week").mkdir()
    (folder / "q1.txt").write_text(CLASSIC)
    (folder / "q2.txt").write_text(IMPOSSIBLE)
    return folder


def columns(ran, *names):
    return [tuple(row[name] for name in names) for row in csv.DictReader(ran.lines)]


def test_handing_in_one_exercise_twice_leaves_the_other_missing(tmp_path, week):
    ran = run("grade", as_folder(tmp_path, {"ada/a": FIRST, "ada/b": FIRST}), "--assignment", week)
    assert ran.status == 1 and "1 missing" in ran.stderr
    assert columns(ran, "Assignment", "Solved?", "File Name", "Identical To") == [
        ("q1.txt", "Solved", "a", ""),
        ("q1.txt", "Solved", "b", ""),
        ("q2.txt", "Not Solved", "", ""),
    ]


def test_a_canvas_download_becomes_a_gradebook_and_a_report_for_each_student(tmp_path, week):
    download = {
        "lovelaceada_1003_5004_q1.xml": FIRST,
        "lovelaceada_1003_5005_q1-1.xml": WRONG,
        "lovelaceada_1003_5006_rest.zip": zipped({"proofs/two.xml": SECOND}),
        "turingalan_LATE_1004_5007_q1.xml": WRONG,
        "turingalan_LATE_1004_5008_q2.pdf": "%PDF-1.7",
        "strangereve_1009_5009_q2.xml": SECOND,
    }
    (roster := tmp_path / "roster.csv").write_text("Ada Lovelace\nAlan Turing\n=Grace/Hopper\n")
    book, reports = tmp_path / "book.csv", tmp_path / "reports"
    options = ["--assignment", week, "--roster", roster, "--gradebook", book, "--feedback", reports]
    ran = run("grade", as_zip(tmp_path, download), *options)

    assert ran.status == 2 and "strangereve (1009) matches no single student" in ran.stderr
    assert ("Alan Turing", "yes") in columns(ran, "Name", "Late")
    assert book.read_text().splitlines() == [
        "Name,ID,q1.txt,q2.txt",
        "Ada Lovelace,1003,1,1",
        "strangereve,1009,,1",
        "Alan Turing,1004,0,",
        "'=Grace/Hopper,,,",
    ]
    assert (reports / "Alan_Turing_1004.txt").read_text().splitlines() == [
        "Proofs handed in by Alan Turing",
        "",
        "q1.txt: not solved",
        "  q1.xml (late): step 1 (Last Number for Cell): R1C3 could also hold 1 or 2.",
        "",
        "q2.txt: not handed in",
        "",
        "Not marked",
        "  q2.pdf (late): this is a PDF, not a LEGUP proof.",
    ]
    assert "not handed in" in (reports / "Grace_Hopper.txt").read_text()


def test_the_same_steps_are_flagged_even_when_saved_again_and_the_marks_stand(tmp_path):
    def by_hand(order):
        draft = Draft(TWO_SOLUTIONS, Goal(Aim.IMPOSSIBLE, placed("R4C6=2")))
        for digit in order:
            branch = draft.add(0, Rule.CASES_CELL, f"R4C6={digit}")
            if digit == "2":
                draft.add(branch, Rule.REPEATED)
        return draft.proof

    files = {
        "ada/a": by_hand("123456789").to_xml(),
        "bob/a": write_proof(by_hand("987654321"), saved=datetime(2026, 1, 2)),
        "cyd/a": FIRST,
        "dee/a": replace(prove(CLASSIC, cell="R5C5"), goal=Goal()).to_xml(),
    }
    ran = run("grade", as_folder(tmp_path, files))
    assert columns(ran, "Solved?", "Identical To") == [
        ("Solved", "bob"),
        ("Solved", "ada"),
        ("Solved", ""),
        ("Not Solved", ""),
    ]
    assert columns(ran, "Same As Prover")[2:] == [("yes",), ("",)]
    assert "Short proofs often coincide" in ran.stderr


def test_without_assignments_the_gradebook_names_exercises_as_the_files_do(tmp_path):
    tagged = replace(prove(IMPOSSIBLE), tag="Impossible").to_xml()
    folder = as_folder(tmp_path, {"ada/q1.xml": FIRST, "ada/x": tagged, "bob/q1.xml": WRONG})
    for _ in range(2):  # The second run finds the first one's outputs in the folder.
        ran = run("grade", folder, "--gradebook", folder / "b.csv", "--feedback", folder / "out")
        assert (folder / "b.csv").read_text() == "Name,Impossible,q1\nada,1,1\nbob,,0\n"
        assert len(ran.lines) == 4


def test_exercises_with_the_same_givens_each_get_one_of_the_files_that_meet_both(tmp_path):
    goals = [Goal(), Goal(Aim.MUST_BE, placed("R5C5=5"), assume_solution=True)]
    links = [f"--assignment=#{to_link(Proof(Grid(CLASSIC), goal=goal))}" for goal in goals[::-1]]
    files = {"ada/a": FIRST, "ada/b": prove(CLASSIC, cell="R5C5").to_xml()}
    ran = run("grade", as_folder(tmp_path, files), *links)
    assert (ran.status, columns(ran, "Assignment")) == (0, [("exercise 2",), ("exercise 1",)])


@pytest.mark.parametrize(
    "option",
    [("--gradebook", "roster.txt"), ("--gradebook", "class/ada/a"), ("--feedback", "class/ada")],
)
def test_no_output_replaces_an_input(tmp_path, option):
    folder = as_folder(tmp_path, {"ada/a": FIRST})
    (roster := tmp_path / "roster.txt").write_text("ada\n")
    assert run("grade", folder, "--roster", roster, option[0], tmp_path / option[1]).status == 2
    assert (roster.read_text(), (folder / "ada" / "a").read_text()) == ("ada\n", FIRST)


def test_a_report_that_version_1_left_unfinished_is_resumed_in_its_own_columns(tmp_path):
    folder = as_folder(tmp_path, {"ada/a": SECOND, "bob/a": SECOND})
    begun = (
        "Name,File Name,Puzzle Type,Puzzle Tag,Solved?,Last Saved,"
        "Proved,Steps,First Error,Assignment,Path\nada,a,Sudoku,,Solved,,none,1,,,ada/a\n"
    )
    state = {"version": 1, "command": {"command": "grade"}, "items": 1, "size": len(begun)}
    (report := tmp_path / "marks.csv").write_bytes(begun.encode())
    (tmp_path / "marks.csv.resume").write_text(json.dumps(state))
    assert run("grade", folder, "-o", report, "--resume").status == 0
    assert report.read_text() == f"{begun}bob,a,Sudoku,,Solved,,none,1,,,bob/a\n"


def test_a_variant_is_refused_as_an_assignment_and_named_as_a_submission(tmp_path):
    line = str(Grid(CLASSIC, "diagonal"))
    folder = as_folder(tmp_path, {"ada/a": line})
    for ran in [
        run("grade", folder, "--assignment", line),
        run("grade", folder),
        run("prove", line),
        run("verify", line),
    ]:
        assert ran.status == 2 and "needs a classic 9x9 puzzle" in ran.stdout + ran.stderr
