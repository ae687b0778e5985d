import pytest

from ninefold import MultipleSolutionsError, generate, generate_many, rate, select, transform
from tests.cli.running import run
from tests.puzzles import CLASSIC, THREE_SOLUTIONS

HEAP = list(generate_many(4, levels="expert,easy,hard,medium", seed=1))
LINES = "".join(f"{puzzle}\n" for puzzle in HEAP)


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_first_of_each_set_of_twins_is_kept(jobs):
    twins = run("transform", "--shuffle", stdin=LINES * 20).stdout
    assert run("select", "--distinct", "-j", jobs, stdin=LINES + twins).stdout == LINES


def test_levels_and_scores_filter():
    assert list(select(HEAP, level="hard,easy")) == HEAP[4:12]
    fitting = [puzzle for puzzle in HEAP if 1.5 <= rate(puzzle).score <= 2.6]
    assert 0 < len(fitting) < len(HEAP)
    assert list(select(HEAP, score="1.5-2.6")) == fitting


def test_a_technique_means_what_it_does_to_the_generator():
    wing, pair = (generate(technique=name, seed=1) for name in ("x-wing", "hidden-pair"))
    assert list(select([pair, wing, CLASSIC], technique="x-wing")) == [wing]
    assert list(select([pair, wing, CLASSIC], technique="hidden pair")) == [pair]


def test_sorting_keeps_the_order_of_ties():
    by_score = sorted(HEAP, key=lambda puzzle: rate(puzzle).score)
    assert run("select", "--sort", "score", stdin=LINES).lines == list(map(str, by_score))
    assert list(select(HEAP, sort="level")) == HEAP[4:8] + HEAP[12:] + HEAP[8:12] + HEAP[:4]


def test_what_cannot_be_judged_is_named_and_left_out():
    ran = run("select", "--level", "easy", stdin=f"{THREE_SOLUTIONS}\n{CLASSIC}\n")
    assert (ran.status, ran.lines) == (1, [CLASSIC])
    assert "line 1: the puzzle has several solutions" in ran.stderr
    assert run("select", stdin=f"{CLASSIC}\n{CLASSIC[2:]}\n").status == 2
    with pytest.raises(MultipleSolutionsError):
        list(select([THREE_SOLUTIONS], level="easy"))
    errors = []
    assert len(list(select([THREE_SOLUTIONS, CLASSIC], level="easy", on_error=errors.append))) == 1
    assert len(errors) == 1


def test_a_variant_has_a_level_but_no_twins_or_score():
    line = str(generate("easy", size=6, seed=1))
    assert run("select", line, "--level", "easy").lines == [line]
    for option in ("--distinct", "--sort=score"):
        ran = run("select", line, option)
        assert (ran.status, ran.lines) == (2, [])
        assert "this is 6x6" in ran.stderr


def test_ids_and_titles_survive_a_pipeline():
    table = f"id,title,puzzle\na7,Monday,{CLASSIC}\n"
    kept = run("select", "--distinct", "--json", stdin=table).stdout
    (row,) = run("transform", "--canonical", "--json", stdin=kept).objects
    assert (row["id"], row["title"]) == ("a7", "Monday")
    assert row["puzzle"] == str(transform(CLASSIC, canonical=True))
