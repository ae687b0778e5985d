"""Finding a Chromium to drive, for the browser tests and the browser benchmark."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
QUIET = ["--disable-gpu", "--disable-quic"]


class NoBrowserError(Exception):
    """There is no Chromium here, and none could be installed."""


def launch(playwright: Playwright) -> Browser:
    """Start NINEFOLD_BROWSER, a Chromium on PATH, or Playwright's own, installed if need be."""
    named = [os.environ.get("NINEFOLD_BROWSER"), *map(shutil.which, NAMES)]
    path = next(filter(None, named), playwright.chromium.executable_path)
    if not any(named) and not Path(path).exists():
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        if subprocess.run(install, capture_output=True).returncode:
            raise NoBrowserError(
                "no Chromium is on PATH and `playwright install chromium` failed; "
                "install one, or set NINEFOLD_BROWSER"
            )
    return playwright.chromium.launch(executable_path=path, args=QUIET)
