import pytest

from ninefold import Grid, check, count, generate

PUZZLE = generate("hard", seed=3, symmetry="half-turn")
LINE = str(PUZZLE)


def first_three(typed):
    return [(each.kind, each.puzzle) for each in check(typed).suggestions[:3]]


def test_a_typo_that_leaves_several_solutions_gets_changes_beside_the_additions():
    typed = "2...8.3...1..7..84.3.5..2.9...1.54.8.........4.27.6...3.1..7.4.72..4..6...4.1...3"
    data = check(typed).to_json()
    assert {"cell": "R2C2", "digit": 6} in data["changes"]
    assert "put 6 in R2C2" in [each["text"] for each in data["suggestions"][:3]]
    assert all(not Grid(typed)[repair.cell] for repair in check(typed).repairs)


def test_a_missed_skip_is_named():
    gap = LINE.index(".", 20)
    typed = LINE[:gap] + LINE[gap + 1 :] + "."
    assert first_three(typed)[0] == ("shift", PUZZLE)
    assert "for a missed skip" in str(check(typed))


def test_an_extra_skip_is_undone_even_if_it_pushed_a_given_off_the_board():
    meant = next(
        puzzle for seed in range(50) if (puzzle := generate(seed=seed, symmetry="half-turn"))[80]
    )
    typed = str(meant)[:30] + "." + str(meant)[30:-1]
    assert ("shift", meant) in first_three(typed)


def test_two_givens_that_changed_places_are_swapped_back():
    one, other = PUZZLE.filled[4:6]
    typed = PUZZLE.with_digit(one, PUZZLE[other]).with_digit(other, PUZZLE[one])
    assert ("swap", PUZZLE) in first_three(typed)


def test_two_separate_slips_are_found():
    meant = generate("easy", seed=1, symmetry="half-turn")
    first, last = meant.filled[:2], meant.filled[-2:]
    typed = meant.with_digit(first[0], meant[first[1]]).with_digit(last[0], meant[last[1]])
    diagnosis = check(typed)
    assert not diagnosis.repairs
    assert ("two", meant) in first_three(typed)


@pytest.mark.parametrize("cell", PUZZLE.filled[::5])
def test_every_suggestion_has_exactly_one_solution(cell):
    suggestions = check(PUZZLE.with_digit(cell, PUZZLE[cell] % 9 + 1)).suggestions
    assert {count(each.puzzle, 2) for each in suggestions} == {1}
