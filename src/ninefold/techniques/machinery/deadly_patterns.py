"""Where deadly patterns are found: rectangles, longer loops, and the whole board."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from ninefold.geometry import Cell, Unit
from ninefold.techniques.bits import DIGITS_IN, CellSet, DigitSet, members, set_of, union
from ninefold.techniques.machinery.deadly import Deadly, grave_without, held_to
from ninefold.techniques.machinery.links import two_digit_cells, two_digit_set
from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables

_SHORTEST_LOOP, _LONGEST_LOOP = 6, 14


_GroupSet: TypeAlias = int
"""A bit for each group of cells whose digits differ, in the order of ``_group_cells``."""


def _group_cells(tables: Tables) -> list[CellSet]:
    """The units, the cages, and the pairs of cells that are a chess move apart."""
    others = [cells for rule, cells in tables.variant.groups if not isinstance(rule, Unit)]
    return [tables.cells_in[unit] for unit in sorted(tables.units)] + list(map(set_of, others))


def _groups_at(tables: Tables) -> list[_GroupSet]:
    """The groups that hold each cell.

    Two digits can swap places in a pattern only if each group holds two of its cells or none. Then
    each group keeps the same digits, and so breaks no rule. In bits, the cells' sets cancel out.
    """
    found = [0] * tables.area
    for number, cells in enumerate(tables.shared(_group_cells)):
        for cell in members(cells):
            found[cell] |= 1 << number
    return found


class _Rectangle(NamedTuple):
    cells: CellSet
    corners: tuple[Cell, Cell, Cell, Cell]
    """In reading order."""


def _swappable_rectangles(tables: Tables) -> list[_Rectangle]:
    groups, found = tables.shared(_groups_at), []
    for upper, lower in combinations(tables.rows, 2):
        for (a, d), (b, c) in combinations(zip(upper.cells, lower.cells, strict=True), 2):
            if not groups[a] ^ groups[b] ^ groups[c] ^ groups[d]:
                found.append(_Rectangle(set_of([a, b, c, d]), (a, b, d, c)))
    return found


@lru_cache(maxsize=4)
def _without_givens(tables: Tables, givens: CellSet) -> list[_Rectangle]:
    return [each for each in tables.shared(_swappable_rectangles) if not each.cells & givens]


def rectangles(position: Position) -> list[Deadly]:
    """Four empty corners, of which one has just two digits and the others could share those."""
    tables, empty, candidates = position.tables, position.empty, position.candidates
    two_digits, found = position.shared(two_digit_set), []
    for cells, corners in _without_givens(tables, position.givens):
        if cells & empty != cells or not cells & two_digits:
            continue
        a, b, c, d = own = [candidates[corner] for corner in corners]
        for digits in dict.fromkeys(own):
            if digits.bit_count() == 2 and a & digits and b & digits and c & digits and d & digits:
                extra = (a | b | c | d) ^ digits
                has_few_escapes = own.count(digits) > 1 or extra.bit_count() < 2
                if has_few_escapes or _may_be_hidden(position, cells, corners, own, digits):
                    found.append(held_to(position, cells, digits))
    return found


def _may_be_hidden(
    position: Position,
    cells: CellSet,
    corners: Sequence[Cell],
    own: list[DigitSet],
    digits: DigitSet,
) -> bool:
    """A rectangle with three exits and several extra digits is of use only as a hidden one."""
    if 1 in map(int.bit_count, own):
        return True
    row, column, *_ = position.tables.cells_around[corners[~own.index(digits)]]
    one, other = DIGITS_IN[digits]
    outside = (row | column) & ~cells
    return not (position.places[one] & outside and position.places[other] & outside)


def avoidable_rectangles(position: Position) -> list[Deadly]:
    """Rectangles that the solver, not the setter, has begun to fill."""
    tables, found, digit_in = position.tables, [], bytes(position.grid)
    placed = tables.cells_of(position.placed)
    for cells, (a, b, c, d) in _without_givens(tables, position.givens):
        if (filled := cells & placed).bit_count() > 1:
            digits = (
                1 << digit_in[a] | 1 << digit_in[b] | 1 << digit_in[c] | 1 << digit_in[d]
            ) >> 1
            if digits.bit_count() == 2:
                one, other = DIGITS_IN[digits]
                if not cells & ~(filled | position.places[one] | position.places[other]):
                    found.append(held_to(position, cells, digits))
    return found


def unique_loops(position: Position) -> list[Deadly]:
    """Six or more cells with the same two digits, and two or none of them in every group."""
    groups_at, candidates = position.tables.shared(_groups_at), position.candidates
    alike = position.shared(two_digit_cells)
    starts = union(plain for digits, plain in alike.items() if _may_loop(position, digits, plain))
    found: dict[CellSet, Deadly] = {}
    for start in members(starts):
        digits = candidates[start]
        one, other = DIGITS_IN[digits]
        cells = position.places[one] & position.places[other]
        for loop in _closed(position, digits, 1 << start, cells, groups_at[start]):
            if loop.bit_count() >= _SHORTEST_LOOP and loop not in found:
                found[loop] = held_to(position, loop, digits)
    return sorted(found.values(), key=lambda loop: loop.cells.bit_count())


def _may_loop(position: Position, digits: DigitSet, plain: CellSet) -> bool:
    """All but two of a loop's cells are plain, unless the others have the same one extra digit."""
    one, other = DIGITS_IN[digits]
    exits = position.places[one] & position.places[other] ^ plain
    wanted = _SHORTEST_LOOP - plain.bit_count()
    if exits.bit_count() < wanted:
        return False
    others = [position.candidates[cell] for cell in members(exits)]
    return wanted <= 2 or any(
        own.bit_count() == 3 and others.count(own) >= wanted for own in others
    )


def _closed(
    position: Position, digits: DigitSet, loop: CellSet, free: CellSet, odd: _GroupSet
) -> Iterator[CellSet]:
    """Each way to give a partner to the loop's cell in each ``odd`` group, where it is alone."""
    exits = loop & ~position.shared(two_digit_set)
    too_many_escapes = exits.bit_count() > 2 and position.digits_in(exits).bit_count() > 3
    if too_many_escapes or loop.bit_count() > _LONGEST_LOOP:
        return
    if not odd:
        yield loop
        return
    groups_at, cells_in = position.tables.shared(_groups_at), position.tables.shared(_group_cells)
    partners = [free & ~loop & cells_in[group] for group in members(odd)]
    for cell in members(partners[0]) if all(partners) else ():
        paired = union([cells_in[group] for group in members(odd & groups_at[cell])])
        yield from _closed(
            position, digits, loop | 1 << cell, free & ~paired, odd ^ groups_at[cell]
        )


def graves(position: Position) -> list[Deadly]:
    """The whole board, if a few candidates fewer would leave two of everything."""
    tables = position.tables
    extras = 0
    for cell, digits in enumerate(position.candidates):
        if digits and digits.bit_count() != 2:
            spare = [
                digit
                for digit in DIGITS_IN[digits]
                if all(
                    (position.places[digit] & tables.cells_in[u]).bit_count() > 2
                    for u in tables.units_of[cell]
                )
            ]
            if digits.bit_count() - len(spare) != 2:
                return []
            extras |= union(tables.digit_at(digit, 1 << cell) for digit in spare)
    grave = position.changed(removes=extras)
    counts = (
        (places & unit).bit_count()
        for places in grave.places[1:]
        for unit in tables.cells_in.values()
    )
    if not extras or any(count not in (0, 2) for count in counts):
        return []
    return [grave_without(position, extras)]
