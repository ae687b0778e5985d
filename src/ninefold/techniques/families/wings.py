"""Wings: a few cells that must put one digit somewhere among themselves."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

from ninefold.geometry import Cell, Digit
from ninefold.techniques.bits import DIGITS_IN, CellSet, members, set_of, union
from ninefold.techniques.families.almost_locked import xz_step
from ninefold.techniques.machinery.cell_sets import CellSets, Sets
from ninefold.techniques.machinery.graph import Chain
from ninefold.techniques.machinery.links import Strong, pairs_of, two_digit_cells, two_digit_set
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import patterns
from ninefold.techniques.tellers.steps import chain_step
from ninefold.techniques.wording.words import NUMBERS


def pivot_wings(position: Position, name: str, pivot_size: int) -> Iterator[Step]:
    """A pivot with two pincers: an XY-wing, or an XYZ-wing if it has their shared digit too."""
    tables, candidates, places = position.tables, position.candidates, position.places
    two_digits = position.shared(two_digit_set)
    for pivot in [cell for cell, own in enumerate(candidates) if own.bit_count() == pivot_size]:
        once = twice = 0
        for digit in DIGITS_IN[candidates[pivot]]:
            twice |= once & places[digit]
            once |= places[digit]
        # A pincer has all of the pivot's digits but one.
        pincers = (
            two_digits & tables.seen_from[pivot] & (once ^ twice if pivot_size == 2 else twice)
        )
        for left, right in combinations(members(pincers), 2) if pincers.bit_count() > 1 else ():
            shared = candidates[left] & candidates[right]
            own = candidates[left] ^ candidates[right]
            if shared.bit_count() != 1 or candidates[pivot] & ~shared != own:
                continue
            (z,) = DIGITS_IN[shared]
            holders = set_of([pivot, left, right]) & position.places[z]
            if not tables.seen_by_all(holders) & position.places[z]:
                continue
            forced = [(*DIGITS_IN[candidates[cell] ^ shared], cell) for cell in (left, right)]
            yield position.step(
                name,
                patterns.pivot_wing,
                counts_on=tables.all_at(set_of([pivot, left, right])),
                removes=tables.digit_at(z, tables.seen_by_all(holders)),
                roles={
                    "pattern": tables.all_at(1 << pivot),
                    "second": tables.all_at(set_of([left, right])),
                },
                links=[
                    (tables.digit_at(x, 1 << pivot), tables.digit_at(x, 1 << c), False)
                    for x, c in forced
                ],
            )


def w_wings(position: Position) -> Iterator[Step]:
    tables, candidates, places = position.tables, position.candidates, position.places
    alike, later = position.shared(two_digit_cells), position.shared(two_digit_set)
    for left in members(later):
        later ^= 1 << left
        if not (twins := later & alike[candidates[left]] & ~tables.seen_from[left]):
            continue
        one, other = DIGITS_IN[candidates[left]]
        for right in members(twins):
            seeing_both = tables.seen_from[left] & tables.seen_from[right]
            for x, z in ((one, other), (other, one)):
                if seeing_both & places[z] and (chain := _bridged(position, left, right, x, z)):
                    reason, removes = (
                        partial(patterns.w_wing, chain),
                        tables.digit_at(z, seeing_both),
                    )
                    yield chain_step(position, W_WING.name, reason, [chain], removes)


def _bridged(position: Position, left: Cell, right: Cell, x: Digit, z: Digit) -> Chain | None:
    """The chain through a unit with two places for ``x``, one seeing each cell."""
    tables = position.tables
    by_left, by_right = (tables.digit_at(x, tables.seen_from[cell]) for cell in (left, right))
    for bond in pairs_of(tables, x, position.places[x]):
        off, on = bond.nodes
        if not (off & by_left and on & by_right):
            on, off = off, on
        if off & by_left and on & by_right:
            first, last = _link_in(position, 1 << left, z, x), _link_in(position, 1 << right, x, z)
            return first, bond.link(off, on), last
    return None


def large_wings(position: Position, name: str, size: int) -> Iterator[Step]:
    """A cell with two digits, the tip, beside an almost locked set of ``size - 1`` cells."""
    sets, told = position.shared(CellSets), set()
    tips = position.shared(_tips)
    if size > len(sets.of_size):
        return
    for body in sets.listed(union(tip.bodies for tip in tips) & sets.of_size[size - 1]):
        for x, tip, z, _ in tips:
            if not _is_wing(position, body, x, tip, z):
                continue
            chain = (_link_in(position, 1 << tip, z, x), _link_in(position, body, x, z))
            step = xz_step(position, name, chain, partial(patterns.large_wing, chain))
            if step and step._removes not in told:
                told.add(step._removes)
                yield step


class _Tip(NamedTuple):
    """A cell that can take ``x`` from some bodies, and is otherwise ``z``."""

    x: Digit
    cell: Cell
    z: Digit
    bodies: Sets


def _tips(position: Position) -> list[_Tip]:
    tables, sets, tips = position.tables, position.shared(CellSets), []
    large = sets.one_spare & union(sets.of_size[3:])
    for cell in members(position.shared(two_digit_set)):
        one, other = DIGITS_IN[position.candidates[cell]]
        # In a unit with the tip, a body would only make a naked subset with it.
        apart = large & sets.having[one] & sets.having[other]
        for unit in tables.units_of[cell]:
            apart ^= apart & sets.in_unit[unit]
        for x, z in ((one, other), (other, one)):
            if bodies := apart & sets.seen_from[x][cell]:
                victims = members(position.places[z] & tables.seen_from[cell] | 1 << cell)
                if bodies := bodies & union(map(sets.seen_from[z].__getitem__, victims)):
                    tips.append(_Tip(x, cell, z, bodies))
    return sorted(tips)


def _is_wing(position: Position, body: CellSet, x: Digit, tip: Cell, z: Digit) -> bool:
    tables, places = position.tables, position.places
    unseen = body & ~tables.seen_from[tip]
    if not unseen or unseen & (places[x] | 1 << tip) or not (body & places[x] and body & places[z]):
        return False
    seeing_z = tables.seen_by_all(body & places[z]) & places[z]
    return bool(seeing_z & (tables.seen_from[tip] | 1 << tip))


def _link_in(position: Position, cells: CellSet, off: Digit, on: Digit) -> Strong:
    """Between two digits of a cell, or of an almost locked set."""
    nodes = (position.tables.digit_at(digit, cells & position.places[digit]) for digit in (off, on))
    return Strong(next(nodes), next(nodes), None, cells)


XY_WING = Technique(
    "xy-wing",
    "XY-wing",
    partial(pivot_wings, name="xy-wing", pivot_size=2),
    "Find a cell with two candidates, X and Y: the pivot. It sees two pincers, one with X and Z, "
    "the other with Y and Z. Whichever digit the pivot takes, one pincer becomes Z. Remove Z from "
    "cells that see both pincers.",
    codes=("0800",),
    article="an",
)
XYZ_WING = Technique(
    "xyz-wing",
    "XYZ-wing",
    partial(pivot_wings, name="xyz-wing", pivot_size=3),
    "This is an XY-wing whose pivot can also be Z. One of the three cells must then be Z, so "
    "remove it only from cells that see the pivot and both pincers.",
    codes=("0801",),
    article="an",
)
W_WING = Technique(
    "w-wing",
    "W-wing",
    w_wings,
    "Find two cells with the same two candidates, X and Z, and a unit with just two places for X, "
    "one seeing each cell. The cells cannot both be X, or that unit would have none. Remove Z from "
    "cells that see both.",
    codes=("0803",),
)


def _large_wing(name: str, title: str, size: int, *codes: str) -> Technique:
    return Technique(
        name,
        title,
        partial(large_wings, name=name, size=size),
        f"Find {NUMBERS[size - 1]} cells of a unit with {NUMBERS[size]} digits between them, and "
        "another cell with two of those digits, X and Z, that sees every X among them. If that "
        "cell is not Z it is X, and the others must use all their remaining digits. Either way one "
        f"of the {NUMBERS[size]} is Z: remove it from cells that see every Z in the wing.",
        codes=codes,
    )


WXYZ_WING = _large_wing("wxyz-wing", "WXYZ-wing", 4, "0802")
LARGER_WINGS = (
    _large_wing("vwxyz-wing", "VWXYZ-wing", 5),
    _large_wing("uvwxyz-wing", "UVWXYZ-wing", 6),
    _large_wing("tuvwxyz-wing", "TUVWXYZ-wing", 7),
)
