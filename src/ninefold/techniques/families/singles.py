"""Singles: the steps that place a digit because nothing else is left."""

from collections.abc import Iterator

from ninefold.geometry import Cell, Digit, Unit
from ninefold.techniques.bits import (
    DIGITS_IN,
    CellSet,
    DigitSet,
    digit_set,
    lowest,
    members,
    set_of,
)
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.wording.words import agreeing, capital, series
from ninefold.variant import Cage, Move


def full_houses(position: Position) -> Iterator[Step]:
    for cell in _cells_with_one_digit(position):
        if any(_gaps(position, unit) == 1 << cell for unit in position.tables.units_of[cell]):
            yield naked_single(position, cell, FULL_HOUSE.name)


def naked_singles(position: Position) -> Iterator[Step]:
    for cell in _cells_with_one_digit(position):
        yield naked_single(position, cell)


def hidden_singles(position: Position) -> Iterator[Step]:
    """Each hidden single once, in its box if it is one there."""
    tables = position.tables
    found = set()
    for unit, cells in tables.boxes_first:
        for digit in tables.digits:
            places = position.places[digit] & cells
            if places.bit_count() == 1 and (places, digit) not in found:
                found.add((places, digit))
                yield hidden_single(position, unit, digit)


def naked_single(position: Position, cell: Cell, technique: str = "naked-single") -> Step:
    """The step for a cell with one candidate, told from its fullest unit outwards."""
    tables, words = position.tables, position.words
    (digit,) = DIGITS_IN[position.candidates[cell]]
    unexplained = tables.all_digits ^ digit_set(digit)
    clauses, units, witnesses = [], [], 0
    for unit in sorted(tables.units_of[cell], key=lambda unit: _gaps(position, unit).bit_count()):
        held = {
            position.grid[peer]: peer
            for peer in unit.cells
            if position.grid[peer] in DIGITS_IN[unexplained]
        }
        if held:
            clauses.append(f"{unit} has {words.digits(digit_set(*held))}")
            units.append(unit)
            witnesses |= set_of(tables.index_of(peer, other) for other, peer in held.items())
            unexplained ^= digit_set(*held)
    for rule, held in _seen_beyond_units(position, cell, unexplained).items():
        clauses.append(_seen_through(position, rule, held))
        witnesses |= set_of(tables.index_of(peer, other) for other, peer in held.items())
        unexplained ^= digit_set(*held)
    if unexplained:
        verb = agreeing(unexplained, "has", "have")
        clauses.append(f"{words.digits(unexplained)} {verb} been ruled out")
    if len(units) == len(clauses) == 1:
        reason = (
            f"{words.cell(cell)} is the last empty cell in {units[0]}, which lacks only "
            f"{words.digit(digit)}."
        )
    else:
        reason = f"Only one digit fits in {words.cell(cell)}: {'; '.join(clauses)}."
    single = tables.digit_at(digit, 1 << cell)
    return position.step(
        technique,
        reason,
        counts_on=tables.all_at(1 << cell),
        fills=single,
        roles={"pattern": single, "placed": witnesses},
        cells=1 << cell,
        units=units,
    )


def hidden_single(position: Position, unit: Unit, digit: Digit) -> Step:
    """The step for a digit with one place in a unit, naming the digits that block the others."""
    tables, words = position.tables, position.words
    place = position.places[digit] & tables.cells_in[unit]
    others = _gaps(position, unit) ^ place
    placed = [cell for cell, held in enumerate(position.grid) if held == digit]
    clauses, blockers = [], 0
    while blocking := [cell for cell in placed if tables.seen_from[cell] & others]:
        blocker = max(blocking, key=lambda cell: (tables.seen_from[cell] & others).bit_count())
        blocked = tables.seen_from[blocker] & others
        clauses.append(
            f"the {words.digit(digit)} in {words.cell(blocker)} blocks "
            f"{words.cells(blocked)}{_how(position, blocker, blocked)}"
        )
        blockers |= 1 << blocker
        others ^= blocked
    if others:
        clauses.append(f"{words.cells(others)} {agreeing(others, 'has', 'have')} been ruled out")
    why = "; ".join(clauses) or f"{words.cell(lowest(place))} is its last empty cell"
    return position.step(
        HIDDEN_SINGLE.name,
        f"{capital(str(unit))} has only one place for its {words.digit(digit)}: {why}.",
        counts_on=tables.digit_at(digit, tables.cells_in[unit]),
        fills=tables.digit_at(digit, place),
        roles={
            "pattern": tables.digit_at(digit, place),
            "placed": tables.digit_at(digit, blockers),
        },
        cells=_gaps(position, unit),
        units=[unit],
    )


