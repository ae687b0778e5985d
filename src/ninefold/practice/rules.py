"""A lesson's rule on the board: what it asks, and a digit that only it forbids."""

from collections.abc import Iterator

from ninefold.geometry import Candidate, Cell, Unit
from ninefold.grid import Grid
from ninefold.techniques import Step
from ninefold.techniques.bits import set_of
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.wording.words import series
from ninefold.variant import Cage, Move

_UNITS_SHOWN = 2


def show_rule(rule: str, step: Step, t: Telling) -> None:
    """Point out the rule, where it bears on a step that places a digit."""
    variant, cell = t.grid.variant, step.placements[0].cell
    if rule in ("box", "piece"):
        units = list(variant.units_of[cell])
    else:
        alike = [unit for unit in variant.units if unit.kind == rule]
        units = sorted(alike, key=lambda unit: cell not in unit.cells)[:_UNITS_SHOWN]
    digits = f"{variant.symbol(1)} to {variant.symbol(variant.size)}"
    for unit in units:
        text = f"This is {unit}. It must hold {digits}, once each."
        t.show(text, units=[unit], sets=[t.tables.cells_in[unit]])
    for move in variant.moves:
        _show_move(move, t)
    for cage in (cage for cage in variant.cages if cell in cage.cells):
        text = f"This is a cage. Its digits differ, and add up to the {cage.total} in its corner."
        t.show(text, sets=[set_of(cage.cells)])


def _show_move(move: Move, t: Telling) -> None:
    pairs, size = move.pairs(t.tables.size), t.tables.size

    def distance_from_centre(cell: Cell) -> float:
        return sum(abs(place - (size - 1) / 2) for place in divmod(cell, size))

    start = min(t.grid.filled, key=distance_from_centre)
    reached = set_of(cell for pair in pairs if start in pair for cell in pair) ^ 1 << start
    placed = t.tables.digit_at(t.grid[start], 1 << start)
    text = f"The {t.words.candidates(placed)} also blocks these cells, which are {move} away."
    t.show(text, roles={"placed": placed}, cells=reached)


def broken_rule(rule: str, t: Telling) -> None:
    """The near miss of a rule: a digit that all the other rules allow."""
    variant, words = t.grid.variant, t.words
    (cell, digit), peer, joined_by = next(rule_breakers(rule, t.grid))
    kinds = [f"its {unit.kind}" for unit in variant.units_of[cell][:3] if peer not in unit.cells]
    tried, placed = (t.tables.digit_at(digit, 1 << each) for each in (cell, peer))
    t.add(
        f"It looks as if {words.digit(digit)} fits in {words.cell(cell)}: there is none in "
        f"{series(kinds, 'or')}. What spoils it?",
        roles={"supposed-on": tried},
        cells=1 << cell,
    )
    t.add(
        f"It would clash with the {words.candidates(placed)}, {words.joined_by(joined_by)}.",
        roles={"placed": placed},
        cells=1 << peer,
        units=[joined_by] if isinstance(joined_by, Unit) else [],
        sets=[set_of(joined_by.cells)] if isinstance(joined_by, Cage) else [],
    )


def rule_breakers(rule: str, board: Grid) -> Iterator[tuple[Candidate, Cell, Unit | Cage | Move]]:
    """Digits that only this rule keeps out of a cell, each with the peer that it clashes with."""
    variant = board.variant
    for cell in (cell for cell in variant.cells if not board[cell]):
        for digit in variant.digits:
            peers = [peer for peer in variant.peers[cell] if board[peer] == digit]
            joined_by = variant.rule_between(cell, peers[0]) if len(peers) == 1 else None
            if joined_by and _kind(joined_by) == rule:
                yield Candidate(cell, digit), peers[0], joined_by


def _kind(rule: Unit | Cage | Move) -> str:
    if isinstance(rule, Unit):
        return rule.kind
    return rule.piece if isinstance(rule, Move) else "cage"
