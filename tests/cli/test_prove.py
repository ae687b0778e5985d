import pytest

from ninefold import Grid, prove, verify
from ninefold.proof.files.reader import read_proof
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.tree import Proof
from tests.cli.running import run, run_on_terminal
from tests.proof.building import TWO_SOLUTIONS, placed
from tests.puzzles import CLASSIC, IMPOSSIBLE


@pytest.mark.parametrize("puzzle", [CLASSIC, IMPOSSIBLE, TWO_SOLUTIONS])
def test_a_pipe_gets_the_xml_whatever_was_proved(puzzle):
    assert run("prove", stdin=puzzle) == (0, prove(puzzle).to_xml(), "")


def test_a_file_gets_the_xml_and_the_person_a_summary(tmp_path):
    ran = run("prove", CLASSIC, "--not", "R1C3=1", "-o", tmp_path / "proof.xml")
    assert verify(tmp_path / "proof.xml").claim == "R1C3 cannot be 1"
    assert (ran.status, ran.stdout) == (0, "")
    assert "R1C3 cannot be 1" in ran.stderr


def test_a_terminal_gets_the_outline():
    shown = run_on_terminal("prove", CLASSIC, "--cell", "R5C5").stdout
    assert shown == run("prove", CLASSIC, "--cell", "R5C5", "--outline").stdout
    assert shown.endswith("R5C5 must be 5.\n")


def test_json_holds_the_verdict_and_the_file():
    (answer,) = run("prove", IMPOSSIBLE, "--json").objects
    assert answer["conclusion"] == verify(answer["xml"]).conclusion == "none"


def test_an_exercise_keeps_its_goal_and_tag(tmp_path):
    exercise = Proof(Grid(CLASSIC), goal=Goal(Aim.MUST_BE, placed("R1C3=4")), tag="week 3")
    (tmp_path / "exercise").write_text(exercise.to_xml())
    proof = read_proof(run("prove", tmp_path / "exercise").stdout)
    assert verify(proof) and (proof.goal, proof.tag) == (exercise.goal, exercise.tag)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ([CLASSIC, "--not", "R1C3=4"], 1, "there is a solution with 4 in R1C3"),
        ([TWO_SOLUTIONS, "--cell", "R4C6"], 1, "1 in one solution and 3 in another"),
        ([CLASSIC, "--cell", "R1"], 2, "not a cell"),
        ([CLASSIC, "--cell", "R1C3", "--not", "R1C3=1"], 2, "not both"),
    ],
)
def test_a_refusal_says_why_and_leaves_the_file_alone(tmp_path, arguments, status, words):
    (file := tmp_path / "proof.xml").write_text("earlier work")
    ran = run("prove", *arguments, "-o", file)
    assert ran.status == status and words in ran.stderr
    assert file.read_text() == "earlier work"


def test_the_input_is_never_overwritten(tmp_path):
    (file := tmp_path / "puzzle").write_text(CLASSIC)
    assert run("prove", file, "-o", file).status == 2
    assert file.read_text() == CLASSIC
