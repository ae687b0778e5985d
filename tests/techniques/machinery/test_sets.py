import random
from itertools import combinations

import pytest

from ninefold.generator import generate
from ninefold.techniques import Position
from ninefold.techniques.bits import DIGITS_IN, set_of, union
from ninefold.techniques.machinery.cell_sets import CellSets
from ninefold.techniques.machinery.groups import may_hold_tight_group


def subsets(items, largest):
    return (chosen for size in range(1, largest + 1) for chosen in combinations(items, size))


@pytest.mark.parametrize("size", [4, 6, 9, 12, 16])
def test_a_position_has_the_same_candidates_by_cell_and_by_digit(size):
    position = Position.of(generate("easy", size=size, seed=1))
    by_cell = [(cell, d) for cell, own in enumerate(position.candidates) for d in DIGITS_IN[own]]
    assert by_cell == list(position.tables.listed(position.alive))
    for digit in position.tables.digits:
        assert position.places[digit] == set_of(cell for cell, d in by_cell if d == digit)


@pytest.mark.parametrize(("size", "most_digits"), [(6, 6), (9, 9), (12, 5)])
def test_the_almost_locked_sets_are_those_that_a_plain_loop_lists(size, most_digits):
    position = Position.of(generate("medium", size=size, seed=2))
    sets = CellSets(position)
    every = {
        set_of(cells): position.digits_in(set_of(cells))
        for unit in position.tables.units
        for cells in subsets([cell for cell in unit.cells if not position.grid[cell]], most_digits)
    }
    for spare, found in enumerate([sets.one_spare, sets.two_spare], 1):
        assert found
        assert sets.listed(found) == {
            cells: digits
            for cells, digits in every.items()
            if cells.bit_count() + spare == digits.bit_count() <= most_digits
        }


@pytest.mark.parametrize("size", [9, 16])
def test_a_unit_may_hold_a_subset_just_when_a_plain_loop_finds_one(size):
    rng, outcomes = random.Random(size), set()
    for _ in range(300):
        true = rng.sample(range(size), rng.randint(2, 7))
        owners = tuple(set_of([own, *rng.sample(true, 2)]) for own in true)
        found = any(
            pool.bit_count() == len(chosen) and any(own & pool and own & ~pool for own in owners)
            for chosen in subsets(owners, len(owners))
            for pool in [union(chosen)]
        )
        assert may_hold_tight_group(owners) == found
        outcomes.add(found)
    assert outcomes == {True, False}
