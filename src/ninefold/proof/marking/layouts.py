"""Whose file is this? The names that Canvas and Moodle give, or a folder for each student."""

import re
from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from ninefold.proof.marking.folders import Entry

_MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?", re.S)
"""``Ada Lovelace_1003_assignsubmission_file``: a folder, or the start of a file's name."""

_CANVAS_QUIZ = re.compile(r"(?P<name>[-\w]*?)(?P<id>\d+)_question_\d+_\d+_(?P<file>.+)", re.S)
"""``lovelace_ada1003_question_7_5004_q1.xml``."""

_CANVAS = re.compile(
    r"((?P<name>[-\w]+?)[-_])??((?P<late>LATE|late)_)?(?<![^-_])(?P<id>\d+|anon_[^\W_]+)_"
    r"(\d+_|(?=(text|link)\.html$))(?P<file>.+)",
    re.S,
)
"""``lovelaceada_LATE_1003_5004_q1-1.xml``: the user's id, the upload's id, and its own name."""

_LONGEST_NAME = 1000


class Student(NamedTuple):
    """Students with one name differ by the ``id`` that the learning system gives them."""

    name: str
    id: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.id and self.id != self.name else self.name


class Origin(NamedTuple):
    """What a file's place in the download says about it."""

    student: Student
    file_name: str
    late: bool = False


def origin_finder(
    entries: Sequence[Entry], zip_name: str | None
) -> Callable[[Entry], Origin | None]:
    """A function that gives each entry's origin, or None for a folder around the whole class."""
    depth = _enclosing_folders(entries, zip_name)
    by_system = is_from_system(entries, depth)

    def origin_of(entry: Entry) -> Origin | None:
        if len(entry.parts) <= depth:
            return None
        top, is_loose = entry.parts[depth], entry.read and len(entry.parts) == depth + 1
        named = _named_by_system(top) if by_system or _MOODLE.fullmatch(top) else None
        if named:
            return named if is_loose else named._replace(file_name=entry.parts[-1])
        return Origin(Student(PurePosixPath(top).stem if is_loose else top), entry.parts[-1])

    return origin_of


def is_from_system(entries: Sequence[Entry], depth: int = 0) -> bool:
    """Whether Canvas or Moodle named the entries at this depth.

    Anyone's file might be called ``hw_3_2_final.xml``, so at least half the names must fit.
    """
    level = [entry for entry in entries if len(entry.parts) > depth]
    names = {entry.parts[depth] for entry in level}
    fitting = {name for name in names if _named_by_system(name)}
    # Canvas names files and never folders, though someone may have unpacked a few beside them.
    files = {entry.parts[-1] for entry in level if entry.read and len(entry.parts) == depth + 1}
    is_sure = any(name in files or _MOODLE.fullmatch(name) for name in fitting)
    return is_sure and 2 * len(fitting) >= len(names)


def _enclosing_folders(entries: Sequence[Entry], zip_name: str | None) -> int:
    """1 if one folder holds the whole class, as when a folder has been zipped; otherwise 0."""
    tops = {entry.parts[0] for entry in entries}
    if len(tops) != 1 or is_from_system(entries):
        return 0
    if is_from_system(entries, 1):
        return 1
    files = [entry.parts for entry in entries if entry.read]
    if zip_name is None or any(len(parts) == 1 for parts in files):
        return 0
    has_student_folders = len({parts[1] for parts in files if len(parts) > 2}) > 1
    return int(has_student_folders or tops == {zip_name})


def _named_by_system(name: str) -> Origin | None:
    if len(name) > _LONGEST_NAME:
        return None
    for pattern in (_MOODLE, _CANVAS_QUIZ, _CANVAS):
        if match := pattern.fullmatch(name):
            found = match.groupdict("")
            student = Student(found["name"] or found["id"], found["id"])
            return Origin(student, found["file"], bool(found.get("late")))
    return None
