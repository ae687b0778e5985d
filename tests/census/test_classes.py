from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold import Grid
from ninefold.census.classes import class_of, classes
from ninefold.census.total import clash_free_grids
from ninefold.variant import CLASSIC
from tests.puzzles import EMPTY, shuffled


def grid_of(entries):
    return Grid([dict(entries).get(cell, 0) for cell in CLASSIC.cells])


def test_two_entries_make_seven_classes_of_255150_grids():
    assert len(classes(2)) == 7
    assert sum(size for _, size in classes(2)) == 255_150


@pytest.mark.parametrize("entries", range(5))
def test_class_sizes_add_up_to_the_independent_count(entries):
    assert sum(size for _, size in classes(entries)) == clash_free_grids(entries)


def test_each_class_of_two_entries_has_the_size_that_counting_its_grids_gives():
    counted = Counter()
    for first, second in combinations(CLASSIC.cells, 2):
        counted[class_of(grid_of({first: 1, second: 2})).grid] += 9 * 8
        if second not in CLASSIC.peers[first]:
            counted[class_of(grid_of({first: 1, second: 1})).grid] += 9
    assert counted == dict(classes(2))


def test_the_independent_count_agrees_with_colouring_every_three_cells():
    colourings = Counter(
        (b in CLASSIC.peers[a], c in CLASSIC.peers[a], c in CLASSIC.peers[b])
        for a, b, c in combinations(CLASSIC.cells, 3)
    )
    assert clash_free_grids(3) == sum(
        times
        for (ab, ac, bc), times in colourings.items()
        for a, b, c in product(CLASSIC.digits, repeat=3)
        if not ((ab and a == b) or (ac and a == c) or (bc and b == c))
    )


@given(
    st.dictionaries(st.sampled_from(CLASSIC.cells), st.integers(1, 3), max_size=5), st.integers()
)
def test_no_symmetry_changes_the_class_of_a_grid(entries, seed):
    grid = grid_of(entries)
    assert class_of(shuffled(grid, Random(seed))) == class_of(grid)


def test_a_class_is_named_by_one_of_its_own_grids():
    assert all(class_of(found.grid) == found for found in classes(4))
    assert classes(0) == [(Grid(EMPTY), 1)]
