"""One position with one technique to find in it."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ninefold.geometry import Candidate
from ninefold.grid import Grid
from ninefold.hints.mistakes import why_not
from ninefold.practice.course import Lesson
from ninefold.practice.stock import scenes_for
from ninefold.search import solve
from ninefold.shuffle import Shuffle
from ninefold.techniques import Position, Step, Technique
from ninefold.techniques.model.inference import paragraph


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
        if self.step.placements:
            return f"Find {self.technique.indefinite}. Tap its cell, and then the digit to put in."
        return (
            f"Find {self.technique.indefinite}. Tap a cell that loses a candidate, then that digit."
        )

    def mark(self, answer: Candidate) -> Marking:
        """Right if any step of the technique places or removes this, whichever was asked for."""
        (cell, digit), places, position = answer, bool(self.step.placements), self.position
        name, symbol = position.words.cell(cell), position.words.digit(digit)
        belongs = solve(self.givens)[cell] == digit
        if position.grid[cell]:
            return Marking(f"{name} is filled already.")
        if places and position.grid.with_digit(cell, digit).clashes():
            return Marking(f"No: {paragraph(why_not(position.grid, answer)[:-1])}")
        if not position.candidates[cell] >> digit - 1 & 1:
            return Marking(f"{symbol} is already ruled out of {name}.")
        if places and not belongs:
            return Marking(f"No: nothing that you can see forces {symbol} into {name}.")
        if belongs and not places:
            return Marking(f"No: nothing can remove that {symbol}, because it belongs in {name}.")
        for step in self.technique.find(position):
            if answer in step.placements + step.eliminations:
                return Marking("Right.", step)
        claim = f"{name} is {symbol}" if places else f"{name} is not {symbol}"
        sought = self.technique.indefinite
        return Marking(f"It is true that {claim}, but Ninefold does not find that by {sought}.")


def drill(lesson: Lesson, number: int) -> Drill:
    """The lesson's example is number 0. Later ones go round its stock, each in a new shuffle."""
    scenes = scenes_for(lesson.name)
    scene = scenes[number % len(scenes)]
    if number:
        scene = scene.shuffled(Shuffle.drawn(Random(number)))
    position = scene.position()
    return Drill(lesson.technique, scene.givens, position, _plainest(lesson, position))


def _plainest(lesson: Lesson, position: Position) -> Step:
    """Finders give their plainest step first. A Killer's is the short one that settles most."""
    steps = lesson.technique.find(position)
    if not position.grid.variant.cages:
        return next(steps)
    return min(steps, key=lambda it: (len(it.inferences), -len(it.eliminations), len(it.text)))
