import hashlib
import json
from collections import Counter

import pytest

import ninefold
from ninefold import Variant
from ninefold.levels import LEVELS, level_of
from tests.cli.running import run

KINDS = [
    (6, ""),
    (7, "jigsaw"),
    (8, "anti-king"),
    (9, "diagonal"),
    (9, "windoku"),
    (9, "disjoint"),
    (9, "jigsaw,anti-knight"),
    (9, "killer"),
    (9, "killer,jigsaw,diagonal"),
    (12, "jigsaw"),
    (16, ""),
]


def is_connected(cells, size):
    reached = [cells[0]]
    for cell in reached:
        row, column = divmod(cell, size)
        for other in set(cells).difference(reached):
            if abs(other // size - row) + abs(other % size - column) == 1:
                reached.append(other)
    return len(reached) == len(cells)


@pytest.mark.parametrize(("size", "names"), KINDS)
def test_a_puzzle_has_its_rules_one_solution_and_exactly_its_level(size, names):
    for level in LEVELS:
        puzzle = ninefold.generate(level, size=size, variant=names, seed=level)
        assert (puzzle.variant.size, ",".join(sorted(puzzle.variant.rules))) == (
            size,
            ",".join(sorted(names.split(","))),
        )
        assert (ninefold.count(puzzle, 2), level_of(puzzle)) == (1, level)


def test_version_1_of_the_recipe_is_frozen():
    digest = hashlib.sha256()
    for size, names in KINDS:
        kind = {"size": size, "variant": names}
        for level in LEVELS:
            digest.update(str(ninefold.generate(level, seed=1, **kind)).encode())
        digest.update(str(ninefold.generate(seed=2, symmetry="half-turn", **kind)).encode())
        digest.update(str(ninefold.daily("medium", "2027-01-31", **kind)).encode())
    digest.update(str(ninefold.generate(size=8, minimal=True, seed=1)).encode())
    assert digest.hexdigest()[:16] == "5cbac9fca9d58009"


def test_asking_for_classic_rules_by_name_leaves_the_classic_recipe_alone():
    assert ninefold.generate(size=9, variant="", seed=5) == ninefold.generate(seed=5)


@pytest.mark.parametrize("size", range(4, 17))
def test_jigsaw_pieces_are_connected(size):
    pieces = ninefold.generate("easy", size=size, variant="jigsaw", seed=3).variant.pieces
    assert [is_connected(piece, size) for piece in pieces] == [True] * size


def test_a_killer_looks_like_a_newspapers():
    sizes = Counter()
    for seed, level in enumerate(LEVELS * 2):
        puzzle = ninefold.generate(level, variant="killer", seed=seed)
        cages = [cage.cells for cage in puzzle.variant.cages]
        assert not puzzle.filled
        assert sorted(cell for cage in cages for cell in cage) == list(range(81))
        assert all(is_connected(cage, 9) for cage in cages)
        sizes.update(map(len, cages))
    assert sum(sizes[size] for size in (2, 3, 4, 5)) > 0.9 * sizes.total()


def test_symmetry_applies_to_a_killers_cages_and_to_other_givens():
    killer = ninefold.generate(variant="killer", symmetry="half-turn", seed=1)
    cages = {frozenset(cage.cells) for cage in killer.variant.cages}
    assert cages == {frozenset(80 - cell for cell in cage) for cage in cages}
    filled = ninefold.generate(size=6, symmetry="half-turn", seed=1).filled
    assert set(filled) == {35 - cell for cell in filled}


def test_no_given_of_a_minimal_variant_can_go():
    puzzle = ninefold.generate(variant="diagonal", minimal=True, seed=1)
    assert {ninefold.count(puzzle.with_digit(cell, 0), 2) for cell in puzzle.filled} == {2}


def test_a_whole_variant_keeps_its_own_boxes():
    tall = Variant(6, box=(3, 2))
    assert ninefold.generate(variant=tall, seed=1).variant == tall


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"level": "hard", "size": 4}, "no hard 4x4 puzzle can be made; choose from easy$"),
        ({"size": 4, "variant": "anti-king"}, "allow no grid at all"),
        ({"size": 3}, "from 4 to 16"),
        ({"size": [6]}, "from 4 to 16"),
        ({"variant": "killer", "minimal": True}, "no givens"),
        ({"size": 6, "score": 2.0}, "needs a classic 9x9 puzzle"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_reason(options, words):
    with pytest.raises(ValueError, match=words):
        ninefold.generate(**options)


def test_the_commands_pipe_a_variant_whole():
    made = json.loads(run("daily", "--size", "6", "--variant", "jigsaw,killer", "--json").stdout)
    assert run("solve", made["puzzle"]).stdout == made["solution"] + "\n"
