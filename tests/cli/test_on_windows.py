"""What once failed on Windows alone. These tests run everywhere."""

import pytest

from ninefold.batch.pools import Processes
from tests.cli.running import run, run_process
from tests.puzzles import CLASSIC, EMPTY


def test_more_jobs_than_windows_can_wait_for_are_not_an_error():
    with Processes(64) as workers:
        assert workers.count in (61, 64)


def test_a_title_is_never_a_wildcard(tmp_path):
    (tmp_path / "other.txt").touch()
    assert run_process("print", CLASSIC, "--title", "*", "-o", "a.pdf", cwd=tmp_path).status == 0
    assert b"/Title (*)" in (tmp_path / "a.pdf").read_bytes()


@pytest.mark.parametrize("name", [r"C:\puzzles\week1", r"..\week1", r"puzzles\1"])
def test_a_missing_file_with_backslashes_is_called_missing(name):
    ran = run("solve", name)
    assert (ran.status, ran.stderr) == (2, f"ninefold: {name}: No such file or directory\n")


def test_the_empty_grid_is_not_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [run("count", "--limit", 2, EMPTY, "-o", "out").status for _ in "12"] == [0, 0]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_proof_saved_by_powershell_gets_a_verdict(encoding, tmp_path):
    proof = run("prove", CLASSIC).stdout.replace("\n", "\r\n")
    (tmp_path / "proof.xml").write_bytes(proof.encode(encoding))
    assert run("verify", tmp_path / "proof.xml").status == 0
