"""A position arrives as it was sent, and opening it changes no record."""

import pytest
from playwright.sync_api import expect

from ninefold import Grid, daily, solve
from ninefold.formats import read_one
from tests.browser.game.player import CLIPBOARD, NOON
from tests.browser.visiting import button
from tests.puzzles import CLASSIC, CLASSIC_SOLVED

MARKED = "empty, notes 2, centre notes 6, green"


@pytest.fixture
def sender(new_player):
    """A player with a right digit, a wrong one, a lone note, and a cell marked in every way."""
    player = new_player(**CLIPBOARD).open()
    player.switch("Corner and centre marks", "Colours")
    player.write("R1C3", "4")
    player.write("R1C6", "2")
    player.write("R2C2", "Shift+Digit2")
    player.write("R1C4", "Shift+Digit2", "Control+Digit6", "m", "m", "m", "2")
    player.press("Menu", "Share or copy")
    return player


def test_a_link_and_the_text_form_carry_everything_to_the_page_and_to_python(sender, new_player):
    link, text = sender.copy("link to this position"), sender.copy("position")
    for written in (link, text):
        record = read_one(written)
        assert (record, record.board) == (Grid(CLASSIC), Grid(sender.board))
        assert [field[3] for field in record._marks[:3]] == [0b10, 0b100000, 2]

    friend = new_player().visit()
    for written in (text, link):
        friend.paste(written)
        friend.press("Start this puzzle")
        friend.hears("R1C4", MARKED)
        friend.hears("R1C6", "2")
    friend.page.goto(link)
    friend.page.wait_for_url(lambda url: "#" not in url)
    expect(button(friend.page, "Undo")).to_be_disabled()
    expect(button(friend.page, "Centre")).to_be_visible()
    friend.press("Saved games")
    expect(
        friend.page.get_by_role("button", name="Easy, entered").filter(has_text="to go")
    ).to_have_count(1)


def test_the_forms_that_lose_something_say_so(sender):
    assert sender.copy("givens") == CLASSIC
    assert sender.copy("digits") == sender.board
    assert read_one(sender.copy("link to the puzzle")).board == Grid(CLASSIC)
    lone_note = 10
    assert read_one(sender.copy("candidates")).candidates[lone_note] == 0b1000010
    for form in ("givens", "digits", "candidates"):
        assert "Loses" in button(sender.page, f"Copy {form}").inner_text()


def test_a_board_that_arrives_solved_is_no_win(new_player):
    player = new_player()
    for _ in range(2):
        player.open(CLASSIC, CLASSIC_SOLVED)
        expect(player.page.get_by_role("heading", name="Already solved")).to_be_visible()
    player.press("Menu", "Records")
    expect(player.page.get_by_role("row", name="Easy 0")).to_be_visible()


def test_a_daily_is_known_from_a_friends_link_and_a_false_claim_is_not_believed(new_player):
    player = new_player(timezone_id="UTC").stop_time(NOON)
    puzzle = daily("easy", "2027-03-01")
    player.follow(f"puzzle={CLASSIC}&v=2&daily=2027-03-01").sees(CLASSIC)
    expect(player.rating).to_contain_text("Easy")
    expect(player.rating).not_to_contain_text("Daily")
    player.follow(f"puzzle={daily('easy', '2027-02-27')}&v=2&daily=2027-02-27")
    expect(player.rating).to_contain_text("Daily, 27 Feb")
    solution = solve(puzzle)
    player.open(puzzle, solution.with_digit(bytes(puzzle).index(0), 0)).finish(solution)
    expect(player.page.locator(".figures")).to_contain_text("Daily streak1")
