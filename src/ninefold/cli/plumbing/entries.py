"""What ``print`` reads: every puzzle solved and graded, or a refusal of them all."""

import sys
import unicodedata
from collections.abc import Callable, Sequence
from itertools import islice
from typing import TypeVar

import click

from ninefold.cli.plumbing.answers import YES, exit_status_of
from ninefold.cli.plumbing.inputs import Inputs
from ninefold.collection.twins import relations
from ninefold.errors import NinefoldError, UnreadableError
from ninefold.formats import Record
from ninefold.levels import level_of
from ninefold.render.book.style import Entry
from ninefold.safe_text import printable
from ninefold.search import attempt, narrowing, refusal

MAX_PUZZLES = 50_000
_REFUSALS_SHOWN = 100
_RELATIONS_SHOWN = 10

_Made = TypeVar("_Made")


def each_or_none(inputs: Inputs, make: Callable[[Record], _Made]) -> list[_Made]:
    """What is made of every puzzle. If any is refused, the command ends here."""
    made: list[_Made] = []
    refusals: list[str] = []
    status = YES
    for number, (origin, record) in enumerate(inputs.readings(), 1):
        if number > MAX_PUZZLES:
            raise UnreadableError(f"a book holds at most {MAX_PUZZLES:,} puzzles")
        try:
            if isinstance(record, UnreadableError):
                raise record
            made.append(make(record))
        except NinefoldError as error:
            reason = error.reason if isinstance(error, UnreadableError) else error
            refusals.append(origin.message(record.line, f"puzzle {number}: {reason}"))
            status = max(status, exit_status_of(error))
    if refusals:
        say(*refusals[:_REFUSALS_SHOWN])
        say(f"{len(refusals):,} of {number:,} refused, so nothing was written")
        sys.exit(status)
    if not made:
        raise UnreadableError("there are no puzzles to print")
    return made


def entry_of(record: Record) -> Entry:
    within = narrowing(record)
    status, solution = attempt(record, within)
    if solution is None or status != "unique":
        raise refusal(record, status, within)
    board = record.board if record.candidates else record
    level = None if within else level_of(record)
    return Entry(record, solution, level, board, record.candidates, tidied(record.title))


def tidied(text: str) -> str:
    """On one line, and with each accent joined to its letter."""
    return unicodedata.normalize("NFC", printable(" ".join(text.split())))


def warn_of_twins(entries: Sequence[Entry]) -> None:
    found = relations(
        (entry.puzzle if entry.level else entry.solution, entry.solution) for entry in entries
    )
    if shown := list(islice(found, _RELATIONS_SHOWN)):
        more = sum(1 for _ in found)
        say(*(f"warning: {relation}" for relation in shown))
        say(*[f"warning: and {more:,} more such pairs"] * bool(more))
        say(
            "those are numbers in the input; `select --distinct` drops twins, and "
            "`generate --levels` makes unrelated puzzles"
        )


def say(*lines: str) -> None:
    for line in lines:
        click.echo(f"ninefold: {line}", err=True)
