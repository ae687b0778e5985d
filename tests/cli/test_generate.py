import datetime
import os

import pytest

from ninefold import daily, generate, read, solve
from tests.cli.running import run, run_on_terminal, run_process


def test_a_seeds_first_puzzle_is_the_librarys():
    ran = run("generate", "--level", "hard", "--seed", 5, "-n", 3, "--symmetry", "mirror")
    assert ran.lines[0] == str(generate("hard", seed=5, symmetry="mirror"))
    assert (ran.status, len(set(ran.lines))) == (0, 3)


def test_a_seed_gives_the_same_puzzles_for_any_number_of_jobs():
    arguments = ("generate", "--minimal", "--seed", "spring", "-n", 300)
    assert run(*arguments, "--jobs", 3).lines == run(*arguments).lines


def test_two_runs_without_a_seed_differ():
    assert run("generate").lines != run("generate").lines


def test_json_gives_the_puzzle_its_solution_and_its_level():
    puzzle = generate("easy", seed=2)
    (made,) = run("generate", "--level", "easy", "--seed", 2, "--json").objects
    assert made == {"puzzle": str(puzzle), "solution": str(solve(puzzle)), "level": "easy"}


@pytest.mark.parametrize("format_name", ["line", "grid", "json", "csv", "sdk", "ss", "opensudoku"])
def test_every_format_holds_the_same_puzzles(format_name):
    arguments = ("generate", "--seed", 9, "-n", 3)
    written = run(*arguments, "--to", format_name).stdout
    assert [str(puzzle) for puzzle in read(written)] == run(*arguments).lines


def test_a_terminal_gets_a_drawing_with_the_level():
    shown = run_on_terminal("generate", "--level", "expert", NO_COLOR="1").stdout
    assert shown.startswith("┌")
    assert "\nExpert, " in shown
    assert " cages\n" in run_on_terminal("generate", "--size", "4", "--variant", "killer").stdout


def test_the_daily_of_a_date_is_the_librarys():
    (made,) = run("daily", "--level", "hard", "--date", "2028-02-29", "--json").objects
    assert made["puzzle"] == str(daily("hard", "2028-02-29"))
    assert (made["level"], made["date"]) == ("hard", "2028-02-29")


@pytest.mark.parametrize("hours", [14, -11])
def test_today_is_the_local_date(hours):
    zone = datetime.timezone(datetime.timedelta(hours=hours))
    before = datetime.datetime.now(zone).date()
    ran = run_process("daily", env={**os.environ, "TZ": f"XXX{-hours}"})
    after = datetime.datetime.now(zone).date()
    assert ran.stdout.strip() in {str(daily(date=before)), str(daily(date=after))}


@pytest.mark.parametrize(
    "arguments",
    [("daily", "--date", "2027-02-30"), ("generate", "--level", "evil"), ("generate", "-n", "-1")],
)
def test_a_bad_option_is_bad_usage(arguments):
    ran = run(*arguments)
    assert (ran.status, ran.stdout) == (2, "")
    assert arguments[2] in ran.stderr
