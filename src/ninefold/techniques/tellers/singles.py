"""Singles, told by the digits that leave only one choice."""

from collections.abc import Mapping

from ninefold.geometry import Cell, Unit
from ninefold.techniques.bits import CandidateSet, CellSet, members, union
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.tables import Tables
from ninefold.techniques.wording.words import agreeing, capital, series
from ninefold.variant import Cage, Move


def last_gap(t: Telling) -> None:
    ((place, digit),) = t.words.named(t.evidence.roles["pattern"])
    (unit,), symbol = t.evidence.units, t.words.digit(digit)
    t.add_whole(f"{place} is the last empty cell in {unit}, which lacks only {symbol}.")


def naked_single(t: Telling) -> None:
    tables, words = t.tables, t.words
    ((cell, _),) = tables.listed(t.evidence.roles["pattern"])
    t.add(f"Only one digit fits in {words.cell(cell)}.", cells=1 << cell)
    unexplained = tables.all_at(1 << cell) & ~t.alive
    for rule, held in _witnesses_by_rule(cell, t).items():
        blocked = union(tables.rivals[placed] for placed in members(held)) & unexplained
        unexplained ^= blocked
        t.keep(roles={"placed": held, "gone": blocked})
        if isinstance(rule, Unit):
            t.add(f"{capital(str(rule))} has {words.values(held)}.", units=[rule])
        elif isinstance(rule, Cage):
            t.add(f"Its cage has {words.values(held)}.", sets=[union(1 << c for c in rule.cells)])
        else:
            peers = series(f"the {words.candidates(1 << placed)}" for placed in members(held))
            arrows = [
                (1 << placed, tables.rivals[placed] & blocked, False) for placed in members(held)
            ]
            t.add(f"{capital(peers)} {agreeing(held, 'is', 'are')} {rule} away.", links=arrows)
    for source, gone in t.cite(unexplained):
        t.add(f"{source} ruled out {words.values(gone)}.", roles={"gone": gone})


def _witnesses_by_rule(cell: Cell, t: Telling) -> dict[Unit | Cage | Move, CandidateSet]:
    """The step's placed digits, each under the first of its units or other rules that has it."""
    found: dict[Unit | Cage | Move, CandidateSet] = dict.fromkeys(t.evidence.units, 0)
    for placed in members(t.marked("placed")):
        peer = t.tables.candidate_at[placed].cell
        units = (unit for unit in t.evidence.units if peer in unit.cells)
        rule = next(units, None) or t.grid.variant.rule_between(cell, peer)
        assert rule is not None
        found[rule] = found.get(rule, 0) | 1 << placed
    return found


def hidden_single(blocks: Mapping[Cell, CellSet], t: Telling) -> None:
    tables, words, single = t.tables, t.words, t.evidence.roles["pattern"]
    cell, digit = tables.candidate_at[single.bit_length() - 1]
    (unit,), symbol = t.evidence.units, words.digit(digit)
    others = t.evidence.looked_at(tables) ^ 1 << cell
    t.add(f"{capital(str(unit))} has only one place for its {symbol}.", units=[unit])
    is_plain = not t.drawn and tables.variant.is_classic
    for blocker, blocked in blocks.items():
        others ^= blocked
        text = f"The {symbol} in {words.cell(blocker)} blocks {words.cells(blocked)}"
        if is_plain:
            t.add(f"{text}.")
            continue
        rules = {gap: t.grid.variant.rule_between(blocker, gap) for gap in members(blocked)}
        t.add(
            f"{text}{_how(t, rules)}.",
            roles={
                "placed": tables.digit_at(digit, 1 << blocker),
                "gone": tables.digit_at(digit, blocked),
            },
            covers=[rule for rule in rules.values() if isinstance(rule, Unit)],
        )
    for source, gone in t.cite(tables.digit_at(digit, others)):
        t.add(f"{source} ruled out {words.places(gone)}.", roles={"gone": gone})


def blocking(tables: Tables, copies: CellSet, cells: CellSet) -> dict[Cell, CellSet]:
    """Some copies of a digit with the cells that each blocks, the one that blocks most first."""
    seen_from, blocks, listed = tables.seen_from, {}, members(copies)
    while cells:
        best = most = 0
        for copy in listed:
            if (count := (seen_from[copy] & cells).bit_count()) > most:
                best, most = copy, count
        if not most:
            break
        blocks[best] = blocked = seen_from[best] & cells
        cells ^= blocked
        listed.remove(best)
    return blocks


def _how(t: Telling, rules: dict[Cell, Unit | Cage | Move | None]) -> str:
    """A note on the cells that are blocked by something less plain than a row, column or box."""
    by_note: dict[str, CellSet] = {}
    for cell, rule in rules.items():
        if rule and (not isinstance(rule, Unit) or rule in t.tables.further_units):
            note = t.words.joined_by(rule)
            by_note[note] = by_note.get(note, 0) | 1 << cell
    notes = [
        note
        if cells.bit_count() == len(rules)
        else f"{t.words.cells(cells)} {agreeing(cells, 'is', 'are')} {note}"
        for note, cells in by_note.items()
    ]
    return f" ({', '.join(notes)})" if notes else ""
