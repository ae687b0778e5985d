"""A game in an app: how it shows givens, a player's digits, mistakes and the selected cell."""

from dataclasses import replace
from itertools import permutations
from random import Random

import numpy as np

from ninefold.kernel.photo import Frame
from ninefold.variant import CLASSIC
from training.drawing import styles
from training.drawing.canvas import Canvas, Colour, lightness, mix
from training.drawing.fonts import Face
from training.drawing.games import Game
from training.drawing.grids import Cell, GridDrawing
from training.drawing.marks import Marker
from training.drawing.pages import Scene
from training.drawing.styles import BLACK, WHITE, Kit, Lettering, Style, hue

_MARGIN = 1.4
_REDS: list[Colour] = [(229, 57, 53), (255, 0, 0), (190, 30, 40), (245, 130, 130)]


def app(random: Random, kit: Kit, played: Game, size: int) -> Scene:
    """The game in a random app, with cells of ``size`` pixels."""
    style = _style(random, kit)
    canvas = Canvas(12 * size, style.page)
    drawing = _Playing(random, canvas, style, round(_MARGIN * size) * (1 + 1j), size, 9)
    cells = drawing.play(played)
    if random.random() < 0.12:
        _sheen(random, canvas, size)
    return Scene(canvas.image, cells, [])


def _style(random: Random, kit: Kit) -> Style:
    """Givens and entries differ in colour, weight, shading, font or size, or in several."""
    style, between = styles.screen(random, kit), random.uniform
    if random.random() < 0.5:
        accent = hue(random, between(0.4, 1), between(0.55, 1))
        style = replace(style, accent=_standing_out(accent, style.ground, 70))
    far = BLACK if lightness(style.ground) > 128 else WHITE
    ink = mix(far, random.choice((style.ground, style.accent)), random.choice((0, 0.1, 0.2, 0.3)))
    colours = (
        style.accent,
        mix(ink, style.accent, between(0.2, 0.6)),
        mix(ink, style.ground, between(0.15, 0.55)),
        ink,
    )
    own = random.choices(colours, (9, 3, 3, 6))[0]
    is_shaded, is_bold = random.random() < 0.1, random.random() < 0.2
    if own == ink and not (is_shaded or is_bold):
        is_shaded, is_bold = random.choice(((True, False), (False, True)))
    if random.random() < 0.18:
        ink, own = own, ink
    plain, bold = _weights(random, kit)
    givens = replace(style.givens, source=bold if is_bold else random.choice((plain, plain, bold)))
    entries = replace(givens, colour=own, source=plain if is_bold else givens.source)
    if random.random() < 0.08:
        entries = replace(entries, source=kit.face(random))
    if random.random() < 0.1:
        entries = replace(entries, height=givens.height * between(0.8, 1))
    if is_bold and random.random() < 0.1:
        givens, entries = replace(givens, source=plain), replace(entries, source=bold)
    shadings = ("givens", "givens", "rounds") if is_shaded else ("none", "none", "none", "boxes")
    return replace(
        style,
        givens=replace(givens, colour=ink),
        entries=entries,
        shading=random.choice(shadings),
        notes=style.notes if givens.height > 0.36 else "none",
    )


def _standing_out(ink: Colour, ground: Colour, least: float) -> Colour:
    """The ink, darkened or lightened until it differs enough from the ground."""
    far = BLACK if lightness(ground) > 128 else WHITE
    while abs(lightness(ink) - lightness(ground)) < least:
        ink = mix(ink, far, 0.05)
    return ink


def _sheen(random: Random, canvas: Canvas, size: int) -> None:
    """Some apps shade each tile from light to dark, or the whole board."""
    places = np.arange(len(canvas.image))
    ramp = (places / size - _MARGIN) % 1 if random.random() < 0.5 else places / len(places)
    light = 1 - random.uniform(0.03, 0.25) * ramp
    canvas.image[:] = canvas.image * light.astype(np.float32)[:, None, None]


def _weights(random: Random, kit: Kit) -> tuple[Face, Face]:
    """Two upright faces of one family, the second bolder."""
    faces = [face for face in random.choice(kit.printed) if not face.slanted]
    pairs = [(a, b) for a, b in permutations(faces, 2) if 1.25 < b.weight / a.weight < 2.1]
    return random.choice(pairs) if pairs else _weights(random, kit)


