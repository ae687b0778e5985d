import csv
import re

from hypothesis import given
from hypothesis import strategies as st

from ninefold.safe_text import cell_text, csv_cell, csv_line, printable, terminal_text

texts = st.text(st.sampled_from("=+-@';, \"\t\r\nab\x1b\x9b"), max_size=8)


@given(st.lists(texts, min_size=2, max_size=4), st.sampled_from(",;"))
def test_no_cell_starts_a_formula_under_either_separator(fields, separator):
    (cells,) = csv.reader([csv_line(fields)], delimiter=separator)
    assert not [cell for cell in cells if re.match(r"\s*[=+\-@]", cell)]


@given(texts)
def test_a_cell_gives_its_text_back(text):
    assert cell_text(csv_cell(text)) == printable(text)


def test_a_terminal_gets_lines_and_at_most_colours():
    text = "\x1b[1ma\x1b[2J\r\u202e\udc80\tŁ\n"
    assert terminal_text(text) == "?[1ma?[2J???\tŁ\n"
    assert terminal_text(text, styled=True) == "\x1b[1ma?[2J???\tŁ\n"
