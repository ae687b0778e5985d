"""``mark``: whether an attempted answer solves its puzzle, and if not, the first rule it breaks."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from ninefold.errors import UnreadableError
from ninefold.geometry import Unit
from ninefold.grid import Clash, Grid, Puzzle, Rules, as_read, is_missing
from ninefold.search import narrowing
from ninefold.variant import Move, Variant

_LONGEST_ANSWER = 1 << 20
_PUNCTUATION = re.compile(r"[\W_]+")


class Marked(NamedTuple):
    """How an answer fared. It is true only if the answer is right."""

    verdict: Literal["right", "wrong", "unreadable"]
    rule: str | None = None
    """For a wrong answer: ``given``, ``candidates``, a unit such as ``row-3``, ``cage``, a move,
    or ``empty``."""
    reason: str | None = None

    def __bool__(self) -> bool:
        return self.verdict == "right"

    def __str__(self) -> str:
        return f"{self.verdict}: {self.reason}" if self.reason else self.verdict


def mark(puzzle: Puzzle, answer: Any, *, variant: Rules = None) -> Marked:
    """Mark an answer by the rules, so any solution is right. Only a bad ``puzzle`` raises.

    The answer is a grid in any form. Of a text that has several, such as a worked reply, the last
    counts.

    >>> print(mark("1" + "." * 80, "2" + "." * 80))
    wrong: R1C1 is given as 1, and the answer has 2
    """
    givens = as_read(puzzle, variant)
    try:
        board = _board(answer, givens.variant)
    except UnreadableError as error:
        return Marked("unreadable", None, error.reason)
    broken = next(_broken_rules(givens, board), None)
    return Marked("wrong", *broken) if broken else Marked("right")


def _broken_rules(givens: Grid, board: Grid) -> Iterator[tuple[str, str]]:
    variant = givens.variant
    name, symbol = variant.cell_name, variant.symbol
    for cell in givens.filled:
        if board[cell] != givens[cell]:
            found = f"has {symbol(board[cell])}" if board[cell] else "leaves it empty"
            yield (
                "given",
                f"{name(cell)} is given as {symbol(givens[cell])}, and the answer {found}",
            )
    for cell, allowed in enumerate(narrowing(givens) or ()):
        if board[cell] and not allowed >> board[cell] - 1 & 1:
            yield "candidates", f"{symbol(board[cell])} is not among the candidates of {name(cell)}"
    yield from ((_rule_of(clash), str(clash)) for clash in board.clashes())
    for cage in variant.cages:
        if cage.misses_total(bytes(board), variant.size):
            digits = [board[cell] for cell in cage.cells]
            fault = f"adds up to {sum(digits)}" if all(digits) else "cannot make its total"
            yield "cage", f"{variant.name_of(cage)} {fault}"
    yield from (("empty", f"{name(cell)} is empty") for cell in variant.cells if not board[cell])


def _rule_of(clash: Clash) -> str:
    if isinstance(clash.unit, Unit):
        return clash.unit.id
    return clash.unit.rule if isinstance(clash.unit, Move) else "cage"


def _board(answer: Any, variant: Variant) -> Grid:
    """The answer's digits, under the puzzle's rules."""
    if isinstance(answer, int):
        answer = str(answer)  # A table may have stored the digits as one number.
    if is_missing(answer) or isinstance(answer, float) or (isinstance(answer, str) and not answer):
        raise UnreadableError("there is no answer, or a spreadsheet has rounded it")
    if isinstance(answer, str):
        if len(answer) > _LONGEST_ANSWER:
            raise UnreadableError(f"an answer may have {_LONGEST_ANSWER:,} characters")
        answer = _last_full_grid(answer, variant) or answer
    grid = Grid(answer)
    if grid.variant.size != variant.size:
        raise UnreadableError(f"the answer's side is {grid.variant.size}, not {variant.size}")
    return Grid._of(bytes(grid), variant)


def _last_full_grid(text: str, variant: Variant) -> Grid | None:
    """In the puzzle's own symbols: a line or a word of every cell, or lines of a row each.

    The ordinary readers cannot serve here. They take a full grid under its puzzle for a printed
    solution, and pass over it.
    """
    size = variant.size
    rows: list[list[str]] = []
    for line in reversed(text.splitlines()):
        words = _PUNCTUATION.sub(" ", line.rpartition(":")[2]).split()
        is_numbers = size > 9 and len(words) in (size, size * size)
        cells = words if is_numbers else list("".join(words))
        if len(cells) == size:
            rows.insert(0, cells)
        elif cells:
            rows = []
        whole = [[cell for row in rows[:size] for cell in row], cells, *map(list, reversed(words))]
        for candidate in whole:
            if len(candidate) == size * size:
                with suppress(KeyError):
                    return _spelt(candidate, variant)
    return None


def _spelt(cells: list[str], variant: Variant) -> Grid:
    in_numbers = any(len(cell) > 1 for cell in cells)
    symbols = map(str, variant.digits) if in_numbers else variant.symbols
    digit_of = dict(zip(symbols, variant.digits, strict=True))
    return Grid._of(bytes(digit_of[cell] for cell in cells), variant)
