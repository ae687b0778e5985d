import pytest

from ninefold import Grid, WrongDigitError, check, hint
from ninefold.formats import read_one
from tests.bridge.calling import call
from tests.browser.game.positions import position_where
from tests.puzzles import CLASSIC, CLASSIC_SOLVED


def test_a_hint_comes_with_every_stage_and_each_steps_candidates():
    givens, board, found = position_where("hard", lambda found: len(found.steps) > 1)
    result = call("hints.hint", givens=str(givens), board=str(board))["result"]
    assert result["naming"] == hint(board, givens=givens, stage=1).text
    assert result["pointer"]["text"] == hint(board, givens=givens, stage=2).text
    told = [" ".join(it["text"] for it in each["inferences"]) for each in result["steps"]]
    assert [text.split() for text in told] == [step.text.split() for step in found.steps]
    before, after = (each["candidates"] for each in result["steps"][:2])
    for cell, digit in found.steps[0].eliminations:
        assert (before[cell] >> digit - 1 & 1, after[cell] >> digit - 1 & 1) == (1, 0)


def test_an_error_becomes_a_refusal_with_its_message():
    refusal = call("hints.hint", givens=CLASSIC, board="531" + CLASSIC[3:])["refusal"]
    with pytest.raises(WrongDigitError) as raised:
        hint("531" + CLASSIC[3:], givens=CLASSIC)
    assert refusal == str(raised.value)


def test_pasted_progress_is_kept_apart_from_the_givens():
    fields = f"puzzle={CLASSIC.replace('.', '0')}&v=2&board={CLASSIC_SOLVED}&colours={'1' * 81}"
    result = call("puzzles.read", text=f"Try https://example.org/#{fields} today")["result"]
    assert result == {"position": f"ninefold-position#{fields}", "remarks": [], "others": 0}


def test_a_pencil_mark_puzzle_is_refused_but_a_grid_of_candidates_is_not():
    def marks(solved_cells):
        return "".join(
            "".join(
                d if d == true or (cell not in solved_cells and d == "1") else "."
                for d in "123456789"
            )
            for cell, true in enumerate(CLASSIC_SOLVED)
        )

    assert "pencil-mark puzzle" in call("puzzles.read", text=marks(()))["refusal"]
    assert "result" in call("puzzles.read", text=marks(Grid(CLASSIC).filled))


def test_a_label_that_names_a_variant_gets_a_remark():
    (remark,) = call("puzzles.read", text=f"Sudoku X\n{CLASSIC}")["result"]["remarks"]
    assert "a label adds no rule" in remark


def test_a_bad_line_later_in_a_paste_does_not_lose_the_first_puzzle():
    result = call("puzzles.read", text=f"{CLASSIC}\n{CLASSIC[:70]}\n{CLASSIC}")["result"]
    assert (read_one(result["position"]), result["others"]) == (Grid(CLASSIC), 1)


@pytest.mark.parametrize("text", ["", "hello", CLASSIC[:70], "\ud800", "\0" * 81])
def test_text_that_is_no_puzzle_is_refused(text):
    assert list(call("puzzles.read", text=text)) == ["refusal"]


def test_each_repair_comes_with_the_grid_that_it_leaves():
    repairs = call("puzzles.diagnose", givens=str(Grid(CLASSIC).with_digit(1, 1)))["result"][
        "repairs"
    ]
    assert {"text": "Put 3 in R1C2", "repaired": CLASSIC} in repairs
    assert all(check(repair["repaired"]) for repair in repairs)
