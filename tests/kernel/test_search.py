import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold import Grid, NinefoldError, backtrack
from ninefold.kernel import library
from ninefold.kernel import search as kernel
from tests.kernel.grids import LIMIT, cases
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, THRASHING, edge_cases, is_solution, shuffled

SLICED = 60
"""Enough rows for the batch engine to slice them on every path."""


def status_of(case):
    return kernel.CLASH if case.clashes else min(len(case.solutions), 2)


def first_of(case):
    return case.solutions[0] if case.solutions else bytes(81)


def all_rows():
    return b"".join(case.grid for case in cases()), len(cases())


def test_the_table_has_plenty_of_every_outcome():
    outcomes = Counter(map(status_of, cases()))
    assert len(outcomes) == 4
    assert min(outcomes.values()) >= 20


def test_one_grid_is_solved_as_the_brute_force_solves_it(every_path):
    for case in cases():
        assert kernel.solve(case.grid) == (status_of(case), first_of(case))


def test_a_batch_is_solved_as_the_brute_force_solves_it(every_path):
    solutions, statuses = kernel.solve_rows(*all_rows())
    assert list(statuses) == [status_of(case) for case in cases()]
    assert solutions == b"".join(map(first_of, cases()))


@pytest.mark.parametrize("limit", [1, 2, 3, LIMIT])
def test_both_engines_count_as_the_brute_force_does(every_path, limit):
    expected = [min(len(case.solutions), limit) for case in cases()]
    assert [kernel.count(case.grid, limit) for case in cases()] == expected
    assert kernel.count_rows(*all_rows(), limit=limit) == expected


def test_solutions_come_in_row_order(every_path):
    for case in cases():
        assert list(islice(kernel.solutions(case.grid), LIMIT)) == case.solutions


def test_a_long_count_agrees_with_listing_the_solutions(every_path):
    rng = random.Random(3)
    for holes in (56, 57, 58, 59):
        digits = bytearray(bytes(shuffled(CLASSIC_SOLVED, rng)))
        for cell in rng.sample(range(81), holes):
            digits[cell] = 0
        listed = sum(1 for _ in kernel.solutions(bytes(digits)))
        assert kernel.count(bytes(digits), None) == listed
        assert kernel.count_rows(bytes(digits), 1, limit=None) == [listed]
        assert kernel.count(bytes(digits), listed + 1) == listed
        assert kernel.count(bytes(digits), max(1, listed - 1)) == max(1, listed - 1)


def test_a_count_runs_on_across_calls(every_path):
    grid = bytes(Grid(CLASSIC_SOLVED[:33] + "." * 48))
    total = kernel.count(grid, None)
    assert total > 3 * 65536
    lawful = (grid[:33] + bytes([digit]) + grid[34:] for digit in range(1, 10))
    assert sum(kernel.count(branch, None) for branch in lawful) == total


@pytest.mark.parametrize("rows", [0, 1, 17, 130, 600])
def test_text_rows_are_read_at_any_stride_and_written_as_lines(every_path, rows):
    data = (CLASSIC.replace(".", "0", 5) + ",rest\r\n").encode() * rows
    solutions, statuses = kernel.solve_rows(data[:-7], rows, stride=88, text=True)
    assert solutions == f"{CLASSIC_SOLVED}\n".encode() * rows
    assert list(statuses) == [kernel.UNIQUE] * rows


@pytest.mark.parametrize("text", [False, True])
def test_a_stray_byte_anywhere_makes_only_its_row_unreadable(every_path, text):
    good = CLASSIC.encode() if text else bytes(Grid(CLASSIC))
    strays = sorted(set(range(256)) - set(b".0123456789" if text else range(10)))
    bad = [good[: n % 81] + bytes([byte]) + good[n % 81 + 1 :] for n, byte in enumerate(strays)]
    data = b"".join(row + good for row in bad)
    _, statuses = kernel.solve_rows(data, 2 * len(bad), text=text)
    assert list(statuses) == [kernel.UNREADABLE, kernel.UNIQUE] * len(bad)
    assert kernel.count_rows(data, 2 * len(bad), text=text) == [-1, 1] * len(bad)
    assert {kernel.solve(row, text)[0] for row in bad} == {kernel.UNREADABLE}


