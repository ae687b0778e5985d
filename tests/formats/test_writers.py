import csv
import json
import random
from xml.etree import ElementTree

import pytest

from ninefold import UnreadableError, read
from ninefold.formats import Record, read_one
from ninefold.formats.writers import WRITERS, write
from tests.formats.samples import OTHER, seen
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, EMPTY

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
