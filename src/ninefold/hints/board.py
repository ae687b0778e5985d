"""From what a caller hands over to a position that is safe to reason from."""

from typing import NamedTuple

from ninefold.errors import NoSolutionError, UnreadableError, WrongDigitError
from ninefold.formats import Record, read_one
from ninefold.grid import Grid, Puzzle, Rules
from ninefold.search import solve
from ninefold.techniques import Position
from ninefold.variant import Variant


class Board(NamedTuple):
    givens: Grid
    position: Position
    solution: Grid


def checked_board(puzzle: Puzzle, givens: "Puzzle | None", variant: Rules = None) -> Board:
    """The board, once its puzzle has one solution and every digit on it is right."""
    read = read_one(puzzle) if isinstance(puzzle, str) else puzzle
    digits = Grid(read.board if isinstance(read, Record) else read, variant)
    start = Grid(read if givens is None else givens, variant)
    if start.variant != digits.variant:
        # Either may come as bare digits, which take the other's rules.
        rules = start.variant if _is_bare(digits) else digits.variant
        start, digits = Grid(start, rules), Grid(digits, rules)
    cell_name, symbol = start.variant.cell_name, start.variant.symbol
    for cell in start.filled:
        if digits[cell] != start[cell]:
            raise UnreadableError(
                f"{cell_name(cell)} is {symbol(start[cell])} in the givens but "
                f"{symbol(digits[cell]) if digits[cell] else 'empty'} on the board"
            )
    try:
        solution = solve(start, unique=True)
    except NoSolutionError as error:
        if givens is None and digits == start:
            advice = "if some digits are your own, one may be wrong: name the givens to find out"
            raise type(error)(f"{error}; {advice}") from None
        raise
    if wrong := [cell for cell in digits.filled if digits[cell] != solution[cell]]:
        count = "a wrong digit" if len(wrong) == 1 else f"{len(wrong)} wrong digits"
        raise WrongDigitError(
            f"the board has {count} ({', '.join(map(cell_name, wrong))}), "
            "and nothing that follows from a wrong digit can be trusted"
        )
    return Board(start, Position.of(digits, givens=start, unique=True), solution)


def _is_bare(grid: Grid) -> bool:
    return grid.variant == Variant(grid.variant.size, symbols=grid.variant.symbols)
