"""``ninefold count``."""

import sys
from collections.abc import Iterator
from functools import partial

import click

from ninefold import search
from ninefold.cli.plumbing.answers import NO, Answer, Lines
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.chunks import in_stretches
from ninefold.cli.plumbing.narrowing import narrowed, report_narrowing
from ninefold.cli.plumbing.options import batch_options, examples, puzzles_argument
from ninefold.formats import Record
from ninefold.formats.layouts.cells import counted
from ninefold.formats.layouts.runs import Run
from ninefold.kernel import search as kernel
from ninefold.search import Status

_MOST_IN_BULK = 256


@click.command(
    epilog=examples(
        "ninefold count puzzle.sdk",
        "ninefold count --limit 2 puzzles.txt",
        "ninefold count --json --jobs 0 puzzles.txt -o counts.jsonl",
    )
)
@puzzles_argument
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=search.DEFAULT_COUNT_LIMIT,
    metavar="N",
    help=f"Stop counting at N.  [default: {search.DEFAULT_COUNT_LIMIT}]",
)
@batch_options
def command(puzzles: tuple[str, ...], limit: int, batch: Batch) -> None:
    """Count the solutions of PUZZLES: files, puzzles or links typed in place, or standard input.

    A count that reached the limit is followed by "+". A count of 0 makes the exit status 1.
    """
    batch.answer_puzzles(
        puzzles,
        partial(_answer, limit),
        blank={"count": None, "capped": False},
        threads=True,
        bulk=partial(_count_run, limit),
    )
    report_narrowing(batch)


def _answer(limit: int, puzzle: Record) -> Answer:
    within = search.narrowing(puzzle)
    count = search.count_solutions(puzzle, min(limit, sys.maxsize), within)
    capped = count == limit
    data = {"puzzle": str(puzzle), "count": count, "capped": capped}
    words = f"{'at least ' * capped}{counted(count, 'solution')}"
    answer = Answer(f"{count}{'+' * capped}", data, drawn=lambda _colour: words)
    if not count:
        status = Status.CLASH if puzzle.clashes() else Status.NONE
        answer = answer._replace(status=NO, message=str(search.refusal(puzzle, status, within)))
    return narrowed(answer) if within else answer


def _count_run(limit: int, run: Run, as_json: bool) -> Iterator[Lines | Record]:
    most = min(limit, _MOST_IN_BULK)
    counts = kernel.count_rows(run.cells, len(run.lines), text=True, limit=most)
    odd = {0} if most == limit else {0, most}
    texts = {
        count: f'", "count": {count}, "capped": {"true" if count == limit else "false"}}}\n'
        if as_json
        else f"{count}{'+' * (count == limit)}\n"
        for count in set(counts)
    }

    def lines(start: int, stop: int) -> Lines:
        parts = map(texts.__getitem__, counts[start:stop])
        if as_json:
            parts = map('{{"puzzle": "{}{}'.format, run.cut(start, stop).texts(), parts)
        return Lines("".join(parts).encode(), {})

    set_apart = b"" if odd.isdisjoint(texts) else bytes(count in odd for count in counts)
    return in_stretches(run, set_apart, lines)
