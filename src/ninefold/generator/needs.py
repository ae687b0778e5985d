"""Whether a puzzle needs a technique.

``first_need`` is the definition, and has the last word. It is slow, and most puzzles fail it, so
they first meet cheaper tests. Those may turn away a good puzzle, but cannot let a bad one in.
"""

from collections.abc import Iterator, Sequence

from ninefold.grid import Grid
from ninefold.kernel.sieve import sieve
from ninefold.levels import Level
from ninefold.techniques import Position, Step
from ninefold.techniques.bits import union
from ninefold.techniques.catalogue import BASIC, CATALOGUE, RANK
from ninefold.techniques.families.chains import AIC
from ninefold.techniques.families.fish import JELLYFISH, SWORDFISH, X_WING
from ninefold.techniques.families.singles import FULL_HOUSE, HIDDEN_SINGLE
from ninefold.techniques.machinery.propagation import survey
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.screening import worth_trying
from ninefold.techniques.solving import first_need
from ninefold.techniques.tables import tables_of
from ninefold.variant import CLASSIC

SIFTED = CATALOGUE.index(JELLYFISH) + 1
"""How many techniques, from the start of the catalogue, the kernel's sieve stands for."""

_FISH_SIZES = {X_WING: 2, SWORDFISH: 3, JELLYFISH: 4}


_ALWAYS_DONE_BY = {
    "franken-x-wing": "locked candidates",
    "finned-franken-x-wing": "a grouped chain",
    "finned-mutant-x-wing": "a grouped chain",
}
"""A fish on two units is a chain of two grouped links, which hints try first."""

_FEWEST_GIVENS_FOR_FULL_HOUSES = len(CLASSIC.cells) - len(CLASSIC.units)
"""Each full house finishes a unit, so there can be no more of them than units."""


def why_never_needed(technique: Technique, given_count: int) -> str | None:
    """Why no new puzzle can need a technique, if none can. A count of 0 means the usual few."""
    if technique not in CATALOGUE:
        return f"it is for puzzles with {technique.needs}, and a search is for classic ones"
    if earlier := _ALWAYS_DONE_BY.get(technique.name):
        return f"whatever it removes is removed sooner by {earlier}"
    if technique is FULL_HOUSE and given_count < _FEWEST_GIVENS_FOR_FULL_HOUSES:
        return (
            f"full houses finish a puzzle only if it has {_FEWEST_GIVENS_FOR_FULL_HOUSES} givens "
            "or more"
        )
    return None


def level_needing(technique: Technique) -> Level:
    """The level of every puzzle that needs a technique."""
    if technique is HIDDEN_SINGLE:
        return Level.MEDIUM
    if RANK[technique.name] < RANK[HIDDEN_SINGLE.name]:
        return Level.EASY
    return Level.HARD if RANK[technique.name] <= RANK[BASIC[-1].name] else Level.EXPERT


def needs(puzzle: Grid, technique: Technique) -> bool:
    """True only if the earlier techniques cannot finish a puzzle, and do with this one's help."""
    return _is_promising(puzzle, technique) and first_need(puzzle, technique.name) is not None


def sifted(position: Position) -> Position:
    """Where a position that has a solution stands after every technique up to the jellyfish."""
    left = sieve(position.alive, _FISH_SIZES[JELLYFISH])
    return position.changed(fills=survey(position.tables, left)[0], removes=~left)


def stages(
    position: Position, techniques: Sequence[Technique]
) -> Iterator[tuple[Position, list[Step]]]:
    """Each position that the sieve leaves, with the steps of the first technique open there.

    The last has no steps: it is solved, or these techniques can do no more.
    """
    while not (position := sifted(position)).solved:
        found = (list(each.find(position)) for each in worth_trying(position, techniques))
        steps = next(filter(None, found), None)
        if not steps:
            break
        yield position, steps
        position = position.after(*steps)
    yield position, []


def _is_promising(puzzle: Grid, technique: Technique) -> bool:
    rank = CATALOGUE.index(technique)
    if rank < SIFTED:
        tables = tables_of(puzzle.variant)
        ruled_out = union(
            tables.rivals[tables.index_of(cell, puzzle[cell])] for cell in puzzle.filled
        )
        left = sieve(tables.all_candidates & ~ruled_out, _FISH_SIZES.get(technique, 0))
        return left.bit_count() == len(puzzle)

    # Chains finish nine puzzles in ten, and sooner than all that comes before them.
    head_start = [AIC] if rank > CATALOGUE.index(AIC) else []
    position = Position.of(puzzle, unique=True)
    for earlier in (head_start, CATALOGUE[SIFTED:rank]):
        position = _exhausted(position, earlier)
        if position.solved or not _is_open(position, technique):
            return False
    return _exhausted(position, CATALOGUE[SIFTED : rank + 1]).solved


def _is_open(position: Position, technique: Technique) -> bool:
    return any(worth_trying(position, [technique])) and any(technique.find(position))


def _exhausted(position: Position, techniques: Sequence[Technique]) -> Position:
    *_, (last, _) = stages(position, techniques)
    return last
