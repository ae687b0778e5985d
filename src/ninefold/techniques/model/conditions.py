"""What a technique may need of a puzzle, in order to be sound there or worth looking for."""

from enum import Flag, auto

from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables

LARGEST_SMALL_SIDE = 9


class Condition(Flag):
    """Every puzzle has rows, columns and peers, so those go without saying."""

    NONE = 0
    BOXES = auto()
    PIECES = auto()
    WINDOWS = auto()
    FURTHER_RULES = auto()
    UNITS_ONLY = auto()
    CAGES = auto()
    TOTALS = auto()
    SMALL = auto()
    UNIQUE = auto()

    def __str__(self) -> str:
        return " and ".join(_PHRASES[condition] for condition in self)


_PHRASES = {
    Condition.BOXES: "boxes or jigsaw pieces",
    Condition.PIECES: "jigsaw pieces",
    Condition.WINDOWS: "windoku's windows",
    Condition.FURTHER_RULES: "a rule beyond rows, columns and boxes",
    Condition.UNITS_ONLY: "neither cages nor chess rules",
    Condition.CAGES: "cages",
    Condition.TOTALS: "cages with totals",
    Condition.SMALL: f"a side of at most {LARGEST_SMALL_SIDE}",
    Condition.UNIQUE: "exactly one solution",
}


def conditions_of_rules(tables: Tables) -> Condition:
    """What the rules meet, in a puzzle that has one solution."""
    variant = tables.variant
    beyond_units = variant.cages or variant.moves
    facts = {
        Condition.BOXES: variant.boxes,
        Condition.PIECES: variant.pieces,
        Condition.WINDOWS: variant.implied_units,
        Condition.FURTHER_RULES: variant.pieces or tables.further_units or beyond_units,
        Condition.UNITS_ONLY: not beyond_units,
        Condition.CAGES: variant.cages,
        Condition.TOTALS: any(cage.total for cage in variant.cages),
        Condition.SMALL: variant.size <= LARGEST_SMALL_SIDE,
    }
    met = Condition.UNIQUE
    for condition, holds in facts.items():
        if holds:
            met |= condition
    return met


def conditions_met(position: Position) -> Condition:
    met = position.tables.shared(conditions_of_rules)
    return met if position.unique else met & ~Condition.UNIQUE
