import pytest

from ninefold import generate, rate
from ninefold.levels import LEVELS
from ninefold.rating import BUDGET
from tests.cli.running import run, run_on_terminal, run_process
from tests.puzzles import CLASHING, CLASSIC, IMPOSSIBLE, THREE_SOLUTIONS
from tests.rating.scored import SCORED, needing

SKYSCRAPER, NISHIO = needing("skyscraper").puzzle, needing("nishio").puzzle


def test_a_piped_line_is_the_puzzle_its_level_and_its_score():
    assert run("rate", CLASSIC, SKYSCRAPER) == (
        0,
        f"{CLASSIC} easy 1.2\n{SKYSCRAPER} expert 4.0\n",
        "",
    )


def test_classic_prices_a_skyscraper_as_a_chain():
    assert run("rate", "--classic", SKYSCRAPER).lines == [f"{SKYSCRAPER} expert 6.6"]


def test_json_has_the_whole_rating():
    (found,) = run("rate", "--json", SKYSCRAPER).objects
    assert list(found) == ["puzzle", "level", "score", "exact", "minutes", "techniques"]
    assert found == {"puzzle": SKYSCRAPER, **rate(SKYSCRAPER).to_json()}


@pytest.mark.parametrize("options", [[], ["--level-only"]])
def test_a_refused_grid_keeps_its_line_and_gets_its_reason(options):
    ran = run("rate", *options, stdin="\n".join([CLASHING, IMPOSSIBLE, THREE_SOLUTIONS, CLASSIC]))
    assert ran.status == 1
    assert ran.lines[:3] == ["no solution", "no solution", "several solutions"]
    assert ran.lines[3].startswith(f"{CLASSIC} easy")
    assert "line 1: R1C1 and R1C2 both hold 1 in row 1" in ran.stderr
    assert "line 3: the puzzle has several solutions" in ran.stderr


def test_a_refusal_in_json_has_every_key():
    refused, rated = run("rate", "--json", THREE_SOLUTIONS, CLASSIC).objects
    assert refused["status"] == "multiple"
    assert {refused[key] for key in rated if key != "puzzle"} == {None}


def test_a_lower_bound_is_marked_and_explained_once():
    ran = run("rate", "--budget", 0, NISHIO, CLASSIC, NISHIO)
    assert ran.status == 0
    assert [line.split()[-1] for line in ran.lines] == ["6.5+", "1.2", "6.5+"]
    assert ran.stderr.count("lower bound") == 1 and "2 of 3 puzzles" in ran.stderr


def test_the_help_states_the_default_budget():
    assert f"[default: {BUDGET}]" in " ".join(run("rate", "--help").stdout.split())


@pytest.mark.parametrize("option", [["--classic"], ["--budget", "5"]])
def test_level_only_refuses_the_options_of_the_score(option):
    ran = run("rate", "--level-only", *option, CLASSIC)
    assert ran.status == 2 and option[0] in ran.stderr


@pytest.mark.parametrize("as_json", [False, True])
def test_a_long_file_gets_the_levels_that_its_puzzles_get_alone(tmp_path, as_json):
    rows = [(str(generate(level, seed=seed)), level) for seed in range(50) for level in LEVELS]
    rows[70] = rows[-1] = (THREE_SOLUTIONS, None)
    file = tmp_path / "puzzles.txt"
    file.write_text("".join(f"{puzzle.replace('.', '0')}\n" for puzzle, _ in rows))
    ran = run("rate", "--level-only", file, *["--json"] * as_json)
    assert ran.status == 1
    if as_json:
        assert [(found["puzzle"], found["level"]) for found in ran.objects] == rows
    else:
        assert ran.lines == [f"{p} {level}" if level else "several solutions" for p, level in rows]


def test_two_jobs_write_what_one_does(tmp_path):
    puzzles = "\n".join([*(known.puzzle for known in SCORED[::2]), CLASHING, CLASSIC])
    output = tmp_path / "ratings.jsonl"
    assert run_process("rate", "--json", "--jobs", 2, "-o", output, stdin=puzzles).status == 1
    assert output.read_text() == run("rate", "--json", stdin=puzzles).stdout


def test_a_terminal_shows_the_board_and_the_rating_in_words():
    shown = run_on_terminal("rate", "--budget", 0, NISHIO, NO_COLOR="1").stdout
    assert "┌" in shown
    assert "Level       Expert\nScore       at least 6.5 on the scale of Sukaku" in shown
    assert "minutes" in shown and "hidden-single" in shown
