"""A puzzle part of the way through, as a player would photograph it."""

from random import Random
from typing import NamedTuple

import ninefold


class Game(NamedTuple):
    givens: bytes
    board: bytes
    mistakes: frozenset[int]
    picked: int | None
    """The cell that is selected, on a screen."""


def game(random: Random, is_begun: bool = True) -> Game:
    """A proper puzzle, symmetrical or not, with from one to nearly all of its cells filled in."""
    puzzle = ninefold.generate("medium", seed=random.randrange(10**9))
    givens, solution = bytearray(bytes(puzzle)), bytes(ninefold.solve(puzzle))
    is_symmetrical = random.random() < 0.5
    for cell in random.sample(range(81), random.choice((0, 0, 2, 4, 6, 9, 13))):
        for it in (cell, 80 - cell if is_symmetrical else cell):
            givens[it] = solution[it]
    if not is_symmetrical:
        givens, solution = _with_rows_shuffled(random, givens, solution)
    empty = [cell for cell in range(81) if not givens[cell]]
    count = round(len(empty) * random.choice((0.03, 0.08, 0.15, 0.3, 0.5, 0.7, 0.95)))
    entered = random.sample(empty, count * is_begun)
    mistakes = frozenset(entered[: random.choice((0, 0, 0, 1, 2))])
    board = bytearray(givens)
    for cell in entered:
        board[cell] = (solution[cell] + 3) % 9 + 1 if cell in mistakes else solution[cell]
    picked = random.choice((None, random.randrange(81), random.choice(entered or empty)))
    return Game(bytes(givens), bytes(board), mistakes, picked)


def _with_rows_shuffled(
    random: Random, givens: bytearray, solution: bytes
) -> tuple[bytearray, bytes]:
    rows = [
        3 * band + row for band in random.sample(range(3), 3) for row in random.sample(range(3), 3)
    ]
    cells = [9 * row + column for row in rows for column in range(9)]
    return bytearray(givens[cell] for cell in cells), bytes(solution[cell] for cell in cells)
