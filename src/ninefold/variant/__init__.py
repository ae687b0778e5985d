"""The rules that a puzzle carries: its side, its units, any further peers, and its cages."""

from ninefold.variant.arguments import RULE_NAMES, SIZES, rule_names
from ninefold.variant.cages import Cage
from ninefold.variant.moves import Move
from ninefold.variant.value import CLASSIC, Variant

__all__ = ["CLASSIC", "RULE_NAMES", "SIZES", "Cage", "Move", "Variant", "rule_names"]
