from random import Random

import pytest

from ninefold import Grid, generate, solve
from ninefold.geometry import Candidate
from ninefold.hints.mistakes import why_not
from tests.puzzles import CLASSIC


def told(board, cell, digit):
    return [inference.text for inference in why_not(Grid(board), Candidate(cell, digit))]


def test_a_clash_is_one_sentence():
    assert told(CLASSIC, 2, 7) == [
        "R1C3 sees the 7 in R1C5, in the same row.",
        "So R1C3 cannot be 7.",
    ]


def test_taking_another_digits_only_place_fails_at_once():
    assert told(CLASSIC, 5, 2) == [
        "Suppose R1C6 is 2.",
        "That would leave no place for 8 in box 2: a contradiction.",
        "So R1C6 cannot be 2.",
    ]


def test_a_total_out_of_reach_is_told_by_its_arithmetic():
    puzzle = generate("easy", variant="killer", seed=1)
    cage = min((it for it in puzzle.variant.cages if len(it.cells) == 2), key=lambda it: it.total)
    assert told(puzzle, cage.cells[0], 9)[0].endswith("would add up to at least 10.")


def test_a_digit_whose_partner_would_clash_is_told_so():
    puzzle = generate("easy", variant="killer", seed=5)
    assert told(puzzle, 73, 6)[:2] == [
        "Suppose R9C2 is 6. To make 12, R9C3 would be 6.",
        "That would clash with the 6 in R9C2.",
    ]


@pytest.mark.parametrize("variant", [None, "anti-knight", "jigsaw", "killer"])
def test_every_wrong_digit_is_refuted(variant):
    rng, puzzle = Random(1), generate("hard", size=6 if variant else 9, variant=variant, seed=2)
    solution, empty = solve(puzzle), [cell for cell, digit in enumerate(puzzle) if not digit]
    for cell in rng.sample(empty, 6):
        for digit in set(puzzle.variant.digits) - {solution[cell]}:
            *argument, conclusion = why_not(puzzle, Candidate(cell, digit))
            assert conclusion.eliminations == ((cell, digit),)
            assert argument
