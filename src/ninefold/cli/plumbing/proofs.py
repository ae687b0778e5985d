"""What the commands about proofs share: the allowed rules, and reading exercises."""

import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from ninefold.cli.plumbing.inputs import source_of
from ninefold.cli.plumbing.options import converted
from ninefold.errors import UnreadableError
from ninefold.proof.files.documents import MAX_BYTES, contents
from ninefold.proof.files.exercises import Found, one_exercise, read_exercises
from ninefold.proof.marking.folders import is_clutter
from ninefold.proof.marking.grading import Assignment
from ninefold.proof.marking.report import distinct_names
from ninefold.proof.model.rules import rules_named
from ninefold.proof.model.tree import Proof

allow_option = click.option(
    "--allow",
    "allowed",
    multiple=True,
    callback=converted(lambda names: rules_named(names or None)),
    metavar="RULES",
    help="Accept only these rules: names, ids or groups (direct, case, contradiction, merge), "
    "with commas between.",
)

assignment_option = click.option(
    "--assignment",
    "set_work",
    multiple=True,
    metavar="PUZZLES",
    help="The exercises that were set: a file, a link, or a folder of files. May be repeated.",
)


def exercise_in(argument: str) -> Proof:
    """The one exercise of a file, a link, a typed puzzle or standard input."""
    return _without_steps(one_exercise(_content(argument or "-")))


def assignments_in(arguments: Sequence[str]) -> list[Assignment]:
    """The exercises of ``--assignment``, each once and under a name of its own."""
    names: dict[Proof, str] = {}
    for argument in arguments:
        for name, exercise in _named_exercises(argument):
            names.setdefault(exercise, name or f"exercise {len(names) + 1}")
    if arguments and not names:
        raise UnreadableError("the assignment holds no puzzle")
    return list(map(Assignment, distinct_names(names.values()), names))


def _named_exercises(argument: str) -> Iterator[tuple[str, Proof]]:
    """A file's one exercise is named after it. Others go by their tags, where they have any."""
    if os.path.isdir(argument):  # noqa: PTH112  Unlike Path, it takes text of any length.
        for path in sorted(Path(argument).iterdir()):
            if not is_clutter(path.name):
                yield from _named_exercises(str(path))
        return
    is_file = os.path.isfile(argument)  # noqa: PTH113
    is_typed_puzzle = argument != "-" and not {"/", "#", "=", "<"}.intersection(argument)
    name = Path(argument).name if is_file or is_typed_puzzle else ""
    try:
        exercises = [_without_steps(found) for found in read_exercises(_content(argument))]
    except UnreadableError as error:
        raise UnreadableError(f"the assignment{name and ' '}{name}: {error}") from None
    if len(exercises) == 1:
        yield name or exercises[0].tag, exercises[0]
        return
    for number, exercise in enumerate(exercises, 1):
        yield exercise.tag or (name and f"{name} #{number}"), exercise


def _content(argument: str) -> str | bytes:
    source = source_of(argument)
    if isinstance(source, Path):
        return contents(source)
    return source if isinstance(source, str) else sys.stdin.buffer.read(MAX_BYTES + 1)


def _without_steps(found: Found) -> Proof:
    for warning in found.warnings:
        click.echo(f"ninefold: {warning}", err=True)
    return replace(found.proof, steps=())
