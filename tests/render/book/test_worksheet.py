import pytest

from ninefold import count, generate, generate_many
from ninefold.collection.positions import next_move
from ninefold.render.book.style import Style
from ninefold.render.book.warm_up import warm_ups
from ninefold.techniques.catalogue import CATALOGUE
from ninefold.techniques.listing import named
from ninefold.variant.sentences import rules_line
from tests.cli.running import run
from tests.puzzles import CLASSIC
from tests.render.reading import lines_of, text_of

PAIRS = list(generate_many(3, technique="hidden-pair", seed=1))


def test_each_sheet_has_a_name_line_and_its_own_rules_and_each_puzzle_its_title(printed):
    small, long = generate(size=4, seed=1), "The owl who was afraid of the dark and of sevens"
    table = ["title,puzzle", f"Owl <b>,{PAIRS[0]}", f"{long},{PAIRS[1]}", f"Wren,{small}"]
    first, second = map(text_of, printed(table, "--worksheet"))
    for words in ("Name", "1. Owl <b>", long, rules_line(PAIRS[0].variant, child=True)):
        assert words in first
    for words in ("Name", "3. Wren", rules_line(small.variant, child=True)):
        assert words in second


def test_a_warm_up_is_a_first_sheet_of_nearly_full_grids(printed):
    first, second = printed(PAIRS, "--warm-up")
    assert [line.count(".") for line in lines_of(first)] == [3, 6, 9, 12]
    assert lines_of(second) == list(map(str, PAIRS))


@pytest.mark.parametrize("rules", ["jigsaw", "killer", "diagonal"])
def test_a_warm_up_has_the_rules_of_the_first_puzzle(rules):
    variant = generate(size=6, variant=rules, seed=1).variant
    for entry in warm_ups(variant, Style()):
        assert (entry.puzzle.variant.rules, count(entry.puzzle)) == ((rules,), 1)


def test_the_technique_is_the_next_move_in_each_position():
    (technique,) = named("hidden-pair")
    for puzzle in PAIRS:
        move = next_move(puzzle, [technique])
        assert next(each for each in CATALOGUE if any(each.find(move.position))) is technique


def test_a_technique_sheet_has_an_example_then_positions_then_a_key(printed):
    example, sheet, key = map(text_of, printed(PAIRS, "--technique", "hidden pair"))
    worked, *asked = (
        " ".join(next_move(p, named("hidden-pair")).steps[0].text.split()) for p in PAIRS
    )
    assert worked in example
    assert "find a hidden pair" in sheet and "Position 2" in sheet and "Position 3" not in sheet
    assert all(answer in key and answer not in sheet for answer in asked)


def test_a_puzzle_that_never_needs_the_technique_is_named(tmp_path):
    ran = run("print", PAIRS[0], CLASSIC, "--technique", "hidden-pair", "-o", tmp_path / "a.pdf")
    assert ran.status == 2
    assert "puzzle 2: a hidden pair is never its next move" in ran.stderr
