import pytest

from tests.cli.running import run, run_on_terminal
from tests.puzzles import CLASHING, CLASSIC, EMPTY, IMPOSSIBLE, THREE_SOLUTIONS

MIXED = f"{CLASSIC}\n{THREE_SOLUTIONS}\n{EMPTY}\n{IMPOSSIBLE}\n{CLASHING}\n"


@pytest.mark.parametrize(
    ("limit", "counts"),
    [(1, "1+ 1+ 1+ 0 0"), (3, "1 3+ 3+ 0 0"), (256, "1 3 256+ 0 0"), (999, "1 3 999+ 0 0")],
)
def test_a_count_that_reaches_the_limit_has_a_plus(limit, counts):
    ran = run("count", "--limit", limit, stdin=MIXED * 4)
    assert (ran.status, ran.lines) == (1, counts.split() * 4)


def test_json_says_whether_a_count_was_capped():
    ran = run("count", "--json", "--limit", 5, stdin=MIXED * 2 + "123")
    expected = [(1, False), (3, False), (5, True), (0, False), (0, False)] * 2 + [(None, False)]
    assert (ran.status, [(o["count"], o["capped"]) for o in ran.objects]) == (2, expected)
    assert [o["puzzle"] for o in ran.objects[:10]] == MIXED.split() * 2


def test_several_solutions_are_a_yes():
    assert run("count", THREE_SOLUTIONS) == (0, "3\n", "")


def test_a_terminal_gets_words():
    ran = run_on_terminal("count", "--limit", 1000, CLASSIC, EMPTY)
    assert ran.lines == ["1 solution", "at least 1,000 solutions"]
