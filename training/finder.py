"""Teaches the finder to point at the middle of every cell.

Its outputs at each place: whether the place is well inside a cell, the way across and down to
that cell's middle, the cell's size, and whether the cell is the middle of a box.
"""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import binary_cross_entropy_with_logits as surprise

from ninefold.kernel.photo import Layer, Pixels, Shape, relief
from ninefold.photo.network import FINDER_STRIDE, USUAL_CELL
from training import fitting
from training.drawing.pages import Scene

SHAPES = (
    Shape(5, 2, 1, 2, 1, 16, True),
    Shape(3, 2, 1, 1, 16, 24, True),
    Shape(3, 1, 1, 1, 24, 24, True),
    Shape(3, 2, 1, 1, 24, 40, True),
    Shape(3, 1, 1, 1, 40, 40, True),
    Shape(3, 1, 2, 2, 40, 40, True),
    Shape(3, 1, 1, 1, 40, 40, True),
    Shape(3, 1, 1, 1, 40, 32, True),
    Shape(1, 1, 1, 0, 32, 8, False),
)
_CROP = 160
_BATCH = 12
_REAL_SHARE = 0.17
_LEVELS = 24  # Relief is kept in bytes, at this many levels to the unit.
_STEPS = np.arange(0, _CROP, FINDER_STRIDE) + 0.5
_PLACES = (_STEPS + 1j * _STEPS[:, None]).reshape(-1, 1).astype(np.complex64)


@dataclass(frozen=True)
class View:
    """A scene at one scale, as the finder sees it."""

    relief: NDArray[np.int8]
    frames: NDArray[np.complex64]
    box_middles: NDArray[np.bool_]


def view(random: Random, scene: Scene) -> View:
    """The scene with cells of a random size."""
    cells = scene.cells + scene.others
    frames = np.array([cell.frame for cell in cells], np.complex64)
    size = np.abs(frames[: len(scene.cells), 1:]).mean()
    scale = USUAL_CELL * 2 ** random.uniform(-0.9, 0.75) / float(size)
    height, width, _ = scene.image.shape
    picture = Pixels(scene.image.tobytes(), width, height)
    planes = relief(picture, round(width * scale), round(height * scale))
    levels = np.clip(np.rint(np.asarray(planes.values) * _LEVELS), -127, 127).astype(np.int8)
    x, y = frames[:, 0].real, frames[:, 0].imag
    shown = (x > 0) & (x < width) & (y > 0) & (y < height)
    box_middles = np.array([cell.box_middle for cell in cells])
    return View(levels.reshape(planes.height, -1), frames[shown] * scale, box_middles[shown])


def train(random: Random, made_up: list[View], real: list[View], steps: int) -> list[Layer]:
    network = fitting.build(SHAPES)

    def batch_loss() -> torch.Tensor:
        kinds = [random.random() < _REAL_SHARE for _ in range(_BATCH)]
        crops = [_crop(random, random.choice(real if kind else made_up), kind) for kind in kinds]
        images, truths = (torch.from_numpy(np.stack(part)) for part in zip(*crops, strict=True))
        out = network(images[:, None].contiguous(memory_format=torch.channels_last)).flatten(2)
        inside, box_middle, trust, exact = (truths[:, at] for at in (0, 4, 5, 6))
        miss = (out[:, 1:4] - truths[:, 1:4]).abs().sum(1)
        boxes = surprise(out[:, 4], box_middle, inside)
        return surprise(out[:, 0], inside, trust) + (miss * inside * exact).mean() + 0.5 * boxes

    fitting.fit(network, steps, batch_loss)
    return fitting.export(network, SHAPES)


def _crop(random: Random, seen: View, real: bool) -> tuple[NDArray[np.float32], ...]:
    """A piece of the view, turned, and the right outputs for it with how far to trust them."""
    height, width = seen.relief.shape
    focus = complex(
        round(width * random.uniform(0.2, 0.8)), round(height * random.uniform(0.2, 0.8))
    )
    turn = 1j ** (random.uniform(0, 4) if random.random() < 0.2 else random.randrange(4))
    shift = _CROP / 2 * (1 + 1j) - turn * focus
    start = shift + (turn - 1) * (0.5 + 0.5j)  # OpenCV counts from the middle of a pixel.
    onto = np.array([[turn.real, -turn.imag, start.real], [turn.imag, turn.real, start.imag]])
    image = cv2.warpAffine(seen.relief.astype(np.float32), onto, (_CROP, _CROP)) / _LEVELS
    image *= -1 if random.random() < 0.15 else 1

    middles, across, down = (seen.frames * np.complex64(turn)).T
    ways = middles + np.complex64(shift) - _PLACES
    nearest = (ways.real**2 + ways.imag**2).argmin(1)
    way, across, down = ways[np.arange(len(ways)), nearest], across[nearest], down[nearest]
    area = np.abs((across.conj() * down).imag)
    away = np.maximum(abs((way.conj() * down).imag), abs((way.conj() * across).imag)) / area
    truth = (
        np.clip((0.5 - away) / 0.2, 0, 1),
        way.real / FINDER_STRIDE,
        way.imag / FINDER_STRIDE,
        np.log2(np.sqrt(area) / USUAL_CELL),
        seen.box_middles[nearest],
        # A photo's other grids have no labels, and its corners ignore the curve of the page.
        np.where(real & (away > 1.5), 0.2, 1),
        np.full(len(way), 0.3 if real else 1),
    )
    return np.asarray(image, np.float32), np.array(truth, np.float32)
