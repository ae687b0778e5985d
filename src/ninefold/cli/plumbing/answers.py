"""What a command says about one item, and how a failure is said in its place."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ninefold.errors import (
    BudgetError,
    ClashError,
    MultipleSolutionsError,
    NinefoldError,
    NoSolutionError,
    WrongDigitError,
)

YES, NO, ERROR = 0, 1, 2
"""The exit statuses. A batch ends with the highest of its items'."""


class Answer(NamedTuple):
    """One item's result, in each form that may be asked for."""

    text: str
    """For a pipe or a file: one line as a rule, without its newline."""
    data: Mapping[str, Any]
    """For ``--json``."""
    status: int = YES
    drawn: Callable[[bool], str] | None = None
    """For a terminal, given whether colour is wanted. Without it, people see ``text``."""
    message: str = ""
    """For standard error, where it follows the item's line number."""
    tally: str = ""
    """A kind to count the item under, for a summary after the batch."""


class Lines(NamedTuple):
    """The finished output for many items, each of them a yes with nothing to remark on."""

    text: bytes | bytearray
    tallies: Mapping[str, int]


# Each kind of well-formed no, with its piped line and its JSON status.
_REFUSALS = (
    (ClashError, "no solution", "clash"),
    (NoSolutionError, "no solution", "none"),
    (MultipleSolutionsError, "several solutions", "multiple"),
    (WrongDigitError, "wrong digit", "wrong-digit"),
    (BudgetError, "over budget", "over-budget"),
)


def exit_status_of(error: NinefoldError) -> int:
    """1 for a well-formed no, and 2 for everything else."""
    return failure(error).status


def failure(error: NinefoldError) -> Answer:
    """The answer that keeps the place of an item for which ``error`` was raised."""
    message = str(error)
    for kind, text, status in _REFUSALS:
        if isinstance(error, kind):
            return Answer(text, {"status": status, "error": message}, NO, message=message)
    return Answer("unreadable", {"status": "unreadable", "error": message}, ERROR, message=message)
