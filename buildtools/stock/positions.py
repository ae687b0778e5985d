"""Positions in which a lesson's technique is open, and positions in which it only seems to be."""

from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from random import Random

from ninefold.generator import generate
from ninefold.geometry import Candidate
from ninefold.grid import Grid
from ninefold.practice.course import Lesson
from ninefold.practice.course.variants import ANY_SINGLE
from ninefold.practice.near_misses import OF_ARITHMETIC
from ninefold.practice.rules import rule_breakers
from ninefold.practice.showing import near_miss
from ninefold.practice.stock import Scene, scenes_for
from ninefold.search import solve
from ninefold.shuffle import Shuffle
from ninefold.techniques import Position, Technique
from ninefold.techniques.catalogue import RANK, SINGLES, repertoire
from ninefold.techniques.model.conditions import Condition
from ninefold.variant import CLASSIC, Variant

EACH = 5
SHUFFLES_TRIED = 3
NEAR_MISSES_WEIGHED = 8
PUZZLES = {"": 5000, "killer": 80, "jigsaw": 200, "windoku": 200, "anti-knight": 40}
"""How many puzzles of each kind are worked through."""

_KINDS = {
    Condition.TOTALS: "killer",
    Condition.CAGES: "killer",
    Condition.PIECES: "jigsaw",
    Condition.WINDOWS: "windoku",
    Condition.FURTHER_RULES: "anti-knight",
}
_TRANSPOSITION = Shuffle(
    tuple(cell for column in CLASSIC.columns for cell in column.cells), tuple(range(10))
)


def positions(lesson: Lesson) -> list[Scene]:
    scenes = _of_a_rule(lesson) if lesson.rule else _of_a_technique(lesson)
    return example_first(lesson.technique, list(islice(scenes, EACH)))


def example_first(technique: Technique, scenes: list[Scene]) -> list[Scene]:
    """The shortest explanation comes first. Lessons speak of rows, so its pattern starts in one."""

    def in_columns(scene: Scene) -> bool:
        units = next(technique.find(scene.position())).drawing.units
        return bool(units) and units[0].kind == "column"

    def length(scene: Scene) -> int:
        return len(next(technique.find(scene.position())).text)

    turned = [scene.shuffled(_TRANSPOSITION) if in_columns(scene) else scene for scene in scenes]
    return sorted(turned, key=lambda scene: (in_columns(scene), length(scene)))


def _of_a_technique(lesson: Lesson) -> Iterator[Scene]:
    """Positions where the technique is the easiest open, and then those that come nearest to that.

    The fewer easier steps are open, the less likely a step is to be one of them in disguise.
    """
    technique, puzzles = lesson.technique, set()
    kind = next((kind for need, kind in _KINDS.items() if need in technique.needs), "")
    for rank, scene in _hardest_first(kind):
        if rank <= RANK[technique.name] and scene.givens not in puzzles:
            if not lesson.shows_candidates:
                scene = scene._replace(struck=())
            if _is_open(technique, scene):
                puzzles.add(scene.givens)
                yield scene


@cache
def _hardest_first(kind: str) -> list[tuple[int, Scene]]:
    puzzles = (
        generate("expert", variant=kind or None, seed=seed, minimal=not kind)
        for seed in range(PUZZLES[kind])
    )
    points = [point for puzzle in puzzles for point in _turning_points(puzzle)]
    return sorted(points, key=lambda point: -point[0])


def _turning_points(puzzle: Grid) -> Iterator[tuple[int, Scene]]:
    """Where a solve in teaching order first turns to each technique, with that one's rank."""
    position, met = Position.of(puzzle, unique=True), set()
    solvers = dict.fromkeys([*SINGLES, *repertoire(position).in_hints])
    while not position.solved:
        technique, steps = next((t, s) for t in solvers if (s := list(t.find(position))))
        if technique not in met:
            met.add(technique)
            yield RANK[technique.name], Scene.at(puzzle, position)
        if technique.last_resort and not puzzle.variant.is_classic:
            return
        position = position.after(*steps)


def _is_open(technique: Technique, scene: Scene) -> bool:
    """However it is shuffled, since a search may be cut short."""
    shuffles = (scene.shuffled(Shuffle.drawn(Random(n))) for n in range(SHUFFLES_TRIED))
    return any(technique.find(scene.position())) and all(
        any(technique.find(each.position())) for each in shuffles
    )


def _of_a_rule(lesson: Lesson) -> Iterator[Scene]:
    """From each of some puzzles, the first position where only the rule gives a digit."""
    for seed in count():
        level = "easy" if lesson.rule == "cage" else "medium"
        puzzle = generate(level, size=lesson.size, variant=lesson.variant or None, seed=seed)
        board = puzzle
        for cell, digit in _order_of_solving(puzzle):
            if _needs_the_rule(lesson, board) and any(rule_breakers(lesson.rule, board)):
                yield Scene(puzzle, board, ())
                break
            board = board.with_digit(cell, digit)


def _order_of_solving(puzzle: Grid) -> Iterator[Candidate]:
    position = Position.of(puzzle, unique=True)
    while not position.solved:
        step = next(step for each in repertoire(position).in_hints for step in each.find(position))
        yield from step.placements
        position = position.after(step)


def _needs_the_rule(lesson: Lesson, board: Grid) -> bool:
    plain = Variant(lesson.size, box=None if lesson.rule == "piece" else "usual")
    without_it = Position.of(Grid._of(bytes(board), plain))
    is_open = any(lesson.technique.find(Position.of(board)))
    return is_open and not (lesson.variant and any(ANY_SINGLE.find(without_it)))


def near_misses(lesson: Lesson) -> list[Scene]:
    """The plainest of the first few found. A rule's near miss needs no scene of its own."""
    if lesson.rule or not lesson.moral:
        return []
    found = (
        (len(told[0].drawing.marks), len(told[0].text), scene)
        for scene in _tempting(lesson)
        if (told := near_miss(lesson, scene).inferences)
    )
    return [min(islice(found, NEAR_MISSES_WEIGHED), key=lambda each: each[:2])[2]]


def _tempting(lesson: Lesson) -> Iterator[Scene]:
    """Scenes that may hold a near miss: as a rule, each position without each true candidate."""
    if lesson.name in OF_ARITHMETIC:
        starts = (generate("easy", variant="killer", seed=n) for n in range(PUZZLES["killer"]))
        yield from (Scene(puzzle, puzzle, ()) for puzzle in starts)
        return
    fewest_left = 2 if lesson.technique in SINGLES or lesson.variant else 3
    nearest_first = sorted(RANK, key=lambda name: abs(RANK[name] - RANK[lesson.name]))
    for scene in (scene for name in nearest_first for scene in scenes_for(name)):
        if ",".join(scene.givens.variant.rules) != lesson.variant:
            continue
        if scene.struck and not lesson.shows_candidates:
            continue
        position, solution = scene.position(), solve(scene.givens)
        for cell, digits in enumerate(position.candidates):
            if digits.bit_count() >= fewest_left:
                yield scene._replace(struck=(*scene.struck, Candidate(cell, solution[cell])))
