"""A 12-megapixel photo by the clock, on the command line and in Chromium; and whether the page
reads every real picture as the library does.
"""

import statistics
import sys
import tempfile
import threading
from io import BytesIO
from pathlib import Path

import click
from PIL import Image, ImageChops
from playwright.sync_api import Page, sync_playwright

import ninefold
from bench.pictures.scoring import labelled
from bench.timing import corpus_option, machine, print_table, race, rounds_option, run_command
from ninefold.serving import built_site
from ninefold.serving.server import SiteServer
from tests.browser.chromium import launch
from tests.browser.game.picturing import offer, reading_of, shown_reading

# The page keeps the time itself, because Playwright looks for a change only twice a second.
WATCH = """
const listen = HTMLInputElement.prototype.click;
HTMLInputElement.prototype.click = function () {
  this.addEventListener("input", () => { window.picked = performance.now(); window.shown = 0 });
  listen.call(this);
};
new MutationObserver(() => {
  if (document.querySelector(".photo-review")) window.shown ||= performance.now();
}).observe(document.body, { childList: true, subtree: true });
window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: "longtask" });
"""


def large_photo(small: bytes) -> bytes:
    """A photo at a phone's size, with the grain that makes such files slow to decode."""
    image = Image.open(BytesIO(small)).resize((3024, 4032), Image.Resampling.BICUBIC)
    grain = Image.effect_noise(image.size, 5).convert("RGB")
    file = BytesIO()
    ImageChops.add(image, grain, offset=-128).save(file, "JPEG", quality=92)
    return file.getvalue()


def seconds_on_page(page: Page, photo: Path) -> float:
    offer(page, photo)
    page.locator(".photo-review").wait_for()
    seconds = float(page.evaluate("shown - picked")) / 1000
    page.get_by_role("button", name="Close").click()
    return seconds


def agrees(page: Page, picture: Path) -> bool:
    offer(page, picture)
    shown = shown_reading(page)
    page.get_by_role("button", name="Close").click()
    try:
        return shown == reading_of(*ninefold.read(picture))
    except ninefold.UnreadableError:
        return shown is None


@click.command(help=__doc__)
@corpus_option
@rounds_option
def main(corpus: Path, rounds: int) -> None:
    print(machine())
    folders = ("test", "handwritten", "screens")
    pictures = [corpus / "pictures" / it.name for name in folders for it in labelled(corpus, name)]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        photo = Path(scratch, "photo.jpg")
        photo.write_bytes(large_photo(labelled(corpus, "handwritten")[1].data))
        command = [sys.executable, "-m", "ninefold", "convert", str(photo), "--json"]
        shell = race({"convert": lambda: run_command(command)}, rounds)["convert"].seconds
        with SiteServer(built_site(), 0) as server, launch(playwright) as browser:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            page = browser.new_page()
            page.goto(server.url)
            page.get_by_text("Works offline").wait_for(timeout=120_000)
            page.get_by_role("button", name="Enter a puzzle").click()
            page.evaluate(WATCH)
            times = [seconds_on_page(page, photo) for _ in range(rounds + 1)]
            longest = page.evaluate("longest")
            same = sum(agrees(page, picture) for picture in [photo, *pictures])
            server.shutdown()
    rows = [
        ("Command line, with start-up", f"{shell:.2f} s", "0.5 s"),
        ("Page, first picture", f"{times[0]:.2f} s", "1.5 s"),
        ("Page, later pictures", f"{statistics.median(times[1:]):.2f} s", "1.5 s"),
        (
            "Page, longest hold on the main thread",
            f"{longest:.0f} ms" if longest else "under 50 ms",
            "",
        ),
        ("Same reading on the page", f"{same} of {len(pictures) + 1}", "all"),
    ]
    print_table(["Measure", "Result", "Target"], rows)


if __name__ == "__main__":
    main()
