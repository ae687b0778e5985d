"""Strong links that a cage's total makes. Its weak links need no help: its cells are peers."""

from collections.abc import Iterator
from itertools import islice, product

from ninefold.geometry import Digit
from ninefold.techniques.bits import DIGITS_IN, CandidateSet, members
from ninefold.techniques.machinery.arithmetic import digits_of, fillings, unavoidable_pairs
from ninefold.techniques.machinery.links import Bond
from ninefold.techniques.machinery.narrowing import later_peers
from ninefold.techniques.machinery.sums import Sum, cage_sums
from ninefold.techniques.model.position import Position

_MOST_CELLS = 4


def cage_bonds(position: Position) -> list[Bond]:
    return [
        Bond(nodes, None, known.outline, known.cage)
        for known in cage_sums(position)
        if 1 < known.cells.bit_count() <= _MOST_CELLS
        for nodes in _alternatives(position, known)
    ]


def _alternatives(position: Position, known: Sum) -> Iterator[tuple[CandidateSet, CandidateSet]]:
    """Two nodes of which every filling of the cage has one."""
    tables, (cells,), fitting = position.tables, known.parts, known.fitting(position)

    def node(digit: Digit) -> CandidateSet:
        return tables.digit_at(digit, position.places[digit] & known.cells)

    for digit in DIGITS_IN[digits_of(tables.size, fitting)[1]]:
        if node(digit).bit_count() == 2:
            one, other = members(node(digit))
            yield 1 << one, 1 << other
    for pair in unavoidable_pairs(tables.size, fitting):
        one, other = DIGITS_IN[pair]
        yield node(one), node(other)
    every = fillings(known.candidates(position)[0], known.total, later_peers(tables, cells))
    if len(ways := list(islice(every, 3))) == 2:
        first, second = (set(map(tables.index_of, cells, way)) for way in ways)
        for one, other in product(sorted(first - second), sorted(second - first)):
            yield 1 << one, 1 << other
