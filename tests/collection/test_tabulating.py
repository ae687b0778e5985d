import re

import pandas as pd
import pytest

from ninefold import Grid, dataset, explain, generate, solve
from tests.cli.running import run
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS

KILLER = generate("easy", size=4, variant="killer", seed=1)
TABLE = (
    f'id,title,puzzle\nb1,Monday,{THREE_SOLUTIONS}\nb2,"Tue, late",{CLASSIC}\nb3,x,{CLASSIC[1:]}\n'
)
READERS = {
    "a.parquet": pd.read_parquet,
    "a.csv": lambda file: pd.read_csv(file, dtype={"id": str, "puzzle": str, "solution": str}),
    "a.jsonl.gz": lambda file: pd.read_json(file, lines=True, dtype=False),
}


@pytest.mark.parametrize("name", READERS)
def test_every_record_gets_a_row_that_pandas_reads_as_text(tmp_path, name):
    assert run("dataset", "--trace", "-o", tmp_path / name, stdin=TABLE).status == 2
    table = READERS[name](tmp_path / name)
    assert table.status.tolist() == ["multiple", "unique", "unreadable"]
    facts = table.loc[1, ["id", "title", "puzzle", "solution", "level", "score"]].tolist()
    assert facts == ["b2", "Tue, late", CLASSIC, CLASSIC_SOLVED, "easy", 1.2]


def test_the_library_gives_the_commands_rows():
    assert list(dataset(TABLE, trace=True)) == run("dataset", "--trace", stdin=TABLE).objects


def test_a_variant_has_a_level_and_no_score():
    (row,) = dataset([KILLER])
    assert (row["solution"], row["level"], row["score"]) == (solve(KILLER).digits, "easy", None)


def test_a_trace_has_every_step_and_is_lean():
    puzzle = generate(technique="xy-wing", seed=1)
    trace = next(dataset([puzzle], trace=True))["trace"]
    told = []
    for technique, _, steps in (each.partition(" ") for each in trace.split("; ")):
        for step in steps.split(", "):
            effects = re.findall(r"(\w+)[=-](\d+)", step)
            pairs = {
                (puzzle.variant.parse_cell(c), int(d)) for c, digits in effects for d in digits
            }
            told.append((technique, pairs))
    assert told == [(s.technique, {*s.placements, *s.eliminations}) for s in explain(puzzle).steps]
    assert len(trace) < 3000


def test_any_batch_can_be_parquet_whatever_its_first_rows_hold(tmp_path):
    lines = f'{{"id": 1, "puzzle": "{THREE_SOLUTIONS}"}}\n{{"id": "x", "puzzle": "{CLASSIC}"}}\n'
    assert run("rate", "-o", tmp_path / "a.parquet", stdin=lines).status == 1
    table = pd.read_parquet(tmp_path / "a.parquet")
    assert (table.id.tolist(), table.score[1], Grid(table.puzzle[1])) == (
        ["1", "x"],
        1.2,
        Grid(CLASSIC),
    )
    assert list(table.techniques[1]) == ["full-house", "hidden-single"]


@pytest.mark.parametrize("options", [["--resume"], ["--to", "grid"]])
def test_what_cannot_be_parquet_is_refused_and_the_old_file_stays(tmp_path, options):
    (file := tmp_path / "a.parquet").write_bytes(b"old")
    assert (run("generate", "-o", file, *options).status, file.read_bytes()) == (2, b"old")
