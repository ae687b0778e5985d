"""Steps that rest on a few cells or digits having only just enough room."""

from collections.abc import Mapping, Sequence

from ninefold.geometry import Cell, Digit
from ninefold.techniques.bits import CandidateSet, CellSet, digit_set, members, union
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.wording.words import NUMBERS, agreeing, name_units, series


def locked_candidates(t: Telling) -> None:
    (home,), (cover,), places = t.evidence.units, t.evidence.covers, t.marked("pattern")
    t.add(t.words.options(places, home), roles={"pattern": places}, units=[home])
    t.add_whole(f"Whichever it is, that will be the {t.words.values(places)} of {cover} as well.")


def common_peers(t: Telling) -> None:
    tables, words, (home,), places = t.tables, t.words, t.evidence.units, t.marked("pattern")
    t.add(words.options(places, home), roles={"pattern": places}, units=[home])
    for victim in members(t.removes):
        cell = tables.candidate_at[victim].cell
        by_way: dict[str, CellSet] = {}
        for place in members(tables.cells_of(places)):
            rule = t.grid.variant.rule_between(cell, place)
            assert rule is not None
            by_way[words.joined_by(rule)] = by_way.get(words.joined_by(rule), 0) | 1 << place
        ways = "; ".join(
            f"{words.cells(seen)} {agreeing(seen, 'is', 'are')} {way}"
            for way, seen in by_way.items()
        )
        arrows = [(1 << place, 1 << victim, False) for place in members(places)]
        t.show(f"{words.cell(cell)} sees each of them: {ways}.", links=arrows)


def naked_subset(t: Telling) -> None:
    words, held = t.words, t.marked("pattern")
    cells = t.tables.cells_of(held)
    every = "both" if cells.bit_count() == 2 else f"all {NUMBERS[cells.bit_count()]}"
    text = f"{words.cells(cells)} can only hold {words.values(held, 'or')}."
    t.add(text, roles={"pattern": held}, cells=cells)
    t.add_whole(f"Between them they use up {every} digits for {name_units(t.evidence.units)}.")


def hidden_subset(t: Telling) -> None:
    tables, (unit,), held = t.tables, t.evidence.units, t.marked("pattern")
    for digit in tables.digits:
        if places := held & tables.digit_at(digit, tables.all_cells):
            t.add(t.words.options(places, unit), roles={"pattern": places}, units=[unit])
    count = NUMBERS[tables.cells_of(held).bit_count()]
    t.add_whole(f"These {count} digits need all the room in those {count} cells.")


def sue_de_coq(t: Telling) -> None:
    tables, words = t.tables, t.words
    (line, box), (core, line_arm, box_arm) = t.evidence.units, t.evidence.sets

    def held(cells: CellSet) -> CandidateSet:
        return tables.all_at(cells) & t.alive

    def holding(cells: CellSet) -> str:
        verb = agreeing(cells, "takes its digit", "take their digits")
        return f"{words.cells(cells)} {verb} from {words.values(held(cells))}"

    text = f"Where {line} crosses {box}, {holding(core)}."
    t.add(text, roles={"pattern": held(core)}, units=[line, box], sets=[core])
    for unit, arm in ((line, line_arm), (box, box_arm)):
        t.add(f"In the {unit.kind}, {holding(arm)}.", roles={"second": held(arm)}, sets=[arm])
    in_line, in_box = (
        {digit for _, digit in tables.listed(held(arm))} for arm in (line_arm, box_arm)
    )
    twice = digit_set(*in_line & in_box)
    repeats = f"Only {words.digits(twice)}" if twice else "No digit"
    count = union(t.evidence.sets).bit_count()
    t.add(f"{repeats} can appear twice among these {count} cells.")
    t.add_whole("There are only just enough digits to fill them, and each must be used.")


def exclusion(emptied: Mapping[Cell, Sequence[Sequence[Digit]]], t: Telling) -> None:
    """``emptied`` gives each watcher the ways to fill the other cells that leave it nothing."""
    tables, words, (group,) = t.tables, t.words, t.evidence.sets
    others = group & ~tables.cells_of(t.removes)
    t.keep(roles={"pattern": tables.all_at(others)}, sets=[group])
    with t.supposing(t.removes) as claim:
        t.show(f"Suppose {claim}, and try what would be left for {words.cells(others)}.")
        for watcher, ways in emptied.items():
            choices = series((" with ".join(map(words.digit, way)) for way in ways), "or")
            text = f"{choices} would leave nothing for {words.cell(watcher)}."
            t.show(text, roles={"off": tables.all_at(1 << watcher)}, cells=1 << watcher)
    t.add_whole("No choice is left.")
