import pytest

from ninefold.formats.writers import WRITERS
from tests.cli.running import run
from tests.formats.samples import BLOCK, OTHER, ZEROS
from tests.puzzles import CLASSIC

POSITION = f":0100:1:53+4{CLASSIC[3:]}:214:::"


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_goes_to_each_format_and_back(name, tmp_path):
    assert run("convert", "--to", name, "-o", tmp_path / "out", stdin=f"{BLOCK}{OTHER}") == (
        0,
        "",
        "",
    )
    assert run("convert", tmp_path / "out", "--to", "line").lines == [CLASSIC, OTHER]


def test_a_line_holds_the_givens_with_dots():
    assert (
        run("convert", "--to", "line", stdin=f"{POSITION}\n" + f"{ZEROS}\n" * 20).lines
        == [CLASSIC] * 21
    )


def test_json_keeps_the_position():
    (position,) = run("convert", "--json", POSITION).objects
    assert (position["board"], position["candidates"][3]) == ("534" + CLASSIC[3:], "6")


@pytest.mark.parametrize("name", WRITERS)
def test_a_bad_record_is_named_and_keeps_its_place(name):
    ran = run("convert", "--to", name, stdin=f"{CLASSIC}\n{OTHER[1:]}\n{OTHER}")
    assert (ran.status, ran.stderr) == (
        2,
        "ninefold: line 2: this has 80 cells, and a puzzle has 81\n",
    )
    assert "unreadable" in ran.stdout
    assert run("convert", stdin=ran.stdout).lines[-1] == OTHER


def test_a_missing_input_leaves_the_output_alone(tmp_path):
    (output := tmp_path / "out").write_text("precious")
    assert run("convert", tmp_path / "missing.txt", "--to", "csv", "-o", output).status == 2
    assert output.read_text() == "precious"
