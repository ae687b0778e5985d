import csv
import json
import random
from xml.etree import ElementTree

import pytest

from ninefold import UnreadableError, Variant, read
from ninefold.formats import Record, read_one
from ninefold.formats.writers import WRITERS, write
from tests.formats.samples import OTHER, seen
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, EMPTY
from tests.variant.inventing import random_puzzle

POSITION = read_one(f":0100:1:53+4{CLASSIC[3:]}:214:::")


def written(readings, name):
    return "".join(write(readings, name))


def titled(title):
    return Record(bytes(POSITION), 1, title)


@pytest.mark.parametrize("name", WRITERS)
def test_what_is_written_is_read_back(name):
    rng = random.Random(name)
    sparse = [
        "".join(digit if rng.random() < share else "." for digit in CLASSIC_SOLVED)
        for share in [0.02, 0.1, 0.3, 0.6, 0.9] * 8
    ]
    puzzles = [CLASSIC_SOLVED, CLASSIC, EMPTY, CLASHING, *sparse]
    assert seen(written(map(read_one, puzzles), name)) == puzzles


@pytest.mark.parametrize("name", ["json", "csv", "library"])
def test_some_formats_keep_a_whole_position(name):
    (back,) = read(written([POSITION], name))
    assert (back, back.board, back.candidates) == (POSITION, POSITION.board, POSITION.candidates)


def test_a_candidate_grid_keeps_even_a_last_candidate():
    (back,) = read(written([POSITION], "candidates"))
    assert (back.board, back.candidates) == (POSITION.board, POSITION.candidates)


@pytest.mark.parametrize("name", ["json", "csv", "sdk", "opensudoku"])
@pytest.mark.parametrize("title", ['a "b", <c> & \xe9', "=1+1", "Grid 01", OTHER])
def test_a_title_stays_text(name, title):
    assert [back.title for back in read(written([titled(title)], name))] == [title]


def test_other_programs_can_parse_what_is_written():
    readings = [titled('=cmd|"x"\n\0<'), UnreadableError("bad", 2), POSITION]
    assert [row["puzzle"] for row in json.loads(written(readings, "json"))] == [
        CLASSIC,
        None,
        CLASSIC,
    ]
    assert json.loads(written([], "json")) == []
    rows = list(csv.DictReader(written(readings, "csv").splitlines()))
    assert [row["puzzle"] for row in rows] == [CLASSIC, "unreadable", CLASSIC]
    assert rows[0]["title"].startswith("'=")
    assert len(ElementTree.fromstring(written(readings, "opensudoku")).findall("game")) == 2


@pytest.mark.parametrize("name", WRITERS)
def test_a_variant_is_carried_whole_or_refused_by_name(name):
    rng = random.Random(name)
    plain = [Variant(4), Variant(6, box=(3, 2)), Variant(7), Variant(6, box=None), Variant(16)]
    for variant in [*plain, *(random_puzzle(rng).variant for _ in range(12))]:
        if variant.pieces[:1] == (variant.rows[0].cells,):
            continue  # Pieces that are only the rows are read back as none.
        digits = [rng.choice(variant.digits) * (rng.random() < 0.4) for _ in variant.cells]
        record = Record(bytes(digits), 1, variant=variant)
        try:
            text = written([record], name)
        except UnreadableError as error:
            assert f"{name} cannot hold a {variant}" in str(error)
            assert name not in ("line", "json", "csv", "fpuzzles", "sudokupad", "link")
        else:
            assert list(read(text)) == [record]


@pytest.mark.parametrize("name", ["json", "fpuzzles", "sudokupad"])
@pytest.mark.parametrize("are_notes", [False, True])
def test_notes_stay_notes_and_candidates_stay_candidates(name, are_notes):
    record = POSITION._replace(board=None, candidates_are_notes=are_notes)
    (back,) = read(written([record], name))
    assert (back.candidates[3], back.candidates_are_notes) == (record.candidates[3], are_notes)


def test_a_title_starts_no_formula_after_a_semicolon_and_drives_no_terminal():
    assert written([titled("x;=1+1;\x9b2J")], "csv").endswith(",x;'=1+1; 2J\n")


def test_a_record_cannot_be_changed():
    with pytest.raises(AttributeError):
        POSITION.title = "other"
