import json

import pytest

import ninefold
from tests.cli.running import run, run_on_terminal, run_process
from tests.formats.samples import BLOCK, LISTS, ZEROS, rows_of, seen
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, EMPTY, IMPOSSIBLE, THREE_SOLUTIONS

THREE = [str(solution) for solution in ninefold.solutions(THREE_SOLUTIONS)]
MIXED = [CLASSIC, THREE_SOLUTIONS, IMPOSSIBLE, CLASSIC[1:], CLASHING, THREE_SOLUTIONS]
ANSWERS = [CLASSIC_SOLVED, THREE[0], "no solution", "unreadable", "no solution", THREE[0]]


def test_a_puzzle_may_be_typed_linked_piped_or_in_files(tmp_path):
    (path := tmp_path / "a.sdk").write_text(BLOCK)
    solved = (0, CLASSIC_SOLVED + "\n", "")
    assert run("solve", CLASSIC) == run("solve", stdin=BLOCK) == run("solve", path) == solved
    assert run("solve", f"https://games.example/#puzzle={CLASSIC}") == solved
    assert run("solve", path, "-", ZEROS, stdin=CLASSIC).lines == [CLASSIC_SOLVED] * 3


@pytest.mark.parametrize("command", ["solve", "count"])
def test_a_typed_puzzle_may_start_with_a_dash(command):
    assert run(command, "--" + CLASSIC[2:].replace(".", "-")) == run(command, ".." + CLASSIC[2:])


@pytest.mark.parametrize("puzzle", MIXED[:5])
def test_the_program_answers_a_typed_puzzle_as_the_full_command_does(puzzle):
    assert run_process("solve", puzzle) == run("solve", puzzle)


def test_a_bad_record_keeps_its_line_and_the_highest_status_wins():
    ran = run("solve", stdin="\n".join(MIXED))
    assert (ran.status, ran.lines) == (2, ANSWERS)
    assert ran.stderr.splitlines() == [
        "ninefold: line 3: no two givens clash, but the puzzle has no solution",
        "ninefold: line 4: this has 80 cells, and a puzzle has 81",
        "ninefold: line 5: R1C1 and R1C2 both hold 1 in row 1",
        "ninefold: 2 of 6 puzzles have several solutions; the first in row order is shown",
    ]


def test_clashing_givens_are_named_at_once():
    assert run("solve", CLASHING) == (
        1,
        "no solution\n",
        "ninefold: R1C1 and R1C2 both hold 1 in row 1\n",
    )


def test_one_solution_of_many_is_not_passed_off_as_the_answer():
    ran = run("solve", THREE_SOLUTIONS)
    assert (ran.status, ran.lines) == (0, THREE[:1])
    assert "several solutions" in ran.stderr


def test_few_givens_are_not_taken_to_mean_several_solutions():
    assert run("solve", IMPOSSIBLE)[:2] == (1, "no solution\n")


def test_json_gives_each_puzzle_its_status():
    objects = run("solve", "--json", stdin="\n".join(MIXED[:5])).objects
    assert [(o["puzzle"], o["status"], o["solution"]) for o in objects] == [
        (CLASSIC, "unique", CLASSIC_SOLVED),
        (THREE_SOLUTIONS, "multiple", THREE[0]),
        (IMPOSSIBLE, "none", None),
        (None, "unreadable", None),
        (CLASHING, "clash", None),
    ]


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_runs_threads_and_brute_force_all_give_the_same_bytes(options):
    text = "".join(f"{line}\n" for line in [CLASSIC_SOLVED] * 6 + [ZEROS] * 9 + MIXED) * 3
    plain = run("solve", *options, "--method", "brute", stdin=text)
    assert len(plain.lines) == 63
    assert run("solve", *options, stdin=text) == plain
    assert run("solve", *options, "--jobs", 3, stdin=text) == plain


def test_a_large_file_is_answered_in_order(tmp_path):
    (path := tmp_path / "large").write_text(f"{CLASSIC}\n" * 104_000 + f"{CLASHING}\n{CLASSIC}")
    ran = run("solve", path)
    assert ran.lines == [CLASSIC_SOLVED] * 104_000 + ["no solution", CLASSIC_SOLVED]
    assert ran.stderr.startswith(f"ninefold: {path}: line 104001: R1C1")


def test_prolog_text_is_answered_in_prolog():
    clashing = [[1] * 9, *LISTS[1:]]
    text = f"solve_sudoku( [\n{str(LISTS)[1:-1]} ]).\nsolve_sudoku({clashing})."
    ran = run("solve", "--to", "prolog", stdin=text)
    rows = [f"[{','.join(row)}]" for row in rows_of(CLASSIC_SOLVED)]
    assert (ran.status, ran.lines) == (1, [*rows, "true.", "false."])


@pytest.mark.parametrize("method", ["kernel", "brute"])
def test_all_lists_solutions_in_row_order_and_says_when_it_stops_short(method):
    def listed(*options):
        return run("solve", "--all", "--method", method, *options, THREE_SOLUTIONS)

    assert listed() == listed("--limit", 3) == (0, "\n".join(THREE) + "\n", "")
    assert listed("--limit", 2).lines == THREE[:2]
    assert "more solutions than the limit of 2" in listed("--limit", 2).stderr


def test_all_keeps_the_lines_of_puzzles_without_solutions():
    ran = run("solve", "--all", "--limit", 1, stdin="\n".join(MIXED))
    assert (ran.status, ran.lines) == (2, ANSWERS)
    assert "ninefold: line 4: this has 80 cells" in ran.stderr
    assert "ninefold: line 5: R1C1 and R1C2" in ran.stderr
    assert len(run("solve", "--all", "--limit", 50, "--json", EMPTY).objects) == 50


def test_our_own_output_is_read_back():
    assert seen(run("solve", "--json", CLASSIC).stdout) == [CLASSIC]
    for layout in ("line", "grid", "prolog"):
        assert seen(run("solve", "--to", layout, CLASSIC).stdout) == [CLASSIC_SOLVED]


def test_a_terminal_gets_a_drawing_with_the_givens_marked():
    assert (
        "\x1b[1m 5 \x1b[0m\x1b[1m 3 \x1b[0m\x1b[36m 4 " in run_on_terminal("solve", CLASSIC).stdout
    )
    plain = run_on_terminal("solve", CLASSIC, NO_COLOR="1").stdout
    assert "\x1b" not in plain
    assert "│[5][3] 4 │" in plain
    assert json.loads(run_on_terminal("solve", "--json", CLASSIC).stdout)["status"] == "unique"
