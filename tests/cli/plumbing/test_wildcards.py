import click
import pytest

from ninefold.cli.plumbing.group import ninefold as group
from ninefold.cli.plumbing.wildcards import expanded


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("*.txt --title * --answers b*", "a.txt b.txt --title * --answers b.txt"),
        ("--title=* --font a.* none*", "--title=* --font a.txt none*"),
    ],
)
def test_wildcards_name_files_everywhere_but_in_text(line, expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).touch()
    command = group.get_command(click.Context(group), "print")
    assert expanded(command, line.split()) == expected.split()
