import pytest
from playwright.sync_api import expect

from ninefold import daily, solve
from tests.browser.game.player import NOON, Player
from tests.browser.visiting import button
from tests.puzzles import CLASSIC, CLASSIC_SOLVED


def set_visibility(page, state):
    page.evaluate(
        """state => {
            Object.defineProperty(document, "visibilityState", {value: state, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        state,
    )


def test_the_clock_stands_while_hidden_while_paused_and_after_the_win(new_player):
    player = new_player().stop_time().open(CLASSIC, "53." + CLASSIC_SOLVED[3:])
    page = player.page
    page.clock.run_for(5000)
    expect(player.clock).to_have_text("0:05")

    set_visibility(page, "hidden")
    page.clock.run_for(10_000)
    set_visibility(page, "visible")
    player.press("Pause")
    player.sees("." * 81)
    page.clock.run_for(10_000)
    player.press("Resume")
    page.clock.run_for(1000)
    expect(player.clock).to_have_text("0:06")

    player.write("R1C3", "4")
    page.clock.run_for(10_000)
    player.reload()
    expect(player.clock).to_have_text("0:06")
    expect(page.get_by_role("heading", name="Solved in 0:06")).to_be_visible()


@pytest.mark.parametrize(
    ("zone", "date"), [("Pacific/Kiritimati", "2027-03-02"), ("Pacific/Pago_Pago", "2027-02-28")]
)
def test_the_daily_is_the_librarys_for_the_local_date(new_player, zone, date):
    player = new_player(timezone_id=zone).stop_time(NOON.replace(hour=10, minute=30)).visit()
    player.press("Daily")
    player.sees(daily("easy", date))
    for level in ("Medium", "Hard", "Expert"):
        player.press(level)
        player.sees(daily(level.lower(), date))


def test_a_daily_won_after_midnight_belongs_to_the_day_it_began(new_player):
    player = new_player(timezone_id="UTC").stop_time(NOON.replace(hour=23, minute=58)).visit()
    first, second = daily("easy", "2027-03-01"), daily("easy", "2027-03-02")
    player.press("Daily")
    player.sees(first)
    player.page.clock.fast_forward("04:00")
    player.finish(solve(first))
    expect(player.rating).to_contain_text("Daily, 1 Mar")

    player.press("Daily")
    player.sees(second)
    player.finish(solve(second))
    player.press("Menu", "Records")
    expect(player.page.get_by_text("Daily streak: 2 days")).to_be_visible()


def test_a_killed_tab_loses_neither_digits_notes_clock_nor_history(new_player):
    player = new_player().stop_time().open()
    player.write("R1C3", "4")
    player.write("R1C4", "Shift+Digit2")
    player.page.clock.run_for(7000)
    context = player.page.context
    survivor = Player(context.new_page())
    with player.page.expect_event("crash"), pytest.raises(Exception, match=r"crash|ABORTED"):
        player.page.goto("chrome://crash")

    survivor.visit().hears("R1C4", "empty, notes 2")
    expect(survivor.clock).to_have_text("0:07")
    survivor.hears("R1C3", "4")
    survivor.press("Undo", "Undo")
    survivor.sees(CLASSIC)


def test_a_pause_outlasts_a_reload_but_not_on_paper_and_the_guide_stops_the_clock(new_player):
    player = new_player().stop_time().open()
    page = player.page
    player.press("Guide")
    page.clock.run_for(5000)
    player.press("Close")
    page.clock.run_for(2000)
    player.press("Pause")
    player.reload()
    page.clock.run_for(5000)
    player.sees("." * 81)
    expect(player.clock).to_have_text("0:02")
    page.emulate_media(media="print")
    player.sees(CLASSIC)


def test_two_tabs_on_one_game_keep_the_later_clock(new_player):
    player = new_player().stop_time().open()
    set_visibility(player.page, "hidden")
    other = Player(player.page.context.new_page()).visit()
    other.page.clock.run_for(16_000)
    expect(other.clock).to_have_text("0:16")
    other.page.close()
    set_visibility(player.page, "visible")
    player.write("R1C3", "4")
    player.reload()
    expect(player.clock).to_have_text("0:16")


def test_a_past_daily_is_played_from_the_calendar_and_a_helped_win_is_marked(new_player):
    player = new_player(timezone_id="UTC").stop_time().visit()
    puzzle = daily("easy", "2027-02-28")
    player.press("Menu", "Past dailies")
    expect(button(player.page, "2 Mar")).to_be_disabled()
    player.press("Earlier month", "28 Feb")
    player.sees(puzzle)
    player.page.clock.run_for(61_000)
    player.press("Check")
    player.finish(solve(puzzle))
    expect(player.page.get_by_text("Well done, with a check")).to_be_visible()
    player.press("Menu", "Records")
    expect(player.page.get_by_role("row", name="Easy 1 \N{EN DASH} 1:01")).to_be_visible()
    expect(player.page.get_by_role("list", name="History")).to_contain_text("Helped: a check")
    player.press("Close", "Menu", "Past dailies", "Earlier month")
    expect(button(player.page, "28 Feb, solved")).to_be_visible()
