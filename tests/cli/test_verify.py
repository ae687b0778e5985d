from dataclasses import replace

import pytest

from ninefold import prove
from ninefold.proof.model.rules import Rule
from tests.cli.running import run
from tests.proof.building import Draft, drawn
from tests.puzzles import CLASSIC


@pytest.fixture
def files(tmp_path):
    proof, guess = prove(CLASSIC), Draft(CLASSIC)
    guess.add(0, Rule.LAST_NUMBER, "R1C3=4")
    texts = {
        "good": proof.to_xml(),
        "short": replace(proof, steps=proof.steps[:3]).to_xml(),
        "guess": guess.proof.to_xml(),
        "broken": "<Legup>",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.mark.parametrize(
    ("name", "status", "line"),
    [
        ("good", 0, "proved in 51 steps: the puzzle has exactly one solution"),
        ("short", 1, "incomplete after 3 steps: 1 branch is still open"),
        ("guess", 1, "wrong: step 1 (Last Number for Cell): R1C3 could also hold 1 or 2"),
        ("broken", 2, "unreadable"),
        ("missing", 2, "unreadable"),
    ],
)
def test_a_file_gets_one_line_and_a_status(files, name, status, line):
    ran = run("verify", files / name)
    assert (ran.status, ran.lines) == (status, [line])
    assert (name in ran.stderr) == (status == 2)


def test_a_bad_file_keeps_its_place_among_the_others(files):
    ran = run("verify", "--json", *(files / name for name in ("good", "broken", "short", "guess")))
    keys = ("valid", "complete", "conclusion", "steps")
    assert ran.status == 2
    assert [(*(answer[key] for key in keys), len(answer["errors"])) for answer in ran.objects] == [
        (True, True, "unique", 51, 0),
        (False, False, None, None, 1),
        (True, False, None, 3, 0),
        (False, False, None, 1, 1),
    ]


def test_rules_can_be_limited(files):
    assert run("verify", files / "good", "--allow", "direct").status == 0
    assert "not allowed" in run("verify", files / "good", "--allow", "case", "--outline").stdout
    assert run("verify", files / "good", "--allow", "guessing").status == 2


def test_a_right_step_that_legup_rejects_gets_a_warning():
    draft = Draft(drawn("234 ... ...", "... 1.. ...", "... ... 1.."))
    draft.add(0, Rule.NO_CELL_ROW)
    ran = run("verify", stdin=draft.proof.to_xml())
    assert ran.status == 0 and "LEGUP would reject step 1" in ran.stderr
