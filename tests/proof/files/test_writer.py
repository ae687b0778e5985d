from dataclasses import replace
from datetime import datetime

import pytest

from ninefold import Grid, prove
from ninefold.proof.files.reader import read_proof
from ninefold.proof.files.writer import write_proof
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import Rule, rules_named
from ninefold.proof.model.tree import Proof
from tests.proof.building import Draft, drawn, placed
from tests.puzzles import CLASSIC


def test_wrong_unjustified_and_unfinished_steps_survive_a_round_trip():
    draft = Draft(CLASSIC, Goal(Aim.POSSIBLE, placed("R1C3=4 R1C4=6"), assume_solution=True))
    wrong = draft.add(0, Rule.LAST_CELL, "R1C1=0 R9C1=9")
    draft.add(draft.add(wrong, None, "R1C3=1"), Rule.REPEATED, finished=False)
    assert read_proof(draft.proof.to_xml()) == draft.proof


def test_a_merge_stands_under_each_parent_with_what_they_agree_on():
    draft = Draft(drawn("123 456 7..", "456 789 12."))
    branches = draft.split(0, Rule.CASES_ROW, "R1C8=8")
    draft.merge(*[draft.add(branch, Rule.LAST_NUMBER, "R2C9=3") for branch in branches])
    merge = 'id="t5" rule="Merge Rule" rule_id="MERGE"> <cell value="3" x="8" y="1"/> </transition>'
    assert " ".join(draft.proof.to_xml().split()).count(merge) == 2


def test_any_tag_stays_text():
    proof = Proof(Grid(CLASSIC), tag='"><b>&amp; Ζωή\n\t🙂')
    assert proof.to_xml().isascii()
    assert read_proof(proof.to_xml()) == proof
    assert read_proof(replace(proof, tag="a\0b").to_xml()).tag == "a\N{REPLACEMENT CHARACTER}b"


@pytest.mark.parametrize(("steps", "flag"), [(None, 19880844), (1, -2010495071)])
def test_a_saved_time_brings_the_flag_that_legups_grader_reads(steps, flag):
    proof = prove(CLASSIC)
    saved = datetime(2024, 11, 8, 17, 14, 34)
    text = write_proof(replace(proof, steps=proof.steps[:steps]), saved=saved)
    assert f'<solved isSolved="{flag}" lastSaved="2024-11-08 17:14:34"/>' in text


@pytest.mark.parametrize("rules", ["direct, merge", ""])
def test_an_exercises_rules_and_help_survive_a_round_trip(rules):
    exercise = Proof(Grid(CLASSIC), rules=rules_named(rules), help=False)
    assert read_proof(exercise.to_xml()) == exercise
