"""One position with one technique to find in it."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ninefold.geometry import Candidate, cell_name
from ninefold.grid import Grid
from ninefold.practice.stock import scenes_for
from ninefold.search import solve
from ninefold.shuffle import Shuffle
from ninefold.techniques import Position, Step, Technique


class Marking(NamedTuple):
    """What is said of an answer, with the step that bears it out if it is right."""

    text: str
    step: Step | None = None


@dataclass(frozen=True)
class Drill:
    technique: Technique
    givens: Grid
    position: Position
    step: Step
    """The plainest of the answers."""

    @property
    def question(self) -> str:
        effect = (
            "the digit that it places" if self.step.placements else "a candidate that it removes"
        )
        return f"Find {self.technique.indefinite}, and give {effect}."

    def mark(self, answer: Candidate) -> Marking:
        """Right if any step of the technique places or removes this, whichever was asked for."""
        (cell, digit), places = answer, bool(self.step.placements)
        name, belongs = cell_name(cell), solve(self.givens)[cell] == digit
        if self.position.grid[cell]:
            return Marking(f"{name} is filled already.")
        if not self.position.candidates[cell] >> digit - 1 & 1:
            return Marking(f"{digit} is already ruled out of {name}.")
        if places and not belongs:
            return Marking(f"No: {name} is not {digit}.")
        if belongs and not places:
            return Marking(f"No: nothing can remove that {digit}, because it belongs in {name}.")
        for step in self.technique.find(self.position):
            if answer in step.placements + step.eliminations:
                return Marking("Right.", step)
        claim = f"{name} is {digit}" if places else f"{name} is not {digit}"
        sought = self.technique.indefinite
        return Marking(f"It is true that {claim}, but Ninefold does not find that by {sought}.")


def drill(technique: Technique, number: int) -> Drill:
    """The technique's example is number 0. Later ones go round its stock, each in a new shuffle."""
    scenes = scenes_for(technique.name)
    scene = scenes[number % len(scenes)]
    if number:
        scene = scene.shuffled(Shuffle.drawn(Random(number)))
    position = scene.position()
    return Drill(technique, scene.givens, position, next(technique.find(position)))
