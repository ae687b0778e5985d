import random

import pytest

from ninefold.techniques.bits import union
from ninefold.techniques.machinery.propagation import survey
from ninefold.techniques.tables import tables_of
from ninefold.variant import Variant

VARIANTS = [
    Variant(),
    Variant(9, "diagonal, windoku, disjoint"),
    Variant(6, "diagonal"),
    Variant(4, pieces="aaabacbbccdbcddd"),
    Variant(4, extra=[[0, 1, 2, 4], [1, 2, 3, 5]]),
    Variant(12),
]


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
@pytest.mark.parametrize("density", [0.1, 0.3, 0.6])
def test_the_survey_counts_every_requirement_as_a_plain_loop_does(variant, density):
    rng, tables = random.Random(density), tables_of(variant)
    for _ in range(10):
        possible = union((rng.random() < density) << bit for bit in range(variant.size**3))
        left = [(each.candidates, each.candidates & possible) for each in tables.requirements]
        assert survey(tables, possible) == (
            union(standing for _, standing in left if standing.bit_count() == 1),
            union(whole for whole, standing in left if not standing),
        )
