import pytest

from ninefold import Grid
from ninefold.render.terminal import draw
from tests.formats.samples import BLOCK, LISTS, OTHER, ROWS, banded, only, rows_of, seen, sheet
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, EMPTY

HOLED = "." * 9 + CLASSIC[9:36] + "." * 9 + CLASSIC[45:]
NO_FIRST_COLUMN = "".join("." + row[1:] for row in ROWS)

LAYOUTS = {
    "bare rows": BLOCK,
    "no final newline": BLOCK.strip(),
    "indented": "".join(f"\t\t\t  {row}  \n" for row in ROWS),
    "double spaced": BLOCK.replace("\n", "\n\n"),
    "gaps between bands": banded(CLASSIC, "", bar=" "),
    "simple sudoku": banded(CLASSIC, "-" * 11),
    "star frame": f" *-----------*\n{banded(CLASSIC, '|---+---+---|', edge='|')} *-----------*",
    "qqwing": banded(CLASSIC, "-------|-------|-------", " ", " | "),
    "norvig": banded(CLASSIC, "-----+-----+-----", " "),
    "rules of nine dashes": "Title\n---------\n" + banded(CLASSIC, "---|---|---"),
    "dotted corners": f".---.---.---.\n{banded(CLASSIC, ':---+---+---:', edge='|')}'---'---'---'",
    "euler label": f"Grid 01\n{BLOCK}",
    "number for a label": f"17\n{BLOCK}",
    "number and a gap": f"17.\n\n{BLOCK}",
    "date for a label": f"2024-01-05\n{BLOCK}",
    "sdk comments with digits": f"#B03-08-2006\n#Uhttp://a.example/1.2\n#C{CLASSIC_SOLVED}\n{BLOCK}",
    "comments on rows": BLOCK.replace("\n", "  # 123\n"),
    "forum quote": "[code]\n" + "".join(f"> {row}\n" for row in ROWS) + "[/code]",
    "markdown fence": f"```text\n{BLOCK}```",
    "markdown table": "| | | | | | | | | |\n"
    + "|---" * 9
    + "|\n"
    + sheet(CLASSIC, " | ", "| ", " |"),
    "labelled rows and columns": "  1 2 3 4 5 6 7 8 9\n"
    + "".join(f"{name} {' '.join(row)}\n" for name, row in zip("ABCDEFGHI", ROWS, strict=True)),
    "word processor": BLOCK.replace("...", "\u2026").replace("5", "\uff15"),
    "spaces for blanks": banded(CLASSIC.replace(".", " "), "------+-------+------", " ", " | "),
    "commas": sheet(CLASSIC),
    "semicolons": sheet(CLASSIC, ";"),
    "tabs": sheet(CLASSIC, "\t"),
    "quoted cells": sheet(CLASSIC, '","', '"', '"'),
    "title and empty rows": "My puzzle,,,,,,,,\n,,,,,,,,\n" + sheet(CLASSIC) + ",,,,,,,,\n",
    "lettered header": "A,B,C,D,E,F,G,H,I\n" + sheet(CLASSIC),
    "margins": sheet(CLASSIC, ",", ",", ",,"),
    "pandas": ",0,1,2,3,4,5,6,7,8\n"
    + "".join(
        f"{n},{','.join(f'{c}.0' if c else '' for c in row)}\n" for n, row in enumerate(LISTS)
    ),
    "prolog": f"solve_sudoku( [\n{', '.join(str(row).replace(' ', '') for row in LISTS)} ]).",
    "python": "board = [\n" + "".join(f"    {row},\n" for row in LISTS) + "]",
    "python with None": str(LISTS).replace("0", "None"),
    "numpy": "[" + "\n ".join(str(row).replace(",", "") for row in LISTS) + "]",
    "c": "int grid[9][9] = " + str(LISTS).replace("[", "{").replace("],", "},\n").replace("]", "}"),
    "our drawing": draw(Grid(CLASSIC)),
    "our drawing in colour": draw(Grid(CLASSIC), colour=True),
    "our drawing with marks": draw(Grid(CLASSIC), highlight=[0, 1, 2]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_grid_is_read_however_it_is_laid_out(layout):
    assert seen(LAYOUTS[layout]) == [CLASSIC]


@pytest.mark.parametrize("blank", ".0_-*xX")
@pytest.mark.parametrize("rule", [None, "-----------", "---+---+---", "---|---|---"])
def test_any_blank_will_do_even_in_a_row_of_nothing_else(blank, rule):
    puzzle = HOLED.replace(".", blank)
    assert seen(banded(puzzle, rule) if rule else "\n".join(rows_of(puzzle))) == [HOLED]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("puzzle", [HOLED, HOLED[::-1], NO_FIRST_COLUMN, EMPTY])
def test_a_sheet_keeps_its_empty_rows_and_columns(puzzle, delimiter):
    assert seen(sheet(puzzle, delimiter)) == [puzzle]


@pytest.mark.parametrize("between", ["", "\n", ",,,,,,,,\n", "Next\n"])
@pytest.mark.parametrize("copies", [1, 5, 600])
def test_sheets_follow_one_another(between, copies):
    text = between.join([sheet(HOLED), sheet(CLASSIC)] * copies)
    assert seen(text) == [HOLED, CLASSIC] * copies


def test_a_column_heading_is_not_taken_for_the_row_that_is_empty():
    assert seen("1,2,3,4,5,6,7,8,9\n" + sheet(CLASSIC[:72] + "." * 9)) == [CLASSIC[:72] + "." * 9]


def test_a_grid_drawn_with_spaces_and_underlines_is_placed_by_its_bars():
    rows = ["123|   |   ", "   |4  |  ", "___|___|4__", *["   |   |   "] * 2, "___|___|___"]
    text = "5?\n\n" + "\n".join(rows + ["   |   |   "] * 3)
    assert seen(text) == ["123........." + "4..........." + "4.." + "." * 54]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BLOCK.replace("8...6...3", "8...6..3"), "line 4: row 4 has 8 cells"),
        (BLOCK.replace("8...6...3", "8...6....3"), "line 4: row 4 has 10 cells"),
        (sheet(CLASSIC).replace("8,,,,6", "8,,,6"), "line 4: row 4 has 8 cells"),
        (sheet(CLASSIC).replace(",9,8,", ",,9,8,"), "line 3: row 3 has 10 cells"),
        (banded(CLASSIC, "").replace("4..|8.3|..1", "426|853|79"), "line 6: row 5 has 8 cells"),
        (BLOCK.replace("8...6", "8.q.6"), "line 4: R4C3 holds 'q', not a digit or a blank"),
        (sheet(CLASSIC).replace("1,9,5", "12,9,5"), "line 2: R2C4 holds '12', not a digit"),
        (BLOCK[10:], "line 1: this grid has 8 rows, not 9"),
        (BLOCK[10:] + "---------", "line 1: this grid has 8 rows, not 9"),
        (BLOCK + ROWS[0], "line 1: this grid has 10 rows, not 9"),
        (sheet(HOLED) + ",,,,,,,,\n", "line 1: this block has 10 rows; it is not clear which"),
        (sheet(NO_FIRST_COLUMN, after=","), "line 1: this block has 10 columns; it is not clear"),
    ],
)
def test_a_broken_or_ambiguous_grid_is_refused_with_its_line_and_cause(text, message):
    (refusal,) = seen(text)
    assert refusal.startswith(message)


