"""Every single on the board at once, by arithmetic on the set of candidates.

Requirements come in a few *shapes*: all rows have their bits at the same distances from their
lowest bit, the *anchor*. Shifting the set by each of those distances brings a requirement's
candidates onto its anchor in turn, so a few shifts count all the requirements of one shape.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ninefold.techniques.bits import CandidateSet, lowest, members, union
from ninefold.techniques.tables import Requirement, Tables


class Shape(NamedTuple):
    kind: str
    """That of its units, or ``cell``."""
    anchors: CandidateSet
    pattern: CandidateSet
    """The bits of a requirement whose anchor is bit 0."""
    distances: tuple[int, ...]
    strides: tuple[int, int] | None
    """The two strides of a pattern that is a 3x3 lattice, as all are on a classic grid."""


def survey(tables: Tables, possible: CandidateSet) -> tuple[CandidateSet, CandidateSet]:
    """The candidates that are alone in a requirement, and those of requirements left with none."""
    return survey_of(tables.shared(shapes_of), possible)


def survey_of(shapes: Iterable[Shape], possible: CandidateSet) -> tuple[CandidateSet, CandidateSet]:
    """As ``survey``, for the requirements of some shapes only."""
    alone = emptied = 0
    for _, anchors, pattern, distances, strides in shapes:
        if strides:
            # Counting in threes, and then three of those counts, takes half as many shifts.
            near, far = strides
            second, third = possible >> near, possible >> 2 * near
            either = possible | second
            some, many = either | third, possible & second | either & third
            second, third = some >> far, some >> 2 * far
            either = some | second
            many |= many >> far | many >> 2 * far | some & second | either & third
            some = either | third
        else:
            some = many = 0
            for distance in distances:
                shifted = possible >> distance
                many |= some & shifted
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
    distances = tuple(members(pattern))
    near, far = distances[1], distances[3]
    lattice = tuple(across * far + along * near for across in range(3) for along in range(3))
    return Shape(kind, anchors, pattern, distances, (near, far) if distances == lattice else None)
