"""The game as a player meets it: by what is on the screen and what a screen reader would say."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from ninefold import Grid
from tests.browser.visiting import button, cell
from tests.puzzles import CLASSIC

PYTHON = "**/python.worker*"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)

_BOARD = "cells => cells.map(cell => cell.querySelector('.digit')?.textContent || '.').join('')"


class Player:
    def __init__(self, page):
        self.page = page
        self.rating = page.locator(".rating")
        self.clock = page.get_by_role("timer")
        self.card = page.locator(".card")
        self.notices = page.locator(".notices")

    def visit(self):
        self.page.goto("")
        expect(self.page.get_by_role("gridcell")).to_have_count(81)
        return self

    def stop_time(self, moment=NOON):
        self.page.clock.install(time=moment.timestamp() - 1000)
        self.page.clock.pause_at(moment)
        return self

    def follow(self, fragment):
        self.page.goto(f"#{fragment}")
        self.page.wait_for_url(lambda url: "#" not in url)
        return self

    def open(self, givens=CLASSIC, board=None):
        self.follow(f"puzzle={givens}" + (f"&board={board}" if board else ""))
        self.sees(board or givens)
        return self

    def reload(self):
        self.page.reload()
        expect(self.page.get_by_role("gridcell")).to_have_count(81)

    @property
    def board(self):
        return self.page.get_by_role("gridcell").evaluate_all(_BOARD)

    def sees(self, board):
        """Wait until the board shows these digits."""
        grid = Grid(board)
        labels = []
        for n, symbol in enumerate(grid.digits):
            words = f"column {n % grid.variant.size + 1}, {symbol if grid[n] else 'empty'}"
            labels.append(f'[data-cell={grid.variant.cell_name(n)}][aria-label*="{words}"]')
        expect(self.page.locator(",".join(labels))).to_have_count(len(grid))

    def hears(self, name, words):
        """Wait until a cell is described by these words, after its row and column."""
        row, column = name[1:].split("C")
        label = f"Row {row}, column {column}, {words}"
        expect(cell(self.page, name)).to_have_attribute("aria-label", label)

    def cells(self, word):
        """The cells whose description has a word."""
        found = self.page.locator(f'[role=gridcell][aria-label*="{word}"]')
        return found.evaluate_all("cells => cells.map(cell => cell.dataset.cell)")

    def press(self, *names):
        for name in names:
            button(self.page, name).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def write(self, name, *keys):
        cell(self.page, name).click()
        self.keys(*keys)

    def deal(self, name):
        """Press a button that brings another puzzle, and wait for it."""
        before = self.board
        self.press(name)
        for _ in range(3000):
            if self.board != before:
                return
            self.page.wait_for_timeout(20)
        raise AssertionError(f"{name} brought no new puzzle")

    def finish(self, solution):
        """Fill the board by keyboard, from the first cell to the last."""
        board = self.board
        cell(self.page, "R1C1").focus()
        size = solution.variant.size
        for n, symbol in enumerate(solution.digits[: board.rindex(".") + 1]):
            if board[n] == ".":
                self.keys(symbol.lower())
            self.keys("ArrowRight")
            if n % size == size - 1:
                self.keys("ArrowDown")
        expect(self.page.get_by_role("heading", name=re.compile("^Solved in"))).to_be_focused()

    def drag(self, first, *others):
        cell(self.page, first).hover()
        self.page.mouse.down()
        for name in others:
            cell(self.page, name).hover()
        self.page.mouse.up()

    def copy(self, what):
        """With Share or copy open, copy something and give what is on the clipboard."""
        self.press(f"Copy {what}")
        expect(self.page.get_by_text("Copied to the clipboard")).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()")

    def switch(self, *labels):
        self.press("Settings")
        for label in labels:
            self.page.get_by_role("switch", name=label).click()
        self.press("Close")

    def paste(self, text):
        self.page.evaluate(
            """text => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                const event = new ClipboardEvent("paste", {clipboardData, bubbles: true});
                document.activeElement.dispatchEvent(event);
            }""",
            text,
        )
