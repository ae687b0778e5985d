import pytest

from tests.cli.running import run


def test_json_gives_the_totals_and_the_examples():
    (found,) = run("census", "--entries", 2, "--json").objects
    assert (found["classes"], found["grids"]) == (7, 255_150)
    assert (found["inconsistent_classes"], found["inconsistent_grids"]) == (0, 0)
    assert found["examples"] == []


def test_a_certificate_verifies_until_it_is_changed(tmp_path):
    file = tmp_path / "three.json"
    assert run("census", "--entries", 3, "--certificate", file).status == 0
    assert run("census", "--verify", file).lines[0] == "The certificate is right."
    file.write_text(file.read_text().replace('"size": ', '"size": 1', 1))
    ran = run("census", "--verify", file)
    assert (ran.status, ran.lines[0][:20]) == (1, "class 1: its size is")


@pytest.mark.parametrize(
    "arguments", [[], ["--entries", 6], ["--entries", 2, "--verify", __file__]]
)
def test_bad_usage_exits_with_two(arguments):
    assert run("census", *arguments).status == 2
