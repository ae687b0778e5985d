"""The pictures that the networks learn from: made-up ones, and the training photos."""

import csv
from collections.abc import Iterator
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image

from ninefold.kernel.photo import Frame
from training.drawing import camera, styles
from training.drawing.grids import Cell, Content
from training.drawing.pages import Scene, page


def made_up(random: Random, kit: styles.Kit) -> Scene:
    """A photo or a screenshot of random digits, which need not make a puzzle."""
    on_screen = random.random() < 0.42
    style = (styles.screen if on_screen else styles.paper)(random, kit)
    side = random.choices((9, 4, 6, 12), (50, 1, 2, 1))[0]
    caged = random.random() < 0.05
    given = random.choice((0, 0.1)) if caged else random.uniform(0.2, 0.6)
    entered = random.choice((0, 0.2, 0.6, 0.95))

    def digits(share: float) -> list[int]:
        return [random.randint(1, 9) * (random.random() < share) for _ in range(side**2)]

    givens = digits(given)
    entries = [0 if taken else digit for taken, digit in zip(givens, digits(entered), strict=True)]
    size = random.randint(44, 64) if on_screen else random.randint(34, 50)
    scene = page(random, style, Content(givens, entries, caged, kit), size)
    if on_screen and random.random() < 0.8:
        return camera.screenshot(random, scene)
    return camera.photograph(random, scene, on_screen)


def photographed(pictures: Path) -> Iterator[Scene]:
    """The photos in ``train/``, with cells placed by the corners of each grid."""
    labels = {row["file"]: row["givens"] for row in _rows(pictures / "labels.csv")}
    square = np.array([(0, 0), (9, 0), (9, 9), (0, 9)], np.float32)
    for row in _rows(pictures / "outlines.csv"):
        if not row["file"].startswith("train/"):
            continue
        corners = np.array([(row[f"x{n}"], row[f"y{n}"]) for n in "1234"], np.float32)
        view = cv2.getPerspectiveTransform(square, corners)
        cells = []
        for cell, digit in enumerate(labels[row["file"]].replace(".", "0")):
            y, x = divmod(cell, 9)
            points = np.array([[(x + 0.5, y + 0.5), (x + 1, y + 0.5), (x + 0.5, y + 1)]])
            at, right, low = (
                complex(*point) for point in cv2.perspectiveTransform(points, view)[0]
            )
            frame = Frame(at, 2 * (right - at), 2 * (low - at))
            cells.append(Cell(frame, x % 3 == y % 3 == 1, int(digit)))
        with Image.open(pictures / row["file"]) as image:
            yield Scene(np.array(image.convert("RGB")), cells, [])


def _rows(file: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))
