import csv
import io
import json

import pandas as pd
import pytest

from ninefold import Variant, read
from tests.formats.samples import LISTS, OTHER, ZEROS, numbers, only, seen
from tests.puzzles import CLASSIC, CLASSIC_SOLVED

FLAT = [cell for row in LISTS for cell in row]
BOARD = "534" + CLASSIC[3:]
FRAMES = {
    "a grid": (pd.DataFrame(LISTS), [CLASSIC]),
    "a grid with NaN": (pd.DataFrame(numbers(CLASSIC, None)), [CLASSIC]),
    "a grid with NA": (pd.DataFrame(numbers(CLASSIC, None), dtype="Int64"), [CLASSIC]),
    "named columns": (pd.DataFrame(LISTS, columns=list("ABCDEFGHI")), [CLASSIC]),
    "81 columns": (pd.DataFrame([FLAT, sum(numbers(OTHER), [])] * 6), [CLASSIC, OTHER] * 6),  # noqa: RUF017
    "lines": (
        pd.DataFrame(
            {"id": [7, 8], "puzzle": [CLASSIC, OTHER], "solution": [CLASSIC_SOLVED, None]}
        ),
        [CLASSIC, OTHER],
    ),
}
WAYS = {
    "csv": lambda frame: frame.to_csv(),
    "csv without an index": lambda frame: frame.to_csv(index=False),
    "bare csv": lambda frame: frame.to_csv(index=False, header=False, sep=";"),
    "printed": lambda frame: frame.to_string(),
    "html": lambda frame: frame.to_html(),
    "json": lambda frame: frame.to_json(),
    "json lines": lambda frame: frame.to_json(orient="records", lines=True),
    **{
        orient: lambda frame, orient=orient: frame.to_json(orient=orient, indent=1)
        for orient in ("split", "records", "values", "table")
    },
}


@pytest.mark.parametrize("kind", FRAMES)
def test_a_table_is_read_however_pandas_saved_it(kind):
    frame, expected = FRAMES[kind]
    found = {name: seen(save(frame)) for name, save in WAYS.items()}
    assert {name: each[:2] for name, each in found.items() if each != expected} == {}


def named(prefix):
    return [f"{prefix}{number}" for number in range(1, 10)]


@pytest.mark.parametrize("orient", ["columns", "index"])
@pytest.mark.parametrize("labels", [{"columns": named("c")}, {"index": named("Row ")}])
def test_labels_that_name_rows_or_columns_say_which_way_a_grid_runs(labels, orient):
    record = only(pd.DataFrame(LISTS, **labels).to_json(orient=orient))
    assert (str(record), record.remarks) == (CLASSIC, ())


def test_a_grid_that_may_be_transposed_comes_with_a_remark():
    numbered = only(pd.DataFrame(LISTS).to_json(orient="index"))
    assert numbered.rows == [list(column) for column in zip(*LISTS, strict=True)]
    assert "taken for columns; if they are rows, the grid is transposed" in numbered.remarks[0]
    lettered = only(pd.DataFrame(LISTS, columns=list("ABCDEFGHI")).to_json(orient="index"))
    assert str(lettered) == CLASSIC
    assert "taken for rows; if they are columns" in lettered.remarks[0]


def as_table(fields):
    text = io.StringIO()
    values = [value if isinstance(value, str) else json.dumps(value) for value in fields.values()]
    csv.writer(text).writerows([list(fields), values])
    return text.getvalue()


EITHER = pytest.mark.parametrize("written", [json.dumps, as_table])


@EITHER
def test_the_puzzle_is_taken_from_its_own_field_with_its_labels(written):
    record = only(written({"order": list(range(40, 80)), "id": "a7", "puzzle": FLAT, "title": "T"}))
    assert (str(record), record.id, record.title) == (CLASSIC, "a7", "T")


@EITHER
@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({"variant": "diagonal"}, ("diagonal",)),
        ({"type": "Sudoku-X"}, ("diagonal",)),
        ({"isAntiKnight": True, "anti_king": False}, ("anti-knight",)),
        ({"rules": "windoku, anti-king"}, ("windoku", "anti-king")),
        ({"type": "classic", "symmetry": "diagonal", "region": "EU", "cages": []}, ()),
    ],
)
def test_known_names_of_rules_are_applied(written, fields, rules):
    assert only(written({"puzzle": CLASSIC, **fields})).variant.rules == rules


