"""Which digits are givens, which are a player's, and which are only pencil marks or smudges.

A few digits that look alike are taken as a sample of one style. A small network, the judge,
compares every digit with them, and then again with all those that it found to match.
"""

from array import array
from collections.abc import Mapping, Sequence
from itertools import chain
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

Roles = Sequence[float]
"""For each cell, the log odds that a digit in it is a given."""

_MOST_STYLES = 3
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
    roles = [judged[cell].alike if cell in judged else -PLAIN for cell in range(81)]
    excess = max(0, sum(verdict.is_kin for verdict in judged.values()) - _USUAL_GIVENS)
    return Split(revised, roles, fmean(verdict.of_givens for verdict in judged.values()) - excess)
