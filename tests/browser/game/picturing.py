"""Giving the page a picture, and seeing what it read."""

from pathlib import Path

from playwright.sync_api import Page

from ninefold import Record

Shown = tuple[str, str, tuple[int, ...]]
"""The givens, the board and the doubtful cells."""

_READ_BOARD = """(cells) => [
  cells.map((it) => it.matches(".given") ? it.querySelector(".digit").textContent : ".").join(""),
  cells.map((it) => it.querySelector(".digit")?.textContent || ".").join(""),
  cells.flatMap((it, cell) => it.matches(".open") ? [cell] : []),
]"""


def offer(page: Page, picture: Path) -> None:
    """Pick a file in Enter a puzzle."""
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Picture", exact=True).click()
    choosing.value.set_files(picture)


def shown_reading(page: Page) -> Shown | None:
    """Wait for the reading, or for a refusal, which gives None."""
    page.locator(".photo-review, dialog [role=alert]").first.wait_for()
    givens, board, doubtful = page.locator("dialog [role=gridcell]").evaluate_all(_READ_BOARD)
    return (givens, board, tuple(doubtful)) if board else None


def reading_of(record: Record) -> Shown:
    return str(record), str(record.board), record.doubtful or ()
