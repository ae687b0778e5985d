"""The game's Hint button, and its answer to "why is this digit wrong?"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ninefold.geometry import Candidate
from ninefold.grid import Grid
from ninefold.hints import Hint, mistakes, next_steps
from ninefold.hints.board import checked_board
from ninefold.hints.prose import title_of
from ninefold.hints.stages import what_to_look_for, where_to_look
from ninefold.techniques import Inference, Position, Step
from ninefold.techniques.bits import CellSet, members, set_of, union
from ninefold.techniques.catalogue import SINGLES, TECHNIQUES

_LONGEST_TOLD_AT_ONCE = 200
"""A step of up to this many characters fits a phone's card, so it needs no walking."""
_LONGEST_WITHOUT_CANDIDATES = 4


def hint(
    givens: str,
    board: str,
    taught: Sequence[dict[str, Any]] = (),
    notes: Sequence[int] | None = None,
) -> dict[str, Any]:
    """All three stages at once. ``taught`` is what earlier hints proved, as the game keeps it."""
    start = checked_board(Grid(board), Grid(givens))
    index_of = start.position.tables.index_of
    start = start.remembering(
        (each["technique"], set_of(index_of(*gone) for gone in each["removed"])) for each in taught
    )
    if notes:
        start = start.with_notes(notes)
    steps = next_steps(start)
    told, position = [], start.position
    for step in steps:
        told.append(_told(step, position))
        position = position.after(step)
    return {
        "technique": Hint(tuple(steps)).technique,
        "naming": what_to_look_for(steps),
        "pointer": where_to_look(steps).to_json(),
        "steps": told,
    }


def why_not(board: str, cell: int, digit: int) -> dict[str, Any]:
    """``board`` has only right digits. The answer has the form of a hint's step."""
    position = Position.of(Grid(board))
    inferences = mistakes.why_not(position.grid, Candidate(cell, digit))
    is_long = len(inferences) > _LONGEST_WITHOUT_CANDIDATES
    return {
        "candidates": position.candidates,
        "pencilled": list(members(_spoken_of(inferences, position) if is_long else 0)),
        "inferences": [inference.to_json() for inference in inferences],
    }


def _told(step: Step, position: Position) -> dict[str, Any]:
    inferences = step.inferences
    if len(step.text) <= _LONGEST_TOLD_AT_ONCE and not any(each.supposing for each in inferences):
        inferences = (replace(inferences[-1], text=step.text),)
    return {
        "technique": step.technique,
        "title": title_of(step.technique),
        "eureka": step.eureka,
        "removed": step.eliminations,
        "candidates": position.candidates,
        "pencilled": list(members(_pencilled(step, position))),
        "inferences": [inference.to_json() for inference in inferences],
    }


def _pencilled(step: Step, position: Position) -> CellSet:
    """The cells whose candidates must be on show for a step to be followed."""
    if TECHNIQUES[step.technique] in SINGLES:
        return 0
    # Early in a Killer every cell has nearly every candidate, and they would hide the step.
    return _spoken_of(step.inferences, position) if position.grid.variant.cages else position.empty


def _spoken_of(inferences: Sequence[Inference], position: Position) -> CellSet:
    marked = union(marks for each in inferences for marks in each._evidence.roles.values())
    removed = set_of(cell for cell, _ in inferences[-1].eliminations)
    return (position.tables.cells_of(marked) | removed) & position.empty
