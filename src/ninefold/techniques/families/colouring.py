"""Colouring: a digit's two-place units join into clusters whose cells are true by turns."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations, product
from typing import NamedTuple

from ninefold.geometry import Digit
from ninefold.techniques.bits import CellSet, lowest, union
from ninefold.techniques.machinery.layouts import unusable
from ninefold.techniques.machinery.links import Strong, cells_under, pairs_of
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.wording.words import Words, agreeing


class _Cluster(NamedTuple):
    """The digit is in every cell of one colour, and in no cell of the other."""

    colours: tuple[CellSet, CellSet]
    links: tuple[Strong, ...]

    def worded(self, words: Words) -> str:
        one, other = (
            agreeing(cells, "", "each of ") + words.cells(cells) for cells in self.colours
        )
        return f"either in {one}, or in {other}"


@lru_cache(maxsize=1 << 8)
def _clusters(tables: Tables, digit: Digit, places: CellSet) -> list[_Cluster]:
    """The clusters of one digit, unless no argument about that digit can remove anything."""
    pairs = pairs_of(tables, digit, places) if unusable(tables, places) else ()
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
    tables, words = position.tables, position.words
    for digit in tables.digits:
        places = position.places[digit]
        for cluster in _clusters(tables, digit, places):
            opening = (
                f"Follow the units where {words.digit(digit)} has two places: it is "
                f"{cluster.worded(words)}."
            )
            for colour in cluster.colours:
                if colour & tables.seen_by_any(colour):
                    reason = (
                        f"{opening} But {_meeting(tables, colour, colour)}, so their group is "
                        "wrong."
                    )
                    yield _step(position, SIMPLE_COLOURING, digit, [cluster], reason, colour)
            one, other = cluster.colours
            if places & (
                trapped := tables.seen_by_any(one) & tables.seen_by_any(other) & ~one & ~other
            ):
                reason = f"{opening} A cell that sees both groups loses either way."
                yield _step(position, SIMPLE_COLOURING, digit, [cluster], reason, trapped)


def multi_colouring(position: Position) -> Iterator[Step]:
    tables, words = position.tables, position.words
    for digit in tables.digits:
        places = position.places[digit]
        for one, other in combinations(_clusters(tables, digit, places), 2):
            opening = (
                f"Follow the units where {words.digit(digit)} has two places: it is "
                f"{one.worded(words)}. Quite apart from that, it is {other.worded(words)}."
            )
            for argument, victims in (
                *_wraps(tables, one, other),
                *_wraps(tables, other, one),
                _trap(tables, one, other),
            ):
                if victims & places:
                    reason = f"{opening} {argument}"
                    yield _step(position, MULTI_COLOURING, digit, [one, other], reason, victims)


def _wraps(tables: Tables, one: _Cluster, other: _Cluster) -> Iterator[tuple[str, CellSet]]:
    for colour in one.colours:
        if all(tables.seen_by_any(colour) & rival for rival in other.colours):
            meetings = " and ".join(_meeting(tables, colour, rival) for rival in other.colours)
            yield (
                f"But {meetings}, so the group with {_first(tables, colour)} fails either way.",
                colour,
            )


def _trap(tables: Tables, one: _Cluster, other: _Cluster) -> tuple[str, CellSet]:
    sentences, trapped = [], 0
    for (this, not_this), (that, not_that) in product(
        *(permutations(c.colours) for c in (one, other))
    ):
        if tables.seen_by_any(this) & that:
            trapped |= tables.seen_by_any(not_this) & tables.seen_by_any(not_that)
            sentences.append(
                f"As {_meeting(tables, this, that)}, the group with {_first(tables, not_this)} or "
                f"the group with {_first(tables, not_that)} must be right, and a cell that sees "
                "both loses."
            )
    return " ".join(sentences), trapped


def _first(tables: Tables, cells: CellSet) -> str:
    return tables.words.cell(lowest(cells))


def _meeting(tables: Tables, these: CellSet, those: CellSet) -> str:
    cell = lowest(these & tables.seen_by_any(those))
    return f"{tables.words.cell(cell)} sees {_first(tables, those & tables.seen_from[cell])}"


def _step(
    position: Position,
    technique: Technique,
    digit: Digit,
    clusters: Sequence[_Cluster],
    reason: str,
    victims: CellSet,
) -> Step:
    tables = position.tables
    links = [link for cluster in clusters for link in cluster.links]
    return position.step(
        technique.name,
        reason,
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