def _seen_beyond_units(
    position: Position, cell: Cell, digits: DigitSet
) -> dict[Cage | Move, dict[Digit, Cell]]:
    """Where a cell sees these digits by a rule that is not a unit."""
    grid, variant = position.grid, position.grid.variant
    seen: dict[Cage | Move, dict[Digit, Cell]] = {}
    for peer in variant.peers[cell] if digits else ():
        if grid[peer] in DIGITS_IN[digits]:
            rule = variant.rule_between(cell, peer)
            assert isinstance(rule, Cage | Move)
            seen.setdefault(rule, {})[grid[peer]] = peer
            digits ^= digit_set(grid[peer])
    return seen


def _seen_through(position: Position, rule: Cage | Move, held: dict[Digit, Cell]) -> str:
    words = position.words
    if isinstance(rule, Cage):
        return f"its cage has {words.digits(digit_set(*held))}"
    peers = series(
        f"the {words.digit(digit)} in {words.cell(held[digit])}" for digit in sorted(held)
    )
    return f"{peers} {agreeing(digit_set(*held), 'is', 'are')} {rule} away"


def _how(position: Position, blocker: Cell, blocked: CellSet) -> str:
    """A note on the cells that are blocked by something less plain than a row, column or box."""
    variant, words = position.grid.variant, position.words
    if variant.is_classic:
        return ""
    by_rule: dict[str, CellSet] = {}
    for cell in members(blocked):
        rule = variant.rule_between(blocker, cell)
        if isinstance(rule, Move):
            note = f"{rule} away"
        elif isinstance(rule, Cage):
            note = "in its cage"
        elif rule in position.tables.further_units:
            note = f"in {rule}"
        else:
            continue
        by_rule[note] = by_rule.get(note, 0) | 1 << cell
    notes = [
        note if cells == blocked else f"{words.cells(cells)} {agreeing(cells, 'is', 'are')} {note}"
        for note, cells in by_rule.items()
    ]
    return f" ({', '.join(notes)})" if notes else ""


def _cells_with_one_digit(position: Position) -> list[Cell]:
    return [cell for cell, digits in enumerate(position.candidates) if digits.bit_count() == 1]


def _gaps(position: Position, unit: Unit) -> CellSet:
    return position.empty & position.tables.cells_in[unit]


FULL_HOUSE = Technique(
    "full-house",
    "full house",
    full_houses,
    "When a row, column or box has one empty cell, count from 1 to 9 to find the digit that it "
    "lacks, and write it in. This is the plainest naked single, and hints call it by that name.",
    codes=("0000",),
    in_hints=False,
)
NAKED_SINGLE = Technique(
    "naked-single",
    "naked single",
    naked_singles,
    "Pick an empty cell and cross off every digit that is already in its row, its column or its "
    "box. If one digit is left, it goes there. Try cells where crowded units meet.",
    codes=("0003",),
)
HIDDEN_SINGLE = Technique(
    "hidden-single",
    "hidden single",
    hidden_singles,
    "Pick a digit and a unit that lacks it. Each copy of that digit elsewhere blocks its own row, "
    "column and box. If one cell of the unit is left unblocked, the digit goes there, whatever "
    "else seemed to fit. Start with boxes, and with the digit that is on the board most often.",
    codes=("0002",),
)
