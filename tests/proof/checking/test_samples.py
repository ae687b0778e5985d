"""Files that LEGUP wrote, against its own verdicts."""

import re

import pytest

from ninefold import prove, verify
from ninefold.proof.checking.compatibility import rejected_by_legup
from ninefold.proof.files.reader import read_proof
from tests.proof.legup_model import open_in_legup


@pytest.fixture(scope="module")
def saved(corpus):
    return corpus / "legup" / "saved-by-legup"


@pytest.fixture(scope="module")
def legups_verdicts(saved):
    """For each file: whether each step is accepted, and whether the proof is complete."""
    text = (saved / "verdicts.txt").read_text()
    files = re.findall(r"^(\S+): .*complete=(\w+)\n((?:  .*\n?)*)", text, re.MULTILINE)
    assert len(files) >= 27
    return {
        name: ([line.split()[1] == "ok" for line in steps.splitlines()], complete == "true")
        for name, complete, steps in files
    }


def test_the_model_of_legup_reproduces_every_verdict(saved, legups_verdicts):
    for name, expected in legups_verdicts.items():
        opened = open_in_legup((saved / name).read_text())
        assert ([accepted for accepted, _ in opened.steps], opened.complete) == expected, name


def test_the_checker_agrees_with_legup_on_the_ordinary_proofs(saved, legups_verdicts):
    for name, (accepted, complete) in legups_verdicts.items():
        if not name.startswith("q"):
            verdict = verify(saved / name)
            wrong = [number for number, right in enumerate(accepted, 1) if not right]
            assert [error.step for error in verdict.errors] == wrong, name
            assert (verdict.steps, verdict.complete) == (len(accepted), complete), name


@pytest.mark.parametrize(
    ("prefix", "words"),
    [
        ("01", "exactly one solution"),
        ("10", "several solutions"),
        ("12", "several solutions"),
        ("13", "if there is a solution, R5C2 must be 1"),
        ("15", "no solution"),
        ("q1", "wrong: step 1 (Possible Cells for Number - Row): row 1 already has its 4"),
        ("q2", "wrong: step 1 (Repeated Numbers): a contradiction changes nothing"),
        ("q3", "wrong: step 1 (Possible Numbers for Cell): no branch puts"),
        ("q4", "wrong: step 1 (Possible Numbers for Cell): no branch puts"),
        ("q5", "proved in 1 step: the puzzle has no solution"),
        ("q6", "proved in 1 step: the puzzle has no solution"),
        ("q7", "wrong: step 1 (Last Number for Cell): R1C1 already holds 1"),
        ("q8", "it changes nothing"),
        ("q9", "R1C3 could also hold 5"),
        ("q10", "wrong: step 2"),
    ],
)
def test_the_checker_tells_the_truth_where_legup_does_not(saved, prefix, words):
    (file,) = saved.glob(f"{prefix}-*.xml")
    assert words in str(verify(file))


def test_the_right_steps_that_legup_rejects_are_known(saved):
    files = sorted(saved.glob("*.xml"))
    doubted = [file.name[:2] for file in files if rejected_by_legup(read_proof(file.read_bytes()))]
    assert doubted == ["q5", "q6"]


def test_every_file_survives_being_written_again(corpus):
    for file in (corpus / "legup").rglob("*.xml"):
        proof = read_proof(file.read_bytes())
        assert read_proof(proof.to_xml()) == proof
        assert open_in_legup(proof.to_xml()) == open_in_legup(file.read_text()), file.name


def test_legup_accepts_the_proof_of_each_of_its_own_puzzles(corpus):
    files = list((corpus / "legup" / "puzzles").iterdir())
    assert files
    for file in files:
        proof = prove(read_proof(file.read_bytes()).givens)
        assert verify(proof) and open_in_legup(proof.to_xml()).complete, file.name
