import re
import string

import pytest

from tests.formats.samples import ZEROS, only, seen
from tests.puzzles import CLASSIC

ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase
PACKED = "".join(
    ALPHABET[int(run[0]) + 10 * (len(run) - 1)] for run in re.findall(r"\d0{0,5}", ZEROS)
)


@pytest.mark.parametrize(
    "link",
    [
        f"https://games.example/ninefold/#puzzle={CLASSIC}",
        f"http://127.0.0.1:8000/#prove={CLASSIC}&more=1",
        f"#puzzle={ZEROS}",
        f"https://sudokuexchange.com/play/?s={ZEROS}&d=2",
        f"https://sudokuexchange.com/play/?d=2&s={PACKED}",
        f"https://sudokupad.app/scf{PACKED}",
        f"https://www.sudokuwiki.org/sudoku.htm?bd={ZEROS}",
        f"www.sudokuwiki.org/sudoku.htm?bd={CLASSIC.replace('.', '%2E')}",
        f"https://sudoku.coach/en/play/{ZEROS}",
        f"Try <https://sudoku.coach/en/solver/{ZEROS}> today",
    ],
)
def test_a_link_gives_its_puzzle(link):
    assert seen(link) == [CLASSIC]


def test_our_link_keeps_the_players_digits():
    assert str(only(f"#puzzle={CLASSIC}&board=534{CLASSIC[3:]}").board) == "534" + CLASSIC[3:]


def test_a_sudokuwiki_link_keeps_entries_and_candidates():
    codes = [f"0{digit}" for digit in ZEROS]
    codes[2:4] = ["0d", "1g"]  # An entered 4, and the mask 34 for 2 and 6.
    record = only("https://www.sudokuwiki.org/sudoku.htm?bd=S9B" + "".join(codes))
    assert (str(record), record.board[2], record.candidates[3]) == (CLASSIC, 4, 0b100010)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("https://sudoku.coach/en/s/aB3d", "only the site can open this link"),
        ("https://sudokupad.app/h8f2k1", "only the site can open this link"),
        (f"https://sudokuexchange.com/play/?s={PACKED[:-1]}", "the link unpacks to 80 cells"),
        (f"https://games.example/#puzzle={CLASSIC[1:]}", "the position's puzzle has 80 cells"),
        (f"#puzzle={CLASSIC}&board=4{CLASSIC[1:]}", "the position's board does not match"),
        ("https://www.sudokuwiki.org/sudoku.htm?bd=S9B0102", "an S9B link has two letters"),
    ],
)
def test_a_link_without_a_whole_puzzle_says_why(link, cause):
    (message,) = seen(link)
    assert message.startswith(f"line 1: {cause}")
