"""The files around a grading run: the roster, the students' reports, and an unfinished report."""

import zlib
from pathlib import Path

import click

from ninefold.cli.plumbing.compression import open_text
from ninefold.cli.plumbing.documents import save
from ninefold.errors import UnreadableError
from ninefold.proof.files.documents import contents
from ninefold.proof.marking.feedback import HEADING, feedback
from ninefold.proof.marking.folders import is_clutter
from ninefold.proof.marking.grading import COLUMNS
from ninefold.proof.marking.report import Report
from ninefold.proof.marking.roster import Enrolled, read_roster

_FIRST_VERSIONS_COLUMNS = COLUMNS.index("Path") + 1
_HEAD_BYTES = 1 << 16


def is_report(head: bytes) -> bool:
    """Whether a file that starts like this is an earlier report, gradebook or piece of feedback."""
    return head.startswith((b"Name,", b"Name\n", b'{"name": ', b"PAR1", HEADING.encode()))


def roster_in(path: Path) -> list[Enrolled]:
    try:
        return read_roster(contents(path))
    except UnreadableError as error:
        raise UnreadableError(f"the roster {path.name}: {error}") from None


def check_feedback_folder(folder: Path) -> None:
    """Refuse a folder that holds anything but reports, so that nothing of value is replaced."""
    if folder == Path("-"):
        raise click.UsageError("--feedback needs a folder")
    for path in folder.iterdir() if folder.is_dir() else ():
        if not is_clutter(path.name) and not (path.is_file() and is_report(contents(path))):
            raise click.UsageError(f"--feedback needs a folder of its own, and {path} is there")


def save_feedback(folder: Path, report: Report) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in feedback(report):
        save(folder / name, text)


def columns_for(output: Path | None, *, resume: bool) -> int:
    """How many columns to write. A report that an earlier version began keeps the ones it has."""
    if not (resume and output and output.is_file()):
        return len(COLUMNS)
    try:
        with open_text(output) as file:
            first = file.readline(_HEAD_BYTES)
    except (EOFError, zlib.error):
        return len(COLUMNS)  # Resuming will trim the damage, or refuse it.
    is_older_json = first.endswith(b"}\n") and b'"student_id": ' not in first
    return _FIRST_VERSIONS_COLUMNS if is_older_json or first.endswith(b",Path\n") else len(COLUMNS)
