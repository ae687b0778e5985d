"""Teaches the judge to compare a digit with its kin, which are some digits of one style.

Its outputs: that the cell has no digit, that its digit has the kin's role, or that it has the
other role; and whether the kin are givens.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import binary_cross_entropy_with_logits as surprise
from torch.nn.functional import cross_entropy

from ninefold.kernel.photo import Layer, Shape
from ninefold.photo.evidence import Evidence
from ninefold.photo.roles import FEWEST_GIVENS
from training import fitting
from training.positions import Position

SHAPES = (
    Shape(1, 1, 1, 0, 216, 128, True),
    Shape(1, 1, 1, 0, 128, 96, True),
    Shape(1, 1, 1, 0, 96, 64, True),
    Shape(1, 1, 1, 0, 64, 8, False),
)
_BATCH = 512
_NOISE = torch.tensor([0.1] * 129 + [0.6] * 87)
"""The last numbers of a row describe the whole grid. More noise there keeps the judge from
recognising a picture, and learning its answers by heart."""


class Lesson(NamedTuple):
    rows: NDArray[np.float16]
    truths: NDArray[np.int8]


def lessons(random: Random, position: Position) -> Iterator[Lesson]:
    """Lessons from the givens, and from the entries if they might be taken for givens."""
    sights, inks, givens, board = position
    evidence = Evidence(sights, inks)
    for of_givens in (True, False):
        style = [it for it in evidence.filled if board[it] and bool(givens[it]) == of_givens]
        if len(style) < FEWEST_GIVENS - 3:
            continue
        truths = [
            (bool(board[cell]) * (1 if bool(givens[cell]) == of_givens else 2), of_givens)
            for cell in evidence.cells
        ]
        sample = evidence.sample(style)
        for kin in (sample, _grown(random, evidence.like(sample[0]), style)):
            yield Lesson(np.array(evidence.against(kin), np.float16), np.array(truths, np.int8))


def _grown(random: Random, likest: list[int], style: list[int]) -> list[int]:
    """What a first judgement might pick: most of the style, and perhaps some that look like it."""
    right = [cell for cell in likest if cell in style]
    wrong = [cell for cell in likest if cell not in style]
    missed, taken = random.choice((0, 0, 0, 1, 2, 5)), random.choice((0, 0, 0, 1, 2, 4, 8))
    return right[: len(right) - missed] + wrong[:taken]


def train(lessons: Sequence[Lesson], steps: int) -> list[Layer]:
    rows, truths = (torch.from_numpy(np.concatenate(part)) for part in zip(*lessons, strict=True))
    network = fitting.build(SHAPES)

    def batch_loss() -> torch.Tensor:
        chosen = torch.randint(len(rows), (_BATCH,))
        batch = rows[chosen].float() + _NOISE * (torch.rand(_BATCH, rows.shape[1]) - 0.5)
        # The batch goes in as one image, a pixel to a digit, which is the quickest.
        out = network(batch.reshape(1, 1, _BATCH, -1).permute(0, 3, 1, 2))[0, :, 0].T
        role, of_givens = truths[chosen].T
        return cross_entropy(out[:, :3], role.long()) + 0.1 * surprise(out[:, 3], of_givens.float())

    fitting.fit(network, steps, batch_loss)
    return fitting.export(network, SHAPES)
