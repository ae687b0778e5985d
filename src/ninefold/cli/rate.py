"""``ninefold rate``."""

import struct
from collections.abc import Iterator
from functools import partial
from textwrap import TextWrapper
from typing import TYPE_CHECKING

import click

from ninefold.cli.plumbing.answers import Answer, Lines
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.chunks import in_stretches
from ninefold.cli.plumbing.options import batch_options, examples, puzzles_argument
from ninefold.formats import Record
from ninefold.formats.layouts.runs import Run
from ninefold.kernel.levels import grade_rows
from ninefold.levels import LEVELS, level_of
from ninefold.render.terminal import draw

if TYPE_CHECKING:
    from ninefold.rating.rater import Rating

_BLANK = dict.fromkeys(["level", "score", "exact", "minutes", "techniques"])
_CUT_SHORT = "cut short"
_IS_REFUSED = bytes(level == 0 for level in range(256))

# What goes before and after a puzzle of each level, in a plain line and in JSON.
_OPENINGS = (b"", b'{"puzzle": "')
_ENDINGS = tuple(
    [b"", *(ending.format(level).encode() for level in LEVELS)]
    for ending in (" {}\n", '", "level": "{}"}}\n')
)


@click.command(
    epilog=examples(
        "ninefold rate puzzle.sdk",
        "ninefold rate --classic puzzles.txt",
        "ninefold rate --level-only million.csv",
        "ninefold rate --json --jobs 0 million.csv -o ratings.jsonl",
    )
)
@puzzles_argument
@click.option("--level-only", is_flag=True, help="Give the level alone, which is much faster.")
@click.option("--classic", is_flag=True, help="Score on the scale of Sudoku Explainer 1.2.1.")
@click.option(
    "--budget",
    type=click.IntRange(0),
    metavar="NODES",
    help="Follow at most so many chain nodes for each puzzle.  [default: 200000000]",
)
@batch_options
def command(
    puzzles: tuple[str, ...], level_only: bool, classic: bool, budget: int | None, batch: Batch
) -> None:
    """Rate PUZZLES: files, puzzles or links typed in place, or standard input.

    Piped, each gets one line: the puzzle, its level, and its score on Sukaku Explainer's scale. A
    score followed by "+" is a lower bound, because the budget ran out. --json adds a player's
    minutes and the techniques used. A variant has a level and no score. A grid without exactly one
    solution is refused.
    """
    if level_only:
        if classic or budget is not None:
            raise click.UsageError("--level-only takes neither --classic nor --budget")
        batch.answer_puzzles(puzzles, _level, blank={"level": None}, threads=True, bulk=_level_run)
        return
    from ninefold.rating import BUDGET  # Not at the top, so that --level-only starts at once.

    budget = BUDGET if budget is None else budget
    batch.answer_puzzles(puzzles, partial(_rating, classic, budget), blank=_BLANK)
    if cut_short := batch.tallies[_CUT_SHORT]:
        subject = "the puzzle" if batch.done == 1 else f"{cut_short} of {batch.done} puzzles"
        batch.say(
            f"{subject} could not be finished in the budget of {budget:,} nodes, so the score is "
            "only a lower bound; a larger --budget may go further"
        )


def _rating(classic: bool, budget: int, puzzle: Record) -> Answer:
    from ninefold.rating import rate

    rating = rate(puzzle, classic=classic, budget=budget)
    line = str(puzzle)
    return Answer(
        f"{line} {rating}",
        {"puzzle": line, **rating.to_json()},
        drawn=partial(_drawn, puzzle, rating, classic),
        tally="" if rating.exact else _CUT_SHORT,
    )


def _drawn(puzzle: Record, rating: "Rating", classic: bool, colour: bool) -> str:
    if rating.score is None or rating.minutes is None:
        return f"{draw(puzzle, colour=colour)}\n{'Level':12}{rating.level.capitalize()}"
    at_least = "" if rating.exact else "at least "
    scale = "Sudoku Explainer 1.2.1" if classic else "Sukaku Explainer"
    minutes = max(1, round(rating.minutes))
    facts = {
        "Level": rating.level.capitalize(),
        "Score": f"{at_least}{rating.score:.1f} on the scale of {scale}",
        "Time": f"about {minutes} minute{'s' * (minutes > 1)}" if rating.minutes else "none",
        "Techniques": ", ".join(rating.techniques) or "none",
    }
    wrapper = TextWrapper(80, subsequent_indent=" " * 12, break_on_hyphens=False)
    lines = [wrapper.fill(f"{name:12}{fact}") for name, fact in facts.items()]
    return "\n".join([draw(puzzle, colour=colour), *lines])


def _level(puzzle: Record) -> Answer:
    level = level_of(puzzle)
    return Answer(f"{puzzle} {level}", {"puzzle": str(puzzle), "level": level.value})


def _level_run(run: Run, as_json: bool) -> Iterator[Lines | Record]:
    rows = len(run.lines)
    levels, _ = grade_rows(run.cells, rows, text=True)
    parts = [_OPENINGS[as_json]] * (3 * rows)
    parts[1::3] = struct.unpack("81s" * rows, run.cells.replace(b"0", b"."))
    parts[2::3] = map(_ENDINGS[as_json].__getitem__, levels)

    def lines(start: int, stop: int) -> Lines:
        return Lines(b"".join(parts[3 * start : 3 * stop]), {})

    return in_stretches(run, levels.translate(_IS_REFUSED), lines)
