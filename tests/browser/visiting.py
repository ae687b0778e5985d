"""What every view's tests need: a server, screen sizes, cells and an accessibility audit."""

import threading
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from ninefold.serving.server import SiteServer

PATIENCE_MS = 60_000

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"


@contextmanager
def serving(folder):
    """Serve a folder on a free loopback port, and give its address."""
    with SiteServer(folder, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def cell(page, name):
    return page.locator(f"[data-cell={name}]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def go_offline(page):
    """Wait for the page to say that it can do without the network, then cut it."""
    expect(page.get_by_text("Works offline")).to_be_visible()
    page.context.set_offline(True)


def axe_violations(page):
    """What axe-core finds in the page as it stands, in the light theme and in the dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    found = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        violations = page.evaluate(
            "axe.run({resultTypes: ['violations'], preload: false}).then(it => it.violations)"
        )
        found += [
            f"{scheme}: {violation['id']} at {node['target']}: {node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
        ]
    return found
