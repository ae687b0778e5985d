"""What ``hint`` and ``explain`` return, and how they read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ninefold.conveniences import convenience
from ninefold.geometry import Candidate, Cell
from ninefold.grid import Grid
from ninefold.techniques import Step
from ninefold.techniques.catalogue import RANK, TECHNIQUES
from ninefold.techniques.wording.words import capital, name_units, series

_SOLVED = "The puzzle is already solved."


@dataclass(frozen=True)
class Hint:
    """The route to one digit: eliminations first, the placement last. A solved board has no steps.

    ``text`` and ``to_json`` give away no more than ``stage`` allows: 1, the technique; 2, where
    to look; 3, the deduction. The other attributes always hold the whole answer.
    """

    steps: tuple[Step, ...]
    stage: int = 3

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
        return (_what_to_look_for, _where_to_look, spelt_out)[self.stage - 1](self.steps)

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
            "steps": [_revealed(step, self.stage) for step in self.steps],
        }


@dataclass(frozen=True)
class Walkthrough:
    """Every step from a board to its solution."""

    steps: tuple[Step, ...]
    solution: Grid

    @property
    def techniques(self) -> tuple[str, ...]:
        """The names of the techniques used, in teaching order."""
        return tuple(sorted({step.technique for step in self.steps}, key=RANK.__getitem__))

    @property
    def text(self) -> str:
        return spelt_out(self.steps) or _SOLVED

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str | None:
        picture: str | None = convenience("steps_svg")(self.steps)
        return picture

    def to_json(self) -> dict[str, Any]:
        return {
            "solution": self.solution.digits,
            "techniques": list(self.techniques),
            "steps": [step.to_json() for step in self.steps],
        }


def spelt_out(steps: Sequence[Step]) -> str:
    """Each step under its technique's title, numbered if there are several."""
    return "\n".join(_numbered([f"{capital(_title(step))}. {step.text}" for step in steps]))


def _numbered(paragraphs: list[str]) -> list[str]:
    if len(paragraphs) == 1:
        return paragraphs
    return [f"{n}. {text}".replace("\n", "\n   ") for n, text in enumerate(paragraphs, 1)]


def _title(step: Step) -> str:
    return TECHNIQUES[step.technique].title


def _what_to_look_for(steps: Sequence[Step]) -> str:
    names = dict.fromkeys(step.technique for step in steps)
    if len(names) == len(steps) <= 3:
        text = f"Look for {', then '.join(TECHNIQUES[name].indefinite for name in names)}."
    else:
        wanted = series(TECHNIQUES[name].indefinite for name in names)
        text = f"This digit takes {len(steps)} steps. Look for {wanted}."
    notes = dict.fromkeys(TECHNIQUES[step.technique].caveat for step in steps)
    return " ".join(filter(None, [text, *notes]))


def _where_to_look(steps: Sequence[Step]) -> str:
    return "\n".join(_numbered([_pointer(step) for step in steps]))


def _pointer(step: Step) -> str:
    cells, units = series(map(step._tables.words.cell, step.cells)), step.drawing.units
    if step.technique == "naked-single":
        place = f"{cells} and the digits around it"
    elif all(any(cell in unit.cells for unit in units) for cell in step.cells):
        place = f"{cells}, in {name_units(units)}"
    else:
        place = cells
    return f"{capital(_title(step))}: look at {place}."


def _revealed(step: Step, stage: int) -> dict[str, Any]:
    whole = step.to_json()
    if stage == 3:
        return whole
    shown: dict[str, Any] = {key: [] for key in whole} | {"technique": step.technique}
    if stage == 1:
        return shown | {"text": _what_to_look_for([step])}
    where = {key: whole[key] for key in ("cells", "units", "unit_ids")}
    return shown | where | {"text": _pointer(step)}
