"""One server and one Chromium for the whole run; a fresh profile for each test."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from ninefold.serving import built_site
from tests.browser.chromium import NoBrowserError, launch
from tests.browser.visiting import LAPTOP, PATIENCE_MS, serving

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site():
    """The built site's folder: NINEFOLD_SITE, or the one that `ninefold play` serves."""
    return Path(os.environ.get("NINEFOLD_SITE") or built_site())


@pytest.fixture(scope="session")
def url(site):
    with serving(site) as address:
        yield address


# Not for the session: while Playwright runs it holds the thread's event loop, which Dask needs.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except NoBrowserError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, url):
    """Opens a tab in a fresh profile; `page.goto("#puzzle=…")` is relative to the site.

    The test fails if a page throws, breaks its security policy, or asks another origin for
    anything. The offline copy is made only with `service_workers="allow"`.
    """
    contexts, faults = [], []

    def open_page(**options):
        defaults = {"base_url": url, "service_workers": "block", "reduced_motion": "reduce"}
        options = defaults | LAPTOP | options
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        origin = "/".join(options["base_url"].split("/")[:3]) + "/"
        context.on("weberror", lambda error: faults.append(error.error.stack or error.error))
        context.on("console", lambda it: "Security Policy" in it.text and faults.append(it.text))
        context.on("request", lambda it: origin in it.url or faults.append(it.url))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
