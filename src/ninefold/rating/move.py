"""A step with nothing but its name, its price and its effect, since a rating shows no reasons."""

from typing import NamedTuple, TypeAlias

from ninefold.techniques.bits import CandidateSet

Tenths: TypeAlias = int
"""A value on the scale, times ten, so that sums and comparisons are exact."""


class Move(NamedTuple):
    technique: str
    removes: CandidateSet
    extra: Tenths = 0
    """What its shape or length adds to the value of its rung."""
    fills: CandidateSet = 0
