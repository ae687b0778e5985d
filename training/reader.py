"""Teaches the cell reader what is in a cell.

Its outputs: no digit or 1 to 9; how many quarter turns clockwise the cell has had; whether the
digit is handwritten; its height; the weight of its strokes; and whether a cage crosses the cell.
"""

from math import log, nan
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import binary_cross_entropy_with_logits as surprise
from torch.nn.functional import cross_entropy

from ninefold.kernel.photo import Frame, Layer, Pixels, Shape, cut, standardise
from ninefold.photo.network import PATCH, PATCH_REACH
from training import fitting
from training.drawing.pages import Scene

SHAPES = (
    Shape(5, 2, 1, 2, 1, 24, True),
    Shape(3, 2, 1, 1, 24, 40, True),
    Shape(3, 1, 1, 1, 40, 40, True),
    Shape(3, 2, 1, 1, 40, 64, True),
    Shape(3, 1, 1, 1, 64, 64, True),
    Shape(5, 1, 1, 0, 64, 128, True),
    Shape(1, 1, 1, 0, 128, 24, False),
)
_BATCH = 96
_TURNED = 10  # Cells of each batch that are not upright. They teach the turn, and no digit.
_LEVELS = 20  # Patches are kept in bytes, at this many levels to the unit.


class Samples(NamedTuple):
    patches: NDArray[np.int8]
    truths: NDArray[np.float32]


def samples(random: Random, scene: Scene, slip: float) -> Samples:
    """Most of the scene's cells, each cut out a little askew, by about ``slip`` of a cell."""

    def error(size: float) -> complex:
        return complex(random.gauss(0, size), random.gauss(0, size))

    height, width, _ = scene.image.shape
    picture = Pixels(scene.image.tobytes(), width, height)
    patches, truths = [], []
    for cell in scene.cells:
        middle, across, down = cell.frame
        shown = 0 < middle.real < width and 0 < middle.imag < height
        if not shown or (not cell.digit and random.random() < 0.4):
            continue
        reach = PATCH_REACH * (1 + error(0.025))
        middle += across * error(slip * random.choice((0.5, 1, 1, 2)))
        frame = Frame(middle, across * (reach + error(0.02)), down * (reach + error(0.02)))
        patches.append(cut(picture, frame, PATCH))
        looks = [log(value) if value else nan for value in (cell.height, cell.weight)]
        truths.append((cell.digit, cell.handwritten, *looks, cell.caged))
    values = np.asarray(standardise(patches).values).reshape(-1, PATCH, PATCH)
    levels = np.clip(np.rint(values * _LEVELS), -127, 127).astype(np.int8)
    return Samples(levels, np.array(truths, np.float32))


def train(parts: list[Samples], steps: int) -> list[Layer]:
    patches, truths = (torch.from_numpy(np.concatenate(part)) for part in zip(*parts, strict=True))
    network = fitting.build(SHAPES)
    order: list[torch.Tensor] = []

    def batch_loss() -> torch.Tensor:
        if not order:
            order.extend(torch.randperm(len(patches)).split(_BATCH)[:-1])
        chosen = order.pop()
        turns = torch.zeros(_BATCH, dtype=torch.long)
        turns[:_TURNED] = torch.randint(1, 4, (_TURNED,))
        images = _varied(patches[chosen] / _LEVELS, turns)
        out = network(images[:, None].contiguous(memory_format=torch.channels_last)).flatten(1)
        return _loss(out, truths[chosen], turns)

    fitting.fit(network, steps, batch_loss)
    return fitting.export(network, SHAPES)


def _varied(images: torch.Tensor, turns: torch.Tensor) -> torch.Tensor:
    """The patches shifted by a pixel, some turned and some in negative, so that none recurs."""
    left, top = torch.randint(0, 3, (2,)).tolist()
    images = torch.nn.functional.pad(images, (1, 1, 1, 1), "replicate")
    images = images[:, top : top + PATCH, left : left + PATCH].clone()
    for at in range(_TURNED):
        images[at] = images[at].rot90(-int(turns[at])).clone()
    signs = torch.where(torch.rand(_BATCH, 1, 1) < 0.08, -1, 1)
    return images * signs * (0.8 + 0.4 * torch.rand(_BATCH, 1, 1))


def _loss(out: torch.Tensor, truths: torch.Tensor, turns: torch.Tensor) -> torch.Tensor:
    digits = truths[:, 0].long()
    upright, filled = turns == 0, digits > 0
    looks, known = truths[:, 2:4].nan_to_num(), ~truths[:, 2:4].isnan() & upright[:, None]
    return (
        cross_entropy(out[upright, :10], digits[upright], label_smoothing=0.002)
        + 0.3 * cross_entropy(out[filled, 10:14], turns[filled])
        + 0.5 * surprise(out[:, 14], truths[:, 1], (filled & upright).float())
        + 0.7 * ((out[:, 15:17] - looks).abs() * known).mean()
        + 0.5 * surprise(out[:, 17], truths[:, 4])
    )
