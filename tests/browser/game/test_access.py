from playwright.sync_api import expect

from tests.browser.game.positions import position_where
from tests.browser.visiting import PHONE, axe_violations, cell
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS


def test_each_cell_says_its_place_digit_and_notes_and_moves_are_announced(player):
    page = player.page
    expect(page.get_by_role("grid").get_by_role("row")).to_have_count(9)
    player.hears("R2C4", "1, given")
    player.write("R1C3", "Shift+Digit2")
    player.hears("R1C3", "empty, notes 2")
    player.press("7")
    spoken = page.locator("[aria-live]")
    expect(spoken).to_have_text("Row 1, column 3, 7, in conflict with R1C5")
    cell(page, "R9C1").evaluate("cell => cell.click()")  # As a screen reader does.
    expect(cell(page, "R9C1")).to_have_attribute("aria-selected", "true")


def test_axe_finds_nothing_in_play_in_a_hint_or_in_a_diagnosis(new_player):
    givens, board, _ = position_where("hard", lambda found: len(found.steps) > 1)
    player = new_player(python=True).open(givens, board)
    player.press("Fill notes", "Hint")
    expect(player.card).to_contain_text("Press Hint again")
    player.press("Hint", "Hint")
    assert axe_violations(player.page) == []
    player.open(THREE_SOLUTIONS)
    expect(player.card).to_contain_text("exactly one solution")
    assert axe_violations(player.page) == []


def test_axe_finds_nothing_on_a_phone_from_the_dialogs_to_the_finish(new_player):
    player = new_player(**PHONE).open(CLASSIC, "53." + CLASSIC_SOLVED[3:])
    for way in (
        ["Settings"],
        ["New game"],
        *(["Menu", name] for name in ("Guide", "Saved games", "Share or copy", "Records")),
    ):
        player.press(*way)
        assert axe_violations(player.page) == [], way
        player.press("Close")
    player.switch("Colours")
    player.write("R1C3", "7", "c", "c", "m", "m")
    assert axe_violations(player.page) == []
    player.keys("m", "4")
    expect(player.page.get_by_text("Solved in")).to_be_visible()
    assert axe_violations(player.page) == []


def test_the_finish_is_animated_unless_motion_is_reduced(new_player):
    player = new_player().open(CLASSIC, "53." + CLASSIC_SOLVED[3:])
    player.write("R1C3", "4")
    expect(player.page.get_by_text("Solved in")).to_be_visible()
    expect(cell(player.page, "R1C1")).to_have_css("animation-name", "none")
    player.page.emulate_media(reduced_motion="no-preference")
    expect(cell(player.page, "R1C1")).to_have_css("animation-name", "fold")


def test_a_chosen_theme_outranks_the_systems_and_is_remembered(player):
    player.press("Settings")
    player.page.get_by_role("radio", name="dark").check()
    player.reload()
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(21, 23, 29)")
