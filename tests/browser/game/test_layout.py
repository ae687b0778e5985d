"""On any phone the board and the pad stay in view, uncovered, and nothing moves."""

import pytest
from playwright.sync_api import expect

from ninefold import generate
from tests.browser.visiting import PHONE, button

SCREENS = [
    *((320, 550), (360, 560), (375, 553), (375, 667), (390, 844), (430, 550), (430, 930)),
    *((568, 320), (667, 375), (844, 390), (820, 1100), (1280, 720)),
]

FAULTS = """() => {
    const parts = [...document.querySelectorAll(".cell, .key")];
    const hidden = parts.filter(part => {
        const {left, right, top, bottom} = part.getBoundingClientRect();
        const x = (left + right) / 2;
        return [top + 3, bottom - 3].some(y => !part.contains(document.elementFromPoint(x, y)));
    });
    const outside = [...document.querySelectorAll(".masthead *, .status *, .controls *")].filter(
        part => part.getBoundingClientRect().right > innerWidth);
    const {scrollWidth, scrollHeight} = document.documentElement;
    return [
        ...[...hidden, ...outside].map(part => part.ariaLabel ?? part.textContent),
        ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ];
}"""


def places(page):
    return [page.locator(part).bounding_box() for part in (".board", ".pad")]


def look_at_every_screen(player):
    page = player.page
    page.wait_for_timeout(1000)  # The guard against a second tap has lifted.
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        before = places(page)
        for keys in (["c"], ["c"], ["Escape", "m"]):
            player.keys(*keys)
            assert page.evaluate(FAULTS) == [], (width, height, keys)
            assert places(page) == before, (width, height, keys)


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_the_board_and_the_pad_stay_put_with_every_extra_on(new_player, text_size):
    player = new_player(**PHONE).open()
    player.switch("Corner and centre marks", "Colours")
    player.write("R1C3", "1")
    player.page.evaluate(f"document.documentElement.style.fontSize = '{text_size}'")
    look_at_every_screen(player)


def test_so_do_a_killers_with_its_combinations_on_show(new_player):
    player = new_player(**PHONE).open(generate("easy", variant="killer", seed=1))
    player.write("R5C5")
    look_at_every_screen(player)


def test_a_tall_phone_gives_its_height_to_a_square_pad(new_player):
    page = new_player(viewport={"width": 390, "height": 844}).open().page
    tops = page.locator(".key").evaluate_all("keys => keys.map(key => key.offsetTop)")
    assert [tops.count(top) for top in set(tops)] == [3, 3, 3]
    board, tools = (page.locator(part).bounding_box() for part in (".board", ".tools"))
    assert tools["y"] - board["y"] - board["height"] < 110
    assert "Guide" in page.locator(".caption").inner_text()


CHAIN = "..24....83.41.2.59..965.42...67452....1936.....3821976.38..4..7.15.67.....7......"
OUT_OF_REACH = """parts => [...document.querySelectorAll(parts)].filter(part => {
    const {left, right, top, bottom} = part.getBoundingClientRect();
    const y = (top + bottom) / 2;
    return [left + 3, right - 3].some(x => !part.contains(document.elementFromPoint(x, y)));
}).map(part => part.ariaLabel ?? part.textContent)"""


def test_a_walks_buttons_fit_every_screen_and_leave_the_pad_where_there_is_room(new_player):
    player = new_player(python=True, **PHONE).open(CHAIN)
    page = player.page
    player.keys("f", "h")
    expect(player.card).to_contain_text("Look for")
    player.keys("h", "h")
    for widest in ["Skip ahead", "Update notes", "Place 5"]:
        expect(button(page, "Next")).to_be_visible()
        while not button(page, widest).is_visible():
            player.press("Next")
        page.wait_for_timeout(600)  # The guard against a second tap has lifted.
        for width, height in [*SCREENS, (353, 640)]:  # The narrowest with one row of buttons.
            page.set_viewport_size({"width": width, "height": height})
            has_room = (width, height) in [(390, 844), (430, 930), (844, 390), (1280, 720)]
            parts = ".paging :is(button, a)" + (", .key" if has_room else "")
            assert page.evaluate(OUT_OF_REACH, parts) == [], (width, height, widest)
