import pytest

from ninefold import BudgetError, UnreadableError, count, generate, rate
from ninefold.generator.needs import _ALWAYS_DONE_BY, SIFTED, sifted
from ninefold.techniques import Position
from ninefold.techniques.bits import union
from ninefold.techniques.catalogue import CATALOGUE, SINGLES, TECHNIQUES
from ninefold.techniques.solving import exhaust
from tests.cli.running import run, run_on_terminal

COMMON = """naked-single hidden-single pointing claiming locked-pair naked-pair
hidden-pair locked-triple naked-triple x-wing remote-pair skyscraper two-string-kite turbot-fish
empty-rectangle xy-wing xyz-wing w-wing unique-rectangle-1 unique-rectangle-2 unique-rectangle-4
hidden-rectangle finned-x-wing finned-swordfish wxyz-wing sue-de-coq xy-chain continuous-loop aic
grouped-aic als-xz"""


@pytest.mark.parametrize("technique", COMMON.split())
def test_the_earlier_techniques_cannot_finish_the_puzzle_and_do_with_this_one(technique):
    puzzle = generate(technique=technique, seed=1)
    start, rank = Position.of(puzzle, unique=True), CATALOGUE.index(TECHNIQUES[technique])
    assert count(puzzle, 2) == 1
    assert not exhaust(start, CATALOGUE[:rank]).solved
    assert exhaust(start, CATALOGUE[: rank + 1]).solved


def test_the_kernels_sieve_leaves_what_the_techniques_leave():
    for seed in range(150):
        start = Position.of(generate("expert", seed=seed), unique=True)
        assert sifted(start) == exhaust(start, CATALOGUE[:SIFTED])


@pytest.mark.parametrize(
    ("score", "low", "high"), [("4.0-5.0", 4, 5), ((1.5, 2), 1.5, 2), (7.1, 7.1, 7.1)]
)
def test_a_puzzle_is_rated_within_the_range_asked_for(score, low, high):
    assert low <= rate(generate(score=score, seed=3)).score <= high


def test_a_technique_goes_with_a_symmetry():
    filled = set(generate(technique="xy-wing", symmetry="half-turn", seed=2).filled)
    assert filled == {80 - cell for cell in filled}


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        (
            {"technique": "jellyfish", "budget": 20},
            BudgetError,
            "none of 20 puzzles needed a jelly",
        ),
        ({"technique": "x-wnig"}, UnreadableError, "did you mean x-wing"),
        ({"technique": "x-wing", "level": "easy"}, ValueError, "is Expert, not Easy"),
        ({"score": "5-4"}, ValueError, "the lower score comes first"),
        ({"score": "20"}, ValueError, "scores run from"),
        ({"score": "hard"}, ValueError, "is not a score"),
        ({"score": "6-7", "level": "hard"}, ValueError, "no puzzle of level hard scores 6.0-7.0"),
        ({"budget": 5}, ValueError, "needs a technique or a score"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused_with_the_reason(options, error, message):
    with pytest.raises(error, match=message):
        generate(seed=1, **options)


def test_the_command_gives_the_librarys_puzzle_first_and_the_same_series_for_any_jobs():
    arguments = ("generate", "--technique", "hidden-pair", "--seed", 4, "-n", 5)
    lines = run(*arguments).lines
    assert (lines[0], len(set(lines))) == (str(generate(technique="hidden-pair", seed=4)), 5)
    assert run(*arguments, "--jobs", 2).lines == lines


def test_the_command_refuses_past_its_budget():
    ran = run("generate", "--technique", "jellyfish", "--budget", 20, "--seed", 1)
    assert (ran.status, ran.stdout) == (1, "")
    assert "none of 20 puzzles needed a jellyfish" in ran.stderr


def test_a_long_search_shows_its_progress_on_a_terminal():
    ran = run_on_terminal("generate", "--score", "11.5", "--budget", "400", "--seed", "1")
    assert "tried" in ran.stdout + ran.stderr


@pytest.mark.parametrize(
    ("technique", "reason"),
    [
        ("franken-x-wing", "removed sooner by locked candidates"),
        ("finned-mutant-x-wing", "removed sooner by a grouped chain"),
        ("full-house", "54 givens or more"),
        ("killer-pair", "for puzzles with cages with totals"),
    ],
)
def test_a_technique_that_no_puzzle_can_need_is_refused_with_the_reason(technique, reason):
    with pytest.raises(ValueError, match=reason):
        generate(technique=technique, seed=1)


def test_full_houses_can_finish_a_puzzle_with_enough_givens():
    assert len(generate(technique="full-house", given_count=74, seed=1).filled) == 74


def test_the_fish_that_are_never_needed_add_nothing_to_the_earlier_techniques():
    fish = [TECHNIQUES[name] for name in _ALWAYS_DONE_BY]
    earlier = [TECHNIQUES[name] for name in ("pointing", "claiming", "grouped-aic")]
    found = 0
    for seed in range(20):
        position = Position.of(generate("expert", seed=seed))
        removed = union(step._removes for each in fish for step in each.find(position))
        found += removed.bit_count()
        assert not removed & exhaust(position, [*SINGLES, *earlier]).alive
    assert found > 20
