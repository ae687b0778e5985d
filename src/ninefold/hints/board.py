"""From what a caller hands over to a position that is safe to reason from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ninefold.errors import (
    MultipleSolutionsError,
    NoSolutionError,
    UnreadableError,
    WrongDigitError,
)
from ninefold.formats import Record, read_one
from ninefold.grid import Grid, Puzzle, Rules
from ninefold.search import narrowing, solve
from ninefold.techniques import Position, Step
from ninefold.techniques.bits import CandidateSet, DigitSet, set_of, union
from ninefold.techniques.catalogue import TECHNIQUES
from ninefold.techniques.model.telling import Source
from ninefold.techniques.wording.words import series
from ninefold.variant import Variant

_MOST_CELLS_NAMED = 3


class Board(NamedTuple):
    givens: Grid
    position: Position
    solution: Grid
    earlier: tuple[Source, ...] = ()
    """What has ruled out the candidates that the position lacks, beyond its digits."""

    @property
    def true_candidates(self) -> CandidateSet:
        tables = self.position.tables
        return set_of(tables.index_of(cell, digit) for cell, digit in enumerate(self.solution))

    def remembering(self, proved: Iterable[tuple[str, CandidateSet]]) -> "Board":
        """The board once it has what earlier hints removed, each by a technique's name."""
        board, false = self, ~self.true_candidates
        for technique, removed in proved:
            # Memory may come from a damaged save, or from another puzzle, and must not mislead.
            known = TECHNIQUES.get(technique)
            name = f"an earlier hint's {known.title}" if known else "an earlier hint"
            board = board._without(name, removed & false)
        return board

    def with_notes(self, notes: Sequence[DigitSet]) -> "Board":
        """The board narrowed to a player's notes. A cell without any keeps all its candidates."""
        tables = self.position.tables
        noted = [
            cell for cell, digits in enumerate(notes) if digits and not self.position.grid[cell]
        ]
        removed = union(tables.digits_at(tables.all_digits & ~notes[c], 1 << c) for c in noted)
        if lost := [
            tables.words.cell(cell) for cell, _ in tables.listed(removed & self.true_candidates)
        ]:
            more = len(lost) - _MOST_CELLS_NAMED
            named = series([*lost[:_MOST_CELLS_NAMED], *([f"{more} more"] if more > 0 else [])])
            raise WrongDigitError(
                f"the notes in {named} leave out the true digit, so a hint cannot start from them"
            )
        return self._without("your notes", removed)

    def taking(self, steps: Iterable[Step]) -> list[Step]:
        """Steps that follow one another from here, each citing what it relies on."""
        earlier, citing = self.earlier, []
        gone = union(source.removed for source in earlier)
        for number, step in enumerate(steps, 1):
            citing.append(step._placed_in(step._scene, earlier) if step._needs & gone else step)
            if removes := step._removes:
                earlier, gone = (*earlier, Source(number, removes)), gone | removes
        return citing

    def _without(self, name: str, removed: CandidateSet) -> "Board":
        if not (removed := removed & self.position.alive):
            return self
        position = self.position.changed(removes=removed)
        return self._replace(position=position, earlier=(*self.earlier, Source(name, removed)))


def checked_board(
    puzzle: Puzzle, givens: "Puzzle | None", variant: Rules = None, *, notes: bool = False
) -> Board:
    """The board, once its puzzle has one solution and every digit on it is right."""
    read = read_one(puzzle) if isinstance(puzzle, str) else puzzle
    digits = Grid(read.board if isinstance(read, Record) else read, variant)
    start = Grid(read if givens is None else givens, variant)
    if start.variant.size != digits.variant.size:
        raise UnreadableError(
            f"the givens have a side of {start.variant.size}, and the board {digits.variant.size}"
        )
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
    if isinstance(read, Record) and givens is None and narrowing(listed := read._under(variant)):
        return _of_pencil_marks(listed, notes)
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
    board = Board(start, Position.of(digits, givens=start, unique=True), solution)
    candidates = read.candidates if notes and isinstance(read, Record) else None
    return board.with_notes(candidates) if candidates else board


def _of_pencil_marks(record: Record, notes: bool) -> Board:
    """A puzzle whose candidates are among its clues, so the uniqueness techniques do not hold."""
    solution = solve(record, unique=True)
    if not notes:
        raise MultipleSolutionsError(
            "the digits alone have several solutions; start from the candidates (--notes)"
        )
    board = Board(Grid(record), Position.of(record.board, givens=record), solution)
    return board.with_notes(record.candidates or ())


def _is_bare(grid: Grid) -> bool:
    return grid.variant == Variant(grid.variant.size, symbols=grid.variant.symbols)
