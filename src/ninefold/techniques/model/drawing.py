"""What a step or one of its inferences draws on the board."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from ninefold.geometry import Candidate, Cell, Digit, Unit
from ninefold.techniques.bits import CandidateSet, CellSet, members, union
from ninefold.techniques.tables import Tables

Role: TypeAlias = Literal[
    "pattern", "second", "fin", "on", "off", "placed", "gone", "supposed-on", "supposed-off"
]
"""The part that a candidate plays.

``pattern``  the body of the pattern, or its first colour
``second``   its other half: a wing's pincers, the opposite colour
``fin``      what keeps the pattern from being plain: a fin, a rectangle's extra digit
``on``       true, if a chain's assumption is
``off``      false, if a chain's assumption is true
``placed``   not a candidate but a digit on the board that the argument points to

Only an inference has the rest:

``gone``                           no longer a candidate, which the argument relies on
``supposed-on``, ``supposed-off``  supposed true, or false
"""

_NOT_CANDIDATES = ("placed", "gone")


class Mark(NamedTuple):
    cell: Cell
    digit: Digit
    role: Role


class Link(NamedTuple):
    """An arrow between two nodes, each one candidate or a group of them with one digit.

    A strong link says "if not the source, then the target"; a weak one, "if the source, then not
    the target".
    """

    source: tuple[Candidate, ...]
    target: tuple[Candidate, ...]
    strong: bool


class Drawing(NamedTuple):
    """A step's evidence. Whatever a technique has no use for is empty."""

    units: tuple[Unit, ...] = ()
    """Where the pattern lies."""
    covers: tuple[Unit, ...] = ()
    """The units that it acts on."""
    marks: tuple[Mark, ...] = ()
    links: tuple[Link, ...] = ()
    sets: tuple[tuple[Cell, ...], ...] = ()
    """Cells that act as one, such as an almost locked set."""


Arrow: TypeAlias = tuple[CandidateSet, CandidateSet, bool]
"""A ``Link`` with its ends as sets."""


class Evidence(NamedTuple):
    """A drawing as its finder gave it, in sets of bits."""

    alive: CandidateSet
    """The candidates that stood where the step was found. No others are marked."""
    roles: Mapping[Role, CandidateSet]
    cells: CellSet | None = 0
    """None for the cells of the marks."""
    units: tuple[Unit, ...] = ()
    covers: tuple[Unit, ...] = ()
    links: tuple[Arrow, ...] = ()
    sets: tuple[CellSet, ...] = ()

    def marked(self) -> dict[Role, CandidateSet]:
        return {role: self.marked_as(role) for role in self.roles}

    def marked_as(self, role: Role) -> CandidateSet:
        candidates = self.roles.get(role, 0)
        return candidates if role in _NOT_CANDIDATES else candidates & self.alive

    def looked_at(self, tables: Tables) -> CellSet:
        return tables.cells_of(union(self.marked().values())) if self.cells is None else self.cells

    def drawn(self, tables: Tables) -> Drawing:
        listed = tables.listed
        marks = [
            Mark(cell, digit, role)
            for role, marked in self.marked().items()
            for cell, digit in listed(marked)
        ]
        links = [Link(listed(start), listed(end), strong) for start, end, strong in self.links]
        sets = [tuple(members(cells)) for cells in self.sets]
        return Drawing(self.units, self.covers, tuple(marks), tuple(links), tuple(sets))

    def to_json(
        self, tables: Tables, text: str, fills: CandidateSet, removes: CandidateSet
    ) -> dict[str, Any]:
        """The keys that a step and an inference share, with cells named as ``R3C5``."""
        named, cell_names = tables.words.named, tables.words.cell_names
        unit_names, unit_ids = _names(self.units)
        cover_names, cover_ids = _names(self.covers)
        marks, links = [], []
        for role in self.roles:
            for cell, digit in named(self.marked_as(role)):
                marks.append([cell, digit, role])
        for source, target, strong in self.links:
            start, end = list(map(list, named(source))), list(map(list, named(target)))
            links.append({"from": start, "to": end, "strong": strong})
        return {
            "placements": [*map(list, named(fills))],
            "eliminations": [*map(list, named(removes))],
            "cells": [*cell_names(self.looked_at(tables))],
            "text": text,
            "units": [*unit_names],
            "covers": [*cover_names],
            "unit_ids": [*unit_ids],
            "cover_ids": [*cover_ids],
            "marks": marks,
            "links": links,
            "sets": [*map(list, map(cell_names, self.sets))],
        }


@lru_cache(maxsize=1 << 8)
def _names(units: tuple[Unit, ...]) -> tuple[Sequence[str], Sequence[str]]:
    """What people call some units, and what programs do."""
    return [str(unit) for unit in units], [unit.id for unit in units]
