"""What is public is exactly what the docs list, because every later release must keep it."""

import inspect
import re
from pathlib import Path

import click
import pytest

import ninefold
from ninefold.cli.plumbing.group import ninefold as group

DOCS = Path(__file__).parent.parent / "docs"
ROWS = re.findall(r"^\| `(\w+)(?:\((.*?)\))?` \|(.*?)\|", (DOCS / "library.md").read_text(), re.M)


def own_members(kind):
    names = {*vars(kind), *inspect.get_annotations(kind)}
    return {name for name in names if not name.startswith("_")}


def test_the_package_exports_the_documented_names_and_no_others():
    assert sorted([name for name, _, _ in ROWS] + ["__version__"]) == sorted(ninefold.__all__)


@pytest.mark.parametrize(("name", "parameters", "members"), ROWS, ids=[row[0] for row in ROWS])
def test_each_has_the_documented_parameters_or_members(name, parameters, members):
    thing = getattr(ninefold, name)
    if not inspect.isclass(thing):
        bare = [
            each.replace(annotation=each.empty, default=each.empty)
            for each in inspect.signature(thing).parameters.values()
        ]
        assert str(inspect.Signature(bare)) == f"({parameters})"
    elif not issubclass(thing, Exception):
        assert own_members(thing) == set(re.findall(r"`(\w+)`", members))


def test_the_commands_and_their_flags_are_those_of_the_manual():
    page = (DOCS / "command-line.md").read_text().partition("## Every flag")[2]
    shared = {"batch": {"--jobs", "--scheduler", "--output", "--resume"}}
    documented = {
        name: set(re.findall(r"--[\w-]+", flags)) | (shared["batch"] if "batch" in flags else set())
        for name, flags in re.findall(r"^\| `(\w+)` \|(.*)\|", page, re.M)
    }
    context = click.Context(group)
    commands = {name: group.get_command(context, name) for name in group.list_commands(context)}
    assert documented == {
        name: {flag for each in command.params for flag in each.opts if flag.startswith("--")}
        for name, command in commands.items()
    }
