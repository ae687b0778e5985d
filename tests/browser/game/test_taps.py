"""No tap destroys, and every input mode works with every other."""

from playwright.sync_api import expect

from tests.browser.visiting import PHONE, button, cell
from tests.puzzles import CLASSIC, CLASSIC_SOLVED


def test_replacing_restarting_and_deleting_are_undone_from_their_notices(player):
    player.write("R1C3", "4")
    played = player.board
    player.press("Menu", "Restart")
    player.sees(CLASSIC)
    player.press("Undo that")
    player.sees(played)

    player.deal("Hard")
    untouched = player.board
    expect(player.notices).to_contain_text("Your Easy game is in Saved games")
    player.deal("Expert")
    player.press("Undo that")
    player.sees(untouched)

    player.press("Saved games", "Delete Easy, entered", "Undo that")
    player.page.get_by_role("button", name="Easy, entered").first.click()
    player.sees(played)


def test_a_double_click_on_a_bin_deletes_one_game(player):
    for level in ("Medium", "Hard", "Expert"):
        player.deal(level)
    player.press("Saved games")
    button(player.page, "Delete Hard").dblclick()
    expect(player.page.get_by_role("listitem")).to_have_count(3)
    expect(player.notices).to_contain_text("Hard game was deleted")


def test_a_double_tap_on_the_last_digit_leaves_the_finish_on_show(new_player):
    player = new_player(viewport={"width": 375, "height": 553})
    player.open(CLASSIC, "53." + CLASSIC_SOLVED[3:]).write("R1C3")
    key = button(player.page, "4").bounding_box()
    x, y = key["x"] + key["width"] / 2, key["y"] + 4
    player.page.mouse.dblclick(x, y)
    player.page.wait_for_timeout(600)
    under = player.page.evaluate(f"document.elementFromPoint({x}, {y}).textContent")
    assert under == "Another Easy puzzle"
    player.sees(CLASSIC_SOLVED)


def test_digit_first_marks_every_cell_of_a_drag_whichever_comes_first(player):
    player.switch("Digit first", "Corner and centre marks")
    player.press("Corner")
    player.drag("R1C7", "R1C8", "R1C9")
    player.press("5")
    assert player.cells("notes 5") == ["R1C7", "R1C8", "R1C9"]
    player.write("R9C1")
    player.press("2")
    player.drag("R2C7", "R2C8", "R2C9")
    player.press("2")
    assert player.cells("notes 2") == ["R2C7", "R2C8", "R2C9"]


def test_digit_first_always_has_a_colour_chosen_and_erase_takes_it_away(new_player):
    player = new_player(**PHONE).open()
    player.switch("Digit first", "Colours")
    player.press("Notes", "7")
    cell(player.page, "R1C3").tap()
    player.press("Colour")
    expect(button(player.page, "1, yellow")).to_have_attribute("aria-pressed", "true")
    cell(player.page, "R1C3").tap()
    player.hears("R1C3", "empty, notes 7, yellow")
    player.press("Erase")
    player.hears("R1C3", "empty, notes 7")
    player.press("Digit")
    expect(button(player.page, "7")).to_have_attribute("aria-pressed", "true")


def test_centre_marks_become_plain_notes_when_they_are_switched_off(player):
    player.switch("Corner and centre marks")
    player.press("Fill notes")
    player.switch("Corner and centre marks")
    expect(button(player.page, "Centre")).to_have_count(0)
    player.write("R1C4", "Shift+Digit6")
    player.hears("R1C4", "empty, notes 2")
