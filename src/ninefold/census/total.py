"""The number of clash-free grids, counted without sorting any of them into classes.

It shares nothing with `classes` but the table of peers, so a class that was missed, listed twice
or given the wrong size shows as a difference between the two totals.
"""

from ninefold.geometry import Cell
from ninefold.variant import CLASSIC

_ENTRIES = len(CLASSIC.cells) * len(CLASSIC.digits)

# An entry, as a bit among 729, rules out the other digits in its cell and its digit in the peers.
_RULES_OUT = [
    [
        sum(1 << (9 * cell + other) for other in range(9))
        + sum(1 << (9 * peer + digit) for peer in CLASSIC.peers[cell])
        for digit in range(9)
    ]
    for cell in CLASSIC.cells
]


def clash_free_grids(entries: int) -> int:
    """How many grids have this many entries and no clash.

    >>> clash_free_grids(2)
    255150
    """
    if entries < 2:
        return _ENTRIES if entries else 1
    # Fix one entry, since all 729 are alike. Each grid is then met once for each choice of
    # that entry and of the last one, which is added anywhere.
    ways = _ENTRIES * _extensions(_RULES_OUT[0][0], after=0, digits=1, left=entries - 2)
    return ways // (entries * (entries - 1))


def _extensions(ruled_out: int, after: Cell, digits: int, left: int) -> int:
    """The ways to add ``left`` entries in cells beyond ``after``, and then one more anywhere.

    The first ``digits`` digits are in use, and the next one stands for all that are not.
    """
    if not left:
        return _ENTRIES - ruled_out.bit_count()
    ways = 0
    for cell in CLASSIC.cells[after + 1 :]:
        for digit in range(digits):
            if not ruled_out >> (9 * cell + digit) & 1:
                ways += _extensions(ruled_out | _RULES_OUT[cell][digit], cell, digits, left - 1)
        fresh = ruled_out | _RULES_OUT[cell][digits]
        ways += (9 - digits) * _extensions(fresh, cell, digits + 1, left - 1)
    return ways
