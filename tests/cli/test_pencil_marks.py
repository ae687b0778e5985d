"""A puzzle that needs its candidates is never answered as if it were its givens alone."""

import json
import textwrap

import pytest

import ninefold
from tests.cli.running import run, run_on_terminal
from tests.puzzles import CLASSIC, CLASSIC_SOLVED


def marks(allowed):
    return "".join(digit if digit in allowed else "." for digit in "123456789")


def pencil_marks():
    """Each cell allows its true digit and the next, and the first only its own."""
    others = (marks(digit + str(int(digit) % 9 + 1)) for digit in CLASSIC_SOLVED[1:])
    return marks(CLASSIC_SOLVED[0]) + "".join(others)


PUZZLE = pencil_marks()
WRAPPED = "\n".join(textwrap.wrap(PUZZLE, 81)) + "\n"


def test_it_may_be_wrapped_over_nine_lines():
    ran = run("solve", WRAPPED * 2 + CLASSIC)
    assert (ran.status, ran.lines) == (0, [CLASSIC_SOLVED] * 3)


def test_fewer_such_lines_or_nine_that_are_sound_stay_puzzles():
    assert len(list(ninefold.read(WRAPPED[: 82 * 8]))) == 8
    diagonal = "".join(map(marks, "147258369"))
    assert len(list(ninefold.read(f"{diagonal}\n" * 9))) == 9


@pytest.mark.parametrize("command", [["select"], ["select", "--json"], ["dataset", "--to", "csv"]])
def test_what_passes_it_on_keeps_its_candidates(command):
    assert run("count", run(*command, PUZZLE).stdout).lines == ["1"]


@pytest.mark.parametrize(
    "command",
    [
        ["transform", "--minimise"],
        ["transform", "--canonical"],
        ["select", "--distinct"],
        ["convert", "--to", "link"],
        ["print", "--qr", "https://example.org/", "-o", "sheet.pdf"],
        ["print", "--technique", "x-wing", "-o", "sheet.pdf"],
    ],
)
def test_what_would_lose_its_candidates_refuses_it(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = run(*command, PUZZLE)
    assert ran.status == 2
    assert "needs its candidates" in ran.stderr


@pytest.mark.parametrize("command", [["rate"], ["select", "--level", "easy"]])
def test_a_rating_says_that_it_does_not_use_them(command):
    assert "a rating does not use candidates" in run(*command, PUZZLE).stderr


@pytest.mark.parametrize("name", ["steps.svg", "steps.pdf"])
def test_its_printed_walkthrough_starts_from_them(name, tmp_path):
    assert run("print", PUZZLE, "--walkthrough", "1", "-o", str(tmp_path / name)).status == 0


def test_a_batch_is_explained_from_them():
    [(status, walkthrough)] = ninefold.explain_many([PUZZLE], notes=True)
    assert (status, walkthrough.solution.digits) == ("unique", CLASSIC_SOLVED)


def test_an_answer_outside_them_is_wrong(tmp_path):
    outside = CLASSIC_SOLVED.translate(str.maketrans("13", "31"))
    table = tmp_path / "attempts.csv"
    table.write_text(f"puzzle,answer\n{PUZZLE},{CLASSIC_SOLVED}\n{PUZZLE},{outside}\n")
    rows = map(json.loads, run("mark", str(table), "--json").lines)
    assert [row["rule"] for row in rows] == [None, "candidates"]


def test_a_drawing_says_that_it_leaves_them_out():
    assert "leaves candidates out" in run_on_terminal("convert", PUZZLE).stdout


def test_select_says_when_a_line_leaves_candidates_out():
    with_candidates = run("convert", CLASSIC, "--to", "candidates").stdout
    assert "--json keeps them" in run("select", with_candidates).stderr
