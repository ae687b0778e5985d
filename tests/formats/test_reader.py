import csv
import gzip
import io
import itertools
import random

import pytest

from ninefold import Grid, UnreadableError, read
from ninefold.formats import read_one
from ninefold.formats.decoding import source
from tests.formats.damage import DOCUMENTS, check_survives, damaged
from tests.formats.samples import BLOCK, OTHER, seen
from tests.puzzles import CLASSIC

TEXT = f"Caf\xe9\n{BLOCK}\n{OTHER}\n"


def test_every_kind_of_source_is_read(tmp_path):
    path = tmp_path / "no-extension"
    path.write_text(TEXT, encoding="utf-8")
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        sources = [path, str(path), TEXT, TEXT.encode(), io.StringIO(TEXT), binary, text]
        for given in sources:
            assert list(read(given)) == [Grid(CLASSIC), Grid(OTHER)]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("block_bytes", [7, 1 << 19])
def test_encodings_and_line_ends_do_not_matter(encoding, newline, block_bytes, monkeypatch):
    monkeypatch.setattr(source, "BLOCK_BYTES", block_bytes)
    data = TEXT.replace("\n", newline).encode(encoding)
    for packed in (data, gzip.compress(data)):
        assert [(str(p), p.line, p.title) for p in read(packed)] == [
            (CLASSIC, 2, "Caf\xe9"),
            (OTHER, 12, ""),
        ]


def test_joined_gzip_files_are_read_to_the_end():
    assert seen(gzip.compress(f"{CLASSIC}\n".encode()) * 3 + bytes(9)) == [CLASSIC] * 3


def test_a_gzip_file_cut_short_says_so_after_what_it_has():
    *kept, message = seen(gzip.compress(f"{CLASSIC}\n{OTHER}\n".encode())[:-6])
    assert (kept, message) == ([CLASSIC, OTHER], "the gzip data is cut short")


@pytest.mark.parametrize("filling", [b"\n", b"#\n", b"1", b" "])
def test_a_gzip_bomb_is_refused(filling):
    (message,) = seen(gzip.compress(filling * 8_000_000))
    assert message == "the gzip data inflates more than 600 times"


def test_one_puzzle_over_and_over_is_no_bomb():
    assert len(seen(gzip.compress(f"{'.' * 81}\n".encode() * 20_000))) == 20_000


class Endless(io.RawIOBase):
    def __init__(self, text):
        self.text = text.encode()

    def read(self, size):
        return self.text * (size // len(self.text))


def test_an_endless_source_is_read_as_far_as_it_is_wanted():
    assert len(list(itertools.islice(read(Endless(CLASSIC + "\n")), 3))) == 3


def test_an_endless_line_is_refused():
    assert seen(Endless("1")) == [
        "line 1: this line is longer than 1,048,576 bytes, so reading stops here"
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no puzzle was found"),
        (b"# only a comment\nand words\n", "no puzzle was found"),
        (b"import os\nprint(1)\n", "no puzzle was found: this seems to be a program"),
        (b'{"a": 1}\n\n', "holds no puzzle|seems to be JSON"),
        (b"<html><p>Hello", "seems to be HTML"),
        (b"name,age\nAda,36\n", "seems to be a table"),
        (b"https://a.example/sudoku/today", "a link that does not carry its puzzle"),
        (b"PK\x03\x04....", "this is a ZIP archive or a workbook"),
        (b"\x89PNG\r\n", "this picture is damaged"),
        (bytes(range(256)), "this is binary data"),
    ],
)
def test_what_holds_no_puzzle_is_an_error(data, message):
    with pytest.raises(UnreadableError, match=message):
        list(read(data))


@pytest.mark.parametrize(
    "name", ["puzzles.txt", "p096.sdk", "2024.txt", "./puzzles", "a b.csv.gz", "C:\\puzzles\\week1"]
)
def test_a_missing_file_is_not_taken_for_text(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FileNotFoundError):
        list(read(name))


def test_a_bad_record_is_raised_with_its_line_unless_there_is_a_handler():
    text, errors = f"{CLASSIC}\n{OTHER[1:]}\n{OTHER}", []
    with pytest.raises(UnreadableError, match="line 2: this has 80 cells"):
        list(read(text))
    assert len(list(read(text, on_error=errors.append))) == 2
    assert [error.line for error in errors] == [2]


def test_read_one_wants_exactly_one_puzzle_and_opens_no_file(tmp_path):
    with pytest.raises(UnreadableError, match="line 2: a second puzzle starts here"):
        read_one(f"{CLASSIC}\n{OTHER}")
    (tmp_path / "puzzle").write_text(CLASSIC)
    with pytest.raises(UnreadableError):
        read_one(str(tmp_path / "puzzle"))


def test_every_sample_file_is_read_as_its_table_says(corpus):
    with (corpus / "formats" / "expected.csv").open(encoding="utf-8") as table:
        expected = {
            row["file"]: (int(row["puzzles"]), row["first_puzzle"]) for row in csv.DictReader(table)
        }
    found = {name: list(read(corpus / "formats" / name)) for name in expected}
    assert {name: (len(puzzles), str(puzzles[0])) for name, puzzles in found.items()} == expected


def test_every_legup_puzzle_is_read(corpus):
    files = list((corpus / "legup" / "puzzles").iterdir())
    assert files
    for file in files:
        (puzzle,) = read(file)
        assert len(puzzle.filled) == file.read_text().count("<cell ")


@pytest.mark.parametrize("number", range(len(DOCUMENTS)))
def test_damage_gives_puzzles_or_errors_and_nothing_worse(number):
    rng = random.Random(number)
    for _ in range(20):
        check_survives(damaged(DOCUMENTS[number], rng))
