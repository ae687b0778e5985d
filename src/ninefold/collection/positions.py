"""The moment in a puzzle's solve at which a chosen technique is the next move."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.grid import Grid
from ninefold.techniques import Position, Step, Technique
from ninefold.techniques.catalogue import repertoire
from ninefold.techniques.solving import exhaust


class NextMove(NamedTuple):
    givens: Grid
    position: Position
    steps: list[Step]
    """Every step of the technique there, the plainest first."""
    title: str = ""


def next_move(puzzle: Grid, techniques: Sequence[Technique], title: str = "") -> NextMove | None:
    """Where the earlier techniques run out, if one of these goes on from there.

    The puzzle must have exactly one solution.
    """
    position = Position.of(puzzle, unique=True)
    offered = repertoire(position).every
    wanted = [technique for technique in offered if technique in techniques]
    if not wanted:
        return None
    position = exhaust(position, offered[: offered.index(wanted[0])])
    steps = [step for technique in wanted for step in technique.find(position)]
    return NextMove(puzzle, position, steps, title) if steps else None
