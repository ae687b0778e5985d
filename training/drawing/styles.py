"""How one newspaper, book or app draws its grid, chosen at random."""

from collections.abc import Sequence
from colorsys import hsv_to_rgb
from dataclasses import dataclass, replace
from random import Random

from training.drawing.canvas import Colour, lightness, mix
from training.drawing.fonts import Face
from training.drawing.handwriting import Hand

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
_PENS: list[Colour] = [(30, 40, 150), (40, 70, 190), (25, 25, 35), (200, 35, 40), (105, 105, 110)]


@dataclass(frozen=True)
class Kit:
    """The fonts on hand, in families."""

    printed: Sequence[Sequence[Face]]
    handwritten: Sequence[Sequence[Face]]

    def face(self, random: Random) -> Face:
        """A printed face, seldom a slanted one."""
        family = random.choice(self.printed)
        return random.choices(family, [1 if face.slanted else 8 for face in family])[0]


@dataclass(frozen=True)
class Lettering:
    """How givens or entries look. Lengths are shares of a cell."""

    source: Face | Hand
    colour: Colour
    height: float
    offset: complex = 0
    stretch: float = 1


@dataclass(frozen=True)
class Style:
    on_screen: bool
    ruling: str
    """``lines``, ``dashes``, ``tiles``, ``discs``, or ``shades`` for no thin lines at all."""
    page: Colour
    ground: Colour
    accent: Colour
    thin: Colour
    thick: Colour
    thin_width: float
    thick_width: float
    border_width: float
    box_gap: float
    shading: str
    """What is tinted: ``none``, ``boxes``, ``givens``, ``rounds``, ``cells`` or ``cross``."""
    givens: Lettering
    entries: Lettering
    notes: str
    """How pencil marks are laid out: ``none``, ``slots``, ``row`` or ``scattered``."""


def hue(random: Random, saturation: float, value: float) -> Colour:
    """A colour of any hue."""
    red, green, blue = hsv_to_rgb(random.random(), saturation, value)
    return 255 * red, 255 * green, 255 * blue


def paper(random: Random, kit: Kit) -> Style:
    """A newspaper or a book, and someone's pen."""
    between = random.uniform
    page = hue(random, between(0, 0.12), between(0.8, 1))
    ink = hue(
        random, between(0, 1), between(0, 0.2) if random.random() < 0.8 else between(0.3, 0.6)
    )
    lines = ink if random.random() < 0.8 else hue(random, 0.8, 0.6)
    thin = random.choice((0.015, 0.02, 0.03, 0.04))
    thick = thin * random.choice((1, 1.6, 2, 2.5, 3, 4))
    offset = complex(random.gauss(0, 0.015), random.gauss(0, 0.04))
    pen = mix(random.choice(_PENS), page, between(0, 0.3))
    return Style(
        on_screen=False,
        ruling=random.choices(("lines", "dashes", "tiles"), (30, 1, 1))[0],
        page=page if random.random() < 0.85 else hue(random, between(0.1, 0.7), between(0.5, 1)),
        ground=page,
        accent=hue(random, between(0, 0.8), between(0.4, 0.8)),
        thin=mix(lines, page, random.choice((0, 0, 0.3, 0.6))),
        thick=lines,
        thin_width=thin,
        thick_width=thick,
        border_width=thick * random.choice((1, 1, 1, 1.5)),
        box_gap=random.choices((0, 0.08), (20, 1))[0],
        shading=random.choices(("none", "boxes", "givens", "cells"), (12, 3, 1, 2))[0],
        givens=Lettering(kit.face(random), ink, between(0.36, 0.74), offset, between(0.85, 1.12)),
        entries=Lettering(Hand(random, kit.handwritten), pen, between(0.48, 0.8)),
        notes=random.choices(("none", "scattered", "row", "slots"), (10, 4, 2, 1))[0],
    )


def screen(random: Random, kit: Kit) -> Style:
    """An app, light or dark."""
    between = random.uniform
    dark = random.random() < 0.4
    tone = between(0, 0.3) if dark else min(1, between(0.85, 1.1))
    ground = hue(random, between(0, 0.5 if dark else 0.15), tone)
    far = WHITE if dark else BLACK
    ink = mix(far, ground, random.choice((0, 0.1, 0.2, 0.35, 0.5)))
    accent = (
        hue(random, between(0.35, 0.7), 0.95) if dark else hue(random, 0.85, between(0.55, 0.8))
    )
    height = random.triangular(0.23, 0.74, 0.5)
    givens = Lettering(kit.face(random), ink, height, random.gauss(0, 0.025) * 1j)
    entries = replace(givens, colour=accent)
    if random.random() < 0.25:
        entries = replace(entries, source=kit.face(random))
    if random.random() < 0.15:
        givens, entries = entries, givens
    ruling = random.choices(("lines", "dashes", "tiles", "discs", "shades"), (24, 4, 8, 1, 1))[0]
    thin = mix(
        ground, random.choice((far, far, accent)), random.choice((0.07, 0.12, 0.2, 0.4, 0.9))
    )
    thick = mix(thin, random.choice((far, far, accent)), random.choice((0, 0.2, 0.5, 0.9)))
    thick_width = random.choice((0.02, 0.03, 0.04, 0.06, 0.09))
    return Style(
        on_screen=True,
        ruling=ruling,
        page=ground if random.random() < 0.6 else hue(random, between(0, 0.6), random.random()),
        ground=ground,
        accent=accent,
        thin=thin,
        thick=thick,
        thin_width=min(thick_width, random.choice((0.01, 0.015, 0.02, 0.03))),
        thick_width=thick_width,
        border_width=random.choice((0, thick_width, thick_width)),
        box_gap=random.choice(
            (0.04, 0.08, 0.15) if ruling == "tiles" else (0, 0, 0, 0, 0.05, 0.12)
        ),
        shading=random.choice(("none", "boxes", "givens", "rounds", "cells", "cross", "cross")),
        givens=givens,
        entries=entries,
        notes=random.choices(("none", "slots", "row"), (4, 5, 1))[0],
    )


def legible(ink: Colour, ground: Colour) -> Colour:
    """The ink, or black or white where it would not show."""
    if abs(lightness(ink) - lightness(ground)) > 45:
        return ink
    return BLACK if lightness(ground) > 140 else WHITE