def test_a_short_grid_does_not_take_rows_from_the_next():
    assert seen(f"{BLOCK[10:]}\n{BLOCK}") == ["line 1: this grid has 8 rows, not 9", CLASSIC]


def test_a_solution_under_its_puzzle_is_not_a_second_puzzle():
    solved = "\n".join(rows_of(CLASSIC_SOLVED))
    text = f"{BLOCK}\n{solved}\n\nNumber of Givens: 30\n" + "\n".join(rows_of(OTHER))
    assert seen(f"{text}\n\n{solved}") == [CLASSIC, OTHER, CLASSIC_SOLVED]


def _position(cells):
    words = [cells.get(cell, digit) for cell, digit in enumerate(CLASSIC_SOLVED)]
    return "\n".join(" ".join(words[start : start + 9]) for start in range(0, 81, 9))


def test_givens_entries_and_candidates_are_kept_apart():
    record = only(_position({0: "u5", 1: "137", 2: "{49}", 3: "{6}"}))
    assert str(record) == "...." + CLASSIC_SOLVED[4:]
    assert str(record.board) == "5..." + CLASSIC_SOLVED[4:]
    assert record.candidates == (0, 0b1000101, 0b100001000, 0b100000) + (0,) * 77


def test_a_grid_of_full_candidate_sets_is_one_empty_puzzle():
    assert only(_position(dict.fromkeys(range(81), "123456789"))).candidates == (511,) * 81


def test_our_drawing_of_a_solution_still_tells_the_givens():
    record = only(draw(Grid(CLASSIC_SOLVED), Grid(CLASSIC)))
    assert (str(record), str(record.board)) == (CLASSIC, CLASSIC_SOLVED)


def test_the_later_sections_of_a_sadman_file_are_progress_not_puzzles():
    state = BLOCK.replace("53.", "534")
    marks = ",,,26,,,,,\n" + ",,,,,,,,\n" * 8
    text = f"[Puzzle]\n{BLOCK}[State]\n{state}[PencilMarks]\n{marks}[Colours]\n" + "000000000\n" * 9
    record = only(text)
    assert (str(record), str(record.board)) == (CLASSIC, "534" + CLASSIC[3:])
    assert record.candidates[3] == 0b100010
    assert seen(text + text) == [CLASSIC, CLASSIC]


def test_a_record_knows_its_line_and_title():
    record = only(f"# a comment\n\nGrid 07\n{BLOCK}")
    assert (record.line, record.title, record.candidates) == (4, "Grid 07", None)
    assert only(f"#ASomeone\n#DA puzzle\n#LEasy\n{BLOCK}").title == "A puzzle"
