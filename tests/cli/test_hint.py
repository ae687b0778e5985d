from tests.cli.running import run, run_on_terminal
from tests.puzzles import CLASSIC, THREE_SOLUTIONS

WRONG = "531" + CLASSIC[3:]


def test_a_hint_is_spelt_out_unless_an_earlier_stage_is_asked_for():
    assert run("hint", CLASSIC).stdout.endswith("So R5C5 is 5.\n")
    assert run("hint", CLASSIC, "--stage", 1).stdout == "Look for a naked single.\n"


def test_the_json_holds_the_steps_to_the_cell():
    (answer,) = run("hint", "--cell", "R1C3", "--json", stdin=CLASSIC).objects
    assert answer["steps"][-1]["placements"] == [["R1C3", 4]]
    assert {"technique", "placements", "eliminations", "cells", "text"} <= set(answer["steps"][0])


def test_a_wrong_digit_is_a_well_formed_no():
    ran = run("hint", WRONG, "--givens", CLASSIC)
    assert (ran.status, ran.stdout) == (1, "wrong digit\n")
    assert ran.stderr.startswith("ninefold: the board has a wrong digit (R1C3)")


def test_a_puzzle_with_several_solutions_gets_no_hint():
    ran = run("hint", THREE_SOLUTIONS, "--json")
    assert (ran.status, ran.objects[0]["steps"]) == (1, [])


def test_asking_for_a_filled_cell_is_bad_usage():
    ran = run("hint", CLASSIC, "--cell", "R1C1")
    assert (ran.status, ran.stdout) == (2, "")
    assert "R1C1 already holds 5" in ran.stderr


def test_a_terminal_shows_where_to_look_on_the_board():
    assert "(.)" in run_on_terminal("hint", CLASSIC, "--stage", 2, NO_COLOR="1").stdout


def test_candidates_are_used_only_with_notes_and_either_way_the_user_is_told():
    worked = f":0003:4:{CLASSIC}:113 213:::"
    ignored, used = run("hint", worked), run("hint", worked, "--notes", "--cell", "R1C3")
    assert "candidates were ignored; add --notes" in ignored.stderr
    assert "candidates were ignored" in run("explain", worked).stderr
    assert ("Your notes ruled out 1 and 2" in used.stdout, used.stderr) == (True, "")
    assert "has no candidates" in run("hint", CLASSIC, "--notes").stderr


def test_notes_without_the_true_digit_are_a_well_formed_no():
    ran = run("hint", f":0003:4:{CLASSIC}:413:::", "--notes")
    assert (ran.status, "the notes in R1C3 leave out" in ran.stderr) == (1, True)


def test_the_forums_notation_takes_the_place_of_sentences():
    assert run("hint", CLASSIC, "--notation", "eureka").lines == ["Naked single: r5c5=5"]
