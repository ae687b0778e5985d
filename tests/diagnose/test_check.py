from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold import Grid, backtrack, check, count, generate, solutions, solve, verify
from ninefold.diagnose import Repair
from ninefold.variant import CLASSIC as RULES
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, EMPTY, IMPOSSIBLE, THREE_SOLUTIONS

FIVE_ENTRIES = "123......" + "...4....." + "......4.." + "." * 54
DROPPED_GIVEN = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
# Peter Norvig's impossible puzzle, in which singles find nothing wrong.
SUBTLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

SEEDS = st.integers(0, 10**6)


def spoilt(seed):
    """A proper puzzle with one to three of its cells overwritten, so that it has no solution."""
    rng = Random(seed)
    puzzle = generate(rng.choice(["easy", "medium", "expert"]), seed=seed)
    while True:
        grid = puzzle
        for cell in rng.sample(RULES.cells, rng.randint(1, 3)):
            grid = grid.with_digit(cell, rng.choice(RULES.digits))
        if not count(grid, 1) and (seed % 4 == 0 or not grid.clashes()):
            return grid


def test_clashing_givens_are_named_with_their_unit():
    diagnosis = check(CLASHING)
    assert diagnosis.status == "clash"
    assert diagnosis.to_json()["clashes"] == [["R1C1", "R1C2"]]
    assert diagnosis.reason == "Givens clash: R1C1 and R1C2 both hold 1 in row 1."


def test_a_grid_of_one_digit_lists_every_clash_but_names_three():
    diagnosis = check("5" * 81)
    assert len(diagnosis.clashes) == 81 * 20 // 2
    assert diagnosis.reason.endswith("; and 807 more pairs.")
    assert len(diagnosis.core.filled) == 2


def test_few_givens_are_not_taken_for_several_solutions():
    assert check(IMPOSSIBLE).status == "none"


def test_five_entries_leave_a_digit_no_place():
    diagnosis = check(FIVE_ENTRIES)
    assert diagnosis.core == Grid(FIVE_ENTRIES)
    assert diagnosis.reason.endswith("They leave no place for 4 in box 1.")


def test_a_small_core_is_found_among_many_givens():
    crowded = Grid(FIVE_ENTRIES[:27] + CLASSIC_SOLVED[27:])
    for clash in crowded.clashes():
        crowded = crowded.with_digit(clash.second, 0)
    assert len(crowded.filled) > 45
    assert len(check(crowded).core.filled) == 5


def test_a_cell_without_a_digit_is_named():
    grid = "..9.287..8.6..4..5..3.....46.........2.71345.........23.....5..9..4..8.7..125.3.."
    assert "They leave no digit for R5C1" in check(grid).reason


def test_a_fault_beyond_singles_still_gets_a_core_and_a_proof():
    diagnosis = check(SUBTLE)
    assert len(diagnosis.core.filled) == 9
    assert "every way to fill the other cells breaks a rule" in diagnosis.reason
    assert verify(diagnosis.proof()).conclusion == "none"


@given(SEEDS)
def test_a_core_has_no_solution_and_no_given_to_spare(seed):
    puzzle = spoilt(seed)
    core = check(puzzle).core
    assert all(core[cell] == puzzle[cell] for cell in core.filled)
    assert count(core, 1) == 0
    assert all(count(core.with_digit(cell, 0), 1) for cell in core.filled)


