"""What a camera or a screenshot makes of a page."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ninefold.kernel.photo import Frame
from training.drawing.grids import Cell
from training.drawing.pages import Scene

Points = NDArray[np.complex128]
_MESH = 32
_GRAIN = np.random.default_rng(0).standard_normal((1400, 1400), np.float32)


def screenshot(random: Random, scene: Scene) -> Scene:
    """The page as it is, or scaled down and compressed as a messaging app would."""
    if random.random() < 0.4:
        return scene
    image: Any = scene.image
    side = round(len(image) * random.uniform(0.55, 1))
    image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
    scale = side / len(scene.image)
    return _moved(scene, _compressed(random, image), lambda points: points * scale)


def photograph(random: Random, scene: Scene, of_screen: bool) -> Scene:
    """The page curved, in perspective, unevenly lit, blurred, noisy and compressed."""
    side = len(scene.image)
    source = _viewpoint(random, side, flat=of_screen)
    steps = (np.arange(_MESH + 2) - 0.5) * side / _MESH
    mesh = source(steps + 1j * steps[:, None]) - (0.5 + 0.5j)
    across, down = (_spread(part.astype(np.float32), side) for part in (mesh.real, mesh.imag))
    image: Any = cv2.remap(scene.image, across, down, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    image = _blurred(random, image, abs(scene.cells[0].frame.across))
    light = _lighting(random, side)
    if of_screen:
        ripple = across * random.uniform(0.2, 1.5) + down * random.uniform(-1, 1)
        light *= 1 + random.uniform(0, 0.07) * np.sin(ripple)
    haze = random.choice((0, 10, 30, 70))
    image = cv2.multiply(image, cv2.merge([light * (1 - haze / 255)] * 3), dtype=cv2.CV_32F)
    x, y = random.randrange(len(_GRAIN) - side), random.randrange(len(_GRAIN) - side)
    grain = cv2.GaussianBlur(_GRAIN[y : y + side, x : x + side], (3, 3), random.uniform(0.3, 1.2))
    image += cv2.merge([grain * random.uniform(1, 8) + haze] * 3)
    image = cv2.add(image, 0, dtype=cv2.CV_8U)
    return _moved(scene, _compressed(random, image), lambda points: _inverse(source, points))


def _viewpoint(random: Random, side: int, flat: bool) -> Callable[[Points], Points]:
    """A function from each point of the photo to the point of the page that it shows."""
    turn = np.exp(1j * random.gauss(0, 0.07)) * random.uniform(0.95, 1.1)
    tilt = complex(random.gauss(0, 0.16), random.gauss(0, 0.16))
    squash = complex(random.gauss(0, 0.05), random.gauss(0, 0.035))
    waves = [
        (
            random.uniform(3, 9) * 1j ** random.choice((0, 1, random.random())),
            random.uniform(0, 6.3),
            0 if flat else complex(random.gauss(0, 0.007), random.gauss(0, 0.007)),
        )
        for _ in range(2)
    ]

    def source(points: Points) -> Points:
        place = points / side - (0.5 + 0.5j)
        place = turn * (place + squash * place.conj()) / np.maximum(0.4, 1 + (tilt * place).real)
        for way, phase, height in waves:
            place = place + height * np.sin((way * place).real + phase)
        return np.asarray((place + (0.5 + 0.5j)) * side)

    return source


def _inverse(source: Callable[[Points], Points], points: Points) -> Points:
    guess = points
    for _ in range(25):
        guess = guess + 0.7 * (points - source(guess))
        guess = np.clip(guess.real, -2000, 3000) + 1j * np.clip(guess.imag, -2000, 3000)
    return guess


def _spread(mesh: Any, side: int) -> Any:
    """A value for every pixel, from a mesh that reaches one step past each edge."""
    step = _MESH / side
    onto = np.array([[step, 0, 0.5 + step / 2], [0, step, 0.5 + step / 2]])
    return cv2.warpAffine(mesh, onto, (side, side), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)


def _lighting(random: Random, side: int) -> Any:
    steps = np.linspace(-0.5, 0.5, _MESH + 2)
    place = steps + 1j * steps[:, None]
    light = random.uniform(0.5, 1.1) * (1 + (place * random.uniform(0, 0.6) * _way(random)).real)
    for _ in range(random.choice((0, 0, 1, 2))):  # A hand's or a phone's shadow.
        edge = (place * _way(random)).real - random.uniform(-0.3, 0.3)
        shade = (1 + np.tanh(edge * random.uniform(5, 80))) / 2
        light *= 1 - random.uniform(0.15, 0.55) * shade
    return _spread(light.astype(np.float32), side)


def _blurred(random: Random, image: Any, cell: float) -> Any:
    blur = cell * random.choice((0.01, 0.012, 0.02, 0.03, 0.04, 0.055)) * random.uniform(0.8, 1.1)
    image = cv2.GaussianBlur(image, (0, 0), blur)
    if random.random() < 0.15:  # A shaking hand.
        streak, reach = np.zeros((7, 7), np.float32), _way(random) * random.uniform(1, 3)
        x, y = round(reach.real), round(reach.imag)
        cv2.line(streak, (3 - x, 3 - y), (3 + x, 3 + y), 1)
        return cv2.filter2D(image, -1, streak / streak.sum())
    if random.random() < 0.25:  # A phone's sharpening.
        return cv2.addWeighted(image, 1.8, cv2.blur(image, (5, 5)), -0.8, 0)
    return image


def _way(random: Random) -> complex:
    return complex(1j ** random.uniform(0, 4))


def _compressed(random: Random, image: Any) -> Any:
    _, data = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 95)])
    return cv2.imdecode(data, cv2.IMREAD_COLOR)


def _moved(scene: Scene, image: Any, move: Callable[[Points], Points]) -> Scene:
    """The scene with a new image, and its cells where ``move`` takes them."""
    cells: list[Cell] = scene.cells + scene.others
    middles, across, down = np.array([cell.frame for cell in cells]).T
    ends = move(np.array([middles, middles + across / 2, middles + down / 2]))
    frames = [Frame(at, 2 * (right - at), 2 * (low - at)) for at, right, low in ends.T.tolist()]
    cells = [replace(cell, frame=frame) for cell, frame in zip(cells, frames, strict=True)]
    return Scene(image, cells[: len(scene.cells)], cells[len(scene.cells) :])
