import random
from collections import Counter

import pytest

from ninefold import Grid, Variant, check, count, diagnose, generate, solutions
from ninefold.diagnose import trials
from tests.variant.inventing import random_puzzle

KILLER = generate("hard", variant="killer", seed=2)


def with_cages(puzzle, cages):
    return Grid(list(puzzle), puzzle.variant.replace(cages=cages))


def one_clue_fewer(core):
    cages = core.variant.cages
    yield from (core.with_digit(cell, 0) for cell in core.filled)
    yield from (with_cages(core, set(cages) - {cage}) for cage in cages)


def test_cores_repairs_and_open_cells_are_right_on_random_variants():
    rng, seen = random.Random(4), Counter()
    for _ in range(80):
        puzzle = random_puzzle(rng)
        diagnosis = check(puzzle)
        seen[diagnosis.status] += 1
        assert all(count(each.puzzle, 2) == 1 for each in diagnosis.suggestions)
        assert all(count(each.apply(puzzle), 2) == 1 for each in diagnosis.repairs)
        if not diagnosis.count:
            assert count(diagnosis.core, 1) == 0
            assert all(count(fewer, 1) for fewer in one_clue_fewer(diagnosis.core)), puzzle
        elif not diagnosis.capped:
            columns = enumerate(zip(*solutions(puzzle), strict=True))
            assert diagnosis.open_cells == tuple(
                cell for cell, all_ in columns if len(set(all_)) > 1
            )
    assert len(seen) == 4


def test_a_repair_names_its_cell_and_digit_as_the_puzzle_does():
    puzzle = generate("expert", size=12, seed=1)
    cell = next(cell for cell in reversed(puzzle.filled) if puzzle[cell] > 9)
    clashing = next(puzzle[peer] for peer in puzzle.variant.peers[cell] if puzzle[peer])
    repairs = check(puzzle.with_digit(cell, clashing)).repairs
    name = f"R{cell // 12 + 1}C{cell % 12 + 1}"
    assert f"put {'ABC'[puzzle[cell] - 10]} in {name}" in map(str, repairs)
    assert {"cell": name, "digit": puzzle[cell]} in [repair.to_json() for repair in repairs]


def test_rules_that_allow_no_grid_are_said_to():
    assert "allow no grid at all" in check([1] + [0] * 15, variant="anti-king").reason


@pytest.mark.parametrize(
    ("digits", "cages", "words"),
    [
        ([], [((0, 1), 2)], "No set of digits makes the 2 cage at R1C1"),
        ([1], [((0, 1), 7)], "with its givens, its total can only be from 3 to 5"),
        ([], [((0, 1), 3), ((2, 3), 6)], "Row 1 must add up to 10, but the cages there make 9"),
    ],
)
def test_totals_that_cannot_be_right_are_named(digits, cages, words):
    assert words in check((digits + [0] * 16)[:16], variant=Variant(4, cages=cages)).reason


@pytest.mark.parametrize("wrong", KILLER.variant.cages[::6])
def test_a_mistyped_total_gets_a_core_of_cages_and_its_repair(wrong):
    cages = [(cells, total + (cells == wrong.cells)) for cells, total in KILLER.variant.cages]
    diagnosis = check(with_cages(KILLER, cages))
    assert KILLER in [each.puzzle for each in diagnosis.suggestions]
    assert wrong.cells in [cage.cells for cage in diagnosis.core.variant.cages]
    assert len(diagnosis.core.variant.cages) < len(cages)


def test_a_diagnosis_that_outruns_its_budget_says_so(monkeypatch):
    monkeypatch.setattr(trials, "BUDGET", 30)
    puzzle = generate(size=8, seed=1)
    assert "outran their budget" in check(puzzle).reason


@pytest.mark.parametrize("search", ["corrections", "smallest_core", "swaps", "shifted_runs"])
def test_a_budget_spent_by_any_one_search_is_reported(monkeypatch, search):
    puzzle = generate(size=6, seed=1)
    cell = next(cell for cell in puzzle.variant.cells if not puzzle[cell])
    changed = (puzzle.with_digit(cell, digit) for digit in puzzle.variant.digits)
    broken = next(grid for grid in changed if not grid.clashes() and not count(grid))
    assert "outran" not in check(broken).reason
    real = getattr(diagnose, search)

    def with_no_budget(grid, asked, *rest):
        left, asked._left = asked._left, 0
        asked.counts([grid])
        asked._left = left
        return real(grid, asked, *rest)

    monkeypatch.setattr(diagnose, search, with_no_budget)
    assert "outran their budget" in check(broken).reason
