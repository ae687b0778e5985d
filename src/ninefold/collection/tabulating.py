"""``dataset``: a row of plain facts for each puzzle."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Any

from ninefold.batch.hiring import hire
from ninefold.batch.streams import Given, each_of, grids_of, status_of
from ninefold.collection.pencil_marks import pencil_mark_line
from ninefold.errors import NinefoldError
from ninefold.formats import Record
from ninefold.geometry import Cell
from ninefold.grid import Grid, Rules
from ninefold.rating import rate
from ninefold.search import attempt, narrowing, refusal
from ninefold.techniques import Step
from ninefold.variant import Variant

if TYPE_CHECKING:
    from concurrent.futures import Executor


def dataset(
    puzzles: Any,
    *,
    trace: bool = False,
    variant: Rules = None,
    jobs: int | None = None,
    executor: "Executor | None" = None,
) -> Iterator[dict[str, Any]]:
    """A row for each puzzle, in input order, for ``pandas.DataFrame``. It never raises for one.

    It takes what ``rate_many`` takes. Every row has the same keys, with None for what is not known.

    >>> puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    >>> row = next(dataset([puzzle], trace=True))
    >>> row["level"], row["score"], row["trace"][:19]
    ('easy', 1.2, 'naked-single R5C5=5')
    """
    workers = hire(jobs, executor, threads=False)
    return each_of(partial(row_of, trace=trace), grids_of(puzzles, variant), workers)


def columns(trace: bool) -> list[str]:
    facts = ["puzzle", "status", "solution", "level", "score", "exact"]
    return ["id", "title", *facts, *(["trace"] if trace else []), "error"]


def row_of(puzzle: Given, trace: bool) -> dict[str, Any]:
    row: dict[str, Any] = dict.fromkeys(columns(trace))
    if isinstance(puzzle, Record):
        row.update(id=puzzle.id, title=puzzle.title or None)
    try:
        if isinstance(puzzle, NinefoldError):
            raise puzzle
        row.update(puzzle=pencil_mark_line(puzzle) or str(puzzle))
        status, solution = attempt(puzzle, within := narrowing(puzzle))
        row.update(status=status.value, solution=solution and solution.digits)
        if status != "unique":
            raise refusal(puzzle, status, within)
        if within:
            return row | {
                "error": "it is solved within its candidates, so it has no level or score"
            }
        rating = rate(puzzle)
        row.update(level=rating.level.value, score=rating.score)
        row.update(exact=None if rating.score is None else rating.exact)
        if trace:
            row.update(trace=lean_trace(Grid(puzzle)))
    except NinefoldError as error:
        row.update(status=status_of(error).value, error=str(error))
    return row


def lean_trace(puzzle: Grid) -> str:
    """A walkthrough without its reasons: ``pointing R1C4-5 R1C6-5; hidden-single R1C4=2, R3C1=7``.

    Semicolons part the techniques, and commas part the steps in a run of one technique.
    """
    from ninefold.hints import explain

    runs = groupby(explain(puzzle).steps, lambda step: step.technique)
    return "; ".join(
        f"{technique} {', '.join(_effects(step, puzzle.variant) for step in steps)}"
        for technique, steps in runs
    )


def _effects(step: Step, variant: Variant) -> str:
    sign = "=" if step.placements else "-"
    digits_in: dict[Cell, str] = {}
    for cell, digit in sorted(step.placements or step.eliminations):
        digits_in[cell] = digits_in.get(cell, "") + variant.symbol(digit)
    return " ".join(variant.cell_name(cell) + sign + digits for cell, digits in digits_in.items())
