import pickle
from dataclasses import replace
from itertools import islice

import pytest

from bench.check_walkthroughs import is_sound
from ninefold.errors import (
    ClashError,
    MultipleSolutionsError,
    NoSolutionError,
    UnreadableError,
    WrongDigitError,
)
from ninefold.formats import Record, read
from ninefold.generator import generate
from ninefold.grid import Grid
from ninefold.hints import Hint, explain, hint
from ninefold.search import solve
from ninefold.techniques import Position
from ninefold.techniques.catalogue import BASIC, IN_HINTS, RANK, TECHNIQUES
from ninefold.techniques.solving import exhaust
from ninefold.variant import CLASSIC as RULES
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS
from tests.techniques.boards import MONSTER, stalled


def past_the_singles(seed):
    """A Hard puzzle's board, where its singles have run out."""
    return exhaust(Position.of(generate("hard", seed=seed)), BASIC[:2]).grid


def holds(board, steps):
    """Whether each step is open in turn, by its own finder, with nothing but the steps before."""
    position = Position.of(board)
    for step in steps:
        open_now = [
            found
            for found in TECHNIQUES[step.technique].find(position)
            if found.placements == step.placements
            and (step.placements or (found.cells, found.drawing) == (step.cells, step.drawing))
        ]
        if not open_now:
            return False
        position = position.after(open_now[0])
    return True


def test_the_stages_give_the_technique_then_the_place_then_the_answer():
    assert [hint(CLASSIC, stage=stage).text for stage in (1, 2, 3)] == [
        "Look for a naked single.",
        "Naked single: look at R5C5 and the digits around it.",
        "Naked single. Only one digit fits in R5C5. Column 5 has 1, 2, 6, 7, 8 and 9. "
        "Row 5 has 3 and 4. So R5C5 is 5.",
    ]


def test_the_json_of_an_early_stage_gives_nothing_more_away():
    whole = hint(past_the_singles(0))
    first, second = (replace(whole, stage=stage).to_json() for stage in (1, 2))
    assert "R" not in first["text"]
    assert not any(step["cells"] for step in first["steps"])
    for step in second["steps"]:
        assert step["cells"]
        assert step["placements"] == step["eliminations"] == step["marks"] == []


def test_the_last_empty_cell_of_a_unit_comes_before_any_other_single():
    puzzle = generate("medium", seed=1)
    solution = solve(puzzle)
    board = Grid([solution[cell] if cell > 72 else puzzle[cell] for cell in RULES.cells])
    assert "the last empty cell" in hint(board.with_digit(72, 0)).text


def test_beyond_easy_a_hidden_single_in_a_box_comes_before_a_naked_single():
    puzzle = generate("medium", seed=1)
    assert list(TECHNIQUES["naked-single"].find(Position.of(puzzle)))
    assert hint(puzzle).text.startswith("Hidden single. Box")


@pytest.mark.parametrize("seed", range(25))
def test_a_hint_holds_the_eliminations_that_its_digit_needs_and_no_others(seed):
    board = past_the_singles(seed)
    *eliminations, placement = steps = hint(board).steps
    assert eliminations
    assert placement.placements
    assert all(step.eliminations and not step.placements for step in eliminations)
    assert holds(board, steps)
    for spare in range(len(eliminations)):
        assert not holds(board, steps[:spare] + steps[spare + 1 :])


@pytest.mark.parametrize("seed", range(10))
def test_a_hint_uses_a_technique_only_if_those_before_it_reach_no_digit(seed):
    board = stalled(seed).grid
    hardest = hint(board).technique
    earlier = [technique for technique in IN_HINTS if RANK[technique.name] < RANK[hardest]]
    assert exhaust(Position.of(board, unique=True), earlier).grid == board


@pytest.mark.parametrize(("level", "seed"), [("easy", 0), ("medium", 1), ("hard", 2), ("hard", 3)])
def test_a_route_to_a_cell_ends_there_and_holds_by_itself(level, seed):
    puzzle = generate(level, seed=seed)
    solution, whole = solve(puzzle), explain(puzzle).steps
    for cell in islice((cell for cell in RULES.cells if not puzzle[cell]), 0, None, 5):
        found = hint(puzzle, cell=cell)
        assert found.placement == (cell, solution[cell])
        assert holds(puzzle, found.steps)
        assert len(found.steps) < len(whole)


