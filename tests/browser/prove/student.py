"""The workbench as a student meets it."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.visiting import button, cell


class Student:
    def __init__(self, page):
        self.page = page
        self.status = page.locator(".standing [role=status]")
        self.step = page.get_by_role("region", name="This step")
        self.size = page.locator("#tree-title .quiet")

    def open(self, givens, terms=""):
        self.page.goto(f"#prove={givens}{terms}")
        expect(self.status).to_be_visible()
        return self

    def open_file(self, path):
        if self.status.is_visible():
            self.press("Proofs")
        with self.page.expect_file_chooser() as chooser:
            self.press("Open a LEGUP file")
        chooser.value.set_files(path)

    def press(self, *names):
        for name in names:
            button(self.page, str(name)).click()

    def place(self, name, digit, rule):
        cell(self.page, name).click()
        self.page.keyboard.press(str(digit))
        self.press(rule)

    def split(self, rule, name):
        self.press(rule)
        expect(self.step).to_contain_text(re.compile("pick the", re.IGNORECASE))
        cell(self.page, name).click()
        expect(self.step).to_contain_text("Suppose")

    def tap(self, *names):
        for name in names:
            button(self.page, str(name)).tap()

    def type(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def paste(self, text):
        self.page.evaluate(
            """text => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text", text);
                const paste = new ClipboardEvent("paste", {clipboardData, bubbles: true});
                document.body.dispatchEvent(paste);
            }""",
            text,
        )

    def node(self, words):
        return self.page.locator(f'[role=treeitem][aria-label*="{words}"]')

    def has_steps(self, count):
        expect(self.size).to_have_text(f"{count:,} step{'s' * (count != 1)}")

    def download(self, name="Download"):
        with self.page.expect_download() as download:
            self.press(name)
        return Path(download.value.path()).read_text(encoding="utf-8")
