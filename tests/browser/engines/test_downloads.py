"""Hosts that stall or send the wrong thing, and browsers that lose or cannot use what they got."""

import pytest
from playwright.sync_api import expect

from tests.browser.engines.hosting import hosting, login_page, one_wrong_byte, stall
from tests.browser.visiting import button
from tests.puzzles import CLASSIC

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


@pytest.fixture
def host(site):
    with hosting(site) as running:
        yield running


def visit(new_page, host, **options):
    page = new_page(base_url=host.url, **options)
    page.goto(f"#puzzle={CLASSIC}")
    return page


def gives_a_hint(page):
    expect(page.get_by_text("Look for")).to_be_visible()


@pytest.mark.parametrize("part", ["/package-", "/python.worker"])
def test_a_wrong_download_is_not_kept_and_the_retry_works(new_page, host, part):
    host.faults[part] = login_page
    page = visit(new_page, host, service_workers="allow")
    button(page, "Hint").click()
    expect(button(page, "Retry")).to_be_visible()
    while host.spoilt[part] < 6:  # By now the offline copy has been tried as well.
        page.wait_for_timeout(100)
    expect(page.get_by_text("Works offline")).to_be_hidden()

    host.faults.clear()
    button(page, "Retry").click()
    gives_a_hint(page)
    expect(page.get_by_text("Works offline")).to_be_visible()


def test_a_stalled_download_is_tried_again(new_page, host):
    host.faults["/package-"] = stall
    page = visit(new_page, host)
    button(page, "Hint").click()
    while not host.spoilt:
        page.wait_for_timeout(100)
    host.faults.clear()
    gives_a_hint(page)


def test_python_starts_without_a_snapshot_but_the_copy_waits_for_it(new_page, host):
    host.faults["/snapshot-"] = one_wrong_byte
    page = visit(new_page, host, service_workers="allow")
    button(page, "Hint").click()
    gives_a_hint(page)
    while host.spoilt["/snapshot-"] < 4:
        page.wait_for_timeout(100)
    expect(page.get_by_text("Works offline")).to_be_hidden()
    host.faults.clear()
    expect(page.get_by_text("Works offline")).to_be_visible()


def test_python_starts_afresh_where_its_snapshot_cannot_be_restored(new_page, host):
    def restoring_garbage(request):
        script = (host.folder / request.path[1:]).read_bytes()
        spoiler = b"DecompressionStream = class extends TransformStream {};"
        request.answer(spoiler + script, "text/javascript")

    host.faults["/python.worker"] = restoring_garbage
    page, warnings = new_page(base_url=host.url), []
    page.on("console", lambda said: warnings.append(said.text))
    page.goto(f"#puzzle={CLASSIC}")
    button(page, "Hint").click()
    gives_a_hint(page)
    assert any("without its snapshot" in warning for warning in warnings)


def test_a_damaged_copy_is_mended_before_it_is_trusted(new_page, host):
    page = visit(new_page, host, service_workers="allow")
    expect(page.get_by_text("Works offline")).to_be_visible()
    icon = "caches.keys().then(([name]) => caches.open(name)).then(copy => copy.%s)"
    page.evaluate(icon % "put('icon-512.png', new Response('damaged'))")
    page.reload()
    expect(page.get_by_text("Works offline")).to_be_visible()
    size = page.evaluate(icon % "match('icon-512.png').then(it => it.blob()).then(it => it.size)")
    assert size == (host.folder / "icon-512.png").stat().st_size


def test_a_view_that_came_wrong_is_fetched_again(new_page, host):
    host.faults["/LearnView-"] = login_page
    page = new_page(base_url=host.url)
    page.goto("#learn")
    expect(button(page, "Try again")).to_be_visible()
    host.faults.clear()
    button(page, "Try again").click()
    expect(page.get_by_role("link", name="X-Wing").first).to_be_visible()


@pytest.mark.parametrize(("options", "advised"), [({"user_agent": IPHONE}, 1), ({}, 0)])
def test_the_browser_is_asked_to_keep_saves_and_an_iphone_is_advised(new_page, options, advised):
    page = new_page(**options)
    page.route("**/python.worker*", lambda route: route.abort())
    page.add_init_script("navigator.storage.persist = async () => !(window.asked = true)")
    page.clock.install()
    page.goto(f"#puzzle={CLASSIC}")
    page.get_by_role("gridcell").first.click()
    page.clock.fast_forward("00:21")
    page.wait_for_function("() => window.asked")
    expect(page.get_by_text("Add to Home Screen")).to_have_count(advised)
