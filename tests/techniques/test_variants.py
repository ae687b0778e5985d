"""The same techniques under other rules."""

import pickle
import random
import re
from itertools import islice

import pytest

from bench.check_variants import outcome, puzzles_of
from bench.check_walkthroughs import is_sound
from ninefold import Grid, Variant, explain, generate
from ninefold.levels import level_of
from ninefold.search import count_solutions
from ninefold.techniques import Position
from ninefold.techniques.bits import members, set_of
from ninefold.techniques.catalogue import TECHNIQUES, VARIANT_CHAPTERS, repertoire
from ninefold.techniques.solving import level_by_techniques
from tests.techniques.boards import random_proper_puzzle, thinned_position

_FISHING = re.compile("mutant|franken-jelly")
_SLOW = re.compile("franken|case-analysis|als-|blossom|forcing|aligned")


def sampled_steps(seed, sizes):
    """A random variant's solution, and a few steps of each technique in a position on the way."""
    rng = random.Random(seed)
    puzzle, solution = random_proper_puzzle(rng, sizes)
    position = thinned_position(rng, puzzle, solution, rng.choice([0, 0.2, 0.4]))
    is_small = position.alive.bit_count() < 60
    offered = [t for t in repertoire(position).every if not _FISHING.search(t.name)]
    offered = [t for t in offered if is_small or not _SLOW.search(t.name)]
    return solution, [step for each in offered for step in islice(each.find(position), 3)]


def test_no_step_removes_a_true_digit_under_any_rules_and_each_is_told_in_whole_sentences():
    met = set()
    for seed in range(70):
        solution, steps = sampled_steps(seed, (4, 5, 6, 6, 6, 8, 9))
        for step in steps:
            met.add(step.technique)
            assert is_sound(step, solution), (seed, step.text)
            assert re.fullmatch(r"[A-Z].*[^.]\.", step.text, re.DOTALL)
            assert not re.search(r"None\b(?! of)|nothing\.\w|\.\.| [,.]|[{}]", step.text)
        assert [each.eureka for each in pickle.loads(pickle.dumps(steps))]
    assert {t.name for chapter in VARIANT_CHAPTERS.values() for t in chapter} - met == set()


def test_a_step_follows_from_what_it_says_that_it_needs():
    """On an empty grid with only those candidates gone, the kernel finds no counterexample."""
    for seed in range(100, 125):
        solution, steps = sampled_steps(seed, (4, 6))
        empty = solution._with(bytes(len(solution)))
        for step in (step for step in steps if not TECHNIQUES[step.technique].caveat):
            tables, (grid, _, _) = step._tables, step._scene
            placed = set_of(tables.index_of(cell, grid[cell]) for cell in grid.filled)
            bare = Position.of(empty).changed(removes=step._needs & ~placed)
            denials = [tables.rivals[index] for index in members(step._removes)] or [step._fills]
            for denial in denials:
                within = bare.changed(removes=denial).candidates
                assert not count_solutions(empty, 1, within), (seed, step.text)


def test_the_kernel_grades_random_variants_as_the_techniques_do():
    levels = set()
    for seed in range(100):
        puzzle, _ = random_proper_puzzle(random.Random(seed), (5, 6, 6, 8))
        levels.add(level_of(puzzle))
        assert level_by_techniques(puzzle) == level_of(puzzle), puzzle
    assert len(levels) == 4


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
@pytest.mark.parametrize(
    ("size", "rules"), [(6, ""), (9, "diagonal"), (7, "jigsaw"), (9, "killer"), (9, "anti-knight")]
)
def test_a_walkthrough_ends_soundly_by_the_techniques_of_its_level(size, rules, level):
    puzzle = generate(level, size=size, variant=rules, seed=1)
    walkthrough, position = explain(puzzle), Position.of(puzzle)
    for step in walkthrough.steps:
        assert is_sound(step, walkthrough.solution), step.text
        assert not step._needs & position.alive
        position = position.after(step)
    assert position.grid == walkthrough.solution
    used = {TECHNIQUES[name] for name in walkthrough.techniques}
    enough = [name for name, those in repertoire(position).levels.items() if used <= set(those)]
    assert [*enough, "expert"][0] == level == level_by_techniques(puzzle)


def rectangle(variant):
    """Three corners of 1 or 2, in R1C2, R1C3 and R5C2, and a fourth that could also be 9."""
    marks = [0b111111111] * 81
    marks[1] = marks[2] = marks[37] = 0b11
    marks[38] = 0b100000011
    position = Position.of(Grid("." * 81, variant), marks, unique=True)
    return list(TECHNIQUES["unique-rectangle-1"].find(position))


@pytest.mark.parametrize(
    ("variant", "swaps"),
    [
        (Variant(9, "diagonal"), True),
        (Variant(9, "anti-knight"), False),
        (Variant(9, "disjoint"), False),
        (Variant(cages=[([1, 2], None), ([37, 38, 39], 15)]), True),
        (Variant(cages=[([0, 1], 10)]), False),
    ],
)
def test_a_rectangle_is_deadly_only_if_the_swap_breaks_no_rule(variant, swaps):
    assert bool(rectangle(variant)) == swaps


def test_a_large_grid_is_told_in_its_own_symbols():
    puzzle = generate("medium", size=12, seed=1)
    lettered = Grid._of(bytes(puzzle), puzzle.variant.replace(symbols="abcdefghijkl"))
    for step in explain(lettered).steps:
        assert not re.search(r"(is|its|has|only|The) \d", step.text)
        assert step.text.endswith(f" is {'.abcdefghijkl'[step.placements[0].digit]}.")


@pytest.mark.parametrize("name", ["small", "jigsaw", "killer-everyday"])
def test_a_sample_of_published_variants_ends_by_named_techniques(corpus, name):
    for puzzle in islice(puzzles_of(corpus, name), 0, None, 15):
        result = outcome(puzzle)
        assert not result.faults
        assert not TECHNIQUES[result.hardest].caveat.startswith("No named")
