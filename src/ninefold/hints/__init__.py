"""Hints that give away as little as is asked for, and whole walkthroughs."""

from collections.abc import Iterable

from ninefold.errors import UnreadableError
from ninefold.geometry import Cell
from ninefold.grid import Grid, Puzzle, Rules
from ninefold.hints.answers import Hint, Walkthrough
from ninefold.hints.board import Board, checked_board
from ninefold.hints.prose import Notation, check_notation
from ninefold.hints.routes import route_to_cell, route_to_next_digit
from ninefold.levels import Level, level_of
from ninefold.techniques import Step

__all__ = ["Hint", "Walkthrough", "explain", "hint"]


def hint(
    puzzle: Puzzle,
    *,
    stage: int = 3,
    cell: str | Cell | None = None,
    givens: "Puzzle | None" = None,
    variant: Rules = None,
    notes: bool = False,
    after: Iterable[Step] = (),
    notation: Notation = "words",
) -> Hint:
    """The easiest route to a digit, or the shortest route found to ``cell``.

    ``givens`` tells the puzzle from the player's digits, and a wrong one among those raises
    ``WrongDigitError``. A puzzle without exactly one solution raises as ``solve(puzzle,
    unique=True)`` does. The input's candidates are used only with ``notes``, which raises
    ``WrongDigitError`` if they leave out a true digit. ``after`` takes the steps of earlier hints,
    whose removals then stand.

    >>> board = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    >>> print(hint(board, stage=1))
    Look for a naked single.
    """
    if stage not in (1, 2, 3):
        raise UnreadableError(f"a hint has stages 1, 2 and 3, not {stage!r}")
    check_notation(notation)
    board = checked_board(puzzle, givens, variant, notes=notes)
    board = board.remembering((step.technique, step._removes) for step in after)
    return Hint(tuple(next_steps(board, cell)), stage, notation)


def explain(
    puzzle: Puzzle,
    *,
    givens: "Puzzle | None" = None,
    variant: Rules = None,
    notes: bool = False,
    notation: Notation = "words",
) -> Walkthrough:
    """Every step to the solution, however hard the puzzle. It raises as ``hint`` does."""
    check_notation(notation)
    board = checked_board(puzzle, givens, variant, notes=notes)
    position, naked_only = board.position, _is_easy(board)
    steps: list[Step] = []
    while not position.solved:
        route = route_to_next_digit(position, naked_only=naked_only)
        steps += route
        position = position.after(*route)
    return Walkthrough(tuple(board.taking(steps)), board.solution, notation)


def next_steps(board: Board, cell: str | Cell | None = None) -> list[Step]:
    """The steps of a hint; none on a solved board."""
    position = board.position
    if cell is not None:
        return board.taking(route_to_cell(position, _empty_cell(position.grid, cell)))
    if position.solved:
        return []
    return board.taking(route_to_next_digit(position, naked_only=_is_easy(board)))


def _is_easy(board: Board) -> bool:
    """An Easy puzzle promises that naked singles are enough, so its hints keep to them."""
    return board.position.unique and level_of(board.givens) is Level.EASY


def _empty_cell(board: Grid, asked: str | Cell) -> Cell:
    variant = board.variant
    cell = variant.parse_cell(asked) if isinstance(asked, str) else asked
    if cell not in variant.cells:
        raise UnreadableError(
            f"{asked!r} is not a cell; name one as R3C5, or from 0 to {len(board) - 1}"
        )
    if board[cell]:
        raise UnreadableError(
            f"{variant.cell_name(cell)} already holds {variant.symbol(board[cell])}; ask for an "
            "empty cell"
        )
    return cell
