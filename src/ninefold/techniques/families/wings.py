"""Wings: a few cells that must put one digit somewhere among themselves."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, permutations

from ninefold.techniques.bits import DIGITS_IN, lowest, members, set_of
from ninefold.techniques.families.almost_locked import xz_step
from ninefold.techniques.machinery.links import (
    Strong,
    almost_locked_sets,
    pairs_of,
    two_digit_cells,
)
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import patterns
from ninefold.techniques.tellers.steps import chain_step
from ninefold.techniques.wording.words import NUMBERS


def pivot_wings(position: Position, name: str, pivot_size: int) -> Iterator[Step]:
    """A pivot with two pincers: an XY-wing, or an XYZ-wing if it has their shared digit too."""
    tables = position.tables
    candidates, two_digits = position.candidates, set_of(two_digit_cells(position))
    for pivot in (cell for cell in tables.cells if candidates[cell].bit_count() == pivot_size):
        for left, right in combinations(members(two_digits & tables.seen_from[pivot]), 2):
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
    tables = position.tables
    for left, right in combinations(two_digit_cells(position), 2):
        if (
            position.candidates[left] != position.candidates[right]
            or tables.seen_from[left] >> right & 1
        ):
            continue
        for x, z in permutations(DIGITS_IN[position.candidates[left]]):
            removes = tables.digit_at(z, tables.seen_from[left] & tables.seen_from[right])
            start = Strong(
                tables.digit_at(z, 1 << left), tables.digit_at(x, 1 << left), None, 1 << left
            )
            end = Strong(
                tables.digit_at(x, 1 << right), tables.digit_at(z, 1 << right), None, 1 << right
            )
            for bridge in (
                pairs_of(tables, x, position.places[x]) if removes & position.alive else ()
            ):
                if bridge.off & tables.rivals_of_all(start.on) and bridge.on & tables.rivals_of_all(
                    end.off
                ):
                    chain = start, bridge, end
                    reason = partial(patterns.w_wing, chain)
                    yield chain_step(position, W_WING.name, reason, [chain], removes)
                    break


def large_wings(position: Position, name: str, size: int) -> Iterator[Step]:
    """A cell with two digits beside an almost locked set of ``size - 1`` cells that has both."""
    tables = position.tables
    two_digits, told = set_of(two_digit_cells(position)), set()
    for body in position.shared(almost_locked_sets):
        if body.cells.bit_count() != size - 1:
            continue
        # A tip that sees the whole body would only make a naked subset with it.
        tips = two_digits & ~body.cells & ~tables.seen_by_all(body.cells)
        for x, x_node in zip(DIGITS_IN[body.digits], body.nodes, strict=True):
            places = position.places[x]
            for tip in members(tips & places & tables.seen_by_all(body.cells & places)):
                if position.candidates[tip] & ~body.digits:
                    continue
                z = lowest(position.candidates[tip] ^ 1 << x - 1) + 1
                chain = (
                    Strong(
                        tables.digit_at(z, 1 << tip), tables.digit_at(x, 1 << tip), None, 1 << tip
                    ),
                    Strong(
                        x_node,
                        tables.digit_at(z, body.cells & position.places[z]),
                        None,
                        body.cells,
                    ),
                )
                step = xz_step(position, name, chain, partial(patterns.large_wing, chain))
                if step and step.eliminations not in told:
                    told.add(step.eliminations)
                    yield step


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
