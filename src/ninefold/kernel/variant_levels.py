"""Grading and generating variants in the kernel. Levels are 1 to 4, and 0 for none."""

import ctypes
import struct
import threading
from collections.abc import Collection
from typing import NamedTuple

from ninefold.kernel.library import BYTES, INT, SIZE, bind, pointer_to
from ninefold.kernel.tables import table
from ninefold.variant import Variant

_size = bind("nf_variant_workshop_size", SIZE)
_grade = bind("nf_variant_grade", INT, BYTES, BYTES, BYTES)
_generate = bind("nf_variant_generate", INT, BYTES, BYTES, BYTES, BYTES)
_has_level = bind("nf_variant_has_level", INT, BYTES, BYTES, INT, INT)

# As nf_order and nf_made in kernel/variants/variants.h.
_ORDER = struct.Struct("2Q4i")
_DRAWS = {"jigsaw": 1, "killer": 2, "disjoint": 4}
_ROOM = 256

_this_thread = threading.local()


class Made(NamedTuple):
    """What the recipe made, a byte for each cell. It means nothing if ``level`` is 0."""

    level: int
    puzzle: bytes
    solution: bytes
    pieces: bytes
    cages: bytes


def grade(variant: Variant, grid: bytes) -> int:
    """The level of a grid that is known to have exactly one solution."""
    if len(grid) != len(variant.cells):
        raise ValueError(f"this variant has {len(variant.cells)} cells, not {len(grid)}")
    level: int = _grade(_workshop(), table(variant), grid)
    return level


def generate(
    fixed: Variant,
    drawn: Collection[str],
    seed: int,
    index: int,
    level: int,
    symmetry: int,
    minimal: bool,
) -> Made:
    """Puzzle number ``index`` of a seed, under the ``fixed`` rules and those to be ``drawn``."""
    order = _ORDER.pack(seed, index, _draws(drawn), level, symmetry, minimal)
    room = ctypes.create_string_buffer(4 * _ROOM)
    reached = _generate(_workshop(), table(fixed), order, room)
    made, cells = room.raw, len(fixed.cells)
    return Made(reached, *(made[start : start + cells] for start in range(0, len(made), _ROOM)))


def has_level(fixed: Variant, drawn: Collection[str], level: int) -> bool:
    """Whether the recipe can make the level at all."""
    return bool(_has_level(_workshop(), table(fixed), _draws(drawn), level))


def _draws(drawn: Collection[str]) -> int:
    return sum(_DRAWS[name] for name in drawn)


def _workshop() -> object:
    if not hasattr(_this_thread, "workshop"):
        _this_thread.workshop = pointer_to(bytearray(_size()))
    return _this_thread.workshop
