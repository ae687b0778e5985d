import pytest

from tests.formats.samples import BLOCK, ROWS, only, seen
from tests.puzzles import CLASSIC


def table(rows, cell="<td>{}</td>", blank="&nbsp;"):
    lines = ("".join(cell.format(text.replace(".", blank)) for text in row) for row in rows)
    return "<table>\n" + "".join(f"<tr>{line}</tr>\n" for line in lines) + "</table>"


BOXES = [
    [table([row[left : left + 3] for row in ROWS[top : top + 3]]) for left in (0, 3, 6)]
    for top in (0, 3, 6)
]


@pytest.mark.parametrize(
    "html",
    [
        table(ROWS),
        table(ROWS, "<TD class=c>\n <b>{}</b>", ""),
        table(ROWS, '<td><input size="1" value="{}"></td>', ""),
        table(BOXES),
        table([["Menu", table(ROWS)], ["1 2 3", "2027"]]),
        f"# A page of Markdown\n\n{table(ROWS)}",
        f"<!DOCTYPE html><style>td {{ a: 0 0 0 0 }}</style><h1>No. 12</h1>{table(ROWS)}<p>0.25",
        f"<html><p>Today:<pre>{BLOCK}</pre>",
        f"<div>{BLOCK.replace(chr(10), '<br>')}</div>",
    ],
    ids=range(9),
)
def test_a_grid_is_found_in_html(html):
    assert seen(html) == [CLASSIC]


def test_a_bad_cell_is_named_with_its_line():
    assert seen(table(ROWS).replace("<td>9</td>", "<td>99</td>", 1))[0].startswith("line 3: R2C5")
    assert only("\n" + table(ROWS)).line == 3


def test_deep_tables_are_refused():
    assert "more than 32 deep" in seen("<table><tr><td>" * 100)[0]
