from ninefold import verify
from tests.cli.running import run, run_on_terminal
from tests.puzzles import CLASHING, CLASSIC, IMPOSSIBLE, THREE_SOLUTIONS

TYPO = "6" + CLASSIC[1:]


def test_each_puzzle_gets_a_line_with_its_verdict_and_reason():
    ran = run("check", stdin="\n".join([CLASSIC, THREE_SOLUTIONS, IMPOSSIBLE, TYPO]))
    verdicts = [line.partition(":")[0] for line in ran.lines]
    assert verdicts == ["unique", "several solutions", "no solution", "no solution"]
    assert "R1C1 and R2C1 both hold 6 in column 1" in ran.lines[3]
    assert ran.lines[3].endswith("Likeliest repair: put 5 in R1C1.")


def test_the_exit_status_is_zero_only_for_exactly_one_solution():
    grids = (CLASSIC, THREE_SOLUTIONS, IMPOSSIBLE, CLASHING, CLASSIC[:-3])
    assert [run("check", stdin=grid).status for grid in grids] == [0, 1, 1, 1, 2]


def test_json_has_the_same_keys_for_every_record_even_an_unreadable_one():
    ran = run("check", "--json", stdin="\n".join([CLASSIC, CLASSIC[:-3], CLASHING]))
    assert [found["status"] for found in ran.objects] == ["unique", "unreadable", "clash"]
    for found in ran.objects:
        assert {"clashes", "core", "repairs", "open_cells"} <= found.keys()
    assert ran.objects[2]["core"] == CLASHING


def test_a_proof_is_written_on_request(tmp_path):
    ran = run("check", IMPOSSIBLE, "--proof", tmp_path / "why.xml")
    assert ran.status == 1
    assert verify(tmp_path / "why.xml").conclusion == "none"


def test_a_proof_never_replaces_the_puzzle_it_is_about(tmp_path):
    (file := tmp_path / "puzzle.txt").write_text(IMPOSSIBLE)
    assert run("check", file, "--proof", file).status == 2
    assert file.read_text() == IMPOSSIBLE


def test_a_terminal_shows_the_grid_with_the_fault_marked():
    shown = run_on_terminal("check", TYPO, NO_COLOR="1").stdout
    assert "│(6) 3  . │" in shown
    assert "the likeliest first:\n  put 5 in R1C1" in shown
