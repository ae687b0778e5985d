"""A variant's rules as the table of bytes that kernel/variants/variants.h describes."""

from functools import cache, lru_cache

from ninefold.geometry import Cell
from ninefold.variant import Move, Variant

_IMPLIED_UNIT, _UNIT = 254, 255
_GREATEST_TOTAL = 253
"""More than any cage can make, so a greater total is no more impossible than this one."""


@lru_cache(maxsize=64)
def table(variant: Variant) -> bytes:
    return b"".join(
        [
            bytes((variant.size, bool(variant.boxes))),
            *[_group(_UNIT, unit.cells) for unit in variant.units[2 * variant.size :]],
            *[_group(_IMPLIED_UNIT, unit.cells) for unit in variant.implied_units],
            *[_group(min(total or 0, _GREATEST_TOTAL), cells) for cells, total in variant.cages],
            *[_pairs(move, variant.size) for move in variant.moves],
            b"\0",
        ]
    )


@cache
def _pairs(move: Move, size: int) -> bytes:
    return b"".join(_group(0, pair) for pair in move.pairs(size))


def _group(kind: int, cells: tuple[Cell, ...]) -> bytes:
    return bytes((len(cells), kind, *cells))
