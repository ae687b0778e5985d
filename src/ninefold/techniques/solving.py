"""Working a puzzle with part of the catalogue, to learn which techniques it needs."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.grid import Grid
from ninefold.techniques.catalogue import RANK, TECHNIQUES, earlier_than, repertoire
from ninefold.techniques.families.singles import HIDDEN_SINGLE, NAKED_SINGLE
from ninefold.techniques.machinery.propagation import all_singles
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique


def exhaust(position: Position, techniques: Sequence[Technique]) -> Position:
    """Where a position that has a solution stands once these techniques find nothing more."""
    with_singles = NAKED_SINGLE in techniques and HIDDEN_SINGLE in techniques
    if with_singles:
        techniques = [t for t in techniques if RANK[t.name] > RANK[HIDDEN_SINGLE.name]]
    while True:
        if with_singles and (fills := all_singles(position.tables, position.alive)):
            position = position.changed(fills=fills)
        if position.solved:
            return position
        steps = next(filter(None, (list(t.find(position)) for t in techniques)), None)
        if steps is None:
            return position
        position = position.after(*steps)


def level_by_techniques(puzzle: Grid) -> str:
    """The level of a puzzle with one solution: the definition that the kernel's grader follows."""
    position = Position.of(puzzle)
    for level, techniques in repertoire(position).levels.items():
        position = exhaust(position, techniques)
        if position.solved:
            return level
    return "expert"


class Need(NamedTuple):
    """Where the earlier techniques run out, and a step that goes on from there."""

    position: Position
    step: Step


def first_need(puzzle: Grid, name: str) -> Need | None:
    """Where a puzzle with one solution first needs a technique, if that one is the last it needs.

    None if the techniques before it finish the puzzle, or if they do not even with its help.
    """
    technique = TECHNIQUES[name]
    earlier = earlier_than(technique)
    stuck = exhaust(Position.of(puzzle, unique=True), earlier)
    step = None if stuck.solved else next(technique.find(stuck), None)
    if step is None or not exhaust(stuck.after(step), [*earlier, technique]).solved:
        return None
    return Need(stuck, step)
