import zipfile

import pytest

from ninefold import UnreadableError
from ninefold.proof.marking.submissions import submissions
from tests.proof.marking.downloads import as_folder, as_zip, zipped

CANVAS = {
    "lovelaceada_1003_5004_q1.xml": ("lovelaceada", "1003", False, "q1.xml"),
    "lovelaceada_LATE_1003_5009_q1-1.xml": ("lovelaceada", "1003", True, "q1-1.xml"),
    "smithjo_17_5005_hw_3_2_final.xml": ("smithjo", "17", False, "hw_3_2_final.xml"),
    "smithjo_18_5006_14538464": ("smithjo", "18", False, "14538464"),
    "müllerzoë_LATE_21_text.html": ("müllerzoë", "21", True, "text.html"),
    "o-neil--pat-late_22_5007_a.xml": ("o-neil--pat", "22", True, "a.xml"),
    "team2_23_5007_a.xml": ("team2", "23", False, "a.xml"),
    "anon_Xy7Qp_5008_a.xml": ("anon_Xy7Qp", "anon_Xy7Qp", False, "a.xml"),
    "LATE_anon_12345_5010_a.xml": ("anon_12345", "anon_12345", True, "a.xml"),
    "turing_alan24_question_7_5011_q1.xml": ("turing_alan", "24", False, "q1.xml"),
}
MOODLE = {
    "Ada Lovelace_1003_assignsubmission_file_/q1.xml": ("Ada Lovelace", "1003", False, "q1.xml"),
    "Jo Smith_17_assignsubmission_file/week/q1.xml": ("Jo Smith", "17", False, "q1.xml"),
    "Jo Smith_18_assignsubmission_file_q_1.xml": ("Jo Smith", "18", False, "q_1.xml"),
    "Default group_assignsubmission_file/q1.xml": ("Default group", "", False, "q1.xml"),
}
BY_STUDENT = {
    "ada/hw_3_2_final.xml": ("ada", "", False, "hw_3_2_final.xml"),
    "bob_2026_01_retake/a": ("bob_2026_01_retake", "", False, "a"),
    "cyd.xml": ("cyd", "", False, "cyd.xml"),
}


@pytest.mark.parametrize("layout", [CANVAS, MOODLE, BY_STUDENT], ids=["canvas", "moodle", "own"])
@pytest.mark.parametrize("form", ["folder", "zip", "zipped folder"])
def test_each_file_is_put_under_its_student(layout, form, tmp_path):
    prefix = "submissions/" if form == "zipped folder" else ""
    files = {prefix + name: name for name in layout} | {"__MACOSX/._a": "", ".DS_Store": ""}
    download = (as_folder if form == "folder" else as_zip)(tmp_path, files)
    found = {
        each.document.decode(): (*each.student, each.late, each.file_name)
        for each in submissions(download)
    }
    assert found == layout


def handed_in(tmp_path, content):
    found = submissions(as_zip(tmp_path, {"ada/work.zip": content, "bob/a": "b"}))
    return [(each.path, each.fault or each.document) for each in found][:-1]


def test_a_students_zip_is_opened_and_nothing_is_extracted(tmp_path):
    inner = zipped({"../../escape.xml": "two"})
    assert handed_in(tmp_path, zipped({"week\\a.xml": "one", "more.zip": inner})) == [
        ("ada/work.zip/more.zip/../../escape.xml", b"two"),
        ("ada/work.zip/week/a.xml", b"one"),
    ]
    assert [path.name for path in tmp_path.iterdir()] == ["submissions.zip"]


def flagged_as_encrypted(content):
    at = content.index(b"PK\x01\x02") + 8
    return content[:at] + b"\x01" + content[at + 1 :]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (lambda: zipped({"a": zipped({"b": zipped({"c": "x"})})}), "nested more than 2 deep"),
        (lambda: zipped(dict.fromkeys(map(str, range(201)), "x")), "more than 200 files"),
        (lambda: zipped(dict.fromkeys("abc", bytes(22 << 20))), "more than 64 MiB"),
        (lambda: zipped({"a": bytes(33 << 20)}), "larger than the limit of 32 MiB"),
        (lambda: zipped({"a": "x"})[:-30], "damaged or cut short"),
        (lambda: zipped({"a": "xyz"}, zipfile.ZIP_STORED).replace(b"xyz", b"abc"), "damaged in"),
        (lambda: zipped({"a": "x"}, zipfile.ZIP_BZIP2), "other than the usual one"),
        (lambda: flagged_as_encrypted(zipped({"a": "x"})), "locked with a password"),
        (lambda: zipped({}), "holds no file"),
        (lambda: zipped({"word/document.xml": ""}), "this is a Word document"),
        (lambda: zipped(dict.fromkeys(CANVAS, "x")), "a whole class's work"),
    ],
)
def test_a_zip_that_cannot_be_opened_gets_one_row_that_says_why(content, fault, tmp_path):
    ((_, found),) = handed_in(tmp_path, content())
    assert fault in found


def test_a_download_that_is_no_zip_is_refused(tmp_path):
    (tmp_path / "proof.xml").write_text("<Legup/>")
    with pytest.raises(UnreadableError, match="neither a folder nor a zip"):
        list(submissions(tmp_path / "proof.xml"))
