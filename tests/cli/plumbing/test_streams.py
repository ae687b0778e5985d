"""Closed, full and narrow streams, and terminals."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.cli.running import COMMAND, run, run_on_terminal, run_process, unix_only
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED

needs_a_full_device = pytest.mark.skipif(
    os.name != "posix" or not Path("/dev/full").exists(), reason="no device that is always full"
)


def in_shell(line):
    done = subprocess.run(f"{shlex.join(COMMAND)} {line}", shell=True, capture_output=True)
    return done.returncode, done.stderr.decode()


@needs_a_full_device
@pytest.mark.parametrize(
    "line",
    [
        f"solve {CLASSIC} >/dev/full",
        f"solve {CLASHING} 2>/dev/full",
        f"solve {CLASSIC} -o /dev/full 2>/dev/full",
        f"prove {CLASSIC} >/dev/full",
        f"print {CLASHING} -o /dev/null 2>/dev/full",
        "--help >/dev/full",
        "solve --help >/dev/full",
        "solve --no-such-flag 2>/dev/full",
    ],
)
def test_a_failed_write_is_status_2(line):
    status, said = in_shell(line)
    assert (status, said) in [(2, ""), (2, "ninefold: No space left on device\n")]


@unix_only
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"solve {CLASSIC} >&-", (2, "ninefold: standard output is closed\n")),
        (f"prove {CLASSIC} >&-", (2, "ninefold: standard output is closed\n")),
        ("--version >&-", (2, "ninefold: standard output is closed\n")),
        ("solve <&-", (2, "ninefold: standard input is closed\n")),
        ("verify <&-", (2, "ninefold: standard input is closed\n")),
        (f"solve {CLASHING} 2>&-", (1, "")),
        (f"solve {CLASSIC} -o /dev/null <&- >&- 2>&-", (0, "")),
    ],
)
def test_a_closed_stream_is_an_error_only_where_it_is_needed(line, expected):
    assert in_shell(line) == expected


@pytest.mark.parametrize("words", [["--version"], ["solve", CLASSIC], ["daily"]])
def test_a_bad_setting_is_named(words):
    ran = run_process(*words, env=os.environ | {"NINEFOLD_VECTOR": "x"})
    assert ran.status == 2
    assert ran.stderr.startswith("ninefold: NINEFOLD_VECTOR is 'x'")


def test_output_is_utf8_whatever_the_code_page(tmp_path):
    folder = tmp_path / "Łukasz"
    ran = run_process("site", folder, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert ran == (0, f"Wrote the site to {folder}\n", "")


def test_messages_hold_no_control_codes():
    assert run("solve", "\x1b]0;a\x07\x9b2J.txt").stderr.startswith("ninefold: ?]0;a??2J.txt: ")


@pytest.mark.parametrize("layout", ["sdk", "csv", "opensudoku"])
def test_a_title_cannot_command_a_terminal(layout, tmp_path):
    path = tmp_path / "p.json"
    path.write_text(f'{{"puzzle": "{CLASSIC}", "title": "a\\u009b2J\\u001b[8mb"}}')
    shown = run_on_terminal("convert", path, "--to", layout).stdout
    assert "2J" in shown
    assert not {"\x1b", "\x9b"} & set(shown)


def test_only_a_drawing_keeps_its_colours(tmp_path):
    assert "\x1b[1m" in run_on_terminal("solve", CLASSIC).stdout
    assert "\x1b" not in run_on_terminal("site", tmp_path / "\x1b[1m").stdout
    assert run("solve", CLASSIC).lines == [CLASSIC_SOLVED]
