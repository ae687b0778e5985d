import json

import pandas as pd
import pytest

from ninefold import Grid, Variant, generate, mark, solutions, solve
from tests.cli.running import run
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS

ROWS = [CLASSIC_SOLVED[first : first + 9] for first in range(0, 81, 9)]
DRAWN = "\n".join("| " + " ".join(row) + " |" for row in ROWS)
WRONG = "535" + CLASSIC_SOLVED[3:]
SMALL = "1234341221434321"


@pytest.mark.parametrize(
    "answer",
    [
        CLASSIC_SOLVED,
        int(CLASSIC_SOLVED),
        Grid(CLASSIC_SOLVED).rows,
        str(Grid(CLASSIC_SOLVED).rows),
        f"The answer is {CLASSIC_SOLVED}.",
        f"<answer>{CLASSIC_SOLVED}</answer>",
        f"The puzzle is\n{CLASSIC}\nI first tried\n{WRONG}\nbut it is:\n```\n{DRAWN}\n```\nDone!",
        "\n".join(f"Row {number}: {row}" for number, row in enumerate(ROWS, 1)),
    ],
)
def test_a_right_answer_is_right_however_it_is_written(answer):
    assert mark(CLASSIC, answer) == ("right", None, None)


def test_any_solution_is_right():
    assert all(mark(THREE_SOLUTIONS, each) for each in solutions(THREE_SOLUTIONS))


@pytest.mark.parametrize(
    ("puzzle", "answer", "rule", "reason"),
    [
        (CLASSIC, "35" + CLASSIC_SOLVED[2:], "given", "R1C1 is given as 5, and the answer has 3"),
        (CLASSIC, WRONG, "row-1", "R1C1 and R1C3 both hold 5 in row 1"),
        (CLASSIC, CLASSIC, "empty", "R1C3 is empty"),
        (Grid([0] * 16, "diagonal"), SMALL, "diagonal-1", "R1C1 and R4C4 both hold 1"),
        (Grid([0] * 16, "anti-king"), SMALL, "anti-king", "a king's move apart"),
        (Grid([0] * 16, Variant(4, cages=[([0, 1], 5)])), SMALL, "cage", "adds up to 3"),
    ],
)
def test_a_wrong_answer_gets_the_first_rule_that_it_breaks(puzzle, answer, rule, reason):
    marked = mark(puzzle, answer)
    assert (bool(marked), marked.verdict, marked.rule) == (False, "wrong", rule)
    assert reason in marked.reason


@pytest.mark.parametrize(
    "answer", ["", None, 5.3e80, "I give up", CLASSIC_SOLVED[1:], [0] * 16, {}]
)
def test_what_is_no_grid_of_the_right_size_is_unreadable(answer):
    assert mark(CLASSIC, answer).verdict == "unreadable"


WRITERS = {
    "a.csv": lambda table, file: table.to_csv(file, index=False),
    "a.tsv": lambda table, file: table.to_csv(file, sep="\t", encoding="utf-16"),
    "a.jsonl.gz": lambda table, file: table.to_json(file, orient="records", lines=True),
    "a.json": lambda table, file: table.to_json(file, orient="records", indent=1),
    "a.parquet": lambda table, file: table.to_parquet(file),
}


@pytest.mark.parametrize("name", WRITERS)
def test_a_table_is_marked_row_by_row_and_the_true_solution_is_not_taken_for_the_attempt(
    tmp_path, name
):
    columns = {"Puzzle": CLASSIC, "solution": CLASSIC_SOLVED, "attempt": [DRAWN, WRONG, ""]}
    WRITERS[name](pd.DataFrame({"id": ["a", "b", "c"], **columns}), tmp_path / name)
    ran = run("mark", tmp_path / name, "--json")
    marks = [(row["id"], row["verdict"]) for row in ran.objects]
    assert (ran.status, marks) == (1, [("a", "right"), ("b", "wrong"), ("c", "unreadable")])
    assert "1 right, 1 wrong, 1 unreadable" in ran.stderr


def test_a_table_needs_no_header_and_a_bad_puzzle_keeps_its_row():
    ran = run("mark", stdin=f"{CLASSIC} {CLASSIC_SOLVED}\n{CLASSIC[2:]} {WRONG}\n")
    assert (ran.status, ran.lines[0], len(ran.lines)) == (2, "right", 2)
    assert "line 2: " in ran.stderr


def test_a_missing_column_is_named():
    table = f"puzzle,mine\n{CLASSIC},{CLASSIC_SOLVED}\n"
    assert "choose from puzzle, mine with --answer-column" in run("mark", stdin=table).stderr
    assert run("mark", "--answer-column", "mine", stdin=table) == (0, "right\n", "")


def test_rules_in_another_column_count():
    table = f"puzzle,variant,answer\n{CLASSIC},diagonal,{CLASSIC_SOLVED}\n"
    assert "in the falling diagonal" in run("mark", stdin=table).stdout


def test_a_row_may_be_a_whole_document_with_pieces_and_cages():
    puzzle = generate(size=6, variant="jigsaw,killer", seed=1)
    (row,) = run("convert", puzzle, "--to", "fpuzzles").objects
    assert run("mark", stdin=json.dumps(row | {"answer": solve(puzzle).digits})).lines == ["right"]
