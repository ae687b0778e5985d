"""Sudoku Explainer's scale: the techniques in the order that they are tried, and their values.

Values are in tenths. A few techniques are tried before others of lower value, as in the Explainer.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ninefold.kernel.rating import Direct, Search
from ninefold.rating import basics, chains, uniqueness, wings
from ninefold.rating.budget import Budget
from ninefold.rating.move import Move, Tenths
from ninefold.rating.strong_links import strong_links
from ninefold.techniques import Position

Finder: TypeAlias = Callable[[Position, Budget], Move | None]


class DirectRung(NamedTuple):
    """A way to fill a cell without pencil marks. These come first, in order of value."""

    value: Tenths
    technique: str
    step: Direct


class Rung(NamedTuple):
    value: Tenths
    """The least that it costs; a move's shape or length may add to it."""
    find: Finder
    classic: bool = True
    """Whether Sudoku Explainer 1.2.1 has it too."""


def _pattern(find: Callable[..., Move | None], *size: int) -> Finder:
    return lambda position, _: find(position, *size)


def _forcing(search: Search) -> Finder:
    return lambda position, budget: chains.forcing_chain(position, budget, search)


DIRECT_RUNGS = (
    DirectRung(10, "full-house", Direct.FULL_HOUSE),
    DirectRung(12, "hidden-single", Direct.BOX_SINGLE),
    DirectRung(15, "hidden-single", Direct.LINE_SINGLE),
    DirectRung(17, "direct-pointing", Direct.POINTING),
    DirectRung(19, "direct-claiming", Direct.CLAIMING),
    DirectRung(20, "direct-hidden-pair", Direct.HIDDEN_PAIR),
    DirectRung(23, "naked-single", Direct.NAKED_SINGLE),
    DirectRung(25, "direct-hidden-triple", Direct.HIDDEN_TRIPLE),
)

RUNGS = (
    Rung(26, _pattern(basics.pointing)),
    Rung(28, _pattern(basics.claiming)),
    Rung(30, _pattern(basics.naked_subset, 2)),
    Rung(32, _pattern(basics.fish, 2)),
    Rung(34, _pattern(basics.hidden_subset, 2)),
    Rung(36, _pattern(basics.naked_subset, 3)),
    Rung(38, _pattern(basics.fish, 3)),
    Rung(40, _pattern(basics.hidden_subset, 3)),
    Rung(40, _pattern(strong_links, 2), classic=False),
    Rung(42, _pattern(wings.pivot_wing, 2)),
    Rung(44, _pattern(wings.pivot_wing, 3)),
    Rung(45, _pattern(uniqueness.unique_loop)),
    Rung(50, _pattern(basics.naked_subset, 4)),
    Rung(52, _pattern(basics.fish, 4)),
    Rung(54, _pattern(basics.hidden_subset, 4)),
    Rung(54, _pattern(strong_links, 3), classic=False),
    Rung(55, _pattern(wings.wing, 4), classic=False),
    Rung(56, _pattern(uniqueness.grave)),
    Rung(58, _pattern(strong_links, 4), classic=False),
    Rung(62, _pattern(wings.wing, 5), classic=False),
    Rung(62, _pattern(chains.aligned_exclusion, 2)),
    Rung(66, _pattern(wings.wing, 6), classic=False),
    Rung(65, chains.simple_chain),
    Rung(75, _pattern(wings.wing, 7), classic=False),
    Rung(75, _pattern(chains.aligned_exclusion, 3)),
    Rung(75, _forcing(Search.NISHIO)),
    Rung(80, _forcing(Search.CASES)),
    Rung(85, _forcing(Search.DYNAMIC)),
    Rung(90, _forcing(Search.WITH_PATTERNS)),
    Rung(95, _forcing(Search.WITH_CHAINS)),
    Rung(100, _forcing(Search.WITH_CASES)),
    Rung(105, _forcing(Search.WITH_DYNAMIC_CHAINS)),
)
