import shutil

from playwright.sync_api import expect

from ninefold.serving import write_site
from tests.browser.visiting import PHONE, button, go_offline, serving
from tests.puzzles import CLASSIC


def test_after_one_visit_everything_works_with_the_host_gone(new_player, site, tmp_path):
    write_site(site, tmp_path / "games" / "sudoku")
    with serving(tmp_path) as url:
        options = {"base_url": f"{url}games/sudoku/", "service_workers": "allow"}
        player = new_player(python=True, **options).visit()
        go_offline(player.page)
    shutil.rmtree(tmp_path / "games")
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Network.clearBrowserCache")

    player.reload()
    player.deal("Expert")
    player.press("Hint")
    expect(player.card).to_contain_text("Press Hint again")
    player.paste("\n".join(CLASSIC[n : n + 9] for n in range(0, 81, 9)))
    player.sees(CLASSIC)
    expect(player.page.get_by_text("Works offline")).to_be_visible()
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_an_update_waits_and_never_interrupts_a_game(new_player, site, tmp_path):
    write_site(site, tmp_path)
    with serving(tmp_path) as url:
        player = new_player(python=True, base_url=url, service_workers="allow").open()
        page = player.page
        expect(page.get_by_text("Works offline")).to_be_visible()
        player.write("R1C3", "4")
        page.evaluate("window.neverReloaded = true")

        with (tmp_path / "sw.js").open("a") as worker:
            worker.write("\n// A later release.")
        page.evaluate("navigator.serviceWorker.ready.then(it => it.update()).then(() => {})")
        expect(page.get_by_text("Update ready")).to_be_visible()
        assert page.evaluate("window.neverReloaded")
        player.hears("R1C3", "4")


def test_the_policy_stops_a_request_to_another_origin(browser, site, url):
    with serving(site) as elsewhere, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        # As a static host would send it, without the header that `ninefold play` adds.
        page.route(url, lambda route: route.fulfill(path=site / "index.html"))
        page.goto(url)
        fetch = "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'stopped')"
        assert page.evaluate(fetch, f"{url}icon.svg") == "sent"
        assert page.evaluate(fetch, f"{elsewhere}icon.svg") == "stopped"


def test_on_a_phone_offline_a_typo_is_mended_and_a_hint_is_given(new_player):
    player = new_player(python=True, service_workers="allow", **PHONE).visit()
    go_offline(player.page)
    player.reload()
    player.press("New game")
    player.page.get_by_role("dialog").get_by_role("button", name="Enter a puzzle").tap()
    for character in "51" + CLASSIC[2:]:
        button(player.page, "Skip" if character == "." else character).tap()
    player.press("Play", "Put 3 in R1C2", "Start this puzzle", "Hint")
    expect(player.card).to_contain_text("naked single")
    player.sees(CLASSIC)
