"""The law of leftovers, and windoku's hidden windows."""

from ninefold.geometry import Cell, Unit
from ninefold.techniques.bits import (
    CandidateSet,
    CellSet,
    DigitSet,
    digit_set,
    members,
    set_of,
    union,
)
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.tellers.verdicts import clashes
from ninefold.techniques.wording.words import NUMBERS, agreeing, capital, name_units


def _overlay(t: Telling) -> None:
    in_lines, in_pieces = t.evidence.sets
    lines, pieces, words = t.evidence.units, t.evidence.covers, t.words
    often = {1: "once", 2: "twice"}.get(len(lines)) or f"{NUMBERS[len(lines)]} times"
    hold, do = ("hold", "do") if lines[1:] else ("holds", "does")
    t.add(f"{capital(name_units(lines))} {hold} every digit {often}.", units=lines)
    t.add(f"So {do} {name_units(pieces)}.", covers=pieces)
    t.add(
        f"Take away the cells that they share, and {words.cells(in_lines)} must hold the same "
        f"{agreeing(in_lines, 'digit', 'digits')} as {words.cells(in_pieces)}.",
        sets=[in_lines, in_pieces],
        cells=in_lines | in_pieces,
    )


def lacking(source: CellSet, digits: DigitSet, t: Telling) -> None:
    """``source`` has no room for these digits, so the other side has no more of them."""
    _overlay(t)
    words = t.words
    matched = digits & digit_set(*(t.grid[cell] for cell in members(source)))
    if digits != matched:
        t.add(
            f"There is no room for {words.digits(digits ^ matched, 'or')} in "
            f"{words.cells(source, 'or')}."
        )
    if matched:
        t.add(
            f"The {words.digits(matched)} placed among {words.cells(source)} "
            f"{agreeing(matched, 'is', 'are')} matched already, and there is no room for more."
        )


def owed(source: CellSet, places: CandidateSet, t: Telling) -> None:
    _overlay(t)
    tables, words, digit = t.tables, t.words, t.tables.digit_of(places)
    placed = set_of(cell for cell in members(source) if t.grid[cell] == digit)
    t.add(
        f"The {words.digit(digit)} in {words.cells(placed)} needs a match on the other side, where "
        f"it can only go in {words.places(places, 'or')}.",
        roles={"placed": tables.digit_at(digit, placed), "pattern": places},
    )
    clashes(t, [places])


def placed_in_window(window: Unit, cell: Cell, t: Telling) -> None:
    _hidden_window(window, t)
    t.add_whole(f"{t.words.cell(cell)} is already their {t.words.digit(t.grid[cell])}.")


def confined_in_window(window: Unit, places: CandidateSet, t: Telling) -> None:
    _hidden_window(window, t)
    t.add_whole(f"Their {t.words.values(places)} can only go in {t.words.places(places, 'or')}.")
    clashes(t, [places])


def _hidden_window(window: Unit, t: Telling) -> None:
    tables, cells = t.tables, set_of(window.cells)
    windows = [unit for unit in tables.further_units if unit.kind == "window"]
    for lines in (tables.rows, tables.columns):
        band = [line for line in lines if tables.cells_in[line] & cells]
        in_band = union(tables.cells_in[line] for line in band)
        if inside := [unit for unit in windows if tables.cells_in[unit] & in_band]:
            t.show(
                f"{capital(name_units(band))} hold every digit {NUMBERS[len(band)]} times, and "
                f"{name_units(inside)} {'take' if inside[1:] else 'takes'} all but one of each.",
                units=band,
                covers=inside,
            )
            break
    else:
        t.show(
            "The windows, and the cells left beside them in their rows and in their columns, take "
            "all but one of each digit.",
            covers=windows,
        )
    t.add(f"That leaves every digit once for {t.words.cells(cells)}.", sets=[cells], cells=cells)
