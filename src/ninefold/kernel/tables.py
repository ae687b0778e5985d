"""A variant's rules as the table of bytes that kernel/variants/variants.h describes."""

from collections.abc import Iterable
from functools import cache, lru_cache

from ninefold.geometry import Cell, Unit
from ninefold.variant import Move, Variant

_UNIT = 255
_GREATEST_TOTAL = 254
"""More than any cage can make, so a greater total is no more impossible than this one."""


@lru_cache(maxsize=64)
def table(variant: Variant, implied_units: bool = False) -> bytes:
    """The stated rules, and if asked the units that they imply."""
    units = variant.units[2 * variant.size :] + (variant.implied_units if implied_units else ())
    return b"".join(
        [
            bytes((variant.size, bool(variant.boxes))),
            _units(units),
            *[_group(min(total or 0, _GREATEST_TOTAL), cells) for cells, total in variant.cages],
            *[_pairs(move, variant.size) for move in variant.moves],
            b"\0",
        ]
    )


def _units(units: Iterable[Unit]) -> bytes:
    return b"".join([_group(_UNIT, unit.cells) for unit in units])


@cache
def _pairs(move: Move, size: int) -> bytes:
    return b"".join(_group(0, pair) for pair in move.pairs(size))


def _group(kind: int, cells: tuple[Cell, ...]) -> bytes:
    return bytes((len(cells), kind, *cells))
