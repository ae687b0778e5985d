import re

import pytest

from buildtools.stock.puzzles import known_after, stuck
from ninefold import Grid, count, solve
from ninefold.practice import drill
from ninefold.practice.course import LESSONS, PATH, TAUGHT, following, new_terms
from ninefold.practice.course.glossary import GLOSSARY
from ninefold.practice.showing import example, near_miss
from ninefold.practice.stock import puzzles_for
from ninefold.techniques.catalogue import TECHNIQUES
from ninefold.techniques.solving import first_need

each_lesson = pytest.mark.parametrize("lesson", TAUGHT, ids=lambda lesson: lesson.name)


def said(demonstration):
    return " ".join(inference.text for inference in demonstration.inferences)


def test_every_technique_has_a_lesson_at_its_own_address():
    assert set(TECHNIQUES) <= set(LESSONS)


def test_the_path_leads_from_the_rules_to_its_last_lesson():
    lesson, met = LESSONS["rules"], []
    while lesson:
        met.append(lesson)
        lesson = following(lesson)
    assert met == [each for chapter in PATH for each in chapter.lessons]


def test_each_word_is_defined_in_the_first_lesson_that_uses_it():
    defined = []
    for lesson in TAUGHT:
        defined += new_terms(lesson)
        text = " ".join([said(example(lesson)), said(near_miss(lesson)), *lesson.idea])
        assert [term.forms for term in GLOSSARY if term.is_in(text) and term not in defined] == []
    assert sorted(defined) == sorted(GLOSSARY)


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("x-wing", ["Rows", "bases", "covers, columns"]),
        ("swordfish", ["Rows", "bases", "covers, columns"]),
        ("finned-x-wing", ["bases", "fin"]),
        ("skyscraper", ["In row", "floor", "roofs"]),
        ("two-string-kite", ["strings", "tips"]),
        ("xy-wing", ["pivot", "pincer", "(X)", "(Y)", "(Z)"]),
    ],
)
def test_an_example_names_the_parts_that_its_lesson_does(name, parts):
    assert [part for part in parts if part not in said(example(LESSONS[name]))] == []


@each_lesson
def test_a_near_miss_concludes_nothing_and_says_only_true_things_of_the_solution(lesson):
    givens, position, inferences = near_miss(lesson)
    solution, variant = solve(givens), givens.variant
    assert inferences[0].text.endswith("What spoils it?")
    assert inferences[-1].text == lesson.moral
    assert not any(each.placements + each.eliminations for each in inferences)
    assert all(
        position.grid[c] or position.candidates[c] >> d - 1 & 1 for c, d in enumerate(solution)
    )
    facts = re.findall(r"(R\dC\d) is (\d)", "" if lesson.rule else inferences[-2].text)
    assert facts or lesson.rule
    assert all(solution[variant.parse_cell(cell)] == int(digit) for cell, digit in facts)


@each_lesson
def test_a_whole_puzzle_needs_its_lesson_and_nothing_later(lesson):
    puzzles, known = list(map(Grid, puzzles_for(lesson.name))), known_after(lesson)
    assert len(puzzles) == 3
    assert all(count(puzzle, 2) == 1 for puzzle in puzzles)
    assert stuck(puzzles[0], known).solved
    if lesson.rule and lesson.variant:
        bare = Grid(puzzles[0].digits)
        assert bare.clashes() or count(bare, 2) != 1
    elif lesson.variant:
        assert not stuck(puzzles[0], [it for it in known if it is not lesson.technique]).solved
    elif not lesson.rule and not lesson.technique.last_resort:
        assert first_need(puzzles[0], lesson.name)


@pytest.mark.parametrize("name", ["diagonal", "windoku", "disjoint", "anti-knight", "anti-king"])
def test_a_rules_practice_has_no_single_without_the_rule(name):
    for number in range(5):
        found = drill(LESSONS[name], number)
        bare = type(found.position).of(Grid(found.position.grid.digits))
        assert not any(found.technique.find(bare))
