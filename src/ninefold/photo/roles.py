"""Which digits are givens, which are a player's, and which are only pencil marks or smudges.

A few digits that look alike are taken as a sample of one style. A small network, the judge,
compares every digit with them, and then again with all those that it found to match.
"""

from array import array
from collections.abc import Mapping, Sequence
from itertools import chain
from math import log
from statistics import fmean
from typing import NamedTuple

from ninefold.geometry import Cell
from ninefold.kernel.photo import Ink, Layer, Planes
from ninefold.photo.cells import Sight
from ninefold.photo.evidence import SAMPLE, Evidence
from ninefold.photo.network import networks, run, shares

FEWEST_GIVENS = 17
PLAIN = 20.0
"""Log odds that leave no doubt."""
DOUBT = log(12)
"""A choice is in doubt if its log odds against another are less."""

Roles = Sequence[float]
"""For each cell, the log odds that a digit in it is a given."""

_MOST_STYLES = 3
_SYMMETRICAL = 0.9
_MOST_BY_SYMMETRY = 5
_USUAL_GIVENS = 38
"""Few published puzzles have more, so each further digit counts against a style."""


class Verdict(NamedTuple):
    """The judge's view of one cell, beside some kin."""

    blank: float
    """The chance that it holds no digit."""
    alike: float
    """The log odds that its digit has the kin's role."""
    of_givens: float
    """The log odds that the kin are givens."""

    @property
    def is_kin(self) -> bool:
        return self.blank < 0.5 and self.alike > 0


class Split(NamedTuple):
    """A grid's digits, with those of one style taken as the givens."""

    sights: Sequence[Sight]
    roles: Roles
    odds: float
    """The log odds that this style is the givens', before the solver is asked."""


def splits(sights: Sequence[Sight], inks: Sequence[Ink]) -> list[Split]:
    """A split for each style that is common enough, likeliest first. There is at least one."""
    evidence, judge = Evidence(sights, inks), networks().judge
    found: list[Split] = []
    rest = evidence.filled
    while not found or (len(rest) >= FEWEST_GIVENS - 3 and len(found) < _MOST_STYLES):
        sample = evidence.sample(rest)
        judged = verdicts(judge, evidence, sample)
        if len(kin := [cell for cell in judged if judged[cell].is_kin]) >= SAMPLE:
            judged = verdicts(judge, evidence, kin)
        found.append(_split(sights, judged))
        rest = [cell for cell in rest if cell not in sample and judged[cell].alike < 0]
    return sorted(found, key=lambda split: -split.odds)


def verdicts(
    judge: Sequence[Layer], evidence: Evidence, kin: Sequence[Cell]
) -> dict[Cell, Verdict]:
    """The judge's view of every cell that may hold a digit."""
    rows = evidence.against(kin)
    out = run(judge, Planes(array("f", chain.from_iterable(rows)), len(rows), 1, len(rows[0])))
    found = {}
    for at, cell in enumerate(evidence.cells):
        blank, alike, other, of_givens = out.values[at * out.channels :][:4]
        found[cell] = Verdict(shares((blank, alike, other))[0], alike - other, of_givens)
    return found


def _split(sights: Sequence[Sight], judged: Mapping[Cell, Verdict]) -> Split:
    revised = list(sights)
    for cell, verdict in judged.items():
        _, *digits = sights[cell].chances
        scale = (1 - verdict.blank) / sum(digits)
        revised[cell] = sights[cell]._replace(
            chances=[verdict.blank, *(scale * it for it in digits)]
        )
    filled = [cell for cell in judged if revised[cell].digit]
    roles = [judged[cell].alike if cell in judged else -PLAIN for cell in range(81)]
    roles = _with_symmetry(roles, filled)
    if all(roles[cell] > -DOUBT for cell in filled):
        # No digit is surely a player's, so the game has most likely not begun.
        roles = [max(odds, 0.1) if cell in filled else odds for cell, odds in enumerate(roles)]
    excess = max(0, sum(verdict.is_kin for verdict in judged.values()) - _USUAL_GIVENS)
    return Split(revised, roles, fmean(verdict.of_givens for verdict in judged.values()) - excess)


def _with_symmetry(roles: list[float], filled: Sequence[Cell]) -> list[float]:
    """Where the givens are symmetrical, a digit probably has the role of the one opposite."""
    opposite = [roles[80 - cell] if 80 - cell in filled else -PLAIN for cell in range(81)]
    matches = [opposite[cell] > -DOUBT for cell in filled if roles[cell] > DOUBT]
    if sum(matches) <= _SYMMETRICAL * len(matches):
        return roles
    opposite[40] = 0
    votes = (max(-_MOST_BY_SYMMETRY, min(odds, _MOST_BY_SYMMETRY)) for odds in opposite)
    return [odds + vote for odds, vote in zip(roles, votes, strict=True)]
