"""Whole puzzles that need a lesson, and nothing from the lessons after it."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

from ninefold.generator import generate
from ninefold.grid import Grid
from ninefold.practice.course import PATH, TAUGHT, VARIANTS, Lesson
from ninefold.practice.course.variants import ANY_SINGLE
from ninefold.search import solve
from ninefold.techniques import Position, Technique
from ninefold.techniques.catalogue import BASIC, RANK, SINGLES
from ninefold.techniques.solving import exhaust

EACH = 3


def puzzles(lesson: Lesson) -> list[Grid]:
    return list(islice(needing(lesson), EACH)) if lesson in TAUGHT else []


def needing(lesson: Lesson) -> Iterator[Grid]:
    known = known_after(lesson)
    without = [technique for technique in known if technique is not lesson.technique]
    for seed in count():
        if not lesson.variant and not lesson.rule:
            # The generator's puzzles need it in the catalogue's order, so hints will use it too.
            puzzle = generate(technique=lesson.name, seed=seed)
            if stuck(puzzle, known).solved:
                yield puzzle
            continue
        level = "medium" if lesson.rule else ("easy", "medium", "hard", "expert")[seed % 4]
        puzzle = generate(level, size=lesson.size, variant=lesson.variant or None, seed=seed)
        puzzle = eased(puzzle, known, Random(seed))
        if lesson.technique is ANY_SINGLE or not stuck(puzzle, without).solved:
            yield puzzle


def known_after(lesson: Lesson) -> list[Technique]:
    """What a learner has met by the end of a lesson. Off the path, that includes its basics."""
    run = [each for chapter in PATH for each in chapter.lessons]
    basics: Sequence[Technique] = ()
    if lesson not in run:
        run = next(list(chapter.lessons) for chapter in VARIANTS if lesson in chapter.lessons)
        basics = SINGLES if lesson.rule else BASIC
    met = [each.technique for each in run[: run.index(lesson) + 1] if each.technique.name in RANK]
    return sorted({*basics, *met}, key=lambda technique: RANK[technique.name])


def eased(puzzle: Grid, known: Sequence[Technique], rng: Random) -> Grid:
    """The puzzle with further givens, as many as it takes for these techniques to finish it."""
    solution = solve(puzzle)
    while not (position := stuck(puzzle, known)).solved:
        cell = rng.choice([cell for cell, digit in enumerate(position.grid) if not digit])
        puzzle = puzzle.with_digit(cell, solution[cell])
    return puzzle


def stuck(puzzle: Grid, techniques: Sequence[Technique]) -> Position:
    return exhaust(Position.of(puzzle, unique=True), techniques)
