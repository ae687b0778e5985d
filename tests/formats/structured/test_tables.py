"""Tables that have a header."""

import pytest

from ninefold.formats import scan
from tests.puzzles import CLASSIC

WHOLE = f"1,{CLASSIC},easy,"


def readings(*rows):
    found = scan("\n".join(["id,puzzle,level,note", *rows]))
    return [getattr(reading, "reason", "puzzle") for reading in found]


@pytest.mark.parametrize(
    "row", ["2,,,", "b,,,note: lost", ",unreadable,,", ',,,"line 4: lost\nfor good"']
)
def test_a_row_without_its_puzzle_keeps_its_place(row):
    assert readings(WHOLE, row, WHOLE) == ["puzzle", "this row has no puzzle", "puzzle"]


def test_so_does_the_first_row():
    assert readings("a,,,note: lost", WHOLE) == ["this row has no puzzle", "puzzle"]


@pytest.mark.parametrize("row", ["Total,,,", "Total,,two,", "Monday,,,", "# a,,b,c"])
def test_a_heading_or_a_total_is_no_such_row(row):
    assert readings(WHOLE, row, WHOLE) == ["puzzle", "puzzle"]
