"""The list of a class's students, and which of them a name in the download stands for."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ninefold.errors import UnreadableError
from ninefold.formats.decoding.source import blocks_of
from ninefold.proof.files.documents import kind_of, unpacked
from ninefold.proof.marking.layouts import Student

# Headings, in lower case and without spaces. Canvas's and Moodle's exports are among them.
_WHOLE_NAME = ("student", "name", "fullname", "studentname")
_FIRST_NAME = ("firstname", "givenname", "first")
_LAST_NAME = ("lastname", "surname", "familyname", "last")
_ID = ("id", "identifier", "studentid", "userid", "canvasid")
_ALIAS = ("sisloginid", "sisuserid", "idnumber", "username", "login", "email", "emailaddress")
_HEADINGS = {*_WHOLE_NAME, *_FIRST_NAME, *_LAST_NAME, *_ID, *_ALIAS}
_MOST_TITLE_LINES = 10

_NOT_STUDENTS = ("Points Possible", "Student, Test")
"""Rows that Canvas adds to its gradebook."""


class Enrolled(NamedTuple):
    """A student on the roster."""

    student: Student
    spellings: frozenset[str]
    """Each way that a download might write the name, as ``_plain`` gives it."""


def read_roster(content: bytes) -> list[Enrolled]:
    """The students of a list with a name on each line, or of a table with headings."""
    content = unpacked(content)
    if kind := kind_of(content):
        raise UnreadableError(f"this is {kind}; save the list as CSV or as text")
    rows = _rows(b"".join(blocks_of(content)))
    if rows and _known_headings(rows[0]):
        headings = [_plain(heading) for heading in rows[0]]
        found = [_from_table(dict(zip(headings, row, strict=False))) for row in rows[1:]]
    else:
        found = [_from_line(row) for row in rows]
    roster = [each for each in found if each.student.name not in ("", *_NOT_STUDENTS)]
    if not roster:
        raise UnreadableError("it names no student")
    return list({each.student: each for each in roster}.values())


def enrolled_as(students: Iterable[Student], roster: Sequence[Enrolled]) -> dict[Student, Student]:
    """The roster's entry for each of these students that it has. A doubtful match is left out."""
    students = list(students)
    matches: dict[Student, Student] = {}

    def match_by(fits: Callable[[Student, Enrolled], bool]) -> None:
        taken = set(matches.values())
        free = [each for each in roster if each.student not in taken]
        claims: dict[Student, list[Student]] = {}
        for student in (student for student in students if student not in matches):
            fitting = [each.student for each in free if fits(student, each)]
            if len(fitting) == 1:
                claims.setdefault(fitting[0], []).append(student)
        for entry, claimants in claims.items():
            if len({claimant.id for claimant in claimants} - {""}) <= 1:
                matches.update(dict.fromkeys(claimants, entry))

    plain = {student: _plain(student.name) for student in students}

    def same_name(student: Student, each: Enrolled) -> bool:
        return plain[student] in each.spellings

    def same_id(student: Student, each: Enrolled) -> bool:
        return (student.id or student.name) == each.student.id

    # A roster's ids may be another system's, so a name alone counts for more than an id alone.
    match_by(lambda student, each: same_id(student, each) and same_name(student, each))
    match_by(same_name)
    match_by(same_id)
    return matches


def _rows(content: bytes) -> list[list[str]]:
    try:
        text = content.decode()
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")  # As Excel saves CSV on Windows.
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("```")]
    # A title may stand above a table. One known word is not enough, as it could be someone's name.
    first_rows = (re.split(r"[,;\t]", line) for line in lines[:_MOST_TITLE_LINES])
    start = next((n for n, cells in enumerate(first_rows) if _known_headings(cells) > 1), 0)
    delimiter = next((mark for mark in "\t;" if lines and mark in lines[start]), ",")
    reader = csv.reader((f"{line}\n" for line in lines[start:]), delimiter=delimiter)
    try:
        rows = [[" ".join(cell.split()) for cell in row] for row in reader]
    except csv.Error as error:
        raise UnreadableError(f"it is not CSV: {error}") from None
    return [row for row in rows if any(row)]


def _known_headings(cells: Sequence[str]) -> int:
    return sum(_plain(cell) in _HEADINGS for cell in cells)


def _from_table(row: dict[str, str]) -> Enrolled:
    def under(headings: Sequence[str]) -> str:
        return next((row[heading] for heading in headings if row.get(heading)), "")

    parts = " ".join(filter(None, [under(_FIRST_NAME), under(_LAST_NAME)]))
    # Moodle's worksheet writes an id as "Participant 1003", and a spreadsheet may add ".0".
    id = re.sub(r"^\D+ (?=\d+$)", "", under(_ID)).removesuffix(".0")
    aliases = [row[heading] for heading in _ALIAS if row.get(heading)]
    return _enrolled(under(_WHOLE_NAME) or parts or under(_ALIAS) or id, id, aliases)


def _from_line(cells: Sequence[str]) -> Enrolled:
    """Without headings, a number is an id, and "Lovelace, Ada" is one name."""
    ids = [cell for cell in cells if cell.isdecimal()]
    addresses = [cell for cell in cells if "@" in cell]
    name = ", ".join(cell for cell in cells if cell and cell not in ids + addresses)
    return _enrolled(name or [*addresses, *ids][0], ids[0] if ids else "", addresses)


def _enrolled(name: str, id: str, aliases: Sequence[str]) -> Enrolled:
    # "Ada King Lovelace" is also "Lovelace, Ada King", so any word may come first.
    words = name.replace(",", " ").split()[:10]
    orders = ["".join(words[first:] + words[:first]) for first in range(len(words))]
    logins = [alias.partition("@")[0] for alias in aliases]
    spellings = frozenset(map(_plain, [name, *orders, *aliases, *logins]))
    return Enrolled(Student(name, id), spellings - {""})


def _plain(text: str) -> str:
    """Only the letters and figures, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text))).casefold()
