"""The check that runs before every command: it writes to no file that it reads.

A command needs no code for this, since its parameters say what they name:

- an output is a ``click.Path`` with ``readable=False``;
- an input is any other path, any argument, or an option whose metavar is among ``_INPUT_METAVARS``.

A folder stands for all the files under it, and the standard streams count too.
Files are compared by identity, so no link or spelling hides one.
"""

import os
import stat
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

import click

from ninefold.errors import NinefoldError

_INPUT_METAVARS = ("FILE", "FOLDER", "PATTERN", "PUZZLE", "PUZZLES")
_HEAD_BYTES = 1024

Identity = tuple[int, int]
"""A file's device and its number there."""


class Folder(click.Path):
    """An input, as a folder or a file, in which the command's own reports may be written again.

    ``is_report`` knows an earlier report by its first bytes.
    """

    def __init__(self, is_report: Callable[[bytes], bool], *, file_okay: bool = False) -> None:
        super().__init__(exists=True, file_okay=file_okay, path_type=Path)
        self.is_report = is_report


class _Output(NamedTuple):
    path: Path | None
    """None for a standard stream."""
    label: str
    identity: Identity | None
    """None unless it is an ordinary file that exists."""


def resume_files(output: Path) -> tuple[Path, Path]:
    """Where an unfinished output's state is kept, and where that state is drafted."""
    return Path(f"{output}.resume"), Path(f"{output}.resume~")


def check_files(context: click.Context) -> None:
    """Refuse a command whose outputs are among its inputs, or are one another."""
    outputs = list(_named_outputs(context))
    stdout = _Output(None, "standard output", _identity_of_stream(sys.stdout))
    stderr = _Output(None, "standard error", _identity_of_stream(sys.stderr))
    _check_distinct(outputs if context.params.get("output") else [*outputs, stdout])
    within = [
        _Output(path, output.label, _identity(path))
        for output in outputs
        for path in _files_under(str(output.path))
    ]
    # Standard error comes last, so it is the one found for a file that is written twice. If it
    # leads to an input, even the refusal must not be printed.
    written = {each.identity: each for each in (*within, *outputs, stdout, stderr) if each.identity}
    for name, identity in _inputs(context) if written else ():
        if identity in written:
            if written[identity] is stderr:
                context.exit(2)
            label = written[identity].label
            raise NinefoldError(f"{name} is an input, and {label} would write over it")


def _named_outputs(context: click.Context) -> Iterator[_Output]:
    for parameter in context.command.params:
        if not is_output(parameter):
            continue
        label = min(parameter.opts, key=len)
        for path in map(Path, _values(context, parameter)):
            if path == Path():
                raise click.BadParameter("the name is empty", context, parameter)
            if path == Path("-"):
                continue
            yield _Output(path, label, _identity(path))
            if parameter.name == "output" and "resume" in context.params:
                for beside in resume_files(path):
                    yield _Output(beside, f"the progress of {label}", _identity(beside))


def _check_distinct(outputs: list[_Output]) -> None:
    seen: dict[object, _Output] = {}
    for output in outputs:
        is_new = output.path is not None and not output.path.exists()
        place = os.path.normcase(os.path.realpath(str(output.path))) if is_new else output.identity
        if place and (other := seen.setdefault(place, output)) is not output:
            raise NinefoldError(f"{other.label} and {output.label} would both write {other.path}")


def _inputs(context: click.Context) -> Iterator[tuple[str, Identity | None]]:
    """The name and identity of each file that the command may read."""
    for parameter in filter(is_input, context.command.params):
        names = _values(context, parameter)
        if "-" in names or (not names and isinstance(parameter, click.Argument)):
            yield "the file on standard input", _identity_of_stream(sys.stdin)
        for name in names:
            yield name, _identity(name)
            for path in _files_under(name):
                if not _is_own_report(path, parameter.type):
                    yield str(path), _identity(path)


def is_output(parameter: click.Parameter) -> bool:
    return isinstance(parameter.type, click.Path) and not parameter.type.readable


def is_input(parameter: click.Parameter) -> bool:
    names_files = isinstance(parameter, click.Argument) or isinstance(parameter.type, click.Path)
    return (names_files or parameter.metavar in _INPUT_METAVARS) and not is_output(parameter)


def _values(context: click.Context, parameter: click.Parameter) -> list[str]:
    value = context.params.get(parameter.name or "")
    values = value if isinstance(value, tuple | list) else [value]
    return [str(each) for each in values if isinstance(each, str | Path) and each]


def _files_under(name: str) -> Iterator[Path]:
    """The files of a folder, and of each folder that it links to directly."""
    if name.startswith("...") and not name.strip("."):
        return  # An empty grid, which Windows would take for the current folder.
    with suppress(OSError, ValueError):  # It is no folder: perhaps a puzzle, typed in place.
        for entry in Path(name).iterdir():
            yield entry
            for folder, _, files in os.walk(entry):
                yield from (Path(folder, file) for file in files)


def _is_own_report(path: Path, kind: click.ParamType[Any]) -> bool:
    """Whether the file is an earlier report, or is empty, as the shell leaves one for ``>``."""
    if not isinstance(kind, Folder) or not _identity(path):
        return False
    from ninefold.cli.plumbing.compression import open_text

    try:
        with open_text(path) as file:
            head = file.read(_HEAD_BYTES)
    except (OSError, EOFError, zlib.error):
        return False
    return not head or kind.is_report(head)


def _identity(file: str | Path | int) -> Identity | None:
    try:
        found = os.stat(file)  # noqa: PTH116  It may be a descriptor, or text of any length.
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) and found.st_ino else None


def _identity_of_stream(stream: IO[Any]) -> Identity | None:
    try:
        return _identity(stream.fileno())
    except (OSError, ValueError):
        return None
