from tests.cli.running import run
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED


def test_one_puzzle_gets_a_line_for_each_step():
    lines = run("explain", CLASSIC).lines
    assert len(lines) == CLASSIC.count(".")
    assert lines[0].startswith("1. Naked single.")


def test_a_batch_keeps_a_line_for_each_puzzle_good_or_bad():
    ran = run("explain", stdin=f"{CLASSIC}\n{CLASSIC[1:]}\n{CLASHING}\n{CLASSIC_SOLVED}\n")
    assert ran.lines[1:] == ["unreadable", "no solution", "The puzzle is already solved."]
    assert ran.status == 2


def test_the_json_is_the_same_for_any_number_of_jobs():
    alone, shared = (run("explain", CLASSIC, CLASSIC, "--json", "-j", jobs) for jobs in (1, 2))
    assert alone.objects == shared.objects
    assert alone.objects[0]["solution"] == CLASSIC_SOLVED