def test_a_cell_that_is_a_single_takes_one_step():
    assert len(hint(CLASSIC, cell="r7c9").steps) == 1


def test_a_route_to_a_cell_goes_through_advanced_techniques_too():
    board = stalled(1).grid
    solution = solve(board)
    for cell in islice((cell for cell in RULES.cells if not board[cell]), 0, None, 12):
        found = hint(board, cell=cell)
        assert found.placement.cell == cell
        assert all(is_sound(step, solution) for step in found.steps)


def test_pencil_marks_are_ignored():
    marked = Record(bytes(Grid(CLASSIC)), 1, candidates=(1,) * 81)
    assert hint(marked) == hint(CLASSIC)


def test_a_wrong_digit_is_refused_even_if_it_breaks_no_rule():
    board = Grid(CLASSIC).with_digit(RULES.parse_cell("R1C3"), 1)
    with pytest.raises(WrongDigitError, match=r"a wrong digit \(R1C3\)"):
        hint(board, givens=CLASSIC)
    with pytest.raises(WrongDigitError):
        hint(Record(bytes(Grid(CLASSIC)), 1, board=bytes(board)))
    with pytest.raises(NoSolutionError, match="name the givens"):
        hint(board)


@pytest.mark.parametrize(
    ("puzzle", "options", "error", "message"),
    [
        (CLASHING, {}, ClashError, "R1C1 and R1C2"),
        (THREE_SOLUTIONS, {}, MultipleSolutionsError, "solution"),
        (CLASSIC, {"givens": CLASSIC_SOLVED}, UnreadableError, "R1C3 is 4 in the givens but empty"),
        (CLASSIC, {"stage": 4}, UnreadableError, "stages 1, 2 and 3"),
        (CLASSIC, {"cell": "R1C1"}, UnreadableError, "R1C1 already holds 5"),
        (CLASSIC, {"cell": "R0C1"}, UnreadableError, "not a cell"),
        (CLASSIC, {"cell": 81}, UnreadableError, "not a cell"),
        (CLASSIC, {"cell": (1, 3)}, UnreadableError, "not a cell"),
    ],
)
def test_what_cannot_be_hinted_is_refused_with_the_reason(puzzle, options, error, message):
    with pytest.raises(error, match=message):
        hint(puzzle, **options)


def test_a_solved_board_has_no_steps():
    found = hint(CLASSIC_SOLVED)
    assert (found.steps, found.placement, found.text) == ((), None, "The puzzle is already solved.")


def test_a_hint_can_cross_to_another_process():
    found = hint(stalled(0).grid)
    assert pickle.loads(pickle.dumps(found)).text == found.text


def assert_walks_to_the_solution(puzzle):
    walkthrough, position = explain(puzzle), Position.of(Grid(puzzle))
    for step in walkthrough.steps:
        assert is_sound(step, walkthrough.solution), step.text
        assert not step._needs & position.alive
        assert all(position.places[digit] >> cell & 1 for cell, digit in step.eliminations)
        position = position.after(step)
    assert position.grid == walkthrough.solution == solve(puzzle)
    return walkthrough


@pytest.mark.parametrize(
    ("level", "allowed"), [("easy", BASIC[:1]), ("medium", BASIC[:2]), ("hard", BASIC)]
)
def test_a_walkthrough_keeps_to_the_techniques_of_its_level(level, allowed):
    for seed in range(15):
        walkthrough = assert_walks_to_the_solution(generate(level, seed=seed))
        assert {TECHNIQUES[name] for name in walkthrough.techniques} <= set(allowed)


def test_expert_walkthroughs_are_sound():
    for seed in range(25):
        walkthrough = assert_walks_to_the_solution(generate("expert", seed=seed))
        assert RANK[walkthrough.techniques[-1]] > RANK["naked-triple"]


def test_past_the_named_techniques_a_hint_says_that_it_is_a_case_analysis():
    steps = assert_walks_to_the_solution(MONSTER).steps
    step = next(step for step in steps if step.technique == "case-analysis")
    assert "this is a case analysis" in step.text
    assert "this is a case analysis" in Hint((step,), stage=1).text


def test_rated_puzzles_of_every_band_are_explained_by_named_techniques(corpus):
    for puzzle in islice(read(corpus / "rated" / "explainer.csv"), 192, None, 200):
        assert "case-analysis" not in assert_walks_to_the_solution(puzzle).techniques
