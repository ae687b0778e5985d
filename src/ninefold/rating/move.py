"""A step with nothing but its name, its value and its effect, since a rating shows no reasons."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from ninefold.geometry import Candidate
from ninefold.rating.classic import TABLES
from ninefold.techniques.bits import CandidateSet, set_of

Tenths: TypeAlias = int
"""A value on the scale, times ten, so that sums and comparisons are exact."""


class Move(NamedTuple):
    technique: str
    removes: CandidateSet
    extra: Tenths = 0
    """What its shape or length adds to the value of its rung."""
    fills: CandidateSet = 0


def candidate_set(candidates: Iterable[Candidate]) -> CandidateSet:
    return set_of(TABLES.index_of(*candidate) for candidate in candidates)
