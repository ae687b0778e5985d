from array import array

import numpy as np
import pytest

from ninefold.kernel.photo import Frame, Layer, Pixels, Planes, Shape, convolve, cut, ink_in


@pytest.mark.parametrize(
    "shape",
    [Shape(5, 2, 1, 2, 1, 16, True), Shape(3, 1, 2, 2, 5, 8, True), Shape(3, 1, 1, 0, 4, 8, False)],
)
def test_a_layer_gives_what_the_plain_sum_does(shape):
    window, stride, dilation, padding, inputs, outputs, rectified = shape
    random = np.random.default_rng(1)
    images = random.standard_normal((3, 7, 9, inputs), np.float32)
    blocks = random.integers(-127, 128, (outputs // 8, window, window, inputs, 8), np.int8)
    scales, biases = random.random((2, outputs), np.float32)
    layer = Layer(shape, blocks.tobytes(), array("f", scales), array("f", biases))
    out = convolve(layer, Planes(array("f", images.tobytes()), 9, 7, inputs))

    padded = np.pad(images, [(0, 0), (padding, padding), (padding, padding), (0, 0)])
    reach = (dilation * (window - 1) + 1,) * 2
    taps = np.lib.stride_tricks.sliding_window_view(padded, reach, (1, 2))
    taps = taps[:, ::stride, ::stride, :, ::dilation, ::dilation]
    sums = np.einsum("nyxirc,brcio->nyxbo", taps, blocks).reshape(3, out.height, out.width, -1)
    expected = sums * scales + biases
    assert np.allclose(out.values, (expected.clip(0) if rectified else expected).ravel(), atol=1e-2)


def test_a_frame_may_be_turned_and_may_lie_anywhere():
    picture = Pixels(bytes(level for level in (10, 20, 30, 40) for _ in "rgb"), 2, 2)
    assert list(cut(picture, Frame(1 + 1j, 2j, -2), 2).rgb[::3]) == [20, 40, 10, 30]
    assert set(cut(picture, Frame(1e30 + 1e30j, 2, 2j), 2).rgb) == {40}
    assert set(cut(picture, Frame(complex("nan+nanj"), 2, 2j), 2).rgb) == {10}


def test_ink_is_measured_against_its_ground():
    patch = np.full((32, 32, 3), (200, 220, 240), np.uint8)
    patch[6:26, 16:20] = (90, 10, 30)
    ink = ink_in(Pixels(patch.tobytes(), 32, 32), Frame(16 + 16j, 32, 32j))
    assert (ink.ground, ink.core, ink.grain) == ((200, 220, 240), (90, 10, 30), 0)
    assert ink.total == pytest.approx(ink.core, abs=1)
    assert (ink.area, ink.x, ink.y) == pytest.approx((80 / 32**2, 2 / 32, 0), abs=0.002)
    assert ink.thickness == pytest.approx(2 * 80 / 48 / 32, rel=0.02)


def test_sizes_are_checked_before_the_kernel_trusts_them():
    with pytest.raises(ValueError, match="not 2 by 2 pixels"):
        Pixels(bytes(11), 2, 2)
