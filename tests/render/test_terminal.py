import re

import pytest

from ninefold import Grid, Variant
from ninefold.render.terminal import colour_wanted, draw
from tests.puzzles import CLASSIC, CLASSIC_SOLVED


def test_a_puzzle_is_drawn_in_its_boxes():
    assert draw(Grid(CLASSIC)).splitlines()[:5] == [
        "┌─────────┬─────────┬─────────┐",
        "│ 5  3  . │ .  7  . │ .  .  . │",
        "│ 6  .  . │ 1  9  5 │ .  .  . │",
        "│ .  9  8 │ .  .  . │ .  6  . │",
        "├─────────┼─────────┼─────────┤",
    ]


def test_without_colour_givens_and_highlights_are_bracketed():
    drawing = draw(Grid(CLASSIC_SOLVED), Grid(CLASSIC), highlight=[3])
    assert drawing.splitlines()[1] == "│[5][3] 4 │(6)[7] 8 │ 9  1  2 │"


def test_colour_takes_the_place_of_brackets():
    drawing = draw(Grid(CLASSIC_SOLVED), Grid(CLASSIC), highlight=[3], colour=True)
    assert re.sub(r"\x1b\[[\d;]*m", "", drawing) == draw(Grid(CLASSIC_SOLVED))
    assert drawing.count("\x1b[1m") == 30


@pytest.mark.parametrize(
    ("no_color", "term", "wanted"),
    [("", "xterm", True), ("1", "xterm", False), ("", "dumb", False)],
)
def test_the_environment_can_turn_colour_off(no_color, term, wanted, monkeypatch):
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", term)
    assert colour_wanted() is wanted


def test_a_killer_has_walls_and_totals_and_lists_the_cages_that_walls_cannot_show():
    cages = [([0, 4], 3), ([1, 2], 7), ([14, 15], None), ([8, 13], 5)]
    assert draw(Grid([1] + [0] * 15, Variant(4, cages=cages))).splitlines() == [
        "┏3━━┯7━━┳━━━┯━━━┓",
        "┃ 1 │ . ╏ . │ . ┃",
        "┃   ├───╂───┘   ┃",
        "┃ . │ . ┃ .   . ┃",
        "┣━━━┷━━━╋━━━━━━━┫",
        "┃ .   . ┃ .   . ┃",
        "┃       ┠?──────┨",
        "┃ .   . ┃ .   . ┃",
        "┗━━━━━━━┻━━━━━━━┛",
        "Rules: Each row, column and box holds 1 to 4 once each. The digits in a cage",
        "  differ, and add up to its total if it has one.",
        "A cage of 5: R3C1 R4C2",
    ]


def test_a_diagonal_is_shaded_and_the_inputs_symbols_are_kept():
    grid = Grid([0, 4] + [0] * 14, Variant(4, "diagonal", symbols="WXYZ"))
    assert draw(grid).splitlines()[1] == "│░.░ Z │ . ░.░│"
