"""Two strong links on one digit, end to end: skyscrapers, kites, turbot fish, empty rectangles."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from ninefold.geometry import Digit, Unit
from ninefold.techniques.bits import CandidateSet, CellSet, union
from ninefold.techniques.machinery.layouts import unsettled_digits, unusable
from ninefold.techniques.machinery.links import Strong, cells_under, groups_of, links_of, pairs_of
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.tellers import patterns
from ninefold.techniques.tellers.steps import chain_step


class _Turbot(NamedTuple):
    """``first.on`` and ``second.off`` meet in ``joint``, so one of the outer ends is true."""

    first: Strong
    second: Strong
    joint: Unit
    removes: CandidateSet
    victims: CandidateSet
    """Those of ``removes`` that are still standing."""

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(_kind(link.unit) for link in (self.first, self.second) if link.unit)

    def hinge(self, tables: Tables) -> CellSet:
        """The part in a box, which the two halves of a dual pattern share."""
        if self.kinds[0] == "box":
            return cells_under(tables, self.first.off | self.first.on)
        return cells_under(tables, self.first.on | self.second.off)

    def is_ungrouped(self) -> bool:
        return (self.first.off | self.first.on).bit_count() == 2

    def is_skyscraper(self) -> bool:
        return self.kinds[0] == self.kinds[1] and {self.kinds[0], self.joint.kind} == {
            "row",
            "column",
        }

    def is_kite(self) -> bool:
        return set(self.kinds) == {"row", "column"} and _kind(self.joint) == "box"

    def is_empty_rectangle(self) -> bool:
        return self.kinds[0] == "box" and {self.kinds[1], self.joint.kind} == {"row", "column"}


def _kind(unit: Unit) -> str:
    """A jigsaw piece plays the part of a box."""
    return "box" if unit.kind == "piece" else unit.kind


@lru_cache(maxsize=1 << 8)
def _turbots(tables: Tables, digit: Digit, places: CellSet) -> tuple[_Turbot, ...]:
    targets = tables.digit_at(digit, unusable(tables, places))
    in_sight = tables.digit_at(digit, tables.seen_by_any(unusable(tables, places)))
    pairs = links_of(bond for bond in pairs_of(tables, digit, places) if sum(bond.nodes) & in_sight)
    seconds = [link for link in pairs if link.on & in_sight]
    boxes = links_of(
        bond
        for bond in (groups_of(tables, digit, places) if seconds else ())
        if bond.unit and _kind(bond.unit) == "box"
    )
    return tuple(
        _Turbot(first, second, joint, removes, removes & targets)
        for first in [*pairs, *boxes]
        if first.off & in_sight == first.off
        for ruled_out in [tables.rivals_of_all(first.on)]
        for second in seconds
        if second.off & ruled_out
        and not (first.off | first.on) & (second.off | second.on)
        and (removes := tables.rivals_of_all(first.off | second.on)) & targets
        for joint in tables.units_holding(cells_under(tables, first.on | second.off))
    )


def _every_turbot(position: Position) -> list[_Turbot]:
    return [
        turbot
        for digit, places in position.shared(unsettled_digits)
        for turbot in _turbots(position.tables, digit, places)
    ]


def _find(
    position: Position, name: str, wanted: Callable[[_Turbot], bool], dual: bool = False
) -> Iterator[Step]:
    tables = position.tables
    if not (turbots := list(filter(wanted, position.shared(_every_turbot)))):
        return
    told = set()
    for group in _duals(tables, turbots) if dual else ((turbot,) for turbot in turbots):
        removes = union(turbot.removes for turbot in group)
        if (victims := removes & position.alive) not in told:
            told.add(victims)
            halves = [(turbot.first, turbot.second, turbot.joint) for turbot in group]
            reason = partial(patterns.turbots, name, halves)
            chains = [(turbot.first, turbot.second) for turbot in group]
            yield chain_step(position, name, reason, chains, removes)


def _duals(tables: Tables, turbots: list[_Turbot]) -> Iterator[tuple[_Turbot, ...]]:
    for one, other in combinations(turbots, 2):
        if one.hinge(tables) == other.hinge(tables) and one.victims != other.victims:
            yield one, other


SKYSCRAPER = Technique(
    "skyscraper",
    "skyscraper",
    partial(_find, name="skyscraper", wanted=_Turbot.is_skyscraper),
    "Find two rows where a digit has two places each, with one place from each in the same column: "
    "the base. The base can hold the digit only once, so at least one of the other two places, the "
    "roofs, has it. Remove it from cells that see both roofs. Rows and columns can swap roles.",
    codes=("0400",),
)
DUAL_KITE = Technique(
    "dual-two-string-kite",
    "dual two-string kite",
    partial(_find, name="dual-two-string-kite", wanted=_Turbot.is_kite, dual=True),
    "Two cells of a box each start a row and a column in which a digit has only two places. That "
    "makes two kites from the same two cells, and each removes the digit where its strings' far "
    "ends cross.",
    codes=("0404",),
    needs=Condition.BOXES,
)
KITE = Technique(
    "two-string-kite",
    "two-string kite",
    partial(_find, name="two-string-kite", wanted=_Turbot.is_kite),
    "Find a row and a column, the strings, where a digit has two places each, with one end of each "
    "in the same box. The box can hold the digit only once, so one of the far ends has it. Remove "
    "it from the cell that sees both far ends.",
    codes=("0401",),
    needs=Condition.BOXES,
)
TURBOT_FISH = Technique(
    "turbot-fish",
    "turbot fish",
    partial(_find, name="turbot-fish", wanted=_Turbot.is_ungrouped),
    "Find any two units where a digit has two places each, with an end of one seeing an end of the "
    "other. Those two cannot both hold the digit, so one of the far ends does. Remove it from "
    "cells that see both far ends. Skyscrapers and kites are its commonest shapes.",
    codes=("0403",),
)
DUAL_EMPTY_RECTANGLE = Technique(
    "dual-empty-rectangle",
    "dual empty rectangle",
    partial(_find, name="dual-empty-rectangle", wanted=_Turbot.is_empty_rectangle, dual=True),
    "A digit's places in a box lie in one row and one column, and each of those lines meets a line "
    "where the digit has just two places. The box then serves two empty rectangles at once.",
    codes=("0405",),
    needs=Condition.BOXES,
)
EMPTY_RECTANGLE = Technique(
    "empty-rectangle",
    "empty rectangle",
    partial(_find, name="empty-rectangle", wanted=_Turbot.is_empty_rectangle),
    "Find a box where a digit's places all lie in one row and one column, and elsewhere a column "
    "with two places for it, one of them in that row. Either the other place has the digit, or the "
    "box has it in its column. Remove it from the cell that sees both. Rows and columns can swap "
    "roles.",
    codes=("0402",),
    needs=Condition.BOXES,
    article="an",
)
