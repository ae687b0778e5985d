"""What every command shares: help, errors, pipes, terminals and signals."""

import io
import os
import signal
import subprocess
import sys
import time

import click
import pytest

import ninefold
from ninefold.cli.plumbing import progress
from ninefold.cli.plumbing.group import ninefold as group
from ninefold.kernel import vector_path
from tests.cli.running import COMMAND, run, unix_only
from tests.formats.samples import BLOCK, LISTS
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, EMPTY


def started(*arguments, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *map(str, arguments)], text=True, **pipes | options)


def answer(process, text):
    print(text, file=process.stdin, flush=True)
    return process.stdout.readline().strip()


@pytest.mark.parametrize("name", group.list_commands(click.Context(group)))
def test_every_command_has_help_with_examples(name):
    assert f"  {name} " in run("--help").stdout
    assert f"ninefold {name}" in run(name, "--help").stdout.partition("Examples:")[2]


def test_the_version_names_the_vector_path():
    assert (
        run("--version").stdout
        == f"ninefold {ninefold.__version__} (vector path: {vector_path()})\n"
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["slove"], "Did you mean 'solve'?"),
        (["xyzzy"], "No such command"),
        (["solve", "missing.txt"], "missing.txt: No such file or directory"),
        (["solve", "."], "Is a directory"),
        (["solve"], "no puzzle was found"),
        (["solve", "--jsn", CLASSIC], "No such option"),
        (["solve", "--jobs", "-1"], "--jobs"),
        (["solve", "--resume"], "--resume needs -o"),
        (["solve", "--jobs", "2", "--scheduler", "unused"], "not both"),
        (["solve", CLASSIC, "-o", "missing/out"], "out: No such file or directory"),
    ],
)
def test_bad_usage_is_status_2_with_the_cause(words, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = run(*words)
    assert (ran.status, ran.stdout) == (2, "")
    assert cause in ran.stderr


def test_solving_loads_no_heavy_library():
    code = (
        "import sys; from ninefold.cli.plumbing.group import ninefold;"
        f"ninefold(['solve', '{CLASSIC}'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert loaded[0] == CLASSIC_SOLVED
    assert {"numpy", "distributed", "multiprocessing", "logging", "json"}.isdisjoint(loaded)


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_puzzle_in_a_pipe_is_answered_before_the_next_is_sent(jobs):
    with started("solve", "--jobs", jobs) as process:
        for text in (f'{{"puzzle": "{CLASSIC}"}}', CLASSIC, BLOCK.strip(), LISTS):
            assert answer(process, text) == CLASSIC_SOLVED
        assert answer(process, "123") == "unreadable"


def test_a_closed_pipe_is_quiet():
    with started("solve", "--all", EMPTY) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


@unix_only
@pytest.mark.parametrize(
    "words",
    [
        ["count", "--limit", 10**15],
        ["count", "--limit", 10**15, "--jobs", 2],
        ["solve", "--method", "brute", "--jobs", 2],
    ],
)
def test_ctrl_c_stops_endless_work_and_leaves_no_process(words):
    # Row-order backtracking takes hours to find that the last row of this grid cannot be filled.
    endless = EMPTY if words[0] == "count" else "." * 62 + "9" + "." * 9 + "12345678."
    with started(*words, start_new_session=True) as process:
        assert answer(process, CLASSIC) in ("1", CLASSIC_SOLVED)
        print(endless, file=process.stdin, flush=True)
        time.sleep(0.3)
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only when every worker process has gone too.
        assert process.communicate(timeout=60) == ("", "")
        assert process.returncode == 130


class Terminal(io.TextIOWrapper):
    def getvalue(self):
        return self.buffer.getvalue().decode()

    def isatty(self):
        return True


def test_progress_appears_only_on_long_work_and_clears_its_line(monkeypatch):
    clock, screen = [0.0], Terminal(io.BytesIO())
    monkeypatch.setattr(progress.time, "monotonic", lambda: clock[0])
    monkeypatch.setattr(sys, "stderr", screen)
    bar = progress.Progress(lambda: 4000)
    bar.show(0, 0)
    assert screen.getvalue() == ""
    clock[0] = 30
    bar.show(1000, 1000)
    line = "[######------------------]  25%  1,000 done, 33 a second, 1:30 left"
    bar.hide()
    assert screen.getvalue() == f"\r{line}\r\r{' ' * len(line)}\r"
