import csv
import json

import pytest

from ninefold import Variant, count, read, solve
from ninefold.formats import scan
from ninefold.formats.decoding.lz_string import pack
from tests.formats.programs.documents import (
    BARE,
    BOARD,
    PLAIN,
    RULED,
    SAVES,
    WITH_RULES,
    fpuzzles,
    ipuz,
    ksudoku,
    scl,
)
from tests.formats.samples import ZEROS, only, seen
from tests.puzzles import CLASSIC

WIKI = "https://www.sudokuwiki.org/"
BOXES = "".join(str(row // 3 * 3 + column // 3) for row in range(9) for column in range(9))
BENT = "000011222" + "000111222" + "001111222" + BOXES[27:]


@pytest.mark.parametrize("name", WITH_RULES)
def test_every_rule_is_read(name):
    assert only(WITH_RULES[name]) == RULED


@pytest.mark.parametrize("name", BARE)
def test_a_plain_puzzle_is_read(name):
    assert only(BARE[name]) == PLAIN


@pytest.mark.parametrize("name", SAVES)
def test_a_save_is_one_record_with_the_players_work(name):
    record = only(SAVES[name])
    assert (record, record.board, record.candidates[2]) == (PLAIN, BOARD, 0b1010)
    assert record.candidates_are_notes


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ("3x2:y1j", Variant(6, box=(3, 2))),
        ("2x2xk:p,a_______________________,3o", Variant(4, "diagonal", cages=[((0, 1), 3)])),
        ("1x5:j1n", Variant(5)),
        (f"{WIKI}SudokuX.aspx?bd={ZEROS}", Variant(9, "diagonal")),
        (f"{WIKI}Windoku.aspx?bd={ZEROS}", Variant(9, "windoku")),
        (f"{WIKI}jigsaw.aspx?shape=33&bd={ZEROS}&jigmap={BENT}", Variant(9, pieces=BENT)),
        (f"https://a.example/anti-knight/{ZEROS}?diagonal=0", Variant(9, "anti-knight")),
        ("SumoCueV1" + "".join(f"=0J{piece}" for piece in BENT), Variant(9, pieces=BENT)),
        ("3x3:d:k:769:769:" + "2:" * 79, Variant(9, "diagonal", cages=[((0, 1), 3)])),
        (json.dumps({"size": 5, "grid": [[{}] * 5] * 5}), Variant(5)),
        (json.dumps(scl(**{"global": ["antiking"]})), Variant(4, "anti-king")),
    ],
)
def test_a_code_or_a_link_gives_its_rules(text, variant):
    assert only(text).variant == variant


def test_a_killer_link_has_a_cage_for_each_patch_of_colour():
    totals = "".join("45" if cell in (0, 3) else "00" for cell in range(81))
    cages = only(f"{WIKI}killersudoku.htm?bd={BOXES},{totals}").variant.cages
    assert [cage.total for cage in cages] == [45, 45] + [None] * 7


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (fpuzzles(thermometer=[{}], negative=[]), "not supported: thermometer"),
        (fpuzzles(whatever=1), "not supported: whatever"),
        (fpuzzles(killercage=[{"cells": ["R1C1"], "value": "<5"}]), "a cage marked '<5'"),
        (fpuzzles(killercage=[{"cells": ["R5C1"]}]), "'R5C1' is not a cell"),
        (fpuzzles(killercage=7), "damaged"),
        (fpuzzles(size=25), "25x25"),
        (scl(lines=[{"wayPoints": [[0.5, 0.5], [1.5, 0.5]]}]), "lines"),
        (scl(foglight=[[0, 0]]), "foglight"),
        (scl(cages=[{"cells": [[0, 0], [0, 1]], "unique": False}]), "may repeat"),
        (scl(**{"global": ["nonconsecutive"]}), "nonconsecutive"),
        (ipuz(cages=[{"cells": [[1, 1]], "value": 2, "operator": "*"}]), "operator *"),
        (ipuz("/greaterthansudoku"), "greaterthansudoku"),
        (ipuz(**{"a.example:dots": [1]}), "a.example:dots"),
        (ipuz(version="http://ipuz.org/v3"), "version 3"),
        (ipuz(kind=["http://ipuz.org/crossword#1"]), "not a Sudoku"),
        (ksudoku('<graph order="4" type="custom" specific-type="Mathdoku"/>'), "Mathdoku"),
        (SAVES["libresudoku"].replace('Version": 1', 'Version": 2'), "version 2"),
        ("3x3#12345", "seed"),
        ("https://puzz.link/p?nurikabe/4/4/1k3l2h", "'nurikabe', not Sudoku"),
        (f"{WIKI}jigsaw.aspx?shape=12&bd={ZEROS}", "layout"),
        (f"{WIKI}str8ts.htm?bd={ZEROS}", "str8ts"),
        (f"https://a.example/thermo/{ZEROS}", "thermo"),
        ("https://f-puzzles.com/?id=abcd2345", "a short link holds no puzzle"),
        (f"https://f-puzzles.com/?load={pack(json.dumps(fpuzzles()))[:60]}", "cut short"),
        (str(RULED).replace("ninefold1", "ninefold2"), "version 2"),
        (f"#puzzle={ZEROS}&v=9", "version 9"),
    ],
)
def test_what_cannot_be_applied_is_refused_by_name(document, cause):
    (message,) = seen(document if isinstance(document, str) else json.dumps(document))
    assert message.startswith("line ")
    assert cause in message


@pytest.mark.parametrize(
    ("prose", "kept"),
    [("No two 3s touch.", "No two 3s touch."), ("Normal sudoku rules apply.", "")],
)
def test_rules_in_prose_are_handed_on(prose, kept):
    assert only(json.dumps(fpuzzles(ruleset=prose))).ruleset == kept
    assert only(json.dumps(scl(cages=[{"value": f"rules: {prose}"}]))).ruleset == kept


def test_given_pencil_marks_narrow_the_puzzle():
    data = fpuzzles()
    data["grid"][0][2] = {"givenPencilMarks": [4]}
    assert 0 < count(json.dumps(data)) < count(PLAIN)
    assert (solve(PLAIN)[2], solve(json.dumps(data))[2]) == (2, 4)


@pytest.mark.parametrize("end", [".", ",", "!", "...", ")."])
def test_a_link_may_end_a_sentence(end):
    assert seen(f"Try it (at {WIKI}sudoku.htm?bd={CLASSIC[:-1]}.{end}") == [CLASSIC[:-1] + "."]


def expectations(folder):
    with (folder / "expected.csv").open(encoding="utf-8") as table:
        return [(folder / row["file"], row) for row in csv.DictReader(table)]


def test_every_variant_sample_is_solved_or_refused_as_its_table_says(corpus):
    for file, row in expectations(corpus / "variants" / "formats"):
        (reading,) = scan(file)
        if row["refusal"]:
            assert any(word in str(reading).lower() for word in row["refusal"].split("|")), file
        else:
            digits = ["123456789ABCDEFG".index(symbol) + 1 for symbol in row["answer"]]
            assert list(solve(reading, unique=True)) == digits, file


def test_every_input_that_users_brought_is_solved_or_refused(corpus):
    for file, row in expectations(corpus / "brought"):
        if row["refusal"]:
            (message,) = seen(file)
            assert message.startswith("line "), file
            continue
        (record,) = read(file)
        expected = row["solution"]
        if file.name == "ksudoku.xml":  # The table reads it by rows, and KSudoku by columns.
            expected = "".join(expected[column::9] for column in range(9))
        assert solve(record, unique=True).digits == expected, file
