"""Every single on the board at once, by arithmetic on the set of candidates.

Requirements come in a few *shapes*: all rows have their bits at the same distances from their
lowest bit, the *anchor*. Shifting the set by each of those distances brings a requirement's
candidates onto its anchor in turn, so a few shifts count all the requirements of one shape.
"""

from collections.abc import Iterable, Sequence
from math import isqrt
from typing import NamedTuple

from ninefold.techniques.bits import CandidateSet, lowest, members, union
from ninefold.techniques.tables import Requirement, Tables


class Shape(NamedTuple):
    kind: str
    """That of its units, or ``cell``."""
    anchors: CandidateSet
    pattern: CandidateSet
    """The bits of a requirement whose anchor is bit 0."""
    near: Sequence[int]
    far: Sequence[int]
    """The pattern is bit 0 and the near distances, and copies of those at the far distances."""


def survey(tables: Tables, possible: CandidateSet) -> tuple[CandidateSet, CandidateSet]:
    """The candidates that are alone in a requirement, and those of requirements left with none."""
    return survey_of(tables.shared(shapes_of), possible)


def survey_of(shapes: Iterable[Shape], possible: CandidateSet) -> tuple[CandidateSet, CandidateSet]:
    """As ``survey``, for the requirements of some shapes only."""
    alone = emptied = 0
    for _, anchors, pattern, near, far in shapes:
        # Counting in short runs, and then adding up those counts, takes fewer shifts.
        some, many = possible, 0
        for distance in near:
            shifted = possible >> distance
            many |= some & shifted
            some |= shifted
        some_near, many_near = some, many
        for distance in far:
            shifted = some_near >> distance
            many |= some & shifted | many_near >> distance
            some |= shifted
        some &= anchors
        # Multiplying by the pattern spreads each anchor back over its requirement.
        alone |= (some ^ some & many) * pattern
        if some != anchors:
            emptied |= (some ^ anchors) * pattern
    return alone & possible, emptied


def requirements_forcing(
    tables: Tables, candidate: int, possible: CandidateSet
) -> list[Requirement]:
    """Those in which a candidate is the last."""
    alone = 1 << candidate
    return [
        each for each in tables.requirements_of[candidate] if each.candidates & possible == alone
    ]


def all_singles(tables: Tables, alive: CandidateSet) -> CandidateSet:
    """Every digit that singles alone go on to place, in a position that has a solution."""
    placed = 0
    while fresh := survey(tables, alive)[0] & ~placed:
        placed |= fresh
        alive &= ~union([tables.rivals[index] for index in members(fresh)])
    return placed


def shapes_of(tables: Tables) -> list[Shape]:
    """Requirements of one shape must not overlap, or the multiplication would carry."""
    shapes = [_shape("cell", tables.all_cells, tables.all_at(1))]
    for unit, cells in tables.cells_in.items():
        anchors, pattern = tables.all_at(1 << lowest(cells)), cells >> lowest(cells)
        for number, shape in enumerate(shapes):
            is_alike = shape.kind == unit.kind and shape.pattern == pattern
            if is_alike and not shape.anchors * pattern & cells:
                shapes[number] = shape._replace(anchors=shape.anchors | anchors)
                break
        else:
            shapes.append(_shape(unit.kind, anchors, pattern))
    return shapes


def _shape(kind: str, anchors: CandidateSet, pattern: CandidateSet) -> Shape:
    distances = members(pattern)
    for run in range(isqrt(len(distances)), 1, -1):
        near, far = distances[:run], distances[::run]
        if distances == [start + step for start in far for step in near]:
            return Shape(kind, anchors, pattern, near[1:], far[1:])
    return Shape(kind, anchors, pattern, distances[1:], ())
