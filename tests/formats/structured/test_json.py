import json

import pytest

from ninefold import read
from tests.formats.samples import LISTS, OTHER, ROWS, ZEROS, only, seen
from tests.puzzles import CLASSIC, CLASSIC_SOLVED

INDENTS = pytest.mark.parametrize("indent", [None, 2])


@INDENTS
@pytest.mark.parametrize(
    "document",
    [
        LISTS,
        [LISTS],
        ROWS,
        [CLASSIC],
        [cell for row in LISTS for cell in row],
        [[cell or None for cell in row] for row in LISTS],
        [[str(cell or "") for cell in row] for row in LISTS],
        [list(row.replace(".", "_")) for row in ROWS],
        {"difficulty": "easy", "board": LISTS, "id": 7},
        {"solution": CLASSIC_SOLVED, "puzzle": CLASSIC, "core": OTHER, "clashes": []},
        {"puzzle": 12, "grid": LISTS},
        {"newboard": {"grids": [{"value": LISTS, "solution": CLASSIC_SOLVED}], "results": 1}},
        {"solutions": {"0": CLASSIC_SOLVED}, "quizzes": {"0": ZEROS}},
        {"columns": ["id", "puzzle"], "index": [0], "data": [[7, ZEROS, CLASSIC_SOLVED]]},
        {"about": "A puzzle. " * 9, "sha": "0123456789abcdef" * 4, "easy": [ZEROS]},
    ],
)
def test_a_puzzle_is_found_in_any_usual_shape(document, indent):
    assert seen(json.dumps(document, indent=indent) + "\n") == [CLASSIC]


@INDENTS
@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ([*LISTS[:3], LISTS[3][1:], *LISTS[4:]], "row 4 has 8 cells"),
        (LISTS[1:], "this grid has 8 rows, not 9"),
        ([[10] * 9, *LISTS[1:]], "R1C1 holds '10'"),
        ([[0] * 25] * 25, "this is a 25x25 grid"),
        (CLASSIC[1:], "this has 80 cells"),
        ("oops", "'oops' is not a puzzle"),
        (None, "null is not a puzzle"),
        ({"puzzle": None, "status": "unreadable"}, "null is not a puzzle"),
    ],
)
def test_a_bad_member_keeps_its_place(bad, cause, indent):
    first, message, last = seen(json.dumps([OTHER, bad, LISTS], indent=indent))
    assert (first, last) == (OTHER, CLASSIC)
    assert message.startswith(f"line {3 if indent else 1}: {cause}")


@pytest.mark.parametrize("place", [0, 1])
def test_a_broken_line_of_json_does_not_cost_the_others(place):
    lines = [json.dumps({"puzzle": CLASSIC})] * 2
    lines.insert(place, '{"puzzle": "53')
    readings = seen("\n".join(lines))
    assert readings.pop(place) == f"line {place + 1}: the JSON is broken: unterminated string"
    assert readings == [CLASSIC] * 2


def test_a_document_cut_short_keeps_what_came_before():
    text = json.dumps([{"puzzle": CLASSIC}, {"puzzle": OTHER}], indent=1)
    assert seen(text[:-20]) == [CLASSIC, "line 6: the JSON is broken: unterminated string"]


def test_a_document_larger_than_the_window_is_streamed():
    column = {str(row): ZEROS for row in range(25_000)}
    document = {"solutions": dict.fromkeys(column, CLASSIC_SOLVED), "quizzes": column}
    assert seen(json.dumps(document)) == [CLASSIC] * 25_000


@pytest.mark.parametrize("opening", ["[", '{"a":', '[0,{"a":'])
def test_deep_nesting_is_refused(opening):
    (message,) = seen(opening * 100_000)
    assert message.endswith("the JSON is nested more than 32 deep")


def test_a_board_beside_the_puzzle_is_the_players():
    record = only(json.dumps({"name": "Mine", "puzzle": CLASSIC, "board": "534" + CLASSIC[3:]}))
    assert (str(record), record.board[2], record.title) == (CLASSIC, 4, "Mine")


@pytest.mark.parametrize("wrapping", ["// exported 2027-01-31\n{}", "```json\n{}\n```\n"])
def test_a_comment_above_or_a_markdown_fence_around_changes_nothing(wrapping):
    text = json.dumps([LISTS] * 2, indent=1)
    assert [(str(each), each.line) for each in read(wrapping.format(text))] == [
        (CLASSIC, each.line + 1) for each in read(text)
    ]
