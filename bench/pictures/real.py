"""How many real photos and screenshots are read exactly: every given, and every player's digit."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import click
from PIL import Image

from bench.pictures.scoring import Labelled, labelled, report
from bench.timing import corpus_option


def askew(pictures: list[Labelled]) -> Iterator[Labelled]:
    """Each picture at another quarter turn, tilted, on a larger ground, and compressed again."""
    for number, picture in enumerate(pictures):
        angle = 90 * (1 + number % 3) + (-14, -6, 5, 12)[number % 4]
        image = Image.open(BytesIO(picture.data)).convert("RGB")
        image = image.rotate(angle, Image.Resampling.BILINEAR, expand=True, fillcolor="#654")
        file = BytesIO()
        image.save(file, "JPEG", quality=80)
        yield picture._replace(name=f"{picture.name} at {angle}", data=file.getvalue())


@click.command(help=__doc__)
@corpus_option
def main(corpus: Path) -> None:
    test, by_hand = labelled(corpus, "test"), labelled(corpus, "handwritten")
    seen = {picture.givens for picture in labelled(corpus, "train")}
    report(
        {
            "Test photos": test,
            "Of those, puzzles not in training": [it for it in test if it.givens not in seen],
            "Test photos, turned and tilted": askew(test),
            "Photos with handwriting": by_hand,
            "Screenshots": labelled(corpus, "screens"),
        }
    )


if __name__ == "__main__":
    main()
