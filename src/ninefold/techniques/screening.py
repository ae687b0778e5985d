"""Skipping the techniques that have nothing to find, which is what most searches would show.

The kernel only says where not to look. Every step, and its reason, comes from a finder.
"""

from collections.abc import Iterator, Sequence
from itertools import repeat

from ninefold.kernel.sieve import Screen, first_passed
from ninefold.techniques.bits import union
from ninefold.techniques.catalogue import TECHNIQUES
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.technique import Technique

_SCREENED = {
    Screen.POINTING: "pointing",
    Screen.CLAIMING: "claiming",
    Screen.PAIRS: "locked-pair naked-pair hidden-pair",
    Screen.TRIPLES: "locked-triple naked-triple hidden-triple",
    Screen.QUADS: "naked-quad hidden-quad",
    Screen.FISH: "x-wing swordfish jellyfish",
    Screen.REMOTE_PAIR: "remote-pair",
    Screen.TURBOTS: "skyscraper dual-two-string-kite two-string-kite turbot-fish "
    "dual-empty-rectangle empty-rectangle",
    Screen.XY_WING: "xy-wing",
    Screen.XYZ_WING: "xyz-wing",
    Screen.W_WING: "w-wing",
    Screen.RECTANGLES: "unique-rectangle-1 unique-rectangle-2 unique-rectangle-3 "
    "unique-rectangle-4 unique-rectangle-5 unique-rectangle-6 hidden-rectangle",
    Screen.ONE_DIGIT: "finned-x-wing sashimi-x-wing simple-colouring finned-swordfish "
    "sashimi-swordfish finned-jellyfish sashimi-jellyfish multi-colouring x-chain",
    Screen.WING_OF_4: "wxyz-wing",
    Screen.SUE_DE_COQ: "sue-de-coq",
    Screen.ALIGNED_PAIR: "aligned-pair-exclusion",
    Screen.WING_OF_5: "vwxyz-wing",
    Screen.WING_OF_6: "uvwxyz-wing",
    Screen.WING_OF_7: "tuvwxyz-wing",
    Screen.XY_CHAIN: "xy-chain",
    Screen.PLAIN_CHAIN: "continuous-loop aic",
}
_SCREEN_OF = {
    TECHNIQUES[name]: 1 << screen for screen, names in _SCREENED.items() for name in names.split()
}


def worth_trying(position: Position, techniques: Sequence[Technique]) -> Iterator[Technique]:
    """Those of some techniques that may find a step in a position that has a solution.

    The kernel is asked no further ahead than the next that may, and only of classic puzzles.
    """
    if not position.tables.variant.is_classic:
        yield from techniques
        return
    untried, passed = union(map(_SCREEN_OF.get, techniques, repeat(0))), 0
    for technique in techniques:
        screen = _SCREEN_OF.get(technique, 0)
        while screen & untried:
            first = first_passed(position.alive, untried)
            passed |= first
            untried = untried & ~(2 * first - 1) if first else 0
        if not screen or screen & passed:
            yield technique
