"""The named rules as data, so that the page can lay out any board without waiting for Python.

The build writes this table into the page: ``python -m ninefold.bridge.rulebook``.
"""

import json
from math import isqrt
from typing import Any

from ninefold.geometry import Unit
from ninefold.variant import SIZES, Variant, units
from ninefold.variant.moves import MOVES
from ninefold.variant.sentences import kind_name, rule_sentences


def rulebook() -> dict[str, Any]:
    """For each side, its boxes and the units that each rule adds; and the chess rules' jumps."""
    return {
        "sides": {size: _side(size) for size in SIZES},
        "titles": {rule: kind_name(variant) for rule, variant in _examples(9).items()},
        "moves": {move.rule: {"name": str(move), "jumps": move.jumps} for move in MOVES},
    }


def _side(size: int) -> dict[str, Any]:
    plain = Variant(size)
    is_square = isqrt(size) ** 2 == size
    return {
        "box": plain.box,
        "boxes": units.box_shapes(size),
        "implied": {"windoku": [unit.cells for unit in units.hidden_windows(size)]}
        if is_square
        else {},
        "units": {
            name: [_unit(unit) for unit in plain.with_rules(name).units[len(plain.units) :]]
            for name in _rules_with_units(size)
        },
        "sentences": {"adult": _sentences(size, False), "child": _sentences(size, True)},
    }


def _examples(size: int) -> dict[str, Variant]:
    """A variant with each rule alone, in the order in which a heading names them."""
    plain = Variant(size)
    rows = [cell // size for cell in plain.cells]
    broken_diagonal = [row * size + (row + 1) % size for row in range(size)]
    named = [*_rules_with_units(size), *(["disjoint"] if plain.box else [])]
    return {
        "boxes": plain,
        "jigsaw": Variant(size, pieces=rows),
        "latin": Variant(size, box=None),
        **{rule: plain.with_rules(rule) for rule in [*named, *(move.rule for move in MOVES)]},
        "extra": Variant(size, extra=[broken_diagonal]),
        "killer": Variant(size, cages=[((0,), 1)]),
    }


def _sentences(size: int, child: bool) -> dict[str, str]:
    """A rule's own sentence is the last of its example's."""
    return {
        rule: list(rule_sentences(variant, child=child).values())[-1]
        for rule, variant in _examples(size).items()
    }


def _rules_with_units(size: int) -> list[str]:
    windoku = ["windoku"] if isqrt(size) ** 2 == size else []
    return ["falling-diagonal", "rising-diagonal", "diagonal", *windoku]


def _unit(unit: Unit) -> dict[str, Any]:
    return {"id": unit.id, "kind": unit.kind, "name": str(unit), "cells": unit.cells}


if __name__ == "__main__":
    print(json.dumps(rulebook(), separators=(",", ":")))
