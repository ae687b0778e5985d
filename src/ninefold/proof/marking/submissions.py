"""Gathering a class's files from a folder or a zip, with those in the students' own zips."""

import io
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ninefold.errors import UnreadableError
from ninefold.proof.files.documents import MAX_BYTES, ZIP, kind_of
from ninefold.proof.marking.archives import Allowance, Limits, zip_entries
from ninefold.proof.marking.folders import Entry, folder_entries
from ninefold.proof.marking.layouts import Student, is_from_system, origin_finder

CLASS_ZIP = Limits(files=50_000, bytes=4 << 30)
STUDENT_ZIP = Limits(files=200, bytes=64 << 20)
MAX_DEPTH = 2
"""A student's zip may hold zips, but those may hold no more."""


class Submission(NamedTuple):
    """A file and its bytes, so that a worker needs no access to the disk."""

    student: Student
    path: str
    """From the top of the download, with ``/`` between its parts."""
    file_name: str = ""
    """Empty for a student who has a folder but no file."""
    late: bool = False
    document: bytes = b""
    fault: str = ""
    """Why there is nothing to read."""


def submissions(download: Path, ignored: Collection[Path] = ()) -> Iterator[Submission]:
    """Every file, in order of name. A student with none gets one submission that says so."""
    if download.is_dir():
        yield from _gathered(list(folder_entries(download, ignored)), None)
        return
    with download.open("rb") as file:
        if not file.seekable() or kind_of(file.read(1024)) != ZIP:
            raise UnreadableError(
                f"{download} is neither a folder nor a zip file; use verify for a single proof"
            )
        try:
            entries = zip_entries(file, Allowance(CLASS_ZIP))
        except UnreadableError as error:
            raise UnreadableError(f"{download}: {error}") from None
        yield from _gathered(entries, download.stem)


def _gathered(entries: Sequence[Entry], zip_name: str | None) -> Iterator[Submission]:
    origin_of = origin_finder(entries, zip_name)
    placed = [(entry, origin) for entry in entries if (origin := origin_of(entry))]
    accounted_for = {origin.student for entry, origin in placed if entry.read}
    for entry, (student, file_name, late) in placed:
        path = "/".join(entry.parts)
        if entry.read:
            found = Submission(student, path, file_name, late)
            yield from _read(found, entry, Allowance(STUDENT_ZIP), depth=0)
        elif student not in accounted_for:
            accounted_for.add(student)
            yield Submission(student, path, fault="the folder holds no file")


def _read(
    found: Submission, entry: Entry, allowance: Allowance, depth: int
) -> Iterator[Submission]:
    """The file with its bytes or, if it is a zip, each file inside it."""
    try:
        document = entry.read() if entry.read else b""
        is_zip = kind_of(document) == ZIP and len(document) <= MAX_BYTES
        inside = _files_of_zip(document, allowance, depth) if is_zip else []
    except UnreadableError as error:
        yield found._replace(fault=str(error))
        return
    if not is_zip:
        yield found._replace(document=document)
    for each in inside:
        member = found._replace(path="/".join([found.path, *each.parts]), file_name=each.parts[-1])
        yield from _read(member, each, allowance, depth + 1)


def _files_of_zip(document: bytes, allowance: Allowance, depth: int) -> list[Entry]:
    if depth == MAX_DEPTH:
        raise UnreadableError(f"zips are nested more than {MAX_DEPTH} deep")
    entries = zip_entries(io.BytesIO(document), allowance)
    files = [entry for entry in entries if entry.read]
    if not files:
        raise UnreadableError("the zip holds no file")
    if is_from_system(files):
        # Canvas and Moodle give ids of several digits, unlike a student's "hw_3_1_a.xml".
        ids = {origin.student.id for origin in filter(None, map(origin_finder(files, None), files))}
        if sum(len(id) > 2 for id in ids) > 1:
            raise UnreadableError("this zip holds a whole class's work; grade it by itself")
    return files
