"""The site's speed in Chromium, on the built site over loopback, beside its targets."""

import gzip
import math
import statistics
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import click
from playwright.sync_api import Browser, Page, sync_playwright

from bench.timing import machine, print_table
from ninefold.generator import generate
from ninefold.generator.kinds import Kind
from ninefold.hints import explain
from ninefold.levels import LEVELS, Level
from ninefold.proof.checking.live import LiveProof
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import Proof
from ninefold.proof.proving.prover import finish
from ninefold.search import count, solve
from ninefold.serving import built_site
from ninefold.serving.server import SiteServer
from tests.browser.chromium import launch

HANDS = Path(__file__).with_suffix(".js")
COLD_LOADS = 7
DEALS = 300
VARIANT_DEALS = 20
PROOF_STEPS = 5_000
STEPS_JUDGED = 50
VARIANTS_HINTED = (
    (16, "", Level.HARD),
    (9, "jigsaw", Level.HARD),
    (9, "killer", Level.HARD),
    (9, "killer", Level.EXPERT),
)

KINDS = [
    (4, "classic", "200 ms"),
    (6, "classic", "200 ms"),
    (9, "diagonal", "200 ms"),
    (9, "windoku", "200 ms"),
    (9, "jigsaw", "200 ms"),
    (9, "anti-knight", "200 ms"),
    (9, "killer", "500 ms"),
    (12, "jigsaw", "2,000 ms"),
    (16, "classic", "2,000 ms"),
]


class Row(NamedTuple):
    measure: str
    result: str
    target: str = ""


@dataclass(frozen=True)
class Rig:
    browser: Browser
    site: Path
    url: str
    puzzles: int

    @contextmanager
    def tab(self) -> Iterator[Page]:
        """A blank tab in a new profile, with nothing cached."""
        with self.browser.new_context(viewport={"width": 1280, "height": 800}) as context:
            context.add_init_script(path=HANDS)
            yield context.new_page()

    @contextmanager
    def settled_game(self, fragment: str = "") -> Iterator[Page]:
        """The game once Python is up and the offline copy is made."""
        with self.tab() as page:
            page.goto(self.url + fragment)
            page.get_by_text("Works offline").wait_for(timeout=120_000)
            yield page


def quantile(times: Sequence[float], share: float) -> float:
    return sorted(times)[math.ceil(share * len(times)) - 1]


def percentile(times: Sequence[float], share: float) -> str:
    return f"{quantile(times, share):.0f} ms"


def first_load(rig: Rig) -> Iterator[Row]:
    boards, hints, asked = [], [], set[str]()
    for _ in range(COLD_LOADS):
        with rig.tab() as page:
            page.context.on("request", lambda request: asked.add(request.url))
            page.goto(rig.url, wait_until="commit")
            boards.append(page.evaluate("bench.firstBoard"))
            files = [rig.site / (url.removeprefix(rig.url) or "index.html") for url in asked]
            hints.append(page.evaluate("bench.hint()"))
        asked.clear()
    size = sum(len(gzip.compress(file.read_bytes())) for file in files)
    yield Row("Fetched before the first board, gzipped", f"{size / 1000:.0f} KB", "150 KB")
    yield Row("First board from a cold load, median", percentile(boards, 0.5), "500 ms")
    yield Row("Hint pressed at that moment, median", percentile(hints, 0.5))


def dealing(rig: Rig) -> Iterator[Row]:
    with rig.settled_game() as page:
        for level in LEVELS:
            times = page.evaluate(f"bench.deal('{level.title()}', {DEALS})")
            yield Row(
                f"New {level.title()} puzzle, 99th percentile", percentile(times, 0.99), "50 ms"
            )


def dealing_variants(rig: Rig) -> Iterator[Row]:
    """A link sets the kind, and the level bar then deals more of it."""
    with rig.settled_game() as page:
        for size, rule, target in KINDS:
            first = generate(Level.EASY, size=size, variant=rule, seed=0)
            page.goto(f"{rig.url}#puzzle={first}")
            page.wait_for_url(lambda url: "#" not in url)
            levels = [level for level in LEVELS if Kind.of(size, rule).has_level(level)]
            by_level = [
                page.evaluate(f"bench.deal('{it.title()}', {VARIANT_DEALS})") for it in levels
            ]
            times = [time for each in by_level for time in each]
            worst = max(by_level, key=lambda each: quantile(each, 0.95))
            result = f"{percentile(times, 0.5)}, {percentile(worst, 0.95)}"
            yield Row(f"New {size}x{size} {rule}: median, slowest level's 95th", result, target)


