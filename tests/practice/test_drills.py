import pytest

from ninefold import count, solve
from ninefold.geometry import Candidate
from ninefold.practice import drill
from ninefold.practice.course import LESSONS
from ninefold.practice.stock import scenes_for
from ninefold.techniques.catalogue import TECHNIQUES
from ninefold.techniques.tables import tables_of
from ninefold.variant import CLASSIC


@pytest.mark.parametrize("technique", TECHNIQUES.values(), ids=lambda technique: technique.name)
def test_every_technique_has_sound_positions_whose_own_answers_are_marked_right(technique):
    scenes = scenes_for(technique.name)
    assert len(scenes) >= 3
    for number in range(len(scenes) + 1):
        found = drill(LESSONS[technique.name], number)
        solution = solve(found.givens)
        assert count(found.givens, 2) == 1
        assert all(
            solution[cell] == digit or found.position.candidates[cell] >> solution[cell] - 1 & 1
            for cell, digit in enumerate(found.position.grid)
        )
        marking = found.mark((found.step.placements + found.step.eliminations)[-1])
        assert (marking.text, marking.step.technique) == ("Right.", technique.name)


def test_practice_goes_on_with_new_positions_after_the_stock_is_used():
    assert len({drill(LESSONS["x-wing"], number).givens for number in range(20)}) == 20


@pytest.mark.parametrize("name", ["hidden-single", "x-wing"])
def test_only_what_the_technique_shows_is_right_and_the_rest_is_told_why(name):
    found = drill(LESSONS[name], 7)
    steps, solution = list(found.technique.find(found.position)), solve(found.givens)
    for answer in tables_of(CLASSIC).listed(found.position.alive):
        text, step = found.mark(answer)
        if any(answer in each.placements + each.eliminations for each in steps):
            assert answer in step.placements + step.eliminations
        else:
            is_true = (solution[answer.cell] == answer.digit) == (name == "hidden-single")
            assert (step, text.split()[0]) == (None, "It" if is_true else "No:")
    given = found.givens.filled[0]
    assert (
        found.mark(Candidate(given, 1)).text
        == f"{found.givens.variant.cell_name(given)} is filled already."
    )


def test_a_digit_that_clashes_is_told_with_what():
    found = drill(LESSONS["hidden-single"], 0)
    ((cell, _),) = found.step.placements
    peer = next(each for each in found.givens.variant.peers[cell] if found.position.grid[each])
    assert " sees the " in found.mark(Candidate(cell, found.position.grid[peer])).text
