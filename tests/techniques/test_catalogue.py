"""What must hold for every technique."""

import json
import random
import re
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.check_techniques import cases
from bench.check_walkthroughs import is_sound
from buildtools import reference
from ninefold.errors import UnreadableError
from ninefold.generator import generate
from ninefold.grid import Grid
from ninefold.search import solve
from ninefold.techniques import Position
from ninefold.techniques.bits import digit_set, set_of
from ninefold.techniques.catalogue import CATALOGUE, IN_HINTS, TECHNIQUES
from ninefold.techniques.listing import named, open_steps
from tests.puzzles import CLASSIC_SOLVED, EMPTY
from tests.techniques.boards import MONSTER, TABLES, removed, stalled, steps_of

_QUICK = [t for t in CATALOGUE if not re.search("squirmbag|whale|(mutant|franken)-jelly", t.name)]
"""The largest fish take seconds on an open board, and share their search with the rest."""


def thinned(seed, share):
    """A puzzle's position with some of its false candidates struck out at random."""
    puzzle, rng = generate("expert", seed=seed), random.Random(seed)
    marks = [
        digit_set(answer, *(digit for digit in range(1, 10) if rng.random() > share))
        for answer in solve(puzzle)
    ]
    return Position.of(puzzle, marks, unique=True)


@settings(max_examples=10)
@given(st.integers(0, 10**6), st.sampled_from([0.0, 0.2, 0.4, 0.6]))
def test_no_step_ever_removes_a_digit_of_the_solution(seed, share):
    position = thinned(seed, share) if share else stalled(seed)
    solution = solve(position.grid)
    for technique in _QUICK:
        for step in islice(technique.find(position), 40):
            assert step.technique == technique.name
            assert is_sound(step, solution), step.text


@pytest.mark.parametrize("seed", range(3))
def test_a_step_stands_on_what_it_says_that_it_needs(seed):
    """Hints drop every earlier step but those; so put back all else, and find the step again."""
    open_board = Position.of(Grid(EMPTY), unique=True)
    for technique in IN_HINTS[2 : IN_HINTS.index(TECHNIQUES["dynamic-forcing-chain-plus"])]:
        needs_digits = technique.name.startswith(("avoidable", "bug"))
        for step in islice(technique.find(stalled(seed)), 0 if needs_digits else 1):
            bare = open_board.changed(removes=step._needs)
            again = [technique, TECHNIQUES["dynamic-forcing-chain"], TECHNIQUES["als-aic"]]
            missing = set(step.eliminations)
            for found in (found for each in again if missing for found in each.find(bare)):
                missing -= set(found.eliminations)
            assert not missing, step.text


@pytest.mark.parametrize("seed", range(3))
def test_every_step_carries_a_true_drawing_and_whole_sentences(seed):
    position = stalled(seed)
    for step in open_steps(position):
        assert json.loads(json.dumps(step.to_json()))["cells"]
        assert re.fullmatch(r"[A-Z].*[^.]\.", step.text, re.DOTALL)
        assert not re.search(r"None|\.\.| [,.]|[{}]", step.text)
        for cell, digit, role in step.drawing.marks:
            assert (
                position.grid[cell] == digit
                if role == "placed"
                else position.places[digit] >> cell & 1
            )
        for source, target, strong in step.drawing.links:
            ends = [
                set_of(TABLES.index_of(*candidate) for candidate in end) for end in (source, target)
            ]
            assert strong or not ends[1] & ~TABLES.rivals_of_all(ends[0])


@pytest.mark.parametrize("seed", [2, 3, 4])
def test_pencil_marks_that_have_no_solution_break_no_finder(seed):
    rng = random.Random(seed)
    marks = [
        rng.randint(0, TABLES.all_digits) | rng.randint(0, TABLES.all_digits) for _ in TABLES.cells
    ]
    position = Position.of(generate("expert", seed=seed), marks, unique=True)
    for technique in _QUICK:
        for step in islice(technique.find(position), 20):
            assert step.placements or step.eliminations
            assert step.text


@pytest.mark.parametrize("grid", [EMPTY, CLASSIC_SOLVED])
def test_nothing_is_open_on_an_empty_board_or_a_full_one(grid):
    assert open_steps(Position.of(Grid(grid), unique=grid != EMPTY)) == []


def test_last_resorts_are_listed_only_when_named_or_when_nothing_else_is_open():
    assert not any(TECHNIQUES[step.technique].last_resort for step in open_steps(stalled(0)))
    assert open_steps(stalled(0), named("dynamic-forcing-chain"))
    unaided = open_steps(Position.of(Grid(MONSTER), unique=True))
    assert {step.technique for step in unaided} == {"dynamic-forcing-chain-plus"}


def test_case_analysis_declines_a_puzzle_that_is_not_known_to_be_unique():
    assert steps_of("case-analysis", Position.of(Grid(EMPTY))) == []


def test_a_sample_of_every_code_in_the_hodoku_library_is_found(corpus):
    by_code = {}
    for case in cases(corpus):
        by_code.setdefault(case.code, []).append(case)
    sample = [
        case for code, alike in by_code.items() for case in alike[: None if code < "03" else 2]
    ]
    assert len(sample) > 450
    # The one case of the whole library that is missed.
    assert [case.code for case in sample if not case.passes()] == ["0709-2"]


@pytest.mark.parametrize(
    ("special", "general"),
    [
        ("locked-pair", "naked-pair"),
        ("skyscraper", "turbot-fish"),
        ("dual-two-string-kite", "two-string-kite"),
        ("turbot-fish", "x-chain"),
        ("empty-rectangle", "grouped-aic"),
        ("xy-wing", "xy-chain"),
        ("w-wing", "aic"),
        ("wxyz-wing", "als-xz"),
        ("nishio", "dynamic-forcing-chain"),
    ],
)
def test_a_special_case_finds_no_more_than_its_general_pattern_and_is_taught_first(
    special, general
):
    def positions():
        return (stalled(seed) if seed % 2 else thinned(seed, 0.2) for seed in range(200))

    position = next(position for position in positions() if steps_of(special, position))
    assert set(removed(special, position).split()) <= set(removed(general, position).split())
    listed = [step.technique for step in open_steps(position, named(general) + named(special))]
    assert (listed[0], listed[-1]) == (special, general)


def test_every_name_is_plain_and_selects_its_own_technique():
    for technique in CATALOGUE:
        assert re.fullmatch(r"[a-z]+(-[a-z0-9]+)*", technique.name)
        assert named(technique.name) == named(technique.title) == (technique,)


@pytest.mark.parametrize("name", ["X Wing", "xwing", "X-Wings", "0300", "0300-1"])
def test_a_technique_may_be_named_as_people_write_it(name):
    assert named(name) == (TECHNIQUES["x-wing"],)


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(UnreadableError, match="did you mean swordfish"):
        named("swordfsh")


def test_the_reference_page_is_current():
    written = reference.PAGE.read_text(encoding="utf-8")
    assert written == reference.page(), "run python -m buildtools.reference"
