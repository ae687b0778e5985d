"""A lesson's example and its near miss, each told one inference at a time."""

from typing import NamedTuple

from ninefold.grid import Grid
from ninefold.practice.course import Lesson
from ninefold.practice.drills import drill
from ninefold.practice.near_misses import OF_ARITHMETIC, spoilt_pattern
from ninefold.practice.rules import broken_rule, show_rule
from ninefold.practice.stock import Scene, near_miss_for, scenes_for
from ninefold.search import solve
from ninefold.techniques import Inference, Position
from ninefold.techniques.model.telling import Telling


class Demonstration(NamedTuple):
    givens: Grid
    position: Position
    inferences: tuple[Inference, ...]


def example(lesson: Lesson) -> Demonstration:
    """A lesson on a rule first shows the rule, and then a step that needs it."""
    found = drill(lesson, 0)
    telling = Telling(found.position.grid, found.position.alive)
    if lesson.rule:
        show_rule(lesson.rule, found.step, telling)
    inferences = (*telling.inferences, *found.step.inferences)
    return Demonstration(found.givens, found.position, inferences)


def near_miss(lesson: Lesson, scene: Scene | None = None) -> Demonstration:
    """The lesson's own, or what it finds in another scene: no inferences, if there is none."""
    scene = scene or (scenes_for(lesson.name)[0] if lesson.rule else near_miss_for(lesson.name))
    solution = solve(scene.givens)
    rightly_struck = tuple(gone for gone in scene.struck if solution[gone.cell] != gone.digit)
    position = scene._replace(struck=rightly_struck).position()
    telling = Telling(
        scene.board, position.tables.all_candidates if lesson.rule else position.alive
    )
    if lesson.rule:
        broken_rule(lesson.rule, telling)
    elif lesson.name in OF_ARITHMETIC:
        OF_ARITHMETIC[lesson.name](solution, telling)
    else:
        spoilt_pattern(lesson.technique, scene.position(), solution, telling)
    if telling.inferences:
        telling.show(lesson.moral)
    return Demonstration(scene.givens, position, tuple(telling.inferences))
