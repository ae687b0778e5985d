"""A deduction as a value: what it concludes, why, and all that is needed to draw it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from ninefold.conveniences import convenience
from ninefold.geometry import Candidate, Cell, Digit, Unit
from ninefold.grid import Grid
from ninefold.techniques.bits import CandidateSet, CellSet, members, union
from ninefold.techniques.tables import Tables

Role: TypeAlias = Literal["pattern", "second", "fin", "on", "off", "placed"]
"""The part that a candidate plays.

``pattern``  the body of the pattern, or its first colour
``second``   its other half: a wing's pincers, the opposite colour
``fin``      what keeps the pattern from being plain: a fin, a rectangle's extra digit
``on``       true, if a chain's assumption is
``off``      false, if a chain's assumption is true
``placed``   not a candidate but a digit on the board that the argument points to
"""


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


Reason: TypeAlias = str | Callable[[], str]
"""An argument in words, or a function that words it. Most steps are found and never read."""

Arrow: TypeAlias = tuple[CandidateSet, CandidateSet, bool]
"""A ``Link`` with its ends as sets."""


class Evidence(NamedTuple):
    """A drawing as its finder gave it, in sets of bits."""

    alive: CandidateSet
    """The candidates that stood where the step was found. No others are marked."""
    roles: Mapping[Role, CandidateSet]
    cells: CellSet | None
    """None for the cells of the marks."""
    units: tuple[Unit, ...]
    covers: tuple[Unit, ...]
    links: tuple[Arrow, ...]
    sets: tuple[CellSet, ...]

    def marked(self) -> dict[Role, CandidateSet]:
        return {
            role: candidates if role == "placed" else candidates & self.alive
            for role, candidates in self.roles.items()
        }


@dataclass(frozen=True, eq=False, repr=False)
class Step:
    """One sound deduction. It either places digits or eliminates candidates, never both."""

    technique: str
    _reason: Reason
    _evidence: Evidence
    _fills: CandidateSet
    _needs: CandidateSet
    """The candidates that must be gone for the argument to hold."""
    _clears: CandidateSet
    """The candidates that are gone after it, whether or not they were there before."""
    _scene: tuple[Grid, CandidateSet, CellSet]
    """The digits, candidates and givens of the board that it is drawn on."""
    _tables: Tables

    @property
    def placements(self) -> tuple[Candidate, ...]:
        return self._tables.listed(self._fills)

    @property
    def eliminations(self) -> tuple[Candidate, ...]:
        return self._tables.listed(self._removes)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that the argument looks at."""
        cells = self._evidence.cells
        if cells is None:
            cells = self._tables.cells_of(union(self._evidence.marked().values()))
        return tuple(members(cells))

    @cached_property
    def drawing(self) -> Drawing:
        evidence, listed = self._evidence, self._tables.listed
        marks = [
            Mark(cell, digit, role)
            for role, marked in evidence.marked().items()
            for cell, digit in listed(marked)
        ]
        links = [Link(listed(start), listed(end), strong) for start, end, strong in evidence.links]
        sets = [tuple(members(cells)) for cells in evidence.sets]
        return Drawing(evidence.units, evidence.covers, tuple(marks), tuple(links), tuple(sets))

    @property
    def text(self) -> str:
        """The argument and its conclusion, in words."""
        argument = self._argument
        gap = "\n" if "\n" in argument else " "
        return argument + gap + self._tables.words.conclusion(self.placements, self.eliminations)

    @property
    def _argument(self) -> str:
        return self._reason if isinstance(self._reason, str) else self._reason()

    @property
    def _removes(self) -> CandidateSet:
        """The eliminations, as a set."""
        _, alive, _ = self._scene
        return 0 if self._fills else self._clears & alive

    def to_json(self) -> dict[str, Any]:
        """The step as plain data, with cells named as ``R3C5``."""
        units, covers, marks, links, sets = self.drawing
        name = self._tables.words.cell

        def named(candidates: tuple[Candidate, ...]) -> list[list[str | Digit]]:
            return [[name(cell), digit] for cell, digit in candidates]

        return {
            "technique": self.technique,
            "placements": named(self.placements),
            "eliminations": named(self.eliminations),
            "cells": [name(cell) for cell in self.cells],
            "text": self.text,
            "units": [str(unit) for unit in units],
            "covers": [str(unit) for unit in covers],
            "unit_ids": [unit.id for unit in units],
            "cover_ids": [unit.id for unit in covers],
            "marks": [[name(cell), digit, role] for cell, digit, role in marks],
            "links": [
                {"from": named(source), "to": named(target), "strong": strong}
                for source, target, strong in links
            ],
            "sets": [[name(cell) for cell in cells] for cells in sets],
        }

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        shown = ("technique", "placements", "eliminations", "cells")
        return f"Step({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Step) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_reason": self._argument}

    def _key(self) -> tuple[object, ...]:
        return self.technique, self._fills, self._removes, self.cells, self.drawing, self._argument

    def _repr_svg_(self) -> str | None:
        picture: str | None = convenience("steps_svg")([self])
        return picture
