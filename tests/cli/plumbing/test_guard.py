"""No command writes to a file that it reads, however the file is named."""

import os
import subprocess
from pathlib import Path

import click
import pytest

from ninefold.cli.plumbing.group import ninefold as group
from ninefold.cli.plumbing.guard import is_input, is_output
from tests.cli.running import COMMAND, run
from tests.puzzles import CLASSIC, CLASSIC_SOLVED


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("p.txt", "g.txt", "week/a.txt", "out.resume"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(f"{CLASSIC}\n")
    Path("class/ada").mkdir(parents=True)
    Path("class/ada/p.xml").write_text(run("prove", CLASSIC).stdout)
    os.link("p.txt", "twin.txt")
    os.link("class/ada/p.xml", "twin.xml")


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "solve p.txt -o p.txt",
        "solve g.txt p.txt -o week/../p.txt",
        "solve p.txt -o twin.txt --resume",
        "solve out.resume -o out",
        "convert p.txt --to csv -o twin.txt",
        "explain p.txt --givens g.txt -o g.txt",
        "check p.txt --proof p.txt",
        "check p.txt --proof new -o ./new",
        "check p.txt --proof new.resume -o new",
        "prove p.txt -o twin.txt",
        "print p.txt -o p.txt",
        "print p.txt --font g.txt -o g.txt",
        "grade class --assignment p.txt -o p.txt",
        "grade class --assignment week -o week/a.txt",
        "grade class -o class/ada/p.xml",
        "grade class -o twin.xml",
        "grade class --roster week/a.txt --feedback week",
        "grade class --roster p.txt --gradebook twin.txt",
        "grade class --gradebook new -o new",
    ],
)
def test_an_output_that_is_also_read_or_written_is_refused(line):
    before = everything()
    ran = run(*line.split())
    assert ran.status == 2
    assert "is an input" in ran.stderr or "would both write" in ran.stderr
    assert everything() == before


@pytest.mark.parametrize(
    ("line", "streams"),
    [
        ("solve p.txt", {"stdout": "p.txt"}),
        ("solve p.txt", {"stderr": "p.txt"}),
        ("solve", {"stdin": "p.txt", "stdout": "twin.txt"}),
        ("solve -o p.txt", {"stdin": "p.txt"}),
        ("prove -o p.txt", {"stdin": "p.txt"}),
        ("hint p.txt --givens g.txt", {"stdout": "g.txt"}),
        ("verify class/ada/p.xml", {"stdout": "class/ada/p.xml"}),
        ("grade class", {"stdout": "class/ada/p.xml"}),
        ("check p.txt --proof g.txt", {"stdout": "g.txt"}),
    ],
)
def test_the_standard_streams_count_as_files(line, streams):
    before = everything()
    opened = {
        stream: Path(name).open("rb" if stream == "stdin" else "ab")  # noqa: SIM115
        for stream, name in streams.items()
    }
    status = subprocess.run([*COMMAND, *line.split()], timeout=60, **opened).returncode
    for file in opened.values():
        file.close()
    assert (status, everything()) == (2, before)


@pytest.mark.parametrize("report", ["class/marks.csv", "class/ada/marks.gz"])
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_report_in_the_graded_folder_may_be_written_again(report, options):
    assert [run("grade", "class", "-o", report, *options).status for _ in "12"] == [0, 0]


def test_a_word_that_only_happens_to_name_a_file_is_no_input():
    assert run("generate", "--seed", "p.txt", "-o", "p.txt").status == 0


def test_a_device_may_be_both_input_and_output():
    assert run("solve", CLASSIC, "-o", os.devnull).status == 0
    assert run("check", CLASSIC, "--proof", os.devnull, "-o", os.devnull).status == 0
    assert run("solve", "p.txt", "-o", "-").lines == [CLASSIC_SOLVED]


@pytest.mark.parametrize("line", ["solve -o", "convert -o", "print -o", "check --proof"])
def test_an_empty_name_is_refused(line):
    ran = run(*line.split(), "", stdin=CLASSIC)
    assert ran.status == 2
    assert "the name is empty" in ran.stderr


def test_the_guard_knows_every_option_that_names_a_file():
    context = click.Context(group)
    for name in group.list_commands(context):
        for option in group.get_command(context, name).params:
            said = getattr(option, "help", None) or ""
            if "-o" in option.opts or ("rite" in said and option.metavar == "FILE"):
                assert is_output(option), f"{name} {option.opts}"
            elif any(word in (option.metavar or "") for word in ("FILE", "PUZZLE", "FOLDER")):
                assert is_input(option) or is_output(option), f"{name} {option.opts}"
