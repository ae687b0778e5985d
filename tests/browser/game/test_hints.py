import re

from playwright.sync_api import expect

from ninefold import hint, rate
from ninefold.variant import CLASSIC as RULES
from tests.browser.game.player import PYTHON
from tests.browser.game.positions import position_where
from tests.browser.visiting import axe_violations, button, cell
from tests.puzzles import CLASSIC

SMALL_PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}
POINTING_TWICE = (
    ".9..5....4.6.71..928.69...55.42....6.6..3..78.2.9........1...84......1......497..",
    ".9..52..7456.71.2928769..15574218..6.6..3.278.2.967..173.12..84.4.78.1...1..497..",
)


def test_three_presses_name_then_point_then_explain_whatever_the_notes_say(new_player):
    player = new_player(python=True).open()
    found = hint(CLASSIC)
    name, digit = RULES.cell_name(found.placement.cell), found.placement.digit
    player.write(name, f"Shift+Digit{digit % 9 + 1}")
    announced = player.card.get_by_role("status")

    player.press("Hint")
    expect(announced).to_contain_text("naked single")
    assert player.cells("highlighted") == []
    player.press("Hint")
    assert player.cells("highlighted") == [RULES.cell_name(each) for each in found.cells]
    assert player.cells("goes here") == []
    player.press("Hint")
    expect(announced).to_contain_text(found.steps[0].text)
    assert player.cells(f"{digit} goes here") == [name]
    assert player.board == CLASSIC

    player.press(f"Place {digit}")
    player.hears(name, str(digit))
    expect(player.card).to_have_count(0)
    expect(player.rating).to_contain_text(f"{rate(CLASSIC).score:.1f}")


def to_the_deduction(player):
    player.press("Hint")
    expect(player.card).to_contain_text("Look for")
    player.keys("h", "h")


def notes_in(player, name):
    label = cell(player.page, name).get_attribute("aria-label")
    return re.search(r"notes ([\d ]+)", label)[1].split()


def test_a_chain_is_walked_link_by_link_with_the_board_and_next_in_sight(new_player):
    givens, board, found = position_where(
        "expert", lambda it: it.steps[0].technique in ("x-chain", "xy-chain", "aic")
    )
    player = new_player(python=True, **SMALL_PHONE).open(givens, board)
    page, inferences = player.page, found.steps[0].inferences
    to_the_deduction(player)
    for inference in inferences:
        expect(page.locator(".sentence")).to_have_text(inference.text)
        expect(page.locator(".link")).to_have_count(len(inference.drawing.links))
        expect(page.locator(".supposing")).to_have_text(
            [f"Supposing {it}" for it in inference.supposing]
        )
        assert set(player.cells("ruled out")) == {
            RULES.cell_name(c) for c, _ in inference.eliminations
        }
        for part in (page.get_by_role("grid"), page.locator(".sentence"), button(page, "Next")):
            expect(part).to_be_in_viewport(ratio=1)
        player.press("Next")
    assert axe_violations(page) == []
    player.press("Back")
    expect(page.locator(".sentence")).to_have_text(inferences[-1].text)


def test_the_notes_on_show_agree_with_each_step_and_one_button_applies_it(new_player):
    player = new_player(python=True).open(*POINTING_TWICE)
    player.press("Fill notes")
    to_the_deduction(player)
    assert "3" in notes_in(player, "R1C7")
    player.press("Next")
    expect(player.card).to_contain_text("step 1 ruled out 3 in R1C7 and R1C8")
    assert "3" not in notes_in(player, "R1C7")
    player.press("Put away")
    assert "3" in notes_in(player, "R1C7")

    player.reload()
    to_the_deduction(player)
    expect(player.card).to_contain_text("An earlier hint's locked candidates")
    player.press("Put away", "Undo", "Fill notes")
    assert "3" not in notes_in(player, "R1C7")


def test_updating_the_notes_is_one_move(new_player):
    player = new_player(python=True).open(*POINTING_TWICE)
    player.press("Fill notes")
    to_the_deduction(player)
    player.press("Update notes", "Put away")
    assert "3" not in notes_in(player, "R1C4") + notes_in(player, "R1C7")
    player.press("Undo")
    assert "3" in notes_in(player, "R1C7")


def test_going_on_from_notes_checks_them_and_then_trusts_them(new_player):
    player = new_player(python=True).open(*POINTING_TWICE)
    player.switch("Go on from my notes")
    player.write("R4C8", "Shift+Digit9")
    player.press("Hint")
    expect(player.card).to_contain_text("the notes in R4C8 leave out the true digit")
    player.press("Put away")
    player.write("R4C8", "Shift+Digit9", "Shift+Digit3")
    to_the_deduction(player)
    expect(player.card).to_contain_text("Your notes ruled out")


def test_a_wrong_digit_is_refuted(new_player):
    player = new_player(python=True).open()
    player.write("R1C6", "2")
    player.press("Check", "Check", "Why not 2 in R1C6?", "Next")
    expect(player.card).to_contain_text("That would leave no place for 8 in box 2")
    player.press("Next", "Done")
    assert player.cells("wrong") == ["R1C6"]


def test_a_hint_refuses_a_board_with_a_wrong_digit(player):
    player.write("R1C3", "1")
    player.press("Hint")
    expect(player.card).to_contain_text("wrong digit")
    player.press("Show me")
    assert player.cells("wrong") == ["R1C3"]


def test_if_python_fails_play_goes_on_and_hint_offers_a_retry(player):
    page, held = player.page, []
    player.press("Hint")
    expect(button(page, "Retry")).to_be_visible()
    player.write("R1C3", "4")
    player.hears("R1C3", "4")

    page.context.unroute(PYTHON)
    page.context.route("**/pyodide.asm.wasm", lambda route: route.fulfill(status=503), times=2)
    player.press("Hint")
    expect(button(page, "Retry")).to_be_visible()

    page.route(PYTHON, lambda route: held.append(route))
    player.press("Retry")
    expect(player.card).to_contain_text("Loading the hints")
    cell(page, "R1C4").click()
    held[0].continue_()
    expect(player.card).to_contain_text("Look for")
