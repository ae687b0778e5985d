"""``ninefold solve``."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import click

from ninefold import backtrack, search
from ninefold.cli.plumbing.answers import NO, Answer, Lines, failure
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.chunks import in_stretches
from ninefold.cli.plumbing.inputs import Inputs, Origin
from ninefold.cli.plumbing.narrowing import narrowed, report_narrowing
from ninefold.cli.plumbing.options import batch_options, examples, puzzles_argument
from ninefold.errors import BudgetError, UnreadableError
from ninefold.formats import Record
from ninefold.formats.layouts.runs import Run
from ninefold.grid import Grid
from ninefold.kernel import search as kernel
from ninefold.render.terminal import draw
from ninefold.search import STATUSES, Status, Within

_NAMES = [status.value for status in STATUSES]
_BLANK = {"solution": None}
_IS_UNSOLVED = bytes(code not in (kernel.UNIQUE, kernel.MULTIPLE) for code in range(256))


@click.command(
    epilog=examples(
        "ninefold solve puzzle.sdk",
        "ninefold solve 'https://sudokuexchange.com/play/?s=...'",
        "ninefold solve million.csv.gz --jobs 0 -o solutions.txt",
        "ninefold solve --all --limit 10 ambiguous.txt",
        "cat puzzles.txt | ninefold solve --json",
    )
)
@puzzles_argument
@click.option("--all", "every", is_flag=True, help="List every solution, in row order.")
@click.option(
    "--limit",
    type=click.IntRange(1),
    metavar="N",
    help=f"List at most N solutions of each puzzle.  [default: {search.DEFAULT_COUNT_LIMIT}]",
)
@click.option(
    "--to",
    "layout",
    type=click.Choice(["line", "grid", "prolog"]),
    help="Lay solutions out like this, on a terminal as well.",
)
@click.option(
    "--method",
    type=click.Choice(["kernel", "brute"]),
    default="kernel",
    help="brute is the plain backtracker in Python: the same answers, slowly.",
)
@batch_options
def command(
    puzzles: tuple[str, ...],
    every: bool,
    limit: int | None,
    layout: str | None,
    method: str,
    batch: Batch,
) -> None:
    """Solve PUZZLES: files, puzzles or links typed in place, or standard input.

    Piped, each puzzle gets one line: its digits, "no solution" or "unreadable". Of several
    solutions it gets the first in row order, and standard error says so. Where the
    givens leave several and the input lists candidates, it is solved within those.
    """
    if layout and batch.as_json:
        raise click.UsageError("give --to or --json, not both")
    brute = method == "brute"
    if every or limit:
        found = _every_solution(batch.inputs(puzzles), limit or search.DEFAULT_COUNT_LIMIT, brute)
        batch.answer_items(found, partial(_worded, layout), blank=_BLANK, threads=True)
        report_narrowing(batch)
        return
    bulk = None if brute or layout not in (None, "line") else _solve_run
    answer = partial(_answer, layout, brute)
    batch.answer_puzzles(puzzles, answer, blank=_BLANK, threads=bool(bulk), bulk=bulk)
    report_narrowing(batch)
    if several := sum(n for tally, n in batch.tallies.items() if tally.endswith(Status.MULTIPLE)):
        subject = "the puzzle" if batch.done == 1 else f"{several} of {batch.done} puzzles"
        verb = "has" if several == 1 else "have"
        batch.say(f"{subject} {verb} several solutions; the first in row order is shown")


class _Found(NamedTuple):
    puzzle: Record
    status: Status
    solution: Grid | None
    is_narrowed: bool
    error: str
    remark: str


def _attempt(puzzle: Grid, within: Within, brute: bool) -> tuple[Status, Grid | None]:
    if not brute:
        return search.attempt(puzzle, within)
    if puzzle.clashes():
        return Status.CLASH, None
    found = list(islice(backtrack.solutions(puzzle, within), 2))
    return (Status.NONE, Status.UNIQUE, Status.MULTIPLE)[len(found)], found[0] if found else None


def _first(puzzle: Record, within: Within, brute: bool) -> _Found:
    status, solution = _attempt(puzzle, within, brute)
    reason = "" if solution else str(search.refusal(puzzle, status, within))
    return _Found(puzzle, status, solution, within is not None, error=reason, remark=reason)


def _answer(layout: str | None, brute: bool, puzzle: Record) -> Answer:
    return _worded(layout, _first(puzzle, search.narrowing(puzzle), brute))


def _every_solution(inputs: Inputs, limit: int, brute: bool) -> Iterator[Any]:
    """Solutions one at a time, since a sparse grid has more than would fit in memory."""
    for origin, puzzle in inputs.readings():
        if isinstance(puzzle, UnreadableError):
            yield from (origin, puzzle, Origin())
            continue
        try:
            for found in _solutions_of(puzzle, limit, brute):
                yield found._replace(
                    remark=found.remark and origin.message(puzzle.line, found.remark)
                )
        except BudgetError as error:
            answer = failure(error)
            data = {"puzzle": str(puzzle), **_BLANK, **answer.data, **puzzle._labels()}
            yield answer._replace(data=data, message=origin.message(puzzle.line, str(error)))


def _solutions_of(puzzle: Record, limit: int, brute: bool) -> Iterator[_Found]:
    within = search.narrowing(puzzle)
    first = _first(puzzle, within, brute)
    if first.solution is None:
        yield first
        return
    solutions = (backtrack.solutions if brute else search.list_solutions)(puzzle, within)
    for number, solution in enumerate(solutions, 1):
        if number == limit and next(solutions, None):
            remark = f"the puzzle has more solutions than the limit of {limit}"
            yield first._replace(solution=solution, remark=remark)
            return
        yield first._replace(solution=solution)


def _worded(layout: str | None, found: _Found | Answer) -> Answer:
    if isinstance(found, Answer):
        return found
    puzzle, status, solution, is_narrowed, error, remark = found
    data = {"puzzle": str(puzzle), "status": status.value, "solution": solution and solution.digits}
    if solution is None:
        text = "false." if layout == "prolog" else "no solution"
        unsolved = None if layout else partial(_drawn_unsolved, puzzle)
        answer = Answer(text, {**data, "error": error, **puzzle._labels()}, NO, unsolved, remark)
    else:
        answer = Answer(
            _laid_out(solution, layout),
            {**data, **puzzle._labels()},
            drawn=None if layout else lambda colour: draw(solution, puzzle, colour=colour),
            message=remark,
            tally=status.value if status is Status.MULTIPLE else "",
        )
    return narrowed(answer) if is_narrowed else answer


def _drawn_unsolved(puzzle: Grid, colour: bool) -> str:
    clashing = {cell for clash in puzzle.clashes() for cell in (clash.first, clash.second)}
    return f"{draw(puzzle, highlight=clashing, colour=colour)}\nno solution"


def _laid_out(solution: Grid, layout: str | None) -> str:
    if layout in (None, "line"):
        return solution.digits
    if layout == "prolog":
        return "\n".join([*(str(row).replace(" ", "") for row in solution.rows), "true."])
    from ninefold.formats.layouts.drawn import in_rows

    return in_rows(solution) + "\n"


def _solve_run(run: Run, as_json: bool) -> Iterator[Lines | Record]:
    rows = len(run.lines)
    solutions = bytearray(82 * rows)
    _, statuses = kernel.solve_rows(run.cells, rows, text=True, into=solutions)

    def lines(start: int, stop: int) -> Lines:
        text: bytes | bytearray = (
            solutions if stop - start == rows else solutions[82 * start : 82 * stop]
        )
        if as_json:
            text = _as_json(run.cut(start, stop), statuses[start:stop], text.decode().split())
        return Lines(text, {Status.MULTIPLE.value: statuses.count(kernel.MULTIPLE, start, stop)})

    return in_stretches(run, statuses.translate(_IS_UNSOLVED), lines)


def _as_json(run: Run, statuses: bytearray, solutions: list[str]) -> bytes:
    return "".join(
        f'{{"puzzle": "{puzzle}", "status": "{_NAMES[code]}", "solution": "{solution}"}}\n'
        for puzzle, code, solution in zip(run.texts(), statuses, solutions, strict=True)
    ).encode()
