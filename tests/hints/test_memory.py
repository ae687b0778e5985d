import re

import pytest

from ninefold import (
    Grid,
    MultipleSolutionsError,
    UnreadableError,
    WrongDigitError,
    explain,
    generate,
    hint,
    solve,
)
from ninefold.formats import Record
from ninefold.hints.listing import position_of
from ninefold.hints.stages import MOST_CELLS, where_to_look
from ninefold.techniques import Position

REPEATED = "..5....3.6.......9247.........4........5..2.7.3.6.9.4.8..74.........5...4...1.62."


def hints_through(puzzle):
    """Each hint of a player who takes them all, and places their digits."""
    board, shown = Grid(puzzle), []
    while (found := hint(board, givens=puzzle, after=shown)).steps:
        yield board, found
        shown += found.steps
        for cell, digit in found.steps[-1].placements:
            board = board.with_digit(cell, digit)


def with_notes(board, masks):
    return Record(bytes(board), 1, candidates=tuple(masks), variant=board.variant)


@pytest.mark.parametrize("puzzle", [REPEATED, *(generate("expert", seed=n) for n in range(3))])
def test_nothing_is_taught_twice(puzzle):
    steps = [step for _, found in hints_through(puzzle) for step in found.steps]
    removed = [gone for step in steps for gone in step.eliminations]
    assert len(removed) == len(set(removed)) > 0


def test_a_later_hint_cites_the_earlier_one():
    later = [found for _, found in hints_through(REPEATED) if "earlier hint" in found.text]
    assert later
    assert not any("earlier step" in found.text for _, found in hints_through(REPEATED))


def test_steps_from_another_puzzle_cannot_mislead():
    strangers = explain(generate("expert", seed=1)).steps
    cell, digit = hint(REPEATED, after=strangers).placement
    assert solve(REPEATED)[cell] == digit


@pytest.mark.parametrize("seed", range(3))
def test_a_step_names_just_the_earlier_steps_that_removed_what_it_needs(seed):
    steps = explain(generate("expert", seed=seed)).steps
    assert any(step.relies_on for step in steps)
    for number, step in enumerate(steps, 1):
        assert "earlier step" not in step.text
        cited = re.findall(r"[Ss]teps? (\d+(?:(?:, | and )\d+)*)", step.text)
        assert {int(n) for each in cited for n in re.findall(r"\d+", each)} == set(step.relies_on)
        for earlier in step.relies_on:
            assert earlier < number
            assert steps[earlier - 1]._removes & step._needs


def test_notes_are_ignored_unless_asked_for_and_then_their_steps_are_not_repeated():
    board, found = next(each for each in hints_through(REPEATED) if len(each[1].steps) > 1)
    worked = with_notes(board, Position.of(board).after(*found.steps[:-1]).candidates)
    assert hint(worked).steps == hint(board).steps
    (single,) = hint(worked, notes=True).steps
    assert "Your notes ruled out" in single.text
    assert explain(worked, notes=True).steps[0] == single


def test_notes_that_lack_a_true_digit_are_refused_by_cell_and_an_empty_cell_has_all():
    board, masks = Grid(REPEATED), [0] * 81
    assert hint(with_notes(board, masks), notes=True).steps == hint(board).steps
    masks[1] = 511 ^ 1 << solve(board)[1] - 1
    for function in (hint, explain):
        with pytest.raises(WrongDigitError, match="the notes in R1C2 leave out the true digit"):
            function(with_notes(board, masks), notes=True)


@pytest.mark.parametrize("seed", range(3))
def test_the_second_stage_names_few_cells_however_long_the_route(seed):
    steps = explain(generate("expert", seed=seed, minimal=True)).steps
    for start in range(len(steps)):
        where = where_to_look(steps[start:])
        assert len(re.findall(r"R\dC\d", where.text)) <= MOST_CELLS
        assert where.cells or where.drawing.units


def test_a_notation_changes_the_text_and_nothing_else():
    words, eureka = (explain(REPEATED, notation=each).to_json() for each in ("words", "eureka"))
    assert all(re.search(r"r\d+c\d+(=|<>)\d$", step["text"]) for step in eureka["steps"])
    for step in (*words["steps"], *eureka["steps"]):
        del step["text"]
    assert words == eureka
    with pytest.raises(UnreadableError, match="words or eureka"):
        hint(REPEATED, notation="nice")


def test_a_puzzle_of_pencil_marks_is_explained_from_them_and_never_by_uniqueness():
    givens = Grid(REPEATED)
    masks = [
        1 << d - 1 if d else m for d, m in zip(givens, Position.of(givens).candidates, strict=True)
    ]
    marks = with_notes(Grid("." * 81), masks)
    walkthrough = explain(marks, notes=True)
    assert walkthrough.solution == solve(givens)
    assert sum(len(step.placements) for step in walkthrough.steps) == 81
    assert not position_of(marks).unique
    with pytest.raises(MultipleSolutionsError, match="start from the candidates"):
        hint(marks)
