"""Every technique, in teaching order."""

from ninefold.techniques import intersections, singles, subsets

CATALOGUE = (
    singles.FULL_HOUSE,
    singles.NAKED_SINGLE,
    singles.HIDDEN_SINGLE,
    intersections.POINTING,
    intersections.CLAIMING,
    subsets.LOCKED_PAIR,
    subsets.NAKED_PAIR,
    subsets.HIDDEN_PAIR,
    subsets.LOCKED_TRIPLE,
    subsets.NAKED_TRIPLE,
    subsets.HIDDEN_TRIPLE,
    subsets.NAKED_QUAD,
    subsets.HIDDEN_QUAD,
)
TECHNIQUES = {technique.name: technique for technique in CATALOGUE}
RANK = {technique.name: rank for rank, technique in enumerate(CATALOGUE)}

IN_HINTS = tuple(technique for technique in CATALOGUE if technique.in_hints)
BASIC = IN_HINTS[: IN_HINTS.index(subsets.NAKED_TRIPLE) + 1]
"""The techniques that define the levels up to Hard."""
