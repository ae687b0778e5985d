"""Grids among other things: labels, help text, other grids, and marks on candidates."""

import textwrap

import pytest

from ninefold.formats.layouts.cells import mask_of, open_candidates, text_of_mask
from tests.formats.samples import BLOCK, OTHER, ROWS, ZEROS, banded, only, rows_of, seen, sheet
from tests.puzzles import CLASSIC, CLASSIC_SOLVED

SPACED = "".join(" ".join(row) + "\n" for row in ROWS)
FRAMED = banded(CLASSIC, "+-------+-------+-------+", " ", " | ", "| ")
BOXED = sheet(CLASSIC.replace(".", " "), " | ", "| ", " |")
CANDIDATES = open_candidates(bytes(map(int, ZEROS)))


def beside(*texts, gap):
    return "\n".join(map(gap.join, zip(*(text.splitlines() for text in texts), strict=True)))


@pytest.mark.parametrize(
    "label",
    [
        "ED=7.2/1.2/1.2",
        "800x600:24 PNG",
        "9 9",
        "3",
        "SE 9.0 (1.2)",
        "12:30:05",
        "0.003245",
        "30/81",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_label_or_a_timing_with_digits_is_no_row(label, gap):
    assert seen(f"{label}{gap}{SPACED}") == [CLASSIC]
    assert seen(f"{BLOCK.strip()}{gap}{label}") == [CLASSIC]
    assert seen(f"{label}{gap}{BLOCK}" * 9) == [CLASSIC] * 9


@pytest.mark.parametrize("grid", [BLOCK, SPACED, FRAMED, BOXED])
def test_text_beside_a_grid_is_passed_over(grid):
    asides = ["", "Keys", "u - Undo", "Time: 0:31, 3 errors, 2 hints, 1 left", "1-9 Set digit"]
    lines = [
        f"{line}    {aside}" for line, aside in zip(grid.splitlines(), asides * 3, strict=False)
    ]
    assert seen(
        "\n".join(lines[:4] + grid.splitlines()[4:] if grid in (BLOCK, SPACED) else lines)
    ) == [CLASSIC]


def test_text_to_the_left_of_a_frame_is_passed_over():
    lines = zip(["Level: 3", "", "Time 0:12", "Help"] * 3, FRAMED.splitlines(), strict=False)
    assert seen("\n".join(words.ljust(12) + line for words, line in lines)) == [CLASSIC]


def test_a_grid_unlike_its_neighbour_is_not_taken_for_labels():
    marked = "".join(" ".join(f"[{cell}]" for cell in row) + "\n" for row in rows_of(OTHER))
    assert seen(marked + BLOCK) == [OTHER, CLASSIC]


def test_a_timing_in_a_solvers_output_is_no_bad_record():
    assert seen(f"{CLASSIC}\n{CLASSIC_SOLVED}\n0.0032 s\n{OTHER}\n12ms") == [CLASSIC, OTHER]


def test_notes_beside_a_sheet_are_passed_over():
    lines = sheet(CLASSIC, after=",,,").splitlines()
    lines[1] = lines[1][:-1] + "Givens,30"
    assert seen("\n".join(lines)) == [CLASSIC]


@pytest.mark.parametrize(
    ("layout", "gap"),
    [
        (lambda cells: "\n".join(rows_of(cells)), "   "),
        (lambda cells: "\n".join(map(" ".join, rows_of(cells))), "     "),
        (lambda cells: banded(cells, "------+-------+------", " ", " | "), "    "),
        (lambda cells: banded(cells, "|---+---+---|", edge="|"), "  ->  "),
        (lambda cells: banded(cells, "", bar=" "), "    "),
        (lambda cells: sheet(cells.replace(".", " "), " | ", "| ", " |"), "   "),
        (sheet, ",,"),
        (sheet, ",,,,"),
        (lambda cells: sheet(cells, "\t"), "\t\t"),
    ],
)
def test_grids_side_by_side_are_read_in_order(layout, gap):
    assert seen(beside(layout(CLASSIC), layout(CLASSIC_SOLVED), gap=gap)) == [CLASSIC]
    three = beside(layout(CLASSIC), layout(OTHER), layout(CLASSIC), gap=gap)
    assert seen(f"{three}\n\n{three}") == [CLASSIC, OTHER, CLASSIC] * 2


def test_the_titles_of_two_sheets_are_no_tables_header():
    text = "Puzzle,,,,,,,,,,Solution\n" + beside(sheet(CLASSIC), sheet(CLASSIC_SOLVED), gap=",,")
    assert seen(text) == [CLASSIC]


@pytest.mark.parametrize("width", [10, 20, 27, 36, 41, 64, 72, 80])
def test_a_line_that_was_wrapped_is_joined(width):
    wrapped = "\n".join(textwrap.wrap(CLASSIC, width, break_on_hyphens=False))
    assert seen(f"Try this:\n{wrapped}\nThanks") == [CLASSIC]


@pytest.mark.parametrize("blank", ["?", "#", "o", "-1", "NaN", "__", "\u00b7", "+"])
def test_any_mark_may_stand_for_a_blank(blank):
    assert seen(SPACED.replace(".", blank)) == [CLASSIC]


def test_a_plus_marks_a_players_digit_in_a_line():
    record = only(f"53+4{CLASSIC[3:]}")
    assert (str(record), record.board[2]) == (CLASSIC, 4)


def position(marks):
    cells = [text_of_mask(mask) or given for mask, given in zip(CANDIDATES, CLASSIC, strict=True)]
    cells = [marks.get(cell, "{}").format(text) for cell, text in enumerate(cells)]
    return [cells[start : start + 9] for start in range(0, 81, 9)]


@pytest.mark.parametrize("mark", ["a{}", "*{}", "-{}", "#{}", "{}#", "Ab{}", "{}*", "^{}", "({})"])
@pytest.mark.parametrize(
    "line", ["{} {} {} {} {} {} {} {} {}", "| {} {} {} | {} {} {} | {} {} {} |"]
)
def test_a_forums_marks_on_candidates_are_passed_over(mark, line):
    marked = position(dict.fromkeys([2, 3, 10, 18], mark))
    record = only("\n".join(line.format(*row) for row in marked))
    assert record.candidates[2] == mask_of("124")
    assert record.candidates == only("\n".join(map(" ".join, position({})))).candidates


def test_729_characters_are_candidates():
    groups = ["123456789"] * 80 + ["1.3.....9"]
    record = only("".join(["....5....", *groups[1:]]))
    assert (record[0], record.candidates[1], record.candidates[80]) == (5, 511, mask_of("139"))
    assert not record.candidates_are_notes


@pytest.mark.parametrize(
    "row",
    [
        f"{ZEROS[1:]},{OTHER}",
        f"5.3007E+80,{OTHER}",
        f"#NUM!,{CLASSIC_SOLVED}",
        f"{ZEROS[:15]:0<81},{CLASSIC_SOLVED[:15]:0<81}",
        f"{ZEROS[1:15]:0<80},{CLASSIC_SOLVED[:15]:0<81}",
    ],
)
@pytest.mark.parametrize("header", ["", "quizzes,solutions\n"])
def test_a_damaged_puzzle_never_falls_through_to_the_column_beside_it(header, row):
    (message,) = seen(header + row)
    assert message.startswith("line ")
