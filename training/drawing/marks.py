"""What goes inside a cell: its digit, pencil marks, a cage's outline, and stray marks."""

from random import Random

from training.drawing.canvas import Canvas, Colour, mix
from training.drawing.fonts import Face, Mask
from training.drawing.styles import Lettering, Style, hue, legible


class Marker:
    """Draws in the cell at ``middle``. Lengths and places are shares of the cell's size."""

    def __init__(
        self, random: Random, canvas: Canvas, middle: complex, size: int, ground: Colour
    ) -> None:
        self.random = random
        self.canvas = canvas
        self.middle = middle
        self.size = size
        self.ground = ground

    def digit(self, digit: int, lettering: Lettering) -> float:
        """Draw a big digit, and give its height."""
        random, height, place = self.random, lettering.height, lettering.offset
        if not isinstance(lettering.source, Face):
            height = min(0.95, height * random.uniform(0.85, 1.18))
            place = complex(random.gauss(0, 0.06), random.gauss(0, 0.055))
        self._stamp(digit, lettering, place, height, legible(lettering.colour, self.ground))
        return height

    def notes(self, style: Style, most: int) -> None:
        """Draw pencil marks. A lone one in the middle is only ever smaller than any digit."""
        random, lettering = self.random, style.entries
        digits = sorted(
            random.sample(range(1, 10), min(most, random.choice((1, 2, 2, 3, 4, 6, 9))))
        )
        height = random.uniform(0.15, 0.26) if style.on_screen else random.uniform(0.18, 0.32)
        ink = random.choice((lettering.colour, mix(style.givens.colour, self.ground, 0.3)))
        if style.notes == "slots":
            pitch = random.uniform(0.26, 0.32)
            places = [pitch * complex((d - 1) % 3 - 1, (d - 1) // 3 - 1) for d in digits]
        elif style.notes == "row":
            digits = digits[:5]
            pitch = min(0.8 * height, 0.85 / len(digits))
            start = random.choice((-0.33, -pitch * (len(digits) - 1) / 2))
            line = random.choice((-0.3j, -0.3j, 0.3j, 0) if most > 2 else (-0.33j, 0.33j))
            places = [start + pitch * at + line for at in range(len(digits))]
        else:
            digits = digits[:4]
            corners = [-0.3 - 0.3j, 0.3 - 0.3j, -0.3 + 0.3j, 0.3 + 0.3j]
            places = random.sample(corners + [-0.3j, 0.3j] * (most > 2), len(digits))
        if len(places) == 1 and abs(places[0]) < 0.2:
            height = min(height, 0.18)
        for digit, place in zip(digits, places, strict=True):
            if style.on_screen and random.random() < 0.03:
                self.canvas.circle(self._at(place), 0.15 * self.size, hue(random, 0.6, 0.9))
            self._stamp(digit, lettering, place, height, ink)

    def cage(self, style: Style, dash: float, inset: float) -> None:
        """Draw part of a Killer cage's outline, and perhaps its total."""
        ink = style.givens.colour
        for turn in self.random.sample((1, 1j, -1, -1j), self.random.choice((2, 3, 3, 4))):
            along = -inset
            while along < inset:
                ends = (along, min(inset, along + 0.6 * dash if dash else inset))
                self.canvas.line([self._at(turn * complex(end, inset)) for end in ends], ink, 1)
                along += dash or 1
        if self.random.random() < 0.4:
            self.canvas.box(self._at(-0.46 - 0.46j), self._at(-0.1 - 0.2j), self.ground)
            for place in (-0.36 - 0.33j, -0.22 - 0.33j)[: self.random.randint(1, 2)]:
                self._stamp(self.random.randint(1, 9), style.givens, place, 0.18, ink)

    def blemish(self, style: Style) -> None:
        """Draw a speck, a stroke, an app's cursor, or a digit rubbed out or showing through."""
        random, ink = self.random, style.entries.colour
        spot = complex(random.uniform(-0.45, 0.45), random.uniform(-0.45, 0.45))
        kind = random.randrange(4)
        if kind == 0:
            self.canvas.circle(self._at(spot), self.size * random.uniform(0.01, 0.05), ink)
        elif kind == 1:
            reach = (1.2 if style.on_screen else 0.15) * 1j ** random.uniform(0, 4)
            self.canvas.line([self._at(spot - reach), self._at(spot + reach)], ink, 1)
        elif style.on_screen and kind == 2:
            self.canvas.circle(self.middle, 0.44 * self.size, style.accent, random.randint(1, 2))
        elif style.on_screen:
            corners = [self._at((0.45 + 0.45j) * 1j**turn) for turn in range(5)]
            self.canvas.line(corners, style.accent, random.randint(1, 3))
        else:
            faint = mix(self.ground, ink, random.uniform(0.04, 0.14))
            mask = _shape(random.randint(1, 9), random.choice((style.givens, style.entries)))
            mask = mask[:, ::-1].copy() if kind == 2 else mask
            self.canvas.stamp(mask, self._at(spot / 2), 0.6 * self.size, faint)

    def _stamp(
        self, digit: int, lettering: Lettering, place: complex, height: float, ink: Colour
    ) -> None:
        mask = _shape(digit, lettering)
        if isinstance(lettering.source, Face):
            height *= len(mask) / lettering.source.height
        stretch = min(lettering.stretch, 1.1 * mask.shape[0] / mask.shape[1])
        self.canvas.stamp(mask, self._at(place), height * self.size, ink, stretch)

    def _at(self, place: complex) -> complex:
        return self.middle + place * self.size


def _shape(digit: int, lettering: Lettering) -> Mask:
    source = lettering.source
    return source.digits[digit] if isinstance(source, Face) else source.write(digit)