@EITHER
@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"thermos": [[1, 2, 3]]}, "thermos"),
        ({"variant": "Kropki"}, "Kropki"),
        ({"cages": [{"cells": [[0, 0], [0, 1]], "sum": 8}]}, "cages"),
        ({"type": "killer"}, "killer"),
        ({"nonConsecutive": True}, "onsecutive"),
    ],
)
def test_other_known_names_are_refused(written, fields, name):
    (message,) = seen(written({"puzzle": CLASSIC, **fields}))
    assert message.startswith("line ")
    assert name in message


@pytest.mark.parametrize(
    "document",
    [
        {"constraints": {"arrows": [1]}, "data": {"grid": LISTS}},
        {"puzzle": {"grid": LISTS}, "constraints": [{"type": "arrow", "cells": [1, 2]}]},
        {"variant": "arrow", "puzzles": [CLASSIC]},
        {"arrow": [CLASSIC]},
    ],
)
def test_rules_count_wherever_they_stand_around_the_puzzle(document):
    (message,) = seen(json.dumps(document))
    assert "not supported: arrow" in message


def test_cages_with_named_cells_are_read():
    record = only(json.dumps({"grid": LISTS, "cages": [{"cells": ["r1c1", "R1C2"], "sum": 8}]}))
    assert record.variant == Variant(9, cages=[((0, 1), 8)])


def test_a_column_of_rules_keeps_its_rows_out_of_runs():
    from tests.formats.damage import flattened

    text = "puzzle,variant\n" + f"{CLASSIC},classic\n" * 20 + f"{CLASSIC},windoku\n" * 9
    assert "windoku" in flattened(text, runs=True)[-1][1]


@pytest.mark.parametrize(
    "save",
    [
        {"initialBoard": ZEROS, "currentBoard": BOARD, "solution": CLASSIC_SOLVED},
        {"board": numbers(BOARD), "original_grid": LISTS},
        {"grid": numbers(BOARD), "initial": LISTS},
        [
            [
                {"value": int(b.replace(".", "0")), "isFixed": g != "."}
                for g, b in zip(CLASSIC[at : at + 9], BOARD[at : at + 9], strict=True)
            ]
            for at in range(0, 81, 9)
        ],
        {
            "cells": [
                {"position": divmod(at, 9), "value": int(b), "fixed": CLASSIC[at] != "."}
                for at, b in enumerate(BOARD)
                if b != "."
            ]
        },
    ],
)
def test_a_saves_board_belongs_to_its_puzzle(save):
    record = only(json.dumps(save))
    assert (str(record), str(record.board)) == (CLASSIC, BOARD)


@pytest.mark.parametrize(("name", "are_notes"), [("candidates", False), ("notes", True)])
def test_notes_are_told_from_candidates(name, are_notes):
    record = only(json.dumps({"puzzle": CLASSIC, name: [[1, 2]] * 81}))
    assert (record.candidates[2], record.candidates_are_notes) == (0b11, are_notes)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "wrapping", ["window.data = {};", "load({})", "<html><script>\nx = {}\n</script>"]
)
def test_json_is_found_inside_a_script(wrapping, indent):
    data = {"hard": {"hints": list(range(50)), "puzzle": FLAT, "solution": numbers(CLASSIC_SOLVED)}}
    assert [str(each) for each in read(wrapping.format(json.dumps(data, indent=indent)))] == [
        CLASSIC
    ]


def test_ids_that_pandas_saved_as_floats_are_kept():
    frame = pd.DataFrame({"id": [7, None, 2.5], "puzzle": [CLASSIC] * 3})
    records = read(frame.to_json(orient="records", lines=True))
    assert [record.id for record in records] == [7, None, "2.5"]


def test_a_word_for_a_blank_is_a_cell_of_a_saved_frame():
    assert str(only(pd.DataFrame(numbers(CLASSIC, "n/a")).to_json())) == CLASSIC
