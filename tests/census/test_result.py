from dataclasses import replace

import pytest

from ninefold import Grid
from ninefold.census import take_census
from ninefold.census.classes import class_of

KNOWN_EXAMPLE = Grid("123......" + "...4....." + "......4.." + "." * 54)


@pytest.mark.parametrize("entries", range(5))
def test_every_grid_of_four_entries_or_fewer_can_be_completed(entries):
    census = take_census(entries)
    assert census
    assert census.inconsistent == []


def test_five_entries_can_be_inconsistent_in_three_ways():
    census = take_census(5)
    assert census
    assert class_of(KNOWN_EXAMPLE) in census.inconsistent
    # Counted directly: 9 boxes and 9 digits, and then the ways to cover the box.
    three_in_a_line = 81 * 6 * (8 * 7 * 6) * (2 * 3 * 3)
    two_in_a_line = 81 * 6 * 3 * (8 * 7) * (2 * 3 * 3) * 6
    one_in_a_corner = 81 * 9 * 8 * (2 * 3 * 3) ** 2
    sizes = [size for _, size in census.inconsistent]
    assert sizes == [three_in_a_line, two_in_a_line, one_in_a_corner]


def test_a_missed_class_shows():
    census = take_census(3)
    short = replace(census, completions=dict(list(census.completions.items())[1:]))
    assert not short
    assert "Wrong: an independent count gives 57,133,674 grids." in str(short)