@given(st.dictionaries(st.integers(0, 80), st.integers(1, 9), max_size=25))
def test_the_engines_agree_on_any_sparse_grid(entries):
    grid = bytes(entries.get(cell, 0) for cell in range(81))
    status, solution = kernel.solve(grid)
    assert kernel.solve_rows(grid * SLICED, SLICED) == (solution * SLICED, bytes([status]) * SLICED)
    assert (status == kernel.CLASH) == bool(Grid(grid).clashes())
    assert is_solution(solution, grid) == (status in (kernel.UNIQUE, kernel.MULTIPLE))


def test_edge_cases_get_their_counts_under_any_symmetry(every_path, corpus):
    rng = random.Random(9)
    for name, puzzle, written in edge_cases(corpus):
        expected = int({"many": 300, "conflict": 0}.get(written, written))
        grids = [bytes(shuffled(puzzle, rng)) for _ in range(SLICED)]
        assert {kernel.count(grid, 300) for grid in grids} == {expected}, name
        solutions, statuses = kernel.solve_rows(b"".join(grids), SLICED)
        assert set(statuses) == {kernel.CLASH if written == "conflict" else min(expected, 2)}, name
        assert solutions == b"".join(kernel.solve(grid)[1] for grid in grids), name


@pytest.mark.parametrize("puzzle", THRASHING)
def test_a_grid_that_defeats_plain_guessing_still_gets_its_first_solution(every_path, puzzle):
    grid = bytes(Grid(puzzle))
    status, first = kernel.solve(grid)
    assert status == kernel.MULTIPLE
    assert kernel.solve_rows(grid * SLICED, SLICED)[0] == first * SLICED
    assert is_solution(first, grid)
    earlier = [
        first[:cell] + bytes([digit]) + grid[cell + 1 :]
        for cell in range(81)
        for digit in range(1, first[cell])
        if not grid[cell]
    ]
    assert not any(kernel.count_rows(b"".join(earlier), len(earlier)))


@pytest.mark.parametrize("name", ["easy36", "minimal", "17clue", "top1465", "hardest", "multi"])
def test_real_puzzles_get_lawful_solutions_from_both_engines(every_path, corpus, name):
    lines = random.Random(5).sample((corpus / "solve" / f"{name}.txt").read_text().split(), 150)
    solutions, statuses = kernel.solve_rows("".join(lines).encode(), len(lines), text=True)
    assert set(statuses) == {kernel.MULTIPLE if name == "multi" else kernel.UNIQUE}
    for line, solution in zip(lines, solutions.decode().split(), strict=True):
        assert is_solution(solution, line)
        assert kernel.solve(line.encode(), text=True) == (statuses[0], bytes(Grid(solution)))


def test_sparse_grids_that_fill_the_lanes_stacks_still_get_their_first_solutions(every_path):
    rng = random.Random(4)
    grids = [bytes(shuffled(CLASSIC_SOLVED[: n % 20].ljust(81, "."), rng)) for n in range(1200)]
    solutions, _ = kernel.solve_rows(b"".join(grids), len(grids))
    assert solutions == b"".join(kernel.solve(grid)[1] for grid in grids)


def test_threads_that_solve_at_once_do_not_share_their_memory():
    expected = kernel.solve_rows(*all_rows())
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: kernel.solve_rows(*all_rows()), range(16)))
    assert answers == [expected] * 16


def test_the_reference_finds_nothing_in_a_clashing_full_grid():
    assert list(backtrack.solutions(Grid("1" * 81))) == []


def test_a_buffer_too_short_for_its_rows_is_refused():
    with pytest.raises(ValueError, match="does not hold 2 rows"):
        kernel.solve_rows(bytes(161), 2)
    with pytest.raises(ValueError, match="writable buffer of 81 bytes"):
        kernel.solve_rows(bytes(81), 1, into=bytearray(80))


def test_each_path_can_be_forced_and_an_unknown_one_is_refused(every_path, monkeypatch):
    assert library.vector_path() == every_path
    library.vector_path.cache_clear()
    monkeypatch.setenv("NINEFOLD_VECTOR", "mmx")
    with pytest.raises(NinefoldError, match=r"'mmx', but this processor runs baseline"):
        library.vector_path()


def test_a_grid_whose_branches_all_fail_for_one_reason_has_no_solution():
    grid = "................5..5.7.318.....3451.......8......8......8.51.....4.7.2......42..."
    assert kernel.solve(grid.encode(), True)[0] == kernel.NONE
