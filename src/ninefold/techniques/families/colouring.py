"""Colouring: a digit's two-place units join into clusters whose cells are true by turns."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, permutations, product
from typing import NamedTuple

from ninefold.geometry import Digit
from ninefold.techniques.bits import CellSet, union
from ninefold.techniques.machinery.layouts import unsettled_digits
from ninefold.techniques.machinery.links import Strong, cells_under, links_of, pairs_of
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.tellers import colouring as tell


class _Cluster(NamedTuple):
    """The digit is in every cell of one colour, and in no cell of the other."""

    colours: tuple[CellSet, CellSet]
    links: tuple[Strong, ...]


@lru_cache(maxsize=1 << 8)
def _clusters(tables: Tables, digit: Digit, places: CellSet) -> list[_Cluster]:
    pairs = links_of(pairs_of(tables, digit, places))
    clusters, coloured = [], 0
    for start in pairs:
        if start.off & coloured:
            continue
        colours, used = [start.off, 0], []
        while link := next(
            (p for p in pairs if p.off & union(colours) and not p.on & union(colours)), None
        ):
            colours[bool(link.off & colours[0])] |= link.on
            used.append(link)
        coloured |= union(colours)
        one, other = (cells_under(tables, colour) for colour in colours)
        clusters.append(_Cluster((one, other), tuple(used)))
    return clusters


def simple_colouring(position: Position) -> Iterator[Step]:
    tables = position.tables
    for digit, places in position.shared(unsettled_digits):
        for cluster in _clusters(tables, digit, places):
            for colour in cluster.colours:
                if colour & tables.seen_by_any(colour):
                    yield _step(position, SIMPLE_COLOURING, digit, [cluster], colour)
            one, other = cluster.colours
            trapped = tables.seen_by_any(one) & tables.seen_by_any(other) & ~one & ~other
            if places & trapped:
                yield _step(position, SIMPLE_COLOURING, digit, [cluster], trapped)


def multi_colouring(position: Position) -> Iterator[Step]:
    tables = position.tables
    for digit, places in position.shared(unsettled_digits):
        for one, other in combinations(_clusters(tables, digit, places), 2):
            wrapped = (*_wrapped(tables, one, other), *_wrapped(tables, other, one))
            for victims in (*wrapped, _trapped(tables, one, other)):
                if victims & places:
                    yield _step(position, MULTI_COLOURING, digit, [one, other], victims)


def _wrapped(tables: Tables, one: _Cluster, other: _Cluster) -> Iterator[CellSet]:
    """The colours of one cluster that see both colours of the other."""
    for colour in one.colours:
        if all(tables.seen_by_any(colour) & rival for rival in other.colours):
            yield colour


def _trapped(tables: Tables, one: _Cluster, other: _Cluster) -> CellSet:
    """The cells that see the opposites of two colours which see each other."""
    return union(
        tables.seen_by_any(not_this) & tables.seen_by_any(not_that)
        for (this, not_this), (that, not_that) in product(
            permutations(one.colours), permutations(other.colours)
        )
        if tables.seen_by_any(this) & that
    )


def _step(
    position: Position,
    technique: Technique,
    digit: Digit,
    clusters: Sequence[_Cluster],
    victims: CellSet,
) -> Step:
    tables = position.tables
    links = [link for cluster in clusters for link in cluster.links]
    return position.step(
        technique.name,
        partial(tell.colouring, [cluster.links for cluster in clusters]),
        counts_on=union(link.scope(tables) for link in links),
        removes=tables.digit_at(digit, victims),
        roles={
            "pattern": tables.digit_at(digit, union(cluster.colours[0] for cluster in clusters)),
            "second": tables.digit_at(digit, union(cluster.colours[1] for cluster in clusters)),
        },
        links=[(link.off, link.on, True) for link in links],
    )


SIMPLE_COLOURING = Technique(
    "simple-colouring",
    "simple colouring",
    simple_colouring,
    "Where a digit has two places in a unit, give them opposite colours, and carry on through "
    "every such unit that they touch. One colour is all true and the other all false. Remove the "
    "digit from any cell that sees both colours (a trap), and from a whole colour if two of its "
    "cells see each other (a wrap).",
    codes=("0500", "0501"),
    article="",
)
MULTI_COLOURING = Technique(
    "multi-colouring",
    "multi-colouring",
    multi_colouring,
    "Colour two separate clusters of one digit. If a colour of one sees a colour of the other, "
    "they cannot both be true, so one of their opposites is: remove the digit from cells that see "
    "both opposites. A colour that sees both colours of the other cluster is false.",
    codes=("0502", "0503"),
    article="",
)
