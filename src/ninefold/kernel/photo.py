"""The picture reader's loops, in kernel/photo/: resampling, and the layers of a network."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ninefold.kernel.library import BYTES, INT, bind, bind_wide, pointer_to

_cut = bind_wide("photo_cut", None, BYTES, INT, INT, BYTES, INT, INT, BYTES)
_convolve = bind_wide("photo_convolve", None, *[BYTES] * 5, INT, INT, INT, BYTES, BYTES)
_resize = bind("nf_photo_resize", None, BYTES, INT, INT, INT, INT, BYTES, BYTES)
_relief = bind("nf_photo_relief", None, BYTES, INT, INT, BYTES)
_standardise = bind("nf_photo_standardise", None, BYTES, INT, BYTES)
_ink = bind("nf_photo_ink", None, BYTES, BYTES)

_MOST_CHANNELS = 256
_WIDEST_WINDOW = 5
_MOST_SAMPLES = 4
_INK_SIDE = 32


@dataclass(frozen=True)
class Pixels:
    """A picture, as rows of red, green and blue bytes."""

    rgb: bytes
    width: int
    height: int

    def __post_init__(self) -> None:
        if min(self.width, self.height) < 1 or len(self.rgb) != 3 * self.width * self.height:
            raise ValueError(f"{len(self.rgb)} bytes are not {self.width} by {self.height} pixels")

    def holds(self, point: complex) -> bool:
        return 0 <= point.real <= self.width and 0 <= point.imag <= self.height


class Frame(NamedTuple):
    """A parallelogram in a picture, such as a cell. Points and vectors are ``x + y * 1j``."""

    middle: complex
    across: complex
    down: complex


class Planes(NamedTuple):
    """What passes between layers: images of one size, with ``channels`` numbers to a pixel."""

    values: "array[float]"
    width: int
    height: int
    channels: int = 1


class Shape(NamedTuple):
    """A layer's geometry, as in kernel/photo/network.cpp."""

    window: int
    stride: int
    dilation: int
    padding: int
    inputs: int
    outputs: int
    rectified: int

    def shrunk(self, length: int) -> int:
        """The length of the output, for an input of this length."""
        reach = self.dilation * (self.window - 1) + 1
        return (length + 2 * self.padding - reach) // self.stride + 1


class Layer(NamedTuple):
    """A convolution: a signed byte for each weight, and a scale and a bias for each output."""

    shape: Shape
    weights: bytes
    scales: "array[float]"
    biases: "array[float]"


class Ink(NamedTuple):
    """A digit's ink and the ground behind it, as in kernel/photo/inks.cpp."""

    ground: Sequence[float]
    core: Sequence[float]
    total: Sequence[float]
    grain: float
    area: float
    thickness: float
    x: float
    y: float
    width: float
    height: float


def relief(picture: Pixels, width: int, height: int) -> Planes:
    """The picture at another size, as each pixel's contrast with its surroundings."""
    greys, scratch = _floats(width * height), _floats(max(2 * width * height, picture.width))
    _resize(picture.rgb, picture.width, picture.height, width, height, _at(scratch), _at(greys))
    _relief(_at(greys), width, height, _at(scratch))
    return Planes(greys, width, height)


def cut(picture: Pixels, frame: Frame, side: int, tilt: complex = 0) -> Pixels:
    """What lies in the frame, as a square picture. Past the edge, the last pixel repeats.

    For perspective, ``tilt`` is how much farther away the right and the bottom edges are than the
    left and the top, as shares of the distance to the middle.
    """
    numbers = array("f", [part for point in (*frame, tilt) for part in (point.real, point.imag)])
    samples = min(_MOST_SAMPLES, int(max(abs(frame.across), abs(frame.down)) / side + 0.8) or 1)
    out = bytearray(3 * side * side)
    source = (picture.rgb, picture.width, picture.height)
    _cut(*source, _at(numbers), side, samples, pointer_to(out))
    return Pixels(bytes(out), side, side)


def standardise(patches: Sequence[Pixels]) -> Planes:
    """Pictures of one size in grey, each with a mean of 0 and a spread of about 1."""
    values = array("f")
    for patch in patches:
        greys = _floats(patch.width * patch.height)
        _standardise(patch.rgb, len(greys), _at(greys))
        values += greys
    return Planes(values, patches[0].width, patches[0].height)


def ink_in(picture: Pixels, frame: Frame) -> Ink:
    """Measure the digit that fills most of the frame."""
    out = _floats(16)
    _ink(cut(picture, frame, _INK_SIDE).rgb, _at(out))
    values = tuple(out)
    return Ink(values[:3], values[3:6], values[6:9], *values[9:])


def convolve(layer: Layer, planes: Planes) -> Planes:
    """Pass images through a layer."""
    shape = layer.shape
    taps = shape.window**2 * shape.inputs
    fits = planes.channels == shape.inputs <= _MOST_CHANNELS and shape.outputs % 8 == 0
    if not fits or shape.window > _WIDEST_WINDOW or len(layer.weights) != taps * shape.outputs:
        raise ValueError(f"{shape} does not fit its weights or {planes.channels} channels")
    images = len(planes.values) // (planes.width * planes.height * planes.channels)
    width, height = shape.shrunk(planes.width), shape.shrunk(planes.height)
    out, scratch = _floats(images * width * height * shape.outputs), _floats(len(layer.weights))
    parameters = (_at(array("i", shape)), layer.weights, _at(layer.scales), _at(layer.biases))
    source = (_at(planes.values), images, planes.width, planes.height)
    _convolve(*parameters, *source, _at(scratch), _at(out))
    return Planes(out, width, height, shape.outputs)


def _floats(count: int) -> "array[float]":
    return array("f", [0]) * count


def _at(numbers: "array[Any]") -> Any:
    return pointer_to(memoryview(numbers))
