import random
from collections import Counter

from ninefold.generator import generate
from ninefold.grid import Grid
from ninefold.levels import Level, level_of
from ninefold.search import solve
from ninefold.techniques import Position
from ninefold.techniques.catalogue import BASIC, TECHNIQUES, earlier_than
from ninefold.techniques.solving import exhaust, first_need, level_by_techniques
from tests.puzzles import CLASSIC


def test_the_levels_rest_on_six_techniques_and_no_more():
    assert [technique.name for technique in BASIC] == [
        "naked-single",
        "hidden-single",
        "pointing",
        "claiming",
        "naked-pair",
        "hidden-pair",
        "naked-triple",
    ]


def test_wikipedias_board_is_easy():
    assert level_by_techniques(Grid(CLASSIC)) == Level.EASY


def test_the_kernel_grades_thousands_of_puzzles_as_the_techniques_do():
    rng, seen = random.Random(1), Counter()
    for seed in range(1000):
        minimal = generate(None, seed=seed, minimal=True)
        solution, extra = solve(minimal), rng.sample(range(81), rng.choice([2, 5, 20]))
        eased = Grid([solution[cell] if cell in extra else minimal[cell] for cell in range(81)])
        for puzzle in (minimal, eased):
            level = level_of(puzzle)
            assert level_by_techniques(puzzle) == level, puzzle
            seen[level] += 1
    assert all(seen[level] > 100 for level in Level)


def test_the_first_need_is_where_the_earlier_techniques_stall():
    puzzles = (generate("expert", seed=seed) for seed in range(200))
    puzzle = next(puzzle for puzzle in puzzles if first_need(puzzle, "xy-wing"))
    position, step = first_need(puzzle, "xy-wing")
    assert step.technique == "xy-wing"
    assert position == exhaust(
        Position.of(puzzle, unique=True), earlier_than(TECHNIQUES["xy-wing"])
    )
    assert first_need(puzzle, "x-wing") is None
    assert first_need(puzzle, "aic") is None
