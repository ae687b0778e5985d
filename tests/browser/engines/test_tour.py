"""One short visit to every part of the site, in each of the three engines."""

import os
import re

import pytest

from ninefold import Grid, Status, solve_many
from tests.browser.chromium import NoBrowserError
from tests.browser.engines import drivers
from tests.browser.engines.drivers import eventually
from tests.browser.engines.hosting import gone, hosting
from tests.puzzles import CLASSIC

# The middle of the control with this name, if a click there would reach it.
_FIND = """name => {
    const all = selector => document.querySelectorAll(selector);
    for (const it of [...all("button"), ...all("a, [role=gridcell]")]) {
        const names = [it.dataset.cell, it.getAttribute("aria-label"), it.innerText];
        if (it.disabled || !names.some(each => each?.trim().split("\\n")[0] === name)) continue;
        it.scrollIntoView({block: "nearest", behavior: "instant"});
        const {x, y, width, height} = it.getBoundingClientRect();
        const middle = [x + width / 2, y + height / 2];
        if (it.contains(document.elementFromPoint(...middle))) return middle;
    }
}"""
_LABELS = """() => [...document.querySelectorAll("[role=gridcell]")]
    .map(cell => cell.getAttribute("aria-label"))"""
_PASTE = """text => {
    const event = new Event("paste", {bubbles: true});
    event.clipboardData = {getData: () => text, files: [], items: [], types: ["text/plain"]};
    document.activeElement.dispatchEvent(event);
}"""
_RECORD_ERRORS = """() => {
    window.errors = [];
    addEventListener("error", event => errors.push(event.message));
    addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
}"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    @property
    def text(self):
        return self.driver.run("() => document.body.innerText")

    @property
    def board(self):
        digits = (re.search(r"column \d, (\d?)", label)[1] for label in self.driver.run(_LABELS))
        return "".join(digit or "." for digit in digits)

    def waits(self, condition, wanted):
        return eventually(condition, lambda: f"no {wanted}, in: {' '.join(self.text.split())}")

    def loads(self, url):
        self.driver.go("about:blank")
        self.driver.go(url)
        self.driver.run(_RECORD_ERRORS)

    def reads(self, words):
        self.waits(lambda: re.search(words, self.text, re.IGNORECASE), words)

    def sees(self, board):
        self.waits(lambda: self.board == board, board)

    def presses(self, *names):
        for name in names:
            self.driver.click(*self.waits(self._at_rest(name), name))

    def _at_rest(self, name):
        """Finds a control once it has stood still: the page ignores a tap on a new one."""
        places = []

        def place():
            places.append(self.driver.run(_FIND, name))
            return places[-6:] == 6 * places[-1:] and places[-1]

        return place


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def visitor(request, tmp_path):
    try:
        with getattr(drivers, request.param)(tmp_path) as driver:
            yield Visitor(driver)
    except NoBrowserError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


@pytest.mark.timeout(600)
def test_everything_works_and_goes_on_working_with_the_host_gone(visitor, site):
    # With no cache of the browser's own, only the offline copy can answer later.
    with hosting(site, "no-store") as host:
        visitor.loads(host.url)
        first = visitor.waits(lambda: visitor.board.strip(".") and visitor.board, "deal")
        visitor.presses("Hint")
        visitor.reads("Look for")
        visitor.reads("Works offline")

        host.faults[""] = gone
        visitor.loads(host.url)
        visitor.sees(first)
        visitor.presses("Expert")
        dealt = visitor.waits(lambda: visitor.board not in (first, "") and visitor.board, "deal")
        assert next(solve_many([Grid(dealt)])).status is Status.UNIQUE

        enter_a_puzzle_and_play(visitor)
        learn(visitor)
        prove(visitor)
        assert visitor.driver.run("() => window.errors") == []

        visitor.loads(host.url)
        visitor.sees("534" + CLASSIC[3:])
        visitor.reads("Works offline")


def enter_a_puzzle_and_play(visitor):
    visitor.presses("Enter a puzzle")
    visitor.sees("." * 81)
    mistyped = "51" + CLASSIC[2:]
    visitor.driver.run(_PASTE, "\n".join(re.findall(".{9}", mistyped)))
    visitor.sees(mistyped)
    visitor.presses("Play", "Put 3 in R1C2", "Start this puzzle", "R1C3", "4")
    visitor.sees("534" + CLASSIC[3:])


def learn(visitor):
    visitor.presses("Learn")
    visitor.reads("X-Wing")
    underline = "() => getComputedStyle(document.querySelector('nav [aria-current]'))"
    assert visitor.driver.run(underline + ".textDecorationLine") == "underline"
    visitor.driver.run("() => { location.hash = 'learn=x-wing&part=near-miss' }")
    visitor.reads(r"R\dC\d")


def prove(visitor):
    visitor.driver.run("hash => { location.hash = hash }", f"prove={CLASSIC}")
    visitor.reads(r"\b0 steps")
    visitor.presses("R5C5", "5", "Last Number for Cell")
    visitor.reads(r"\b1 step\b")
