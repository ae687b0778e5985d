import pickle
import re
from itertools import islice

import pytest

from ninefold import hint
from ninefold.practice.stock import scenes_for
from ninefold.techniques.catalogue import CATALOGUE, TECHNIQUES
from tests.techniques.boards import MONSTER, drawn, steps_of
from tests.techniques.test_variants import sampled_steps

QUICK = [each for each in CATALOGUE if not re.search("franken|mutant", each.name)]


def some_steps(name):
    scenes = scenes_for(name)[:2]
    return [step for it in scenes for step in islice(TECHNIQUES[name].find(it.position()), 4)]


def check_the_telling(step):
    *argument, conclusion = step.inferences
    assert (conclusion.placements, conclusion.eliminations) == (step.placements, step.eliminations)
    assert conclusion.supposing == ()
    for inference in argument:
        assert inference.placements + inference.eliminations == ()
        if inference.supposing:
            assert not inference.text.startswith("So ")
            assert re.search(r"[Ss]uppose|would|could", inference.text), inference.text
            assert not re.search(r"\b(remove|must)\b", inference.text), inference.text
            supposed = {role for *_, role in inference.drawing.marks if "supposed" in role}
            assert supposed, inference.text
            assert len(inference.drawing.links) <= 8
    assert step.text.split() == " ".join(each.text for each in step.inferences).split()


@pytest.mark.parametrize("technique", QUICK, ids=lambda technique: technique.name)
def test_only_the_last_inference_concludes_and_a_supposition_is_always_on_show(technique):
    for step in some_steps(technique.name):
        check_the_telling(step)
        assert pickle.loads(pickle.dumps(step)).text == step.text


@pytest.mark.parametrize("seed", range(100, 112))
def test_so_it_is_under_any_rules(seed):
    for step in sampled_steps(seed, (4, 6, 6, 8))[1]:
        check_the_telling(step)


def test_nested_cases_are_short_sentences_under_every_supposition_in_force():
    steps = hint(MONSTER).steps
    for step in steps:
        check_the_telling(step)
        assert max(len(inference.text) for inference in step.inferences) < 200
    deepest = max(steps[-1].inferences, key=lambda inference: len(inference.supposing))
    supposed = [mark for mark in deepest.drawing.marks if mark.role == "supposed-on"]
    assert len(supposed) == len(deepest.supposing) > 1
    assert "\n    " in steps[-1].text


@pytest.mark.parametrize("name", ["x-chain", "xy-chain", "aic", "grouped-aic", "als-chain"])
def test_a_chain_lights_each_of_its_links_alone_and_in_order(name):
    for step in some_steps(name):
        lit = [each.drawing.links for each in step.inferences if each.supposing]
        assert lit == [(), *((link,) for link in step.drawing.links)]


@pytest.mark.parametrize("name", ["continuous-loop", "grouped-loop", "als-loop"])
def test_a_loop_says_which_link_gives_each_removal(name):
    for step in some_steps(name):
        reasons = [each for each in step.inferences if "That rules out" in each.text]
        assert {cell for each in reasons for cell in each.cells} == {
            cell for cell, _ in step.eliminations
        }


def test_an_xy_wing_names_its_parts():
    (step,) = steps_of("xy-wing", drawn(R1C1="12", R1C5="13", R5C1="23"))
    assert [inference.text for inference in step.inferences] == [
        "The pivot, R1C1, can only be 1 or 2.",
        "It sees the pincer R1C5, which can only be 1 (X) or 3 (Z).",
        "It sees the pincer R5C1, which can only be 2 (Y) or 3 (Z).",
        "If the pivot were 1, R1C5 would be 3.",
        "If the pivot were 2, R5C1 would be 3.",
        "Whichever it is, R1C5 or R5C1 is 3.",
        "A cell that sees both cannot be 3.",
        "So remove 3 from R5C5.",
    ]


def test_ends_with_different_digits_spell_out_each_clash():
    position = drawn((2, "row 5", "R5C1 R5C9"), (3, "column 9", "R5C9 R1C9"), R1C1="12")
    texts = {each.text for step in steps_of("aic", position) for each in step.inferences}
    assert texts & {
        "R1C9 cannot be 1: it either sees a true 1 in R1C1, or else is 3.",
        "R1C9 cannot be 1: it either is 3, or else sees a true 1 in R1C1.",
    }
