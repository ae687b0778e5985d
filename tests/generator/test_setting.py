import pytest

from ninefold import BudgetError, Grid, generate, generate_many, solve
from ninefold.generator.patterns import groups_of
from ninefold.generator.recipe import SYMMETRIES
from ninefold.levels import LEVELS, level_of
from tests.cli.running import run

PATTERN = ".x...xx...x..x....x.xx....x....xx....x.....x....xx....x....xx.x....x..x...xx...x."
SPREAD_OUT = "x..x...x...x..x..x.x..x....x....x.x...x...x...x.x....x....x..x.x..x..x...x...x..x"


def shape_of(puzzle):
    return "".join("x" if digit else "." for digit in Grid(puzzle))


@pytest.mark.parametrize("level", LEVELS)
def test_a_pattern_is_filled_at_any_level(level):
    puzzle = generate(level, pattern=PATTERN, seed=1)
    assert (shape_of(puzzle), level_of(puzzle)) == (PATTERN, level)


@pytest.mark.parametrize(
    ("level", "count"),
    [("easy", 24), ("easy", 78), ("medium", 55), ("hard", 22), ("hard", 48), ("expert", 40)],
)
def test_a_count_is_met_at_any_level(level, count):
    puzzle = generate(level, given_count=count, seed=1)
    assert (len(puzzle.filled), level_of(puzzle)) == (count, level)


@pytest.mark.parametrize("count", [25, 60])
@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_a_count_keeps_its_symmetry(symmetry, count):
    puzzle = generate(given_count=count, symmetry=symmetry, seed=2)
    solve(puzzle, unique=True)
    assert len(puzzle.filled) == count
    assert all(len({bool(puzzle[cell]) for cell in group}) == 1 for group in groups_of(9, symmetry))


def test_seeds_are_frozen():
    made = [
        generate(pattern=SPREAD_OUT, seed=1),
        generate("easy", pattern=PATTERN, seed=1),
        generate("hard", given_count=23, symmetry="half-turn", seed=1),
        generate("medium", given_count=50, seed=1),
        *generate_many(1, levels="easy", seed="book"),
    ]
    assert list(map(str, made)) == [
        "7..4...8...6..9..3.8..3....3....8.7...8...2...2.7....4....6..2.8..2..9...5...4..6",
        ".8...42...5..8....2.19....6....15....4.....9....32....6....37.9....6..8...71...3.",
        ".13.2....4...8.7.........4...5..7..1..8.5.2..6..2..8...3.........9.4...5....7.46.",
        "59..4.76.76.58..93..3.6..5.475819236.164359.7.8927...4.3..5462995.6......4.198.75",
        "581.69..3.698341.....57..9..94..238.152.8.......9..2.1.2.7.34.6.17.28.399.6.1.87.",
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"given_count": 16}, "from 17 to 81"),
        ({"given_count": 0}, "from 17 to 81"),
        ({"given_count": 26, "symmetry": "quarter-turn"}, "cannot have quarter-turn"),
        ({"given_count": 30, "minimal": True}, "minimal"),
        ({"pattern": SPREAD_OUT, "level": "easy"}, "too spread out"),
        ({"pattern": PATTERN[1:]}, "this has 80"),
        ({"pattern": "x" * 16 + "." * 65}, "16 givens"),
        ({"pattern": "." * 18 + "x" * 63}, "row 1 and row 2 empty"),
        ({"pattern": PATTERN, "given_count": 30}, "24 givens, not 30"),
        ({"pattern": PATTERN, "symmetry": "mirror"}, "its own symmetry"),
    ],
)
def test_what_no_puzzle_can_meet_is_refused_at_once(options, cause):
    with pytest.raises(ValueError, match=cause):
        generate(**options)


def test_the_budget_ends_a_search_that_cannot_succeed():
    with pytest.raises(BudgetError, match="no expert puzzle with 79 givens in 1 tr"):
        generate("expert", given_count=79, budget=1, seed=1)
    ran = run("generate", "--given-count", 79, "--level", "hard", "--budget", 1, "-n", 2)
    assert (ran.status, ran.stdout) == (1, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_pattern_may_be_rows_in_a_file(tmp_path, encoding):
    rows = [" ".join(PATTERN[first : first + 9]) for first in range(0, 81, 9)]
    text = "\r\n".join(rows).replace("x", "█").replace(".", "0")
    (file := tmp_path / "shape.txt").write_bytes(text.encode(encoding))
    made = run("generate", "--pattern", file, "-n", 2, "--seed", 1).lines
    assert list(map(shape_of, made)) == [PATTERN] * 2
    assert made == run("generate", "--pattern", PATTERN, "-n", 2, "--seed", 1, "-j", 2).lines


def test_levels_of_one_run_share_no_solution_where_single_levels_do():
    def solutions(**options):
        return set(map(solve, generate_many(15, seed="book", symmetry="half-turn", **options)))

    assert solutions(level="easy") & solutions(level="medium")
    assert len(solutions(levels="all")) == 60
    assert solutions(levels=["hard"]) < solutions(levels="all")


@pytest.mark.parametrize(
    "options", [{"levels": "hard,easy"}, {"technique": "naked-pair"}, {"given_count": 30}]
)
def test_the_library_and_the_command_make_the_same_series(options):
    ((name, value),) = options.items()
    ran = run("generate", "-n", 3, "--seed", 5, "--" + name.replace("_", "-"), value)
    assert ran.lines == list(map(str, generate_many(3, seed=5, **options)))
    assert len(set(ran.lines)) == (6 if name == "levels" else 3)


def test_a_count_works_for_variants_and_a_pattern_refuses_them():
    puzzle = generate("easy", size=6, variant="jigsaw", given_count=30, seed=1)
    assert (len(puzzle.filled), level_of(puzzle), puzzle.variant.rules) == (30, "easy", ("jigsaw",))
    with pytest.raises(ValueError, match="needs a classic 9x9 puzzle, not 9x9 diagonal"):
        generate(pattern=PATTERN, variant="diagonal")
