from base64 import b64encode
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from ninefold import prove, verify
from tests.bridge.calling import call
from tests.puzzles import CLASSIC, IMPOSSIBLE, THREE_SOLUTIONS

LINK_V1 = (Path(__file__).parent / "fixtures" / "exercise-link-v1.txt").read_text().strip()


def follow(fragment):
    return call("exercises.read_link", link=dict(parse_qsl(fragment, keep_blank_values=True)))


def test_a_version_1_link_opens_whole_and_is_written_the_same():
    exercise = follow(LINK_V1)["result"]["exercise"]
    assert exercise == {
        "givens": CLASSIC,
        "goal": "must-be",
        "cells": "R5C5:5",
        "assume": True,
        "rules": ["SUDO-BASC-0002", "SUDO-BASC-0003", "SUDO-CONT-0005"],
        "help": False,
        "tag": "Week 3 & <b>",
    }
    assert call("exercises.set_exercise", exercise=exercise)["result"]["link"] == LINK_V1


@pytest.mark.parametrize(
    ("fragment", "status"),
    [
        (f"prove={CLASSIC}", "1 branch is open."),
        (f"prove={CLASSIC}&why=R1C3:4", "Proved: if there is a solution, R1C3 must be 4."),
        (f"prove={CLASSIC}&why-not=R1C3:1", "Proved: R1C3 cannot be 1."),
        (f"prove={IMPOSSIBLE}&why", "Proved: the puzzle has no solution."),
        (f"prove={THREE_SOLUTIONS}&why", "Proved: the puzzle has several solutions."),
    ],
)
def test_a_question_from_the_game_opens_the_proof_of_just_that_claim(fragment, status):
    opened = follow(fragment)["result"]
    report = call("proofs.begin", exercise=opened["exercise"], steps=opened["steps"])["result"]
    assert report["status"] == status


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("prove=123", "has 3 cells, not 81"),
        (f"prove=x{CLASSIC[1:]}", "cell 1 of its puzzle is 'x'"),
        (f"prove={CLASSIC}&v=2", "later version"),
        (f"prove={CLASSIC}&goal=win", "'win' is not a goal"),
        (f"prove={CLASSIC}&goal=must-be", "needs cells"),
        (f"prove={CLASSIC}&goal=must-be&cells=R0C1:1", "'R0C1:1' is not a cell"),
        (f"prove={CLASSIC}&rules=guess", "'guess' is not a rule"),
        (f"prove={CLASSIC}&help=maybe", "help is on or off"),
        (f"prove={CLASSIC}&why=R1C3", "not a cell and a digit"),
        (f"prove={CLASSIC}&why=R1C3:1", "every solution has 4 in R1C3"),
    ],
)
def test_a_bad_link_is_refused_with_the_cause(fragment, cause):
    assert cause in follow(fragment)["refusal"]


def test_an_exercise_keeps_its_terms_through_its_file():
    exercise = follow(LINK_V1)["result"]["exercise"]
    xml = call("exercises.set_exercise", exercise=exercise)["result"]["xml"]
    opened = call("exercises.read_file", base64=b64encode(xml.encode()).decode())["result"]
    assert opened == {"exercise": exercise, "steps": [], "link": LINK_V1, "warnings": []}


def test_finishing_goes_on_from_steps_with_any_ids():
    exercise = follow(f"prove={CLASSIC}")["result"]["exercise"]
    call("proofs.begin", exercise=exercise, steps=[])
    own = call("proofs.split", node=0, rule="SUDO-CASE-0001", cell=2, digit=0, first_id=40)[
        "result"
    ]
    added = call("proofs.finish", exercise=exercise, steps=own, first_id=70)["result"]
    assert call("proofs.edit", removed=[], added=own + added)["result"]["proved"]
    assert verify(call("proofs.download", saved="2027-01-31T09:30:00")["result"]["xml"]).complete


def test_of_a_file_that_is_no_proof_only_the_start_is_searched():
    def opened(text):
        return call("exercises.read_file", base64=b64encode(text.encode()).decode())

    padding = f"# {'a comment ' * 100}\n" * 1100
    assert opened(f"{CLASSIC}\n{padding}")["result"]["exercise"]["givens"] == CLASSIC
    assert "no puzzle was found" in opened(f"{padding}{CLASSIC}\n")["refusal"]


def test_a_goal_whose_digit_legup_lost_comes_from_the_open_exercise():
    exercise = follow(f"prove={CLASSIC}&goal=must-be&cells=R5C5:5&assume=yes")["result"]["exercise"]
    saved = prove(CLASSIC, cell="R5C5").to_xml().replace('value="5"', 'value="0"', 1)
    content = b64encode(saved.encode()).decode()
    assert "Open the exercise first" in call("exercises.read_file", base64=content)["refusal"]
    opened = call("exercises.read_file", base64=content, current=exercise)["result"]
    assert call("proofs.is_proved", exercise=opened["exercise"], steps=opened["steps"])["result"]


def test_a_suggestion_is_for_the_selected_branch_or_else_the_next_that_needs_one():
    exercise = follow(f"prove={CLASSIC}&goal=must-be&cells=R1C3:4&assume=yes")["result"]["exercise"]
    call("proofs.begin", exercise=exercise, steps=[])
    split = call("proofs.split", node=0, rule="SUDO-CASE-0001", cell=2, digit=0, first_id=1)
    call("proofs.edit", removed=[], added=split["result"])
    moves = [call("proofs.suggest", node=node, first_id=10)["result"] for node in (2, 4)]
    assert [move["steps"][0]["parents"] for move in moves] == [[2], [5]]
