from tests.cli.running import run, run_on_terminal
from tests.puzzles import CLASHING, CLASSIC, THREE_SOLUTIONS


def techniques_in(ran):
    return [step["technique"] for step in ran.objects[0]["steps"]]


def test_every_open_step_is_listed_in_teaching_order():
    listed = list(dict.fromkeys(techniques_in(run("steps", CLASSIC, "--json"))))
    assert listed[:4] == ["naked-single", "hidden-single", "pointing", "claiming"]


def test_a_technique_is_chosen_by_name_or_by_code():
    by_name, by_code = (run("steps", CLASSIC, "--technique", n) for n in ("naked-single", "0003"))
    assert by_name == by_code
    assert len(by_name.lines) == 4


def test_the_candidates_of_the_input_are_used():
    ran = run("steps", f":0003:4:{CLASSIC}:113 213:::", "-t", "naked-single", "--json")
    assert ran.objects[0]["steps"][0]["placements"] == [["R1C3", 4]]
    assert ran.stderr == ""


def test_a_single_that_rests_on_the_input_says_so():
    ran = run("steps", f":0003:4:{CLASSIC}:113 213:::", "-t", "naked-single")
    assert "The input's candidates ruled out 1 and 2. So R1C3 is 4." in ran.stdout


def test_candidates_that_have_lost_the_answer_get_a_warning():
    ran = run("steps", f":0003:4:{CLASSIC}:413:::", "-t", "naked-single")
    assert "leave out the answer in R1C3" in ran.stderr


def test_uniqueness_is_not_assumed_of_a_puzzle_with_several_solutions():
    ran = run("steps", THREE_SOLUTIONS, "-t", "unique-rectangle", "-t", "hidden-rectangle")
    assert (ran.status, ran.stdout) == (0, "No step is open.\n")


def test_a_board_without_a_solution_is_refused():
    assert run("steps", CLASHING)[:2] == (1, "no solution\n")


def test_an_unknown_technique_is_bad_usage_and_the_known_ones_can_be_listed():
    ran = run("steps", CLASSIC, "--technique", "swordfsh")
    assert ran.status == 2
    assert "did you mean swordfish?" in ran.stderr
    assert ["x-wing", "0300"] in [line.split() for line in run("steps", "--list").lines]


def test_a_terminal_gets_a_count_by_technique_first():
    ran = run_on_terminal("steps", CLASSIC, "-t", "naked-single", "--notation", "eureka")
    assert ran.lines[:2] == ["4 steps are open:", "    4  Naked single  -t naked-single"]
    assert "1. Naked single: r5c5=5" in ran.lines
