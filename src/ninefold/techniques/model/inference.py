"""One sentence of an argument, with a picture of just what it speaks of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, starmap
from operator import attrgetter
from typing import Any

from ninefold.geometry import Candidate, Cell
from ninefold.techniques.bits import members, set_of
from ninefold.techniques.model.drawing import Drawing, Evidence
from ninefold.techniques.tables import Tables


@dataclass(frozen=True)
class Inference:
    """Only the last inference of a step places or eliminates, and it supposes nothing."""

    text: str
    supposing: tuple[str, ...]
    """The suppositions in force, outermost first, such as ``R1C2 is 5``."""
    _evidence: Evidence = field(repr=False, compare=False)
    _tables: Tables = field(repr=False, compare=False)
    placements: tuple[Candidate, ...] = ()
    eliminations: tuple[Candidate, ...] = ()

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells to highlight."""
        return tuple(members(self._evidence.looked_at(self._tables)))

    @property
    def drawing(self) -> Drawing:
        return self._evidence.drawn(self._tables)

    def to_json(self) -> dict[str, Any]:
        """The keys of a step's JSON, with ``supposing`` in place of ``technique``."""
        fills, removes = (
            set_of(starmap(self._tables.index_of, candidates))
            for candidates in (self.placements, self.eliminations)
        )
        drawn = self._evidence.to_json(self._tables, self.text, fills, removes)
        return {"supposing": list(self.supposing), **drawn}


def paragraph(inferences: Sequence[Inference]) -> str:
    return " ".join([inference.text for inference in inferences])


def outline(inferences: Sequence[Inference]) -> str:
    """A line for each inference, indented under its supposition, if any of those lasts long."""
    return "\n".join(_lines(inferences)) if long_suppositions(inferences) else paragraph(inferences)


def long_suppositions(inferences: Sequence[Inference]) -> int:
    """How many stretches of several sentences are under one supposition."""
    if not any(map(attrgetter("supposing"), inferences)):
        return 0
    stretches = groupby(inferences, key=lambda inference: inference.supposing)
    return sum(1 for supposing, stretch in stretches if supposing and len(list(stretch)) > 1)


def _lines(inferences: Sequence[Inference]) -> Iterator[str]:
    before: tuple[str, ...] = ()
    for inference in inferences:
        depth = len(inference.supposing)
        opens = before[:depth] != inference.supposing
        yield "  " * (depth - opens) + inference.text
        before = inference.supposing
