from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from ninefold import daily, solve
from tests.puzzles import CLASSIC, CLASSIC_SOLVED

NOON = datetime(2027, 3, 1, 12, tzinfo=ZoneInfo("UTC"))


def stop_time(player, moment=NOON):
    player.page.clock.install(time=moment.timestamp() - 1000)
    player.page.clock.pause_at(moment)
    return player


def set_visibility(page, state):
    page.evaluate(
        """state => {
            Object.defineProperty(document, "visibilityState", {value: state, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        state,
    )


def test_the_clock_stands_while_hidden_while_paused_and_after_the_win(new_player):
    player = stop_time(new_player()).open(CLASSIC, "53." + CLASSIC_SOLVED[3:])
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
    player = stop_time(new_player(timezone_id=zone), NOON.replace(hour=10, minute=30)).visit()
    player.press("Daily")
    player.sees(daily("easy", date))
    for level in ("Medium", "Hard", "Expert"):
        player.press(level)
        player.sees(daily(level.lower(), date))


def test_a_daily_won_after_midnight_belongs_to_the_day_it_began(new_player):
    player = stop_time(new_player(timezone_id="UTC"), NOON.replace(hour=23, minute=58)).visit()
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
    player = stop_time(new_player()).open()
    player.write("R1C3", "4")
    player.write("R1C4", "Shift+Digit2")
    player.page.clock.run_for(7000)
    context = player.page.context
    survivor = type(player)(context.new_page())
    with player.page.expect_event("crash"), pytest.raises(Exception, match=r"crash|ABORTED"):
        player.page.goto("chrome://crash")

    survivor.visit().hears("R1C4", "empty, notes 2")
    expect(survivor.clock).to_have_text("0:07")
    survivor.hears("R1C3", "4")
    survivor.press("Undo", "Undo")
    survivor.sees(CLASSIC)
