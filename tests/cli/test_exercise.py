import gzip

import pytest

from ninefold.proof.files.exercises import one_exercise
from ninefold.proof.files.reader import read_proof
from tests.cli.running import run
from tests.proof.building import HARD
from tests.puzzles import CLASSIC

TERMS = ["--goal", "must-be", "--cells", "r1c3=4", "--assume", "--allow", "case,contradiction"]


def test_the_file_and_the_link_hold_the_same_exercise(tmp_path):
    options = ["--tag", "Week 3", "--no-help", "--site", "https://example.edu/s/"]
    ran = run("exercise", CLASSIC, *TERMS, *options, "-o", tmp_path / "q1.xml")
    exercise = read_proof((tmp_path / "q1.xml").read_bytes())
    assert ran.stdout.startswith("https://example.edu/s/#prove=")
    assert one_exercise(ran.stdout).proof == exercise
    assert str(exercise.goal) == "if there is a solution, R1C3 must be 4"
    assert (exercise.tag, exercise.help, exercise.steps, len(exercise.rules)) == (
        "Week 3",
        False,
        (),
        9,
    )


def test_an_exercise_passes_through_unchanged():
    link = run("exercise", CLASSIC, *TERMS, "--link").stdout
    assert run("exercise", "--link", stdin=run("exercise", link.strip()).stdout).stdout == link


@pytest.mark.parametrize("form", ["link", "gzip", "pipe", "piped link"])
def test_prove_verify_and_grade_hold_to_the_terms_in_every_form(form, tmp_path):
    (made,) = run("exercise", CLASSIC, *TERMS, "--json").objects
    (tmp_path / "q1.gz").write_bytes(gzip.compress(made["xml"].encode()))
    argument = {"link": made["link"], "gzip": tmp_path / "q1.gz"}.get(form, "-")
    stdin = made["link" if "link" in form else "xml"]
    (folder := tmp_path / "class").mkdir()
    run("prove", argument, "-o", folder / "ada.xml", stdin=stdin)
    run("prove", CLASSIC, "-o", folder / "bob.xml")

    ada, bob = run("grade", folder, "--assignment", argument, "--json", stdin=stdin).objects
    assert ada["proved"] == "goal: if there is a solution, R1C3 must be 4"
    assert "is not allowed" in bob["first_error"]
    assert run("verify", folder / "bob.xml", "--assignment", argument, stdin=stdin).status == 1


def test_a_goal_whose_digit_legup_lost_is_explained_and_the_assignment_restores_it(tmp_path):
    proof = run("prove", CLASSIC, "--cell", "R1C3").stdout
    (saved := tmp_path / "saved.xml").write_text(proof.replace('value="4"', 'value="0"', 1))
    ran = run("verify", saved)
    assert ran.status == 2 and "0 for its digit in R1C3" in ran.stderr
    assert "--assignment" in ran.stderr
    assert run("verify", saved, "--assignment", "-", stdin=proof).status == 0


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (["--goal", "must-be", "--cells", "R1C3=1"], 1, "every solution has 4 in R1C3"),
        (["--goal", "must-be"], 2, "needs cells and their digits"),
        (["--cells", "R1C3=4"], 2, "--cells needs a --goal"),
        (["--goal", "one-value", "--cells", "R1C3=4"], 2, "without digits"),
        (["--assume"], 2, "--assume goes with"),
        (["--site", "example.edu"], 2, "the site's address"),
    ],
)
def test_an_exercise_that_makes_no_sense_is_not_written(options, status, words, tmp_path):
    ran = run("exercise", CLASSIC, *options, "-o", tmp_path / "q1.xml")
    assert ran.status == status and words in ran.stderr
    assert not (tmp_path / "q1.xml").exists()


def test_rules_that_may_not_suffice_get_a_warning():
    ran = run("exercise", HARD, "--allow", "direct", "--link")
    assert ran.status == 0 and "no proof was found" in ran.stderr
