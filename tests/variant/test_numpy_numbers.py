"""Sizes, cells and totals may come out of an array or a table."""

import numpy as np

from ninefold import Grid, Variant, generate, hint, solve
from tests.puzzles import CLASSIC


def test_a_variant_takes_them_as_plain_numbers():
    plain = Variant(9, cages=[([69, 78], 7)])
    from_arrays = Variant(np.int64(9), cages=[(np.array([69, 78]), np.int64(7))])
    assert {type(cell) for cell in from_arrays.cages[0].cells} == {int}
    puzzles = [Grid(CLASSIC, variant) for variant in (from_arrays, plain)]
    assert solve(puzzles[0]) == solve(puzzles[1])
    assert hint(puzzles[0]).to_json() == hint(puzzles[1]).to_json()


def test_so_does_the_generator():
    made = generate(size=np.int64(6), given_count=np.int64(14), seed=1)
    assert made == generate(size=6, given_count=14, seed=1)
