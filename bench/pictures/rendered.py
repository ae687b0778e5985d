"""How many made-up pictures are read exactly, in fonts and looks that the networks never saw.

This needs Chromium and the training's dependencies. The held-out fonts, looks and seeds are for
measuring a finished change, never for working on one.
"""

from base64 import b64encode
from collections.abc import Iterator
from io import BytesIO
from random import Random
from typing import NamedTuple

import click
import numpy as np
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from bench.pictures import apps
from bench.pictures.scoring import Labelled, report
from ninefold import Grid
from ninefold.kernel.photo import Frame
from tests.browser.chromium import launch
from training.drawing import camera, fonts, styles
from training.drawing.games import Game, game
from training.drawing.grids import Cell, Content
from training.drawing.pages import Scene, page

KINDS = ("Screenshots", "Photos of print", "Photos with handwriting", "Photos of screens")
_PAGE = 900
_HIDDEN_ROLES = """() => [...document.querySelectorAll(".given, .own")].filter((cell) => {
  const look = () => ["color", "background", "font"].map((it) => getComputedStyle(cell)[it]) + "";
  const swap = () => ["given", "own"].forEach((role) => cell.classList.toggle(role));
  const before = look();
  swap();
  const isHidden = look() === before && !cell.matches(".wrong");
  swap();
  return isHidden;
}).map((cell) => Number(cell.id))"""
"""The cells that would look the same as a given and as an entry, since a highlight covers them."""


class Unseen(NamedTuple):
    name: str
    fonts: list[str]
    looks: list[str]


DEVELOPMENT = Unseen(
    "development",
    ["clear-sans", "crosextra-caladea", "jetbrains-mono", "karla", "manrope", "paratype", "sora"],
    [
        *("plain", "night", "newspaper", "sepia", "bold", "tiles"),
        *("discs", "faint", "setter", "web", "lit", "chequered"),
    ],
)
HELD_OUT = Unseen(
    "held out",
    ["adf-switzera", "adf-tribun", "hack", "sil-charis", "tlwg-garuda-ttf"],
    ["material", "wood", "desktop", "mint", "cards", "ink", "rose", "slate", "boxed", "reversed"],
)


def pictures(browser: Browser, unseen: Unseen, kind: str, count: int) -> Iterator[Labelled]:
    kit = styles.Kit(fonts.families(unseen.fonts), fonts.families(fonts.UNSEEN_HANDWRITTEN))
    for number in range(count):
        random = Random(f"{unseen.name} {kind} {number}")
        look = unseen.looks[number % len(unseen.looks)]
        played = game(random, kind != "Photos of print" and random.random() < 0.85)
        faces = _font_faces(random, unseen)
        if kind == "Screenshots":
            width, scale = random.choice(((360, 2), (390, 3), (412, 2.625), (800, 1)))
            html = faces + apps.app(random, played, look, width)
            image, hidden = _shot(browser, html, width, 780, scale)
            data = _shared(random, image)
        elif kind == "Photos of screens":
            html = faces + apps.app(random, played, look, 600)
            image, hidden = _shot(browser, html, 750, 750, 1.2)
            data = _photo(random, _scene(image), True)
        elif kind == "Photos of print":
            others = [game(random) for _ in range(random.choice((0, 1, 5)))]
            html = faces + apps.printed(random, played, others, _PAGE)
            image, hidden = _shot(browser, html, _PAGE, _PAGE, 1)
            data = _photo(random, _scene(image), False)
        else:
            data, hidden = _photo(random, _written(random, played, kit), False), []
        name = f"{kind} {number}, {look}" if "creen" in kind else f"{kind} {number}"
        givens = ("?" if at in hidden else it for at, it in enumerate(str(Grid(played.givens))))
        yield Labelled(name, data, "".join(givens), str(Grid(played.board)))


def _font_faces(random: Random, unseen: Unseen) -> str:
    rules = [
        f"@font-face {{ font-family: {name}; font-weight: {weight}; "
        f"src: url(data:;base64,{b64encode(file.read_bytes()).decode()}) }}"
        for name, package in zip(("sudoku", "second"), random.sample(unseen.fonts, 2), strict=True)
        for weight, file in zip((400, 700), fonts.regular_and_bold(package), strict=True)
    ]
    return f"<!doctype html><style>{''.join(rules)}</style>"


def _shot(
    browser: Browser, html: str, width: int, height: int, scale: float
) -> tuple[Image.Image, list[int]]:
    with browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=scale
    ) as tab:
        tab.set_content(html)
        return Image.open(BytesIO(tab.screenshot())).convert("RGB"), tab.evaluate(_HIDDEN_ROLES)


def _shared(random: Random, image: Image.Image) -> bytes:
    """The screenshot as it is, or shrunk and compressed as a messaging app would."""
    if random.random() < 0.5:
        return _saved(image, "PNG", compress_level=1)
    image.thumbnail((random.choice((800, 1280, 1600)),) * 2)
    return _saved(image, "JPEG", quality=random.randint(60, 90))


def _scene(image: Image.Image) -> Scene:
    """The camera blurs in proportion to a cell's size, and needs to know no more."""
    return Scene(np.array(image), [Cell(Frame(_PAGE / 2 * (1 + 1j), 60, 60j), False)], [])


def _written(random: Random, played: Game, kit: styles.Kit) -> Scene:
    entries = [digit - given for digit, given in zip(played.board, played.givens, strict=True)]
    content = Content(played.givens, entries)
    return page(random, styles.paper(random, kit), content, random.randint(56, 80))


def _photo(random: Random, scene: Scene, of_screen: bool) -> bytes:
    image = Image.fromarray(camera.photograph(random, scene, of_screen).image)
    return _saved(image.rotate(90 * random.randrange(4)), "PNG", compress_level=1)


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@click.command(help=__doc__)
@click.option("--count", default=100, show_default=True, help="Pictures of each kind.")
@click.option("--held-out", is_flag=True, help="Use the held-out fonts, looks and seeds.")
def main(count: int, held_out: bool) -> None:
    unseen = HELD_OUT if held_out else DEVELOPMENT
    with sync_playwright() as playwright, launch(playwright) as browser:
        report({kind: pictures(browser, unseen, kind, count) for kind in KINDS})


if __name__ == "__main__":
    main()
