"""Which digits are givens, and which a player's: by handwriting, colour, lettering or shading."""

from collections.abc import Iterator, Sequence
from math import dist, inf, log
from statistics import fmean, median

from ninefold.geometry import Cell
from ninefold.kernel.photo import Pixels
from ninefold.photo.cells import Sight
from ninefold.photo.inks import Inks, inks_of
from ninefold.photo.measures import Measure, shares_of_way, styles_of

FEWEST_GIVENS = 17
PLAIN = 20.0
"""Log odds that leave no doubt."""

Roles = Sequence[float]
"""For each cell, the log odds that a digit in it is a given."""

_USUAL_GIVENS = 46
_SAME_GROUND = 5
_MOST_SELECTED = 6
_SURELY_WRITTEN = 1.5


class Styles:
    """The looks of a grid's digits."""

    def __init__(self, picture: Pixels, sights: Sequence[Sight]) -> None:
        self._sights = sights
        self._filled = [cell for cell, sight in enumerate(sights) if sight.digit]
        self._inks = [inks_of(picture, it.frame, it.height if it.digit else 0.5) for it in sights]
        self._is_photo = median(inks.grain for inks in self._inks) > 0.7

    def by_hand(self) -> Roles | None:
        """The roles, if some digits are printed and some handwritten."""
        looks = {cell: self._sights[cell].handwritten for cell in self._filled}
        printed = [cell for cell, odds in looks.items() if odds < 0]
        written = [cell for cell, odds in looks.items() if odds > _SURELY_WRITTEN]
        if len(printed) < FEWEST_GIVENS - 3 or len(written) < (1 if self._is_photo else 3):
            return None
        colours = self._colours()
        roles = [-sight.handwritten for sight in self._sights]
        if max(measure.distance(printed, written) for measure in colours[1:]) > 2:
            # The pen has a colour of its own, which says more than a digit's shape does.
            for cell, share in shares_of_way(colours[1:], printed, written).items():
                roles[cell] += max(-9, min(20 * (0.45 - share), 9))
        else:
            # Print is all alike, so a digit that stands out from it is likelier to be a player's.
            oddness = [measure.oddness(printed) for measure in (*colours, *self._lettering())]
            benefit = 3 if len(written) > 2 else 7
            for cell in self._filled:
                roles[cell] += benefit - min(8, 2 * max(odd[cell] for odd in oddness))
        return roles if any(roles[cell] < 0 for cell in self._filled) else None

    def by_style(self) -> Iterator[Roles]:
        """Each way in which one style may be the givens', likeliest first."""
        by_lettering = styles_of(self._filled, self._lettering(), inf if self._is_photo else 3)
        for groups in (self._by_colour(), by_lettering):
            if len(groups) > 1:
                large = [group for group in groups if len(group) >= FEWEST_GIVENS - 1]
                for givens in sorted(large, key=self._unlike_givens):
                    yield from self._with_givens(givens, groups)
        yield from self._by_shading()

    def are_mixed(self) -> bool:
        """Whether the digits come in several colours, or some look handwritten."""
        by_hand = sum(self._sights[cell].handwritten > 0 for cell in self._filled)
        return by_hand > 2 or len(self._by_colour()) > 1

    def _by_colour(self) -> list[list[Cell]]:
        return styles_of(self._filled, self._colours(), stray=3 if self._is_photo else 1.6)

    def _with_givens(self, givens: list[Cell], groups: list[list[Cell]]) -> Iterator[Roles]:
        """Apps recolour the selected cell, and often every cell that has its digit."""
        digits = {self._sights[cell].digit for cell in givens}
        odds = dict.fromkeys(givens, PLAIN)
        for group in groups:
            own = {self._sights[cell].digit for cell in group}
            if len(group) > 1 and len(own) == 1 and own.isdisjoint(digits):
                return
            rest = [cell for cell in self._filled if cell not in group]
            is_apart = not any(self._shares_ground(cell, rest, 2) for cell in group)
            if is_apart and len(group) <= _MOST_SELECTED:
                odds |= {cell: self._guess(cell, givens, group) for cell in group}
        yield [odds.get(cell, -PLAIN) for cell in range(81)]

    def _guess(self, cell: Cell, givens: list[Cell], hidden: list[Cell]) -> float:
        """The odds for a cell whose highlight hides its style."""
        if _symmetry(givens) > 0.8:
            return 1 if 80 - cell in givens + hidden else -1
        return 0.5 if 2 * len(givens) > len(self._filled) else -0.5

    def _by_shading(self) -> Iterator[Roles]:
        """Some apps shade the givens' cells, and no others."""
        empty = [cell for cell in range(81) if cell not in self._filled]
        shaded = [cell for cell in self._filled if not self._shares_ground(cell, empty)]
        givens = [cell for cell in shaded if self._shares_ground(cell, shaded, FEWEST_GIVENS - 4)]
        if not self._is_photo and empty and givens and len(shaded) < len(self._filled):
            odds = dict.fromkeys(shaded, 0.5) | dict.fromkeys(givens, PLAIN)
            yield [odds.get(cell, -PLAIN) for cell in range(81)]

    def _shares_ground(self, cell: Cell, others: Sequence[Cell], least: int = 1) -> bool:
        ground = self._inks[cell].ground
        alike = (dist(ground, self._inks[it].ground) < _SAME_GROUND for it in others if it != cell)
        return sum(alike) >= least

    def _unlike_givens(self, cells: list[Cell]) -> float:
        """Givens are not too many, and tend to be symmetrical, sober in colour, and bold."""
        vividness = fmean(self._inks[cell].ink.vividness for cell in cells)
        weight = fmean(log(self._sights[cell].weight) for cell in cells)
        excess = max(0, len(cells) - _USUAL_GIVENS)
        return excess / 3 - 3 * (_symmetry(cells) > 0.85) + vividness / 50 - weight

    def _colours(self) -> list[Measure]:
        inks = {cell: self._evenly_lit(self._inks[cell]) for cell in self._filled}
        gaps = (22, 9, 9) if self._is_photo else (14, 5, 5)
        return [
            Measure(
                {cell: ink[axis] for cell, ink in inks.items()},
                gap,
                None if self._is_photo else {cell: self._inks[cell].ground[axis] for cell in inks},
            )
            for axis, gap in enumerate(gaps)
        ]

    def _evenly_lit(self, inks: Inks) -> Sequence[float]:
        """In a photo, the ink as it would look if the light were white and even."""
        if not self._is_photo:
            return inks.ink
        ink, ground, _ = inks
        if ink.light > ground.light:
            return ink
        share, gain = ink.light / (ground.light + 1), 200 / (ground.light + 20)
        red, blue = ink.red - share * ground.red, ink.blue - share * ground.blue
        return gain * ink.light, gain * red, gain * blue

    def _lettering(self) -> list[Measure]:
        return [
            Measure({cell: log(self._sights[cell].height) for cell in self._filled}, 0.09),
            Measure({cell: log(self._sights[cell].weight) for cell in self._filled}, 0.1),
        ]


def _symmetry(cells: list[Cell]) -> float:
    """The share of the cells whose opposite, by a half turn, is one of them too."""
    return fmean(80 - cell in cells for cell in cells)
