"""The named rules as data, so that the page can lay out any board without waiting for Python.

The build writes this table into the page: ``python -m ninefold.bridge.rulebook``.
"""

import json
from typing import Any

from ninefold.geometry import Unit
from ninefold.variant import SIZES, Variant, units
from ninefold.variant.moves import MOVES


def rulebook() -> dict[str, Any]:
    """For each side, its boxes and the units that each rule adds; and the chess rules' jumps."""
    return {
        "sides": {size: _side(size) for size in SIZES},
        "moves": {move.rule: {"name": str(move), "jumps": move.jumps} for move in MOVES},
    }


def _side(size: int) -> dict[str, Any]:
    plain = Variant(size)
    names = ["falling-diagonal", "rising-diagonal", "diagonal"]
    if plain.box and plain.box[0] == plain.box[1]:
        names.append("windoku")
    return {
        "box": plain.box,
        "boxes": units.box_shapes(size),
        "units": {
            name: [_unit(unit) for unit in plain.with_rules(name).units[len(plain.units) :]]
            for name in names
        },
    }


def _unit(unit: Unit) -> dict[str, Any]:
    return {"id": unit.id, "kind": unit.kind, "name": str(unit), "cells": unit.cells}


if __name__ == "__main__":
    print(json.dumps(rulebook(), separators=(",", ":")))
