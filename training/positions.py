"""Games as the first two networks see them, for the judge to learn from."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from ninefold.kernel.photo import Frame, Ink, Pixels
from ninefold.photo.cells import Sight, read_cells
from ninefold.photo.locating import sightings
from ninefold.photo.looks import inks_of
from training import scenes
from training.drawing import camera, playing, styles
from training.drawing.canvas import Canvas
from training.drawing.games import Game, game
from training.drawing.grids import Content, GridDrawing
from training.drawing.marks import Marker
from training.drawing.pages import Scene


class Position(NamedTuple):
    sights: list[Sight]
    inks: list[Ink]
    givens: bytes
    board: bytes


def made_up(random: Random, kit: styles.Kit) -> Iterator[Position]:
    """A screenshot, a photo of a screen or a photo of paper, unless it is seen upside down."""
    kind = random.choices(("screenshot", "screen", "paper"), (13, 2, 6))[0]
    played = game(random, random.random() < (0.7 if kind == "paper" else 0.88))
    if kind == "paper":
        scene = camera.photograph(random, _paper(random, kit, played), False)
    elif kind == "screen":
        scene = camera.photograph(random, playing.app(random, kit, played, 56), True)
    else:
        size = random.randint(48, 100)
        scene = camera.screenshot(random, playing.app(random, kit, played, size))
    frames = [
        Frame(
            middle + across * complex(random.gauss(0, 0.012), random.gauss(0, 0.012)), across, down
        )
        for middle, across, down in (cell.frame for cell in scene.cells)
    ]
    yield from _seen(scene, frames, played.givens, played.board)


def photographed(random: Random, kit: styles.Kit, pictures: Path) -> Iterator[Position]:
    """The photos in ``train/``, each as it is and then with handwriting added."""
    for scene in scenes.photographed(pictures):
        givens = bytes(cell.digit for cell in scene.cells)
        frames = list(next((it.frames for it in sightings(_pixels(scene)) if it.frames), []))
        if frames:
            yield from _seen(scene, frames, givens, givens)
            for share in (0.1, 0.6):
                board = bytes(
                    it or random.randint(1, 9) * (random.random() < share) for it in givens
                )
                written = _written_on(random, kit, scene, frames, _entries(givens, board))
                yield from _seen(written, frames, givens, board)


def _paper(random: Random, kit: styles.Kit, played: Game) -> Scene:
    style, size = styles.paper(random, kit), random.randint(40, 64)
    # Dark shading would make the drawing turn a pale pen black.
    style = replace(style, accent=styles.hue(random, random.uniform(0, 0.6), 0.8))
    canvas = Canvas(13 * size, style.page)
    drawing = GridDrawing(random, canvas, style, 2 * size * (1 + 1j), size, 9)
    cells = drawing.draw(Content(played.givens, _entries(played.givens, played.board)))
    return Scene(canvas.image, cells, [])


def _written_on(
    random: Random, kit: styles.Kit, scene: Scene, frames: list[Frame], entries: list[int]
) -> Scene:
    height, width, _ = scene.image.shape
    canvas, pen = Canvas(max(height, width), styles.WHITE), styles.paper(random, kit).entries
    for (middle, across, _), digit in zip(frames, entries, strict=True):
        if digit:
            Marker(random, canvas, middle, round(abs(across)), styles.WHITE).digit(digit, pen)
    blur = abs(frames[0].across) * random.uniform(0.01, 0.025)
    ink = cv2.GaussianBlur(canvas.image[:height, :width], (0, 0), blur)
    return replace(scene, image=np.asarray(cv2.multiply(scene.image, ink, scale=1 / 255), np.uint8))


def _seen(scene: Scene, frames: list[Frame], givens: bytes, board: bytes) -> Iterator[Position]:
    picture = _pixels(scene)
    sights = read_cells(picture, frames)
    if sum(sight.digit != digit for sight, digit in zip(sights, board, strict=True)) < 15:
        yield Position(sights, inks_of(picture, sights), givens, board)


def _entries(givens: bytes, board: bytes) -> list[int]:
    return [digit - given for digit, given in zip(board, givens, strict=True)]


def _pixels(scene: Scene) -> Pixels:
    height, width, _ = scene.image.shape
    return Pixels(scene.image.tobytes(), width, height)