def playing(rig: Rig) -> Iterator[Row]:
    puzzle = generate(Level.EXPERT, seed=0)
    with rig.settled_game(f"#puzzle={puzzle}") as page:
        tasks = page.evaluate("solution => bench.play(solution)", str(solve(puzzle)))
    longest = f", the longest {max(tasks):.0f} ms" if tasks else ""
    yield Row("Tasks over 50 ms in a whole Expert game", f"{len(tasks)}{longest}", "0")


def hinting(rig: Rig) -> Iterator[Row]:
    with rig.settled_game() as page:
        for level in LEVELS:
            games = [
                page.evaluate("givens => bench.solveByHints(givens)", str(generate(level, seed=n)))
                for n in range(rig.puzzles if level is Level.EXPERT else rig.puzzles // 5 + 1)
            ]
            times = [time for game in games for time in game]
            name = f"{level.title()} hint"
            yield Row(f"{name}, median of {len(times)}", f"{statistics.median(times):.0f} ms")
            if level is Level.EXPERT:
                worst = percentile([max(game) for game in games], 0.95)
                yield Row(f"{name}, each puzzle's slowest, 95th percentile", worst, "500 ms")
            else:
                yield Row(f"{name}, 99th percentile", percentile(times, 0.99), "100 ms")


def hinting_variants(rig: Rig) -> Iterator[Row]:
    """The wait for a hint on boards spread over a walkthrough, each opened afresh."""
    with rig.settled_game() as page:
        for size, rules, level in VARIANTS_HINTED:
            times = []
            for seed in range(rig.puzzles // 20 + 1):
                board = generate(level, size=size, variant=rules, seed=seed)
                placed = [each for step in explain(board).steps for each in step.placements]
                for number, (cell, digit) in enumerate(placed):
                    if number % (size * size // 16) == 0:
                        times.append(page.evaluate("line => bench.hintOn(line)", str(board)))
                    board = board.with_digit(cell, digit)
            name = f"{level.title()} {size}x{size} {rules}".rstrip()
            yield Row(
                f"{name} hint, 95th percentile of {len(times)}", percentile(times, 0.95), "300 ms"
            )
            yield Row(f"{name} hint, slowest", percentile(times, 1))


def long_proof() -> Proof:
    """The proof of a grid with many solutions, with its last plain clashes left open."""
    puzzles = (generate(seed=seed, minimal=True) for seed in range(100))
    loosened = (puzzle.with_digit(cell, 0) for puzzle in puzzles for cell in puzzle.filled)
    proofs = (finish(Proof(grid)) for grid in loosened if 300 < count(grid) < 600)
    whole = next(proof for proof in proofs if len(proof.steps) >= PROOF_STEPS + STEPS_JUDGED + 1)
    clashes = [n for n, step in enumerate(whole.steps, 1) if step.rule is Rule.REPEATED]
    live = LiveProof(Proof(whole.givens))
    live.edit([], dict(enumerate(whole.steps, 1)))
    live.edit(clashes[-STEPS_JUDGED - 1 :], {})
    return live.proof()


def proving(rig: Rig) -> Iterator[Row]:
    proof = long_proof()
    with rig.settled_game("#prove") as page:
        opening = page.evaluate("xml => bench.openProof(xml)", proof.to_xml())
        frames = page.evaluate("bench.scrollTree(300)")
        steps = page.evaluate(f"bench.closeBranches({STEPS_JUDGED})")
    yield Row(f"Opening a proof of {len(proof.steps):,} steps", f"{opening:.0f} ms", "3,000 ms")
    yield Row("A frame while its tree scrolls, 99th percentile", percentile(frames, 0.99))
    yield Row("Judging the first step added to it", percentile(steps[:1], 1), "50 ms")
    yield Row("Judging each later step, median", percentile(steps[1:], 0.5))
    yield Row("Judging each later step, the slowest", percentile(steps[1:], 1), "50 ms")


MEASURES: dict[str, Callable[[Rig], Iterator[Row]]] = {
    "load": first_load,
    "deal": dealing,
    "variants": dealing_variants,
    "play": playing,
    "hint": hinting,
    "variant-hint": hinting_variants,
    "prove": proving,
}


@click.command(help=__doc__)
@click.argument("measures", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--site", envvar="NINEFOLD_SITE", type=click.Path(exists=True, path_type=Path))
@click.option("--puzzles", default=60, type=click.IntRange(1), help="Expert puzzles to hint at.")
def main(measures: tuple[str, ...], site: Path | None, puzzles: int) -> None:
    site = site or built_site()
    with SiteServer(site, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        rig = Rig(launch(playwright), site, server.url, puzzles)
        print(f"{machine()}, Chromium {rig.browser.version}\n")
        rows = (row for name in measures or MEASURES for row in MEASURES[name](rig))
        print_table(("Measure", "Result", "Target"), rows)
        server.shutdown()


if __name__ == "__main__":
    main()
