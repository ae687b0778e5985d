import signal
import subprocess
import sys
from itertools import islice

import numpy
import pytest

import ninefold
from ninefold import Grid, backtrack, count, solutions, solve, solve_sudoku
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, EMPTY, IMPOSSIBLE, THREE_SOLUTIONS

# Grids from the solver brief, each with the answer that it gives.
BRIEF = [
    (
        "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...",
        "435269781682571493197834562826195347374682915951743628519326874248957136763418259",
    ),
    (
        ".3..56.8.8.5...3.7.4.8...1.1...3.6..2.......8..3.9...4.6...9.5.5.8...2.1.1.72..4.",
        "731256489825941367946873512197438625254617938683592174462189753578364291319725846",
    ),
    (
        "9...7.5....42.83...7.....645.2...7.....3.......69.218.81..94..........1....7.....",
        "968473521154268379273519864592186743481357692736942185815694237347825916629731458",
    ),
    (
        "7...31.85.3.2........4759.........67..6...1..14.........7914...6..5...7.5...67..9",
        "729631485435298716861475923958143267276859134143726598387914652694582371512367849",
    ),
    (
        "3.167...4....31......54..6............8..6.7...61..3826..41....8...6....73.....51",
        "351672894469831527287549163523987416148326975976154382692415738815763249734298651",
    ),
    ("1...6.2.1.59.....2.1.2....3...1....46..5....53.....466...............7.98..74..8.", ""),
    ("3.167...4....31......54..6..7........38..6.7...61..3826..41....8...6....73.....51", ""),
    ("3.167...4....31......54..6............8.66.7...61..3826..41....8...6....73.....51", ""),
]


@pytest.mark.parametrize(("puzzle", "answer"), BRIEF)
def test_the_briefs_grids_get_the_briefs_answers(capsys, puzzle, answer):
    assert solve_sudoku(Grid(puzzle).rows) is bool(answer)
    rows = [answer[at : at + 9] for at in range(0, len(answer), 9)]
    assert capsys.readouterr().out == "".join(f"[{','.join(row)}]\n" for row in rows)


def test_solve_sudoku_leaves_its_matrix_alone():
    matrix = Grid(CLASSIC).rows
    solve_sudoku(matrix)
    assert matrix == Grid(CLASSIC).rows


@pytest.mark.parametrize(
    "puzzle",
    [
        CLASSIC,
        CLASSIC.replace(".", "0"),
        CLASSIC.replace(".", "_") + "\n",
        Grid(CLASSIC),
        Grid(CLASSIC).rows,
        numpy.array(Grid(CLASSIC).rows),
    ],
)
def test_a_puzzle_may_come_in_any_form(puzzle):
    assert solve(puzzle, unique=True) == Grid(CLASSIC_SOLVED)
    assert count(puzzle) == 1


def test_of_several_solutions_the_first_in_row_order_is_given():
    listed = list(solutions(THREE_SOLUTIONS))
    assert listed == list(backtrack.solutions(Grid(THREE_SOLUTIONS))) == sorted(listed, key=str)
    assert (len(listed), listed[0]) == (count(THREE_SOLUTIONS), solve(THREE_SOLUTIONS))


def test_several_solutions_are_an_error_when_one_is_required():
    with pytest.raises(ninefold.MultipleSolutionsError, match="several solutions"):
        solve(THREE_SOLUTIONS, unique=True)


def test_clashing_givens_are_named_with_their_unit():
    with pytest.raises(ninefold.ClashError, match=r"^R1C1 and R1C2 both hold 1 in row 1$"):
        solve(CLASHING)
    assert (count(CLASHING), list(solutions(CLASHING))) == (0, [])


def test_few_givens_can_still_have_no_solution():
    with pytest.raises(ninefold.NoSolutionError, match="no two givens clash"):
        solve(IMPOSSIBLE)


def test_counting_and_listing_stop_at_their_limit():
    limits = [1, 256, 257, 100_000, 1_000_000]
    assert [count(EMPTY, limit) for limit in limits] == limits
    assert count(THREE_SOLUTIONS, limit=None) == count(THREE_SOLUTIONS, limit=10**30) == 3
    assert list(solutions(EMPTY, limit=5)) == list(islice(backtrack.solutions(Grid(EMPTY)), 5))


@pytest.mark.parametrize("limit", [0, -1, 2.5, "3"])
def test_a_limit_must_be_a_positive_whole_number(limit):
    with pytest.raises(ValueError, match="limit is a whole number from 1 up"):
        count(EMPTY, limit)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_an_endless_count():
    script = (
        "import ninefold, signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "ninefold.count('.' * 81, 9999); print(flush=True); ninefold.count('.' * 81, None)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as counting:
        counting.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            counting.wait(0.3)
        counting.send_signal(signal.SIGINT)
        assert "KeyboardInterrupt" in counting.communicate(timeout=30)[1]
