"""A deduction as a value: what it concludes, why, and all that is needed to draw it."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from ninefold.conveniences import convenience
from ninefold.geometry import Candidate, Cell, Digit, Unit, cell_name
from ninefold.grid import Grid
from ninefold.techniques.bits import CandidateSet, CellSet
from ninefold.techniques.wording.words import conclusion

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


@dataclass(frozen=True, slots=True)
class Step:
    """One sound deduction. It either places digits or eliminates candidates, never both."""

    technique: str
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    cells: tuple[Cell, ...]
    """The cells that the argument looks at."""
    drawing: Drawing = field(repr=False)
    _reason: str = field(repr=False)
    _needs: CandidateSet = field(repr=False, compare=False)
    """The candidates that must be gone for the argument to hold."""
    _clears: CandidateSet = field(repr=False, compare=False)
    """The candidates that are gone after it, whether or not they were there before."""
    _scene: tuple[Grid, CandidateSet, CellSet] = field(repr=False, compare=False)
    """The digits, candidates and givens of the board that it is drawn on."""

    @property
    def text(self) -> str:
        """The argument and its conclusion, in words."""
        gap = "\n" if "\n" in self._reason else " "
        return self._reason + gap + conclusion(self.placements, self.eliminations)

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str | None:
        picture: str | None = convenience("steps_svg")([self])
        return picture

    def to_json(self) -> dict[str, Any]:
        """The step as plain data, with cells named as ``R3C5``."""
        units, covers, marks, links, sets = self.drawing
        return {
            "technique": self.technique,
            "placements": _named(self.placements),
            "eliminations": _named(self.eliminations),
            "cells": [cell_name(cell) for cell in self.cells],
            "text": self.text,
            "units": [str(unit) for unit in units],
            "covers": [str(unit) for unit in covers],
            "marks": [[cell_name(cell), digit, role] for cell, digit, role in marks],
            "links": [
                {"from": _named(source), "to": _named(target), "strong": strong}
                for source, target, strong in links
            ],
            "sets": [[cell_name(cell) for cell in cells] for cells in sets],
        }


def _named(candidates: tuple[Candidate, ...]) -> list[list[str | Digit]]:
    return [[cell_name(cell), digit] for cell, digit in candidates]
