"""How many made-up pictures are read exactly, in fonts that the networks never saw.

The pictures come from the training's own renderer, so this needs its dependencies.
"""

from collections.abc import Iterator
from io import BytesIO
from random import Random

import click
from PIL import Image

import ninefold
from bench.pictures.scoring import Labelled, report
from training.drawing import camera, fonts, styles
from training.drawing.grids import Content
from training.drawing.pages import page

KINDS = {
    "Photos of print": (styles.paper, False, True),
    "Photos with handwriting": (styles.paper, True, True),
    "Screenshots": (styles.screen, True, False),
    "Photos of screens": (styles.screen, True, True),
}


def pictures(kind: str, count: int, seed: int) -> Iterator[Labelled]:
    make_style, is_begun, is_photo = KINDS[kind]
    unseen = fonts.UNSEEN_PRINTED, fonts.UNSEEN_HANDWRITTEN
    kit = styles.Kit(*map(fonts.families, unseen))
    for number in range(count):
        random = Random(f"{kind} {seed} {number}")
        puzzle = ninefold.generate("medium", seed=random.randrange(10**9))
        givens, solution = bytes(puzzle), bytes(ninefold.solve(puzzle))
        share = random.choice((0.1, 0.3, 0.6)) * is_begun
        board = [
            it or digit * (random.random() < share)
            for it, digit in zip(givens, solution, strict=True)
        ]
        entries = [digit - given for digit, given in zip(board, givens, strict=True)]
        style = make_style(random, kit)
        scene = page(random, style, Content(givens, entries), random.randint(56, 80))
        if is_photo:
            scene = camera.photograph(random, scene, style.on_screen)
        else:
            scene = camera.screenshot(random, scene)
        file = BytesIO()
        image = Image.fromarray(scene.image).rotate(90 * random.randrange(4) * is_photo)
        image.save(file, "PNG", compress_level=1)
        line = "".join(map(str, board)).replace("0", ".")
        yield Labelled(f"{kind} {number}", file.getvalue(), str(puzzle), line)


@click.command(help=__doc__)
@click.option("--count", default=100, show_default=True, help="Pictures of each kind.")
@click.option("--seed", default=1, show_default=True)
def main(count: int, seed: int) -> None:
    report({kind: pictures(kind, count, seed) for kind in KINDS})


if __name__ == "__main__":
    main()
