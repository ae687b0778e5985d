"""``solve``, ``count`` and ``convert`` on variants, labels and candidates."""

import json

import pytest

from ninefold import Grid, solve
from ninefold.kernel import variant_search
from tests.cli.running import run
from tests.formats.programs.documents import PLAIN, SAVES, fpuzzles
from tests.formats.samples import sized
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, EMPTY, THREE_SOLUTIONS

DIAGONAL = Grid(EMPTY, "diagonal")
MIXED = f"{CLASSIC}\n{PLAIN}\n{DIAGONAL}\n" * 3
ANSWERS = [CLASSIC_SOLVED, solve(PLAIN).digits, solve(DIAGONAL).digits] * 3


@pytest.mark.parametrize("options", [[], ["--jobs", 2], ["--limit", 1]])
def test_each_puzzle_of_a_mixed_batch_gets_its_digits(options):
    assert run("solve", *options, stdin=MIXED).lines == ANSWERS


def test_the_plain_backtracker_lists_the_same_solutions():
    listed = run("solve", "--all", "--json", PLAIN).objects
    assert listed == run("solve", "--all", "--json", "--method", "brute", PLAIN).objects
    assert (len(listed), listed[0]["puzzle"]) == (int(run("count", PLAIN).stdout), str(PLAIN))


def test_a_batch_of_variants_is_resumed(tmp_path):
    output = tmp_path / "answers"
    output.write_text("\n".join(ANSWERS[:4]) + "\n", newline="")
    run("solve", "-o", output, "--resume", stdin=MIXED)
    assert output.read_text().split() == ANSWERS


def test_the_option_adds_rules_to_every_bare_line():
    assert run("solve", "--variant", "diagonal", stdin=f"{EMPTY}\n" * 9).lines == ANSWERS[2:3] * 9
    assert "killer needs cages" in run("solve", "--variant", "killer", EMPTY).stderr
    assert run("solve", "--variant", "thermo", EMPTY).status == 2


def test_a_solution_comes_back_in_the_inputs_symbols():
    symbols = "0123456789ABCDEF"
    assert run("solve", sized(16, 0.8, symbols)).lines == [sized(16, 1, symbols)]


@pytest.mark.parametrize("command", [["solve"], ["solve", "--limit", 1], ["count"]])
def test_a_spent_budget_does_not_stop_the_batch(command, monkeypatch):
    monkeypatch.setattr(variant_search, "BUDGET", 1)
    ran = run(*command, "--json", stdin=f"{DIAGONAL}\n{CLASSIC}\n")
    assert [each["puzzle"] for each in ran.objects] == [str(DIAGONAL), CLASSIC]
    assert (ran.status, ran.objects[0]["status"]) == (1, "over-budget")


@pytest.mark.parametrize("command", [["solve"], ["solve", "--all"], ["count"], ["convert"]])
def test_json_answers_keep_each_rows_id_and_title(command):
    table = "id,title,puzzle\n" + "".join(f"{n},t{n},{CLASSIC}\n" for n in range(10, 30))
    labels = [(each["id"], each["title"]) for each in run(*command, "--json", stdin=table).objects]
    assert labels == [(str(n), f"t{n}") for n in range(10, 30)]


def test_rules_in_prose_are_shown():
    ran = run("solve", stdin=json.dumps(fpuzzles(ruleset="Corners are\nall odd.")))
    assert "Corners are all odd." in ran.stderr


@pytest.mark.parametrize("command", ["solve", "count"])
def test_an_answer_within_candidates_says_so(command):
    listed = json.dumps(
        {"puzzle": THREE_SOLUTIONS, "candidates": list(solve(THREE_SOLUTIONS).digits)}
    )
    ran = run(command, "--json", stdin=listed)
    assert ran.objects[0]["within_candidates"]
    assert ran.stderr == (
        "ninefold: the givens alone leave several solutions, so the candidates were used\n"
    )


def test_a_format_refuses_what_it_cannot_hold_and_keeps_the_rest():
    ran = run("convert", "--to", "ss", stdin=f"{DIAGONAL}\n{CLASSIC}")
    assert (ran.status, ran.lines[0], ran.lines[2]) == (2, "unreadable", "53.|.7.|...")
    assert "ss cannot hold a 9x9 diagonal puzzle" in ran.stderr


@pytest.mark.parametrize("name", ["line", "grid"])
def test_a_conversion_says_what_it_leaves_out(name):
    assert "are left out" in run("convert", "--to", name, stdin=SAVES["pzprv3"]).stderr


def test_a_label_that_names_a_variant_is_said_once_to_add_no_rule():
    labelled = f"{EMPTY} Sudoku X\n" * 2
    assert run("solve", labelled).stderr.count("a label adds no rule") == 1
    assert "label" not in run("solve", labelled, "--variant", "diagonal").stderr
    assert "label" not in run("solve", f"{EMPTY} killer, diagonal symmetry\n").stderr


def test_givens_of_another_size_are_named():
    assert "the givens have a side of 9" in run("hint", "1" + "." * 15, "--givens", CLASSIC).stderr
