from playwright.sync_api import expect

from ninefold import hint, rate
from ninefold.geometry import cell_name
from tests.browser.game.player import PYTHON
from tests.browser.game.positions import position_where
from tests.browser.visiting import PHONE, button, cell
from tests.puzzles import CLASSIC


def test_three_presses_name_then_point_then_explain_whatever_the_notes_say(new_player):
    player = new_player(python=True).open()
    found = hint(CLASSIC)
    name, digit = cell_name(found.placement.cell), found.placement.digit
    player.write(name, f"Shift+Digit{digit % 9 + 1}")
    announced = player.card.get_by_role("status")

    player.press("Hint")
    expect(announced).to_contain_text("naked single")
    assert player.cells("highlighted") == []
    player.press("Hint")
    assert player.cells("highlighted") == [cell_name(each) for each in found.cells]
    assert player.cells("goes here") == []
    player.press("Hint")
    expect(announced).to_contain_text(found.steps[0].text)
    assert player.cells(f"{digit} goes here") == [name]
    assert player.board == CLASSIC

    player.press(f"Place {digit}")
    player.hears(name, str(digit))
    expect(player.card).to_have_count(0)
    expect(player.rating).to_contain_text(f"{rate(CLASSIC).score:.1f}")


def test_a_hint_walks_through_eliminations_with_the_board_in_sight(new_player):
    givens, board, found = position_where("hard", lambda found: len(found.steps) > 2)
    player = new_player(python=True, **PHONE).open(givens, board)
    player.press("Hint")
    expect(player.card).to_contain_text("Press Hint again")
    player.press("Hint")
    for step in found.steps:
        player.press("Hint")
        expect(player.card).to_contain_text(step.text)
        assert set(player.cells("ruled out")) == {cell_name(cell) for cell, _ in step.eliminations}
        assert player.cells("the hint fills") == [cell_name(found.placement.cell)]
        expect(player.page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    player.press("Previous step")
    expect(player.card).to_contain_text(found.steps[-2].text)


def test_a_chain_is_drawn_with_an_arrow_for_each_link(new_player):
    givens, board, found = position_where("expert", lambda it: len(it.steps[0].drawing.links) > 4)
    links = found.steps[0].drawing.links
    player = new_player(python=True).open(givens, board)
    player.press("Hint")
    expect(player.card).to_contain_text("Press Hint again")
    player.press("Hint", "Hint")
    expect(player.page.locator(".link.strong")).to_have_count(sum(it.strong for it in links))
    expect(player.page.locator(".link.weak")).to_have_count(sum(not it.strong for it in links))
    expect(player.rating).to_contain_text(f"{rate(givens).score:.1f}")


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
