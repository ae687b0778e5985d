"""A page or a screen: a grid among text, buttons, pictures and other grids."""

from dataclasses import dataclass
from math import isqrt
from random import Random
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from training.drawing.canvas import Canvas, mix
from training.drawing.fonts import Face
from training.drawing.grids import Cell, Content, GridDrawing
from training.drawing.styles import Style, hue, legible

_LETTERS = ascii_lowercase + "eeaaiot      SUDOK1234"


@dataclass(frozen=True)
class Scene:
    image: NDArray[np.uint8]
    cells: list[Cell]
    """The main grid, row by row."""
    others: list[Cell]
    """The cells of any grid beside it."""


def page(random: Random, style: Style, content: Content, size: int) -> Scene:
    """The grid, with cells of ``size`` pixels, in the middle of a square page."""
    side = isqrt(len(content.givens))
    margin = round(2.5 * size)
    canvas = Canvas(side * size + 2 * margin, style.page)
    grid = GridDrawing(random, canvas, style, margin * (1 + 1j), size, side)
    span = grid.end - grid.corner
    others: list[Cell] = []
    for way in (1, -1, 1j, -1j):
        gap = size * random.choice((0.15, 0.3, 0.5, 0.8, 1.2))
        corner = grid.corner + way * (span.real + gap)
        kind = random.random()
        if kind < 0.08 and not style.on_screen and not others:
            corner += way * 0.3 * size + way * 1j * random.choice((0, random.uniform(-3, 3) * size))
            corner = complex(round(corner.real), round(corner.imag))
            bare = Content(random.sample(list(content.givens), side**2), [0] * side**2)
            others += GridDrawing(random, canvas, style, corner, size, side).draw(bare)
        elif kind < 0.45 and style.on_screen and way.imag:
            _keypad(random, canvas, style, grid, way.imag * gap)
        elif kind < 0.65:
            _text(random, canvas, style, corner, corner + span, size)
        elif kind < 0.82:
            _shapes(random, canvas, corner, corner + span, size)
    if random.random() < 0.15:
        reach = size * random.uniform(0.1, 0.9) * (1 + 1j)
        canvas.box(grid.corner - reach - 2 - 2j, grid.end + reach + 2 + 2j, style.thick)
        canvas.box(grid.corner - reach, grid.end + reach, style.ground)
        others = [cell for cell in others if _clear_of(cell, grid, reach.real)]
    return Scene(canvas.image, grid.draw(content), others)


def _clear_of(cell: Cell, grid: GridDrawing, reach: float) -> bool:
    away = cell.frame.middle - (grid.corner + grid.end) / 2
    return max(abs(away.real), abs(away.imag)) > (grid.end - grid.corner).real / 2 + reach


def _keypad(random: Random, canvas: Canvas, style: Style, grid: GridDrawing, gap: float) -> None:
    """A row of digit keys, which is easily taken for a tenth row. A negative gap puts it above."""
    keys = random.choice((9, 9, 9, 10, 5))
    pitch = (grid.end - grid.corner).real / keys
    half = complex(pitch * random.uniform(0.4, 0.5), grid.size * random.uniform(0.45, 0.8))
    line = grid.end.imag + gap + half.imag if gap > 0 else grid.corner.imag + gap - half.imag
    fill = mix(style.page, style.accent, random.choice((0, 0, 0.15, 0.3, 1)))
    radius, height = (
        random.choice((0, 0.2, 0.9)) * min(half.real, half.imag),
        random.uniform(0.4, 0.8),
    )
    face = style.givens.source
    for key in range(keys):
        middle = complex(grid.corner.real + (key + 0.5) * pitch, line)
        canvas.box(middle - half, middle + half, fill, radius)
        if isinstance(face, Face):
            ink = legible(style.accent, fill)
            canvas.stamp(face.digits[(key + 1) % 10], middle, height * grid.size, ink)


def _text(
    random: Random, canvas: Canvas, style: Style, start: complex, end: complex, size: int
) -> None:
    height = size * random.choice((0.18, 0.25, 0.35, 0.5, 0.9))
    ink, bold = legible(style.givens.colour, style.page), random.randint(1, 2)
    block = Canvas(round((end - start).real), style.page)
    for line in np.arange(height, len(block.image), height * random.uniform(1.5, 2.4)):
        if -size < start.imag + line < len(canvas.image) + size:
            words = "".join(random.choices(_LETTERS, k=round(1.4 * len(block.image) / height)))
            block.text(words, line * 1j, height, ink, bold)
    left, top = round(start.real), round(start.imag)
    shown = block.image[max(0, -top) :, max(0, -left) :]
    under = canvas.image[max(0, top) :, max(0, left) :][: len(shown), : shown.shape[1]]
    under[:] = shown[: len(under), : under.shape[1]]


def _shapes(random: Random, canvas: Canvas, start: complex, end: complex, size: int) -> None:
    def colour() -> tuple[float, float, float]:
        return hue(random, random.random(), random.random())

    def spot() -> complex:
        return complex(random.uniform(start.real, end.real), random.uniform(start.imag, end.imag))

    canvas.box(start, end, colour())
    for _ in range(random.choice((0, 10, 40))):
        canvas.line([spot(), spot()], colour(), random.randint(1, 4))
        corner = spot()
        far = corner + size * complex(random.uniform(0.2, 3), random.uniform(0.2, 3))
        canvas.box(corner, complex(min(far.real, end.real), min(far.imag, end.imag)), colour())
