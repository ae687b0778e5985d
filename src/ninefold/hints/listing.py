"""``steps``: everything that can be deduced in a position."""

from collections.abc import Iterable, Sequence

from ninefold.formats import Record
from ninefold.grid import Grid, Puzzle, Rules, as_read
from ninefold.search import count, solve
from ninefold.techniques import Position, Step, Technique
from ninefold.techniques.listing import named, open_steps
from ninefold.techniques.model.telling import Source


def steps(
    puzzle: Puzzle, *, technique: str | Iterable[str] = (), variant: Rules = None
) -> tuple[Step, ...]:
    """Every step that is open in a position, or those of the named techniques, in teaching order.

    The input's candidates are used if it has them. Forcing chains and other last resorts are listed
    when they are named, or when nothing else is open. A board with no solution raises.

    >>> board = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    >>> [step.placements for step in steps(board, technique="naked single")][0]
    (Candidate(cell=40, digit=5),)
    """
    names = [technique] if isinstance(technique, str) else technique
    techniques = [each for name in names for each in named(name)]
    return tuple(listed_steps(position_of(as_read(puzzle, variant)), techniques))


def listed_steps(position: Position, techniques: Sequence[Technique]) -> list[Step]:
    """The open steps, whose singles cite the input's candidates where the digits are not enough."""
    left_out = Source("the input's candidates", Position.of(position.grid).alive ^ position.alive)
    return [
        step._placed_in(step._scene, [left_out]) if step._fills else step
        for step in open_steps(position, techniques)
    ]


def position_of(givens: Grid) -> Position:
    """With a record's board and candidates. It raises if there is no solution."""
    board, candidates = givens, None
    if isinstance(givens, Record):
        board, candidates = givens.board, givens.candidates
    solve(board)
    # The uniqueness techniques need the digits to fix the solution, without help from candidates.
    unique = count(Grid(givens), limit=2) == 1
    return Position.of(board, candidates, givens=givens, unique=unique)
