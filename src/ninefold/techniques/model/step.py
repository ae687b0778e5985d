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
from ninefold.techniques.model.inference import Inference
from ninefold.techniques.model.shorthand import Shorthand
from ninefold.techniques.model.telling import Source, Teller, Telling
from ninefold.techniques.tables import Tables

Reason: TypeAlias = str | Teller
"""An argument in a sentence or two, or what tells it. Most steps are found and never read."""

Notation: TypeAlias = Callable[[Shorthand], str]
"""Writes a chain for the forums."""

Scene: TypeAlias = tuple[Grid, CandidateSet, CellSet]
"""The digits, candidates and givens of the board that a step is drawn on."""


@dataclass(eq=False, repr=False)
class Step:
    """One sound deduction. It either places digits or eliminates candidates, never both."""

    _technique: str
    _reason: Reason
    _evidence: Evidence
    _fills: CandidateSet
    _needs: CandidateSet
    """The candidates that must be gone for the argument to hold."""
    _clears: CandidateSet
    """The candidates that are gone after it, whether or not they were there before."""
    _scene: Scene
    _tables: Tables
    _notation: Notation | None = None
    _earlier: Sequence[Source] = ()
    """What ruled candidates out before it, for it to cite."""

    @property
    def technique(self) -> str:
        return self._technique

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
        return self._told(drawn=True).concluded(self._fills)

    @property
    def text(self) -> str:
        """The argument and its conclusion: a paragraph, or an outline if it goes through cases."""
        return self._told(drawn=False).text(self._fills)

    def _told(self, *, drawn: bool) -> Telling:
        grid, alive, _ = self._scene
        sources = self._cited() if self._earlier else ()
        telling = Telling(grid, alive, self._evidence, self._removes, sources, drawn)
        if isinstance(self._reason, str):
            telling.add_whole(self._reason)
        else:
            self._reason(telling)
        return telling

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
        return tuple(source.label for source in self._cited() if isinstance(source.label, int))

    def _placed_in(self, scene: Scene, earlier: Sequence[Source]) -> "Step":
        """The same argument on another board, or after other steps."""
        return Step(
            self._technique,
            self._reason,
            self._evidence,
            self._fills,
            self._needs,
            self._clears,
            scene,
            self._tables,
            self._notation,
            earlier,
        )

    def _cited(self) -> Sequence[Source]:
        """The earlier removals that it needs, and that no digit on the board accounts for."""
        tables, (grid, _, _) = self._tables, self._scene
        needed = self._needs & union([source.removed for source in self._earlier])
        digits = bytes(grid)
        for candidate in members(needed):
            cell, digit = tables.candidate_at[candidate]
            if digits[cell] or digit in map(digits.__getitem__, tables.variant.peers[cell]):
                needed ^= 1 << candidate
        return [Source(label, gone & needed) for label, gone in self._earlier if gone & needed]

    @property
    def _removes(self) -> CandidateSet:
        """The eliminations, as a set."""
        return 0 if self._fills else self._clears & self._scene[1]

    def to_json(self) -> dict[str, Any]:
        """The step as plain data, with cells named as ``R3C5``."""
        drawn = self._evidence.to_json(self._tables, self.text, self._fills, self._removes)
        relies_on = list(self.relies_on) if self._earlier else []
        return {"technique": self._technique, **drawn, "relies_on": relies_on}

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
