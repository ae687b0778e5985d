import pytest

from ninefold import UnreadableError
from ninefold.proof.marking.layouts import Student
from ninefold.proof.marking.roster import enrolled_as, read_roster

ROSTERS = {
    "names": "Zoë Müller\n\nAda King Lovelace\n",
    "last name first": "Müller, Zoë\r\nLovelace, Ada King\r\n",
    "canvas": "Student,ID,SIS User ID,Section\n    Points Possible,,,\n"
    '"Müller, Zoë",21,z1,A\n"Lovelace, Ada King",22,a1,A\n"Student, Test",99,,A\n',
    "moodle": 'Identifier,"Full name",Status\n"Participant 21","Zoë Müller",x\n'
    '"Participant 22","Ada King Lovelace",x\n',
    "under a title": "sep=;\nLogic, spring\n\nName;ID\nZoë\xa0Müller;21.0\nAda King Lovelace;22\n",
    "spreadsheet": "First name;Surname\nZoë;Müller\nAda King;Lovelace\n",
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("kind", ROSTERS)
def test_names_are_matched_however_a_system_writes_them(kind, encoding):
    zoe, ada = roster = read_roster(ROSTERS[kind].encode(encoding))
    canvas, moodle = Student("lovelaceadaking", "22"), Student("Zoe\u0308 Mu\u0308ller", "21")
    found = enrolled_as([canvas, moodle, Student("eve")], roster)
    assert found == {canvas: ada.student, moodle: zoe.student}


def test_namesakes_are_told_apart_by_id_and_never_guessed():
    smiths = [Student("smithjo", "17"), Student("smithjo", "18")]
    with_ids = read_roster(b"Name,ID\nJo Smith,18\nJo Smith,17\n")
    assert [match.id for match in enrolled_as(smiths, with_ids).values()] == ["17", "18"]
    assert enrolled_as(smiths, read_roster(b"Jo Smith\n")) == {}


def test_a_login_or_an_id_matches_where_the_name_does_not():
    ada, bob = roster = read_roster(b"Name,ID,Email\nAda L,7,al12@example.edu\nBob M,8,\n")
    found = enrolled_as([Student("al12"), Student("mrobert", "8")], roster)
    assert list(found.values()) == [ada.student, bob.student]


@pytest.mark.parametrize(("content", "words"), [(b"Name\n", "no student"), (b"%PDF", "a PDF")])
def test_a_roster_that_is_none_is_refused(content, words):
    with pytest.raises(UnreadableError, match=words):
        read_roster(content)
