"""What ``hint`` and ``explain`` return, and how they read."""

from dataclasses import dataclass
from typing import Any

from ninefold.conveniences import convenience
from ninefold.geometry import Candidate, Cell
from ninefold.grid import Grid
from ninefold.hints.prose import Notation, as_json, spelt_out
from ninefold.hints.stages import pointer, what_to_look_for, where_to_look
from ninefold.techniques import Step
from ninefold.techniques.catalogue import RANK

_SOLVED = "The puzzle is already solved."


@dataclass(frozen=True)
class Hint:
    """The route to one digit: eliminations first, the placement last. A solved board has no steps.

    ``text`` and ``to_json`` give away no more than ``stage`` allows: 1, the technique; 2, where
    to look; 3, the deduction. The other attributes always hold the whole answer.
    """

    steps: tuple[Step, ...]
    stage: int = 3
    notation: Notation = "words"

    @property
    def technique(self) -> str | None:
        """The name of the hardest technique on the route."""
        return max((step.technique for step in self.steps), key=RANK.__getitem__, default=None)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that the steps look at."""
        return tuple(sorted({cell for step in self.steps for cell in step.cells}))

    @property
    def placement(self) -> Candidate | None:
        """The cell that the hint fills, and its digit."""
        return self.steps[-1].placements[0] if self.steps else None

    @property
    def text(self) -> str:
        if not self.steps:
            return _SOLVED
        if self.stage == 1:
            return what_to_look_for(self.steps)
        if self.stage == 2:
            return where_to_look(self.steps).text
        return spelt_out(self.steps, self.notation, by_link=True)

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str | None:
        picture: str | None = convenience("hint_svg")(self)
        return picture

    def to_json(self) -> dict[str, Any]:
        return {
            "stage": self.stage,
            "technique": self.technique,
            "text": self.text,
            "steps": [_revealed(step, self.stage, self.notation) for step in self.steps],
            "inferences": [
                [inference.to_json() for inference in step.inferences if self.stage == 3]
                for step in self.steps
            ],
        }


@dataclass(frozen=True)
class Walkthrough:
    """Every step from a board to its solution."""

    steps: tuple[Step, ...]
    solution: Grid
    notation: Notation = "words"

    @property
    def techniques(self) -> tuple[str, ...]:
        """The names of the techniques used, in teaching order."""
        return tuple(sorted({step.technique for step in self.steps}, key=RANK.__getitem__))

    @property
    def text(self) -> str:
        return spelt_out(self.steps, self.notation) or _SOLVED

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str | None:
        picture: str | None = convenience("steps_svg")(self.steps)
        return picture

    def to_json(self) -> dict[str, Any]:
        return {
            "solution": self.solution.digits,
            "techniques": list(self.techniques),
            "steps": [as_json(step, self.notation) for step in self.steps],
        }


def _revealed(step: Step, stage: int, notation: Notation) -> dict[str, Any]:
    whole = as_json(step, notation)
    if stage == 3:
        return whole
    shown: dict[str, Any] = {key: [] for key in whole} | {"technique": step.technique}
    if stage == 1:
        return shown | {"text": what_to_look_for([step])}
    where = {key: whole[key] for key in ("cells", "units", "unit_ids")}
    return shown | where | {"text": pointer(step).text}
