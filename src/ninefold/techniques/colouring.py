"""Colouring: a digit's two-place units join into clusters whose cells are true by turns."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ninefold.geometry import DIGITS, Digit
from ninefold.techniques.bits import (
    SEEN_FROM,
    CellSet,
    digit_at,
    lowest,
    members,
    union,
)
from ninefold.techniques.links import Strong, cells_under, pairs_of
from ninefold.techniques.position import Position
from ninefold.techniques.step import Step
from ninefold.techniques.technique import Technique
from ninefold.techniques.templates import unusable
from ninefold.techniques.words import name_cells


class _Cluster(NamedTuple):
    """The digit is in every cell of one colour, and in no cell of the other."""

    colour: CellSet
    opposite: CellSet
    links: tuple[Strong, ...]

    def __str__(self) -> str:
        return f"either in {name_cells(self.colour)}, or in {name_cells(self.opposite)}"


@lru_cache(maxsize=1 << 8)
def _clusters(digit: Digit, places: CellSet) -> list[_Cluster]:
    """Each cluster twice, once with each colour first. None if they could remove nothing."""
    pairs = pairs_of(digit, places) if unusable(places) else ()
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
        one, other = map(cells_under, colours)
        clusters += [_Cluster(one, other, tuple(used)), _Cluster(other, one, tuple(used))]
    return clusters


def simple_colouring(position: Position) -> Iterator[Step]:
    for digit in DIGITS:
        places = position.places[digit]
        for cluster in _clusters(digit, places):
            colour, opposite, _ = cluster
            opening = f"Follow the units where {digit} has two places: it is {cluster}."
            if clashing := colour & _seen(colour):
                reason = f"{opening} It cannot be the first, as {_meeting(clashing, clashing)}."
                yield _step(position, SIMPLE_COLOURING, digit, [cluster], reason, colour)
            trapped = _seen(colour) & _seen(opposite) & ~colour & ~opposite
            if trapped & places and colour < opposite:
                reason = f"{opening} A cell that sees both groups loses either way."
                yield _step(position, SIMPLE_COLOURING, digit, [cluster], reason, trapped)


def multi_colouring(position: Position) -> Iterator[Step]:
    for digit in DIGITS:
        places = position.places[digit]
        for one, other in permutations(_clusters(digit, places), 2):
            if one.links == other.links or not _seen(one.colour) & other.colour:
                continue
            opening = (
                f"Follow the units where {digit} has two places: it is {one}. Likewise it is "
                f"{other}. Now {_meeting(one.colour, other.colour)}"
            )
            if _seen(one.colour) & other.opposite and other.colour < other.opposite:
                reason = (
                    f"{opening}, and {_meeting(one.colour, other.opposite)}, so the very first "
                    "group is wrong either way."
                )
                yield _step(position, MULTI_COLOURING, digit, [one, other], reason, one.colour)
            trapped = _seen(one.opposite) & _seen(other.opposite)
            if trapped & places and one.colour < other.colour:
                reason = (
                    f"{opening}, so at least one of the two second groups is right, and a cell "
                    "that sees both loses."
                )
                yield _step(position, MULTI_COLOURING, digit, [one, other], reason, trapped)


def _seen(cells: CellSet) -> CellSet:
    return union(SEEN_FROM[cell] for cell in members(cells))


def _meeting(these: CellSet, those: CellSet) -> str:
    cell = lowest(these & _seen(those))
    return f"{name_cells(1 << cell)} sees {name_cells(1 << lowest(those & SEEN_FROM[cell]))}"


def _step(
    position: Position,
    technique: Technique,
    digit: Digit,
    clusters: Sequence[_Cluster],
    reason: str,
    victims: CellSet,
) -> Step:
    links = [link for cluster in clusters for link in cluster.links]
    return position.step(
        technique.name,
        reason,
        counts_on=union(link.scope for link in links),
        removes=digit_at(digit, victims),
        roles={
            "pattern": digit_at(digit, union(cluster.colour for cluster in clusters)),
            "second": digit_at(digit, union(cluster.opposite for cluster in clusters)),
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
