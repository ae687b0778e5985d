import pytest

from ninefold.errors import UnreadableError
from ninefold.formats.decoding import safe_xml
from tests.formats.samples import ZEROS, only, seen
from tests.puzzles import CLASSIC


def legup(cells, name="Sudoku", size=9):
    return f"""<Legup><puzzle name="{name}" tag="week 1"><board size="{size}">
        <goal type="X"><cell value="9" x="8" y="8"/></goal>
        <cells>{cells}</cells></board>
        <proof><tree><node><transition><cell value="1" x="0" y="0"/></transition></node></tree>
        </proof></puzzle></Legup>"""


def test_only_the_givens_of_a_legup_file_are_read():
    record = only(legup('<cell value="7" x="2" y="1"/>'))
    assert (str(record), record.title) == ("." * 11 + "7" + "." * 69, "week 1")


def test_opensudoku_games_are_read_in_either_quotes_and_a_bad_one_keeps_its_place():
    text = f"""\n<?xml version="1.0" encoding="ISO-8859-1"?>
        <opensudoku><author>Ren\xe9</author>
        <game data="{ZEROS}"/>
        <game data="{ZEROS[1:]}"/>
        <!-- <game data="{ZEROS}"/> --><game data='{ZEROS}'/></opensudoku>"""
    assert seen(text.encode("latin-1")) == [
        CLASSIC,
        "line 5: this has 80 cells, and a puzzle has 81",
        CLASSIC,
    ]


@pytest.mark.parametrize(
    ("version", "none", "some"),
    [(1, "-", "2,6,"), (2, "0|", "34|"), (3, "0", "34"), (4, "0|0", "34|1")],
)
def test_an_opensudoku_export_keeps_entries_and_notes(version, none, some):
    cells = [f"{digit}|{none}|{int(digit == '0')}|" for digit in ZEROS]
    cells[2:4] = [f"4|{none}|1|", f"0|{some}|1|"]
    game = f'<game data="version: {version}&#10;{"".join(cells)}"/>'
    record = only(f'<opensudoku version="2"><folder name="A">{game}</folder></opensudoku>')
    assert (str(record), record.board[2], record.candidates[3]) == (CLASSIC, 4, 0b100010)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (legup("", name="Nurikabe"), "line 1: this puzzle is 'Nurikabe', not Sudoku"),
        (legup("", size=16), "line 1: this is a 16x16 grid"),
        (legup('<cell value="7" x="-1" y="1"/>'), "line 3: this cell has x='-1'"),
        (legup('<cell x="1" y="1"/>'), "line 3: this cell has no value"),
        ("<Legup/>", "this LEGUP file has no board"),
        ("<svg></svg>", "line 1: this XML starts with 'svg'"),
        ("<opensudoku>\n<name></opensudoku>", "line 2: the XML is broken: mismatched tag"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><opensudoku/>', "line 1: XML with a DOCTYPE"),
        ("<opensudoku>" + "<a>" * 1000, "line 1: the XML is nested more than 32 deep"),
        ('<opensudoku a="' + "1" * 5_000_000, "line 1: an XML tag or comment is longer than"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_xml_is_refused_with_its_line_and_cause(text, message):
    (refusal,) = seen(text)
    assert refusal.startswith(message)


def test_a_whole_document_has_a_size_limit():
    with pytest.raises(UnreadableError, match="larger than the limit of 5 bytes"):
        safe_xml.parse("<a></a>", max_bytes=5)


def test_an_unknown_encoding_is_an_error_of_ours():
    with pytest.raises(UnreadableError, match="encoding"):
        safe_xml.parse(b'<?xml version="1.0" encoding="klingon"?><a/>')
