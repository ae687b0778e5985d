"""The three networks, and the file of weights that ``python -m training`` writes.

The file is a signature with a version, then the finder, the cell reader and the judge. Each is a
count of layers, then every layer's shape, scales, biases and weights. Numbers are little-endian.
"""

import struct
from array import array
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from math import exp
from pathlib import Path
from typing import NamedTuple

from ninefold.errors import NinefoldError
from ninefold.kernel.photo import Layer, Planes, Shape, convolve

WEIGHTS = Path(__file__).with_name("weights.bin")

FINDER_STRIDE = 8
"""The finder gives its opinion at every eighth pixel."""
USUAL_CELL = 24
"""Pixels. The finder knows cells from about half this size to nearly twice it."""
PATCH = 40
"""The side of the square that the cell reader sees, in pixels."""
PATCH_REACH = 1.1
"""The same side, in cells."""

_SIGNATURE = b"ninefold weights 2\n"
_SHAPE = struct.Struct("<7H")


class Networks(NamedTuple):
    finder: Sequence[Layer]
    reader: Sequence[Layer]
    judge: Sequence[Layer]


@cache
def networks() -> Networks:
    """The networks that come with the package."""
    file = BytesIO(WEIGHTS.read_bytes())
    if file.readline() != _SIGNATURE:
        raise NinefoldError("the picture reader's weights are damaged; install Ninefold again")
    return Networks(*(_read_layers(file) for _ in Networks._fields))


def run(layers: Sequence[Layer], planes: Planes) -> Planes:
    """Pass images through a network."""
    for layer in layers:
        planes = convolve(layer, planes)
    return planes


def chance(log_odds: float) -> float:
    """A network's yes-or-no output as a probability."""
    return 1 / (1 + exp(-max(log_odds, -50)))


def shares(scores: Sequence[float]) -> list[float]:
    """A network's scores for some choices as probabilities."""
    most = max(scores)
    weights = [exp(score - most) for score in scores]
    return [weight / sum(weights) for weight in weights]


def to_bytes(trained: Networks) -> bytes:
    """The contents of a file of weights."""
    parts = [_SIGNATURE]
    for layers in trained:
        parts.append(bytes([len(layers)]))
        for shape, weights, scales, biases in layers:
            parts += [_SHAPE.pack(*shape), scales.tobytes(), biases.tobytes(), weights]
    return b"".join(parts)


def _read_layers(file: BytesIO) -> list[Layer]:
    layers = []
    for _ in range(file.read(1)[0]):
        shape = Shape(*_SHAPE.unpack(file.read(_SHAPE.size)))
        scales, biases = (array("f", file.read(4 * shape.outputs)) for _ in range(2))
        weights = file.read(shape.window**2 * shape.inputs * shape.outputs)
        layers.append(Layer(shape, weights, scales, biases))
    return layers
