"""A deduction as a value: what it concludes, why, and all that is needed to draw it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from ninefold.conveniences import convenience
from ninefold.geometry import Candidate, Cell
from ninefold.grid import Grid
from ninefold.techniques.bits import CandidateSet, CellSet, members, union
from ninefold.techniques.model.drawing import Drawing, Evidence
from ninefold.techniques.model.inference import Inference, long_suppositions, outline, paragraph
from ninefold.techniques.model.shorthand import Shorthand
from ninefold.techniques.model.telling import Source, Teller, Telling
from ninefold.techniques.tables import Tables

Reason: TypeAlias = str | Teller
"""An argument in a sentence or two, or what tells it. Most steps are found and never read."""

Notation: TypeAlias = Callable[[Shorthand], str]
"""Writes a chain for the forums."""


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
    _notation: Notation | None = None
    _earlier: Sequence[Source] = ()
    """What ruled candidates out before it, for it to cite."""

    @property
    def placements(self) -> tuple[Candidate, ...]:
        return self._tables.listed(self._fills)

    @property
    def eliminations(self) -> tuple[Candidate, ...]:
        return self._tables.listed(self._removes)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that the argument looks at."""
        return tuple(members(self._evidence.looked_at(self._tables)))

    @cached_property
    def drawing(self) -> Drawing:
        return self._evidence.drawn(self._tables)

    @cached_property
    def inferences(self) -> tuple[Inference, ...]:
        """The argument one sentence at a time, and last of all its conclusion."""
        return self._told(drawn=True)

    @property
    def text(self) -> str:
        """The argument and its conclusion: a paragraph, or an outline if it goes through cases."""
        sentences = self._told(drawn=False)
        return (outline if long_suppositions(sentences) > 1 else paragraph)(sentences)

    def _told(self, *, drawn: bool) -> tuple[Inference, ...]:
        grid, alive, _ = self._scene
        sources = self._cited if self._earlier else ()
        telling = Telling(grid, alive, self._evidence, self._removes, sources, drawn=drawn)
        if isinstance(self._reason, str):
            telling.add_whole(self._reason)
        else:
            self._reason(telling)
        return telling.concluded(self._fills)

    @property
    def eureka(self) -> str:
        """The step as the forums write it, with chains in Eureka notation."""
        short = Shorthand(self._tables)
        argument = self._notation(short) if self._notation else short.pattern(self._evidence)
        result = short.result(self._fills, self._removes)
        is_naked_single = self._fills and self._evidence.cells == self._tables.cells_of(self._fills)
        return result if is_naked_single else f"{argument} => {result}"

    @property
    def relies_on(self) -> tuple[int, ...]:
        """The numbers, from 1, of the earlier steps of its hint or walkthrough that it needs."""
        return tuple(source.label for source in self._cited if isinstance(source.label, int))

    def _citing(self, earlier: Sequence[Source]) -> "Step":
        return self._with(_earlier=tuple(earlier)) if earlier or self._earlier else self

    def _with(self, **changes: object) -> "Step":
        """As ``dataclasses.replace``, at a fraction of its cost."""
        copy = object.__new__(Step)
        own = vars(self)
        vars(copy).update({name: own[name] for name in self.__dataclass_fields__}, **changes)
        return copy

    @cached_property
    def _cited(self) -> list[Source]:
        """The earlier removals that it needs, and that no digit on the board accounts for."""
        tables, (grid, _, _) = self._tables, self._scene
        if not (needed := self._needs & union([source.removed for source in self._earlier])):
            return []
        for candidate in members(needed):
            cell, digit = tables.candidate_at[candidate]
            if grid[cell] or digit in map(bytes(grid).__getitem__, grid.variant.peers[cell]):
                needed ^= 1 << candidate
        return [Source(label, gone & needed) for label, gone in self._earlier if gone & needed]

    @property
    def _removes(self) -> CandidateSet:
        """The eliminations, as a set."""
        _, alive, _ = self._scene
        return 0 if self._fills else self._clears & alive

    def to_json(self) -> dict[str, Any]:
        """The step as plain data, with cells named as ``R3C5``."""
        drawn = self._evidence.to_json(self._tables, self.text, self.placements, self.eliminations)
        return {"technique": self.technique, **drawn, "relies_on": list(self.relies_on)}

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        shown = ("technique", "placements", "eliminations", "cells")
        return f"Step({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Step) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return self.technique, self._fills, self._removes, self.cells, self.drawing

    def _repr_svg_(self) -> str | None:
        picture: str | None = convenience("steps_svg")([self])
        return picture
