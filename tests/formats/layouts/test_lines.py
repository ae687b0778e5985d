import pytest

from ninefold.formats.layouts.cells import mask_of
from tests.formats.samples import OTHER, ROWS, ZEROS, only, seen
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, EMPTY


@pytest.mark.parametrize(
    "text",
    [
        *(CLASSIC.replace(".", blank) for blank in ".0_-*xX"),
        f"  {CLASSIC}  ",
        f"{CLASSIC} #Medium",
        f"00015097c6c3 {ZEROS}  2.5",
        f"Puzzle 12: {CLASSIC}",
        f'"{CLASSIC}",',
        f"{ZEROS},{CLASSIC_SOLVED}",
        f"{CLASSIC_SOLVED};{ZEROS}",
        f"{CLASSIC}\n{CLASSIC_SOLVED}",
        f"{CLASSIC} see https://sudokupad.app/abc123",
        f"quizzes,solutions\n{ZEROS},{CLASSIC_SOLVED}",
        f"id;Solution;Puzzle\n7;{CLASSIC_SOLVED};'{ZEROS}",
        f"Puzzle,Solution,Givens\n{CLASSIC},{CLASSIC_SOLVED},30,\n,,,",
        f"puzzle,core\n{CLASSIC},{OTHER}",
        f'puzzle,note\n{CLASSIC},"two\nlines"',
        f"My collection\n\n{CLASSIC}\nTotal: 1",
        " ".join(ROWS),
        "/".join(ROWS),
        " ".join(CLASSIC),
        ",".join(ZEROS),
    ],
)
def test_a_puzzle_is_found_on_its_line(text):
    assert seen(text) == [CLASSIC]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (CLASSIC[1:], "this has 80 cells, and a puzzle has 81"),
        (CLASSIC + "1", "this has 82 cells, and a puzzle has 81"),
        ("12345", "this has 5 cells, and a puzzle has 81"),
        ("123456789", "this grid has 1 row, not 9"),
        ("5q" + CLASSIC[2:], "R1C2 holds 'q', not a digit or a blank"),
        ("1..A" * 64, "this has 256 cells, and the puzzles around it have 81"),
        ("not a puzzle at all", "'not a puzzle at all' is not a puzzle"),
        ("no solution", "'no solution' is not a puzzle"),
        (f"{ZEROS[2:]},{CLASSIC_SOLVED}", "this has 79 cells, and a puzzle has 81"),
        ("5.3007E+80,5.34679E+80", "the puzzle has been rounded to the number 5.3007E+80"),
    ],
)
def test_one_bad_line_among_fifty_is_named_and_the_rest_are_kept(bad, cause):
    readings = seen("\n".join([CLASSIC] * 20 + [bad] + [OTHER] * 29))
    assert readings.pop(20).startswith(f"line 21: {cause}")
    assert readings == [CLASSIC] * 20 + [OTHER] * 29


def test_bad_lines_in_a_row_each_keep_their_place():
    assert len(seen(f"{CLASSIC}\n123\n456\nwhat\nwho\n{OTHER}")) == 6


def test_a_solution_does_not_stand_in_for_a_missing_puzzle():
    assert seen(f"puzzle,solution\n,{CLASSIC_SOLVED}") == [
        "line 2: this has 0 cells, and a puzzle has 81"
    ]


def test_a_full_grid_is_a_puzzle_unless_it_solves_the_one_before():
    lines = [CLASSIC_SOLVED, CLASSIC_SOLVED, OTHER, CLASSIC_SOLVED, EMPTY, CLASSIC_SOLVED]
    assert seen("\n".join(lines)) == lines


def test_labels_between_puzzles_are_titles():
    lines = ["Monday", CLASSIC, "Tuesday", OTHER, "", "Extra", CLASSIC, OTHER, "Hard", OTHER]
    assert seen("\n".join(lines)) == [CLASSIC, OTHER, CLASSIC, OTHER, OTHER]
    assert only(f"Monday\n{CLASSIC}").title == "Monday"
    assert only(f"{CLASSIC} #Medium").title == "Medium"


def test_two_puzzles_on_a_line_are_both_kept():
    assert seen(f"{CLASSIC} {OTHER}") == [CLASSIC, OTHER]


def test_a_library_line_keeps_entries_and_removed_candidates():
    record = only(f":0100:1:53+4{CLASSIC[3:]}:214:614::")
    assert (str(record), str(record.board)) == (CLASSIC, "534" + CLASSIC[3:])
    assert record.candidates[:5] == (0, 0, 0, mask_of("6"), 0)


def test_a_library_line_with_a_bad_candidate_is_refused():
    assert seen(f":0100:1:{CLASSIC}:20:::") == ["line 1: '20' is not a digit, a row and a column"]


def test_gnome_clipboard_code_is_a_puzzle_and_not_a_comment():
    def pair(first, second):
        return chr(33 + first + 9 * second)

    counts = [CLASSIC.count(digit) for digit in "123456789"] + [0]
    code = "#" + "".join(pair(*counts[at : at + 2]) for at in range(0, 10, 2))
    for digit in "123456789":
        code += "".join(pair(*divmod(cell, 9)) for cell in range(81) if CLASSIC[cell] == digit)
    assert seen(code) == [CLASSIC]
    assert seen(code[:-1]) == ["no puzzle was found: every line is a comment"]