@given(SEEDS)
def test_the_repairs_are_all_the_single_changes_that_leave_one_solution(seed):
    puzzle = spoilt(seed)
    changes = [Repair(cell, digit) for cell in RULES.cells for digit in range(10)]
    changes += [
        Repair(to, puzzle[cell], cell)
        for cell in puzzle.filled
        for to in RULES.cells
        if abs(cell // 9 - to // 9) + abs(cell % 9 - to % 9) == 1 and not puzzle[to]
    ]
    repairs = check(puzzle).repairs
    assert len(set(repairs)) == len(repairs)
    assert set(repairs) == {change for change in changes if count(change.apply(puzzle), 2) == 1}


@given(SEEDS)
def test_open_cells_and_added_givens_agree_with_the_list_of_solutions(seed):
    minimal = generate(seed=seed, minimal=True)
    puzzle = minimal.with_digit(Random(seed).choice(minimal.filled), 0)
    everything = [bytes(solution) for solution in solutions(puzzle)]
    held = [bytes(digits) for digits in zip(*everything, strict=True)]
    diagnosis = check(puzzle)
    assert diagnosis.count == min(len(everything), 10_000)
    assert diagnosis.open_cells == tuple(cell for cell in RULES.cells if len(set(held[cell])) > 1)
    assert set(diagnosis.repairs) == {
        Repair(cell, digit)
        for cell in RULES.cells
        for digit in RULES.digits
        if held[cell].count(digit) == 1
    }


def test_a_dropped_given_shows_the_open_cells_and_what_would_settle_them():
    diagnosis = check(DROPPED_GIVEN)
    assert (diagnosis.count, diagnosis.capped, len(diagnosis.open_cells)) == (26, False, 40)
    assert diagnosis.repairs
    for repair in diagnosis.repairs:
        assert len(list(backtrack.solutions(repair.apply(diagnosis.puzzle)))) == 1


def test_the_count_is_bounded_but_the_open_cells_are_not():
    diagnosis = check(EMPTY)
    assert (diagnosis.count, diagnosis.capped, diagnosis.repairs) == (10_000, True, ())
    assert diagnosis.open_cells == tuple(RULES.cells)
    assert "at least 10,000 solutions" in diagnosis.reason


def test_a_proper_puzzle_lists_its_redundant_givens():
    puzzle, diagnosis = Grid(CLASSIC), check(CLASSIC)
    assert diagnosis.solution == Grid(CLASSIC_SOLVED)
    assert diagnosis.redundant == tuple(
        cell for cell in puzzle.filled if count(puzzle.with_digit(cell, 0), 2) == 1
    )
    assert check(generate(seed=1, minimal=True)).redundant == ()


def test_only_a_proper_puzzle_is_true():
    verdicts = [bool(check(grid)) for grid in (CLASSIC, THREE_SOLUTIONS, IMPOSSIBLE, CLASHING)]
    assert verdicts == [True, False, False, False]


def test_most_typos_in_a_newspaper_puzzle_are_undone_by_the_first_repair():
    puzzle = Grid(CLASSIC)
    typos = [puzzle.with_digit(cell, digit) for cell in puzzle.filled for digit in RULES.digits]
    unsolvable = [typo for typo in typos if not count(typo, 1)]
    mended = [[repair.apply(typo) for repair in check(typo).repairs] for typo in unsolvable]
    assert all(puzzle in choices for choices in mended)
    assert sum(choices[0] == puzzle for choices in mended) > len(mended) * 2 / 3


def test_a_given_typed_one_cell_off_is_moved_back():
    slipped = (
        Grid(CLASSIC)
        .with_digit(RULES.parse_cell("R1C5"), 0)
        .with_digit(RULES.parse_cell("R1C6"), 7)
    )
    first = check(slipped).repairs[0]
    assert first.to_json() == {"cell": "R1C5", "digit": 7, "from": "R1C6"}
    assert str(first) == "move the 7 from R1C6 to R1C5"


def test_a_miscopied_given_that_leaves_several_solutions_is_suspected():
    puzzle = generate("expert", seed=3, symmetry="half-turn")
    slips = [Repair(cell + 1, puzzle[cell], cell) for cell in puzzle.filled if cell % 9 < 8]
    slips = [slip for slip in slips if not puzzle[slip.cell] and count(slip.apply(puzzle), 2) == 2]
    assert slips
    for slip in slips:
        assert str(Repair(slip.source, slip.digit, slip.cell)) in check(slip.apply(puzzle)).reason
    assert "miscopied" not in check(DROPPED_GIVEN).reason


def test_a_stray_digit_that_spoils_the_pattern_is_erased():
    assert (
        str(check(Grid(CLASSIC).with_digit(RULES.parse_cell("R1C3"), 1)).repairs[0]) == "erase R1C3"
    )


@pytest.mark.parametrize("symmetry", ["half-turn", "quarter-turn", "mirror", "diagonal"])
def test_an_added_given_that_restores_the_symmetry_comes_first(symmetry):
    puzzle = generate("expert", seed=3, symmetry=symmetry)
    off_the_axes = [c for c in puzzle.filled if c % 9 != 4 and c // 9 not in (4, c % 9, 8 - c % 9)]
    needed = [cell for cell in off_the_axes if cell not in check(puzzle).redundant]
    assert needed
    for cell in needed:
        assert check(puzzle.with_digit(cell, 0)).repairs[0].cell == cell, RULES.cell_name(cell)


def test_every_edge_case_gets_its_known_verdict(corpus):
    for line in (corpus / "edge-cases.txt").read_text().splitlines()[1:]:
        puzzle, known, _ = line.split()
        diagnosis = check(puzzle)
        assert diagnosis.count == int({"many": 10_000, "conflict": 0}.get(known, known))
        assert (diagnosis.status == "clash") == (known == "conflict")
        assert diagnosis.solution == (solve(puzzle) if known == "1" else None)
