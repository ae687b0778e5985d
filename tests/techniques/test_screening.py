import pytest

from ninefold.generator import generate
from ninefold.grid import Grid
from ninefold.hints import explain
from ninefold.techniques import Position
from ninefold.techniques.catalogue import CATALOGUE, RANK, SINGLES
from ninefold.techniques.screening import worth_trying
from tests.puzzles import CLASSIC

PATTERNS = [each for each in CATALOGUE[len(SINGLES) :] if RANK[each.name] <= RANK["aic"]]


def positions_without_singles(seed):
    puzzle = generate("expert", seed=seed)
    position = Position.of(puzzle, unique=True)
    for step in explain(puzzle).steps:
        if step.eliminations:
            yield position
        position = position.after(step)


@pytest.mark.parametrize("seed", range(40))
def test_a_technique_that_is_screened_out_has_no_step(seed):
    for position in positions_without_singles(seed):
        kept = list(worth_trying(position, PATTERNS))
        assert kept == [each for each in PATTERNS if each in kept]
        assert not [each.name for each in PATTERNS if each not in kept and any(each.find(position))]


def test_most_fruitless_searches_are_screened_out():
    positions = [each for seed in range(5) for each in positions_without_singles(seed)]
    fruitless = sum(not any(t.find(position)) for position in positions for t in PATTERNS)
    kept = sum(not any(t.find(each)) for each in positions for t in worth_trying(each, PATTERNS))
    assert kept < fruitless / 2


@pytest.mark.parametrize("puzzle", [Grid(CLASSIC), Grid("." * 81, "diagonal")])
def test_nothing_is_screened_out_beside_a_single_or_under_other_rules(puzzle):
    assert list(worth_trying(Position.of(puzzle), PATTERNS)) == PATTERNS