class _Playing(GridDrawing):
    def play(self, played: Game) -> list[Cell]:
        random, style, size = self.random, self.style, self.size
        middles = [self._start(*divmod(cell, 9)) + size * (0.5 + 0.5j) for cell in range(81)]
        letterings = [style.givens if given else style.entries for given in played.givens]
        plain = self._tiles(middles)
        grounds = self._shaded(played, plain, letterings)
        self._highlight(played, grounds, letterings)
        self._mark_mistakes(played, grounds, letterings)
        for middle, ground in zip(middles, grounds, strict=True):
            if style.shading == "rounds" and ground != plain:
                self.canvas.circle(middle - 0.5 - 0.5j, 0.43 * size, ground)
            elif ground != plain:
                self._tile(middle, ground)
        self._rule()
        noted, lone = random.choice((0, 0.2, 0.9)), random.choice((0, 0, 0, 0.1))
        mark = replace(style.entries, height=style.givens.height * random.uniform(0.3, 0.58))
        for cell, digit in enumerate(played.board):
            marker = Marker(random, self.canvas, middles[cell], size, grounds[cell])
            if random.random() < (0.3 if cell == played.picked else 0.005):
                marker.blemish(style)
            if digit:
                ink = _standing_out(letterings[cell].colour, grounds[cell], 46)
                marker.digit(digit, replace(letterings[cell], colour=ink))
            elif random.random() < lone:
                marker.digit(random.randint(1, 9), mark)
            elif style.notes != "none" and random.random() < noted:
                marker.notes(style, 9)
        return [Cell(Frame(middle, size, size * 1j), False) for middle in middles]

    def _tiles(self, middles: list[complex]) -> Colour:
        """Fill every cell alike, and give the colour."""
        style = self.style
        self.canvas.box(self.corner, self.end, style.ground)
        plain = style.ground if self._is_ruled() else mix(style.ground, style.givens.colour, 0.1)
        for middle in middles:
            self._tile(middle, plain)
        return plain

    def _tile(self, middle: complex, colour: Colour) -> None:
        half = self.size * (0.5 if self._is_ruled() else 0.46) * (1 + 1j)
        self.canvas.box(middle - half, middle + half, colour, 0 if self._is_ruled() else 5)

    def _is_ruled(self) -> bool:
        return self.style.ruling in ("lines", "dashes")

    def _shaded(self, played: Game, plain: Colour, letterings: list[Lettering]) -> list[Colour]:
        random, style = self.random, self.style
        tint = mix(
            plain, random.choice((style.accent, style.givens.colour)), random.uniform(0.05, 0.3)
        )
        if style.shading == "boxes":
            return [tint if (cell // 27 + cell % 9 // 3) % 2 else plain for cell in range(81)]
        if style.shading == "none":
            return [plain] * 81
        if random.random() < 0.1:
            tint, negative = style.accent, replace(style.givens, colour=style.ground)
            letterings[:] = [negative if given else style.entries for given in played.givens]
        return [tint if given else plain for given in played.givens]

    def _highlight(self, played: Game, grounds: list[Colour], letterings: list[Lettering]) -> None:
        """The selected cell's peers, the cells with its digit, and then the cell itself."""
        random, picked = self.random, played.picked
        if picked is None:
            return
        digit = played.board[picked] or random.choice((0, 0, random.randint(1, 9)))
        same = [cell for cell in range(81) if digit and played.board[cell] == digit]
        peers = CLASSIC.peers[picked]
        cross = [cell for cell in peers if cell // 9 == picked // 9 or cell % 9 == picked % 9]
        colour = random.choice((self.style.accent, self.style.givens.colour, hue(random, 0.7, 0.9)))
        for cells, strength in (
            (random.choice((peers, peers, cross, ())), random.uniform(0.05, 0.22)),
            (same if random.random() < 0.7 else (), random.uniform(0.15, 0.45)),
            ([picked], random.uniform(0.2, 0.5)),
        ):
            # A highlight may cover the givens' shading, but not in as many cells as the peers.
            covers = random.random() < 0.5 and (len(cells) < 10 or self.style.shading == "boxes")
            recolours = len(cells) < 10 and random.random() < 0.15
            flat = mix(
                self.style.ground, colour, random.choice((0, 1, 1)) if recolours else strength
            )
            ink = self.style.ground if flat != self.style.ground else hue(random, 0.8, 0.85)
            for cell in cells:
                grounds[cell] = (
                    flat if covers or recolours else mix(grounds[cell], colour, strength)
                )
                if recolours:
                    letterings[cell] = replace(letterings[cell], colour=ink)
            colour = random.choice((colour, self.style.accent, hue(random, 0.7, 0.9)))

    def _mark_mistakes(
        self, played: Game, grounds: list[Colour], letterings: list[Lettering]
    ) -> None:
        """A wrong digit may turn red, and so may those that it clashes with."""
        random, board = self.random, played.board
        red = random.choice(_REDS)
        clashing = [
            it for cell in played.mistakes for it in CLASSIC.peers[cell] if board[it] == board[cell]
        ]
        for cells, inked, filled in ((played.mistakes, 0.75, 0.4), (clashing, 0.12, 0.25)):
            is_inked, is_filled = random.random() < inked, random.random() < filled
            for cell in cells:
                if is_inked:
                    letterings[cell] = replace(letterings[cell], colour=red)
                if is_filled:
                    grounds[cell] = mix(self.style.ground, red, 0.25)
