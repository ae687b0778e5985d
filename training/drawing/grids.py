"""A whole grid in a style."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random

from ninefold.kernel.photo import Frame
from training.drawing.canvas import Canvas, Colour, mix
from training.drawing.fonts import Face
from training.drawing.marks import Marker
from training.drawing.styles import Kit, Style, hue

_BOXES = {4: (2, 2), 6: (3, 2), 9: (3, 3), 12: (4, 3), 16: (4, 4)}


@dataclass(frozen=True)
class Cell:
    """The truth about one cell of a picture. What is not known is ``None``."""

    frame: Frame
    box_middle: bool
    digit: int = 0
    handwritten: bool = False
    height: float | None = None
    weight: float | None = None
    caged: bool = False


@dataclass(frozen=True)
class Content:
    """The digits of a grid, with 0 for none."""

    givens: Sequence[int]
    entries: Sequence[int]
    caged: bool = False
    medley: Kit | None = None
    """Fonts to change between from cell to cell, so that one picture teaches more."""


class GridDrawing:
    def __init__(
        self, random: Random, canvas: Canvas, style: Style, corner: complex, size: int, side: int
    ) -> None:
        self.random, self.canvas, self.style = random, canvas, style
        self.corner, self.size, self.side = corner, size, side
        self.wide, self.tall = _BOXES[side]
        self.gap = round(style.box_gap * size)
        self.end = self._start(side - 1, side - 1) + size * (1 + 1j)

    def draw(self, content: Content) -> list[Cell]:
        """Draw the grid, and describe its cells row by row."""
        random, style = self.random, self.style
        places = [divmod(cell, self.side) for cell in range(self.side**2)]
        middles = [self._start(*place) + self.size * (0.5 + 0.5j) for place in places]
        grounds = self._grounds(places, middles, content)
        self._rule()
        noted, dash, inset = (
            random.random(),
            random.choice((0, 0.1, 0.14, 0.2)),
            random.uniform(0.37, 0.44),
        )
        cells = []
        for at, (row, column) in enumerate(places):
            marker = Marker(random, self.canvas, middles[at], self.size, grounds[at])
            box_middle = self.side == 9 and row % 3 == column % 3 == 1
            digit = content.givens[at] or content.entries[at]
            frame = Frame(middles[at], self.size, self.size * 1j)
            cell = Cell(frame, box_middle, digit, caged=content.caged)
            if random.random() < 0.08:
                marker.blemish(style)
            if content.caged:
                marker.cage(style, dash, inset)
            if style.notes != "none" and not digit and random.random() < noted + 0.2:
                marker.notes(style, 9)
            elif (
                style.notes in ("row", "scattered") and content.entries[at] and not style.on_screen
            ):
                marker.notes(style, 2)
            if digit:
                lettering = style.givens if content.givens[at] else style.entries
                if content.medley and isinstance(lettering.source, Face):
                    height = lettering.height * random.uniform(0.94, 1.08)
                    lettering = replace(
                        lettering, source=content.medley.face(random), height=height
                    )
                weight = lettering.source.weight if isinstance(lettering.source, Face) else None
                height = marker.digit(digit, lettering)
                cell = replace(cell, handwritten=weight is None, height=height, weight=weight)
            cells.append(cell)
        return cells

    def _start(self, row: int, column: int) -> complex:
        gaps = complex(column // self.wide, row // self.tall)
        return self.corner + self.size * complex(column, row) + self.gap * gaps

    def _grounds(
        self, places: list[tuple[int, int]], middles: list[complex], content: Content
    ) -> list[Colour]:
        """Fill the cells, and give the colour behind each digit."""
        random, style, canvas, size = self.random, self.style, self.canvas, self.size
        ruled = style.ruling in ("lines", "dashes")
        plain = style.ground if ruled else mix(style.ground, style.thin, random.choice((0, 0.3)))
        behind = mix(style.thin, style.thick, 0.3) if style.ruling == "tiles" else style.page
        if style.ruling == "tiles" and random.random() < 0.6:
            plain, behind = mix(style.ground, style.givens.colour, 0.14), style.ground
        canvas.box(self.corner, self.end, behind if style.ruling != "discs" else style.ground)
        inset = size * (random.uniform(0.02, 0.06) if style.ruling in ("tiles", "discs") else 0)
        half = (size / 2 - inset) * (1 + 1j)
        radius = {"tiles": size * random.choice((0, 0.08, 0.18)), "discs": half.real - 1}
        tint = mix(
            plain, random.choice((style.accent, style.givens.colour)), random.uniform(0.08, 0.35)
        )
        chosen = random.choice(places)
        strong = random.choice((style.accent, hue(random, 0.7, 0.9), mix(tint, style.accent, 0.3)))
        grounds = []
        for (row, column), middle, given in zip(places, middles, content.givens, strict=True):
            tinted = {
                "boxes": (row // self.tall + column // self.wide) % 2,
                "givens": given,
                "cells": random.random() < 0.15,
                "cross": row == chosen[0] or column == chosen[1],
            }
            ground = tint if tinted.get(style.shading) else plain
            if style.ruling == "discs" or (style.ruling == "shades" and (row + column) % 2):
                ground = mix(ground, style.givens.colour, 0.1)
            picked = style.on_screen and random.random() < 0.06
            rounds = style.shading == "rounds"
            ground = strong if picked and not rounds else ground
            canvas.box(middle - half, middle + half, ground, radius.get(style.ruling, 0))
            if rounds and (picked or given):
                ground = strong if picked else tint
                canvas.circle(middle - 0.5 - 0.5j, 0.43 * size, ground)
            grounds.append(ground)
        return grounds

    def _rule(self) -> None:
        style, size = self.style, self.size
        thin, thick, border = (
            max(1, round(size * width))
            for width in (style.thin_width, style.thick_width, style.border_width)
        )
        if style.ruling in ("lines", "dashes"):
            trim = self.random.uniform(0.1, 0.28) * size if style.ruling == "dashes" else 0
            for cell in range(self.side**2):
                row, column = divmod(cell, self.side)
                start = self._start(row, column)
                for inner, way in ((row % self.tall, 1), (column % self.wide, 1j)):
                    if inner:
                        ends = start + way * trim, start + way * (size - trim)
                        self.canvas.rule(*ends, style.thin, thin)
        if style.ruling == "tiles":
            return
        left, top, right, bottom = self.corner.real, self.corner.imag, self.end.real, self.end.imag
        if not self.gap or self.random.random() < 0.6:
            for column in range(self.wide, self.side, self.wide):
                x = self._start(0, column).real - self.gap // 2
                self.canvas.rule(complex(x, top), complex(x, bottom), style.thick, thick)
            for row in range(self.tall, self.side, self.tall):
                y = self._start(row, 0).imag - self.gap // 2
                self.canvas.rule(complex(left, y), complex(right, y), style.thick, thick)
        if style.border_width:
            for bend in (complex(right, top), complex(left, bottom)):
                for start, end in pairwise((self.corner, bend, self.end)):
                    self.canvas.rule(start, end, style.thick, border)
