"""Where deadly patterns are found: rectangles, longer loops, and the whole board."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, permutations
from typing import TypeAlias

from ninefold.geometry import Cell, Unit
from ninefold.techniques.bits import DIGITS_IN, CellSet, DigitSet, lowest, members, set_of, union
from ninefold.techniques.machinery.deadly import (
    CAVEAT,
    Deadly,
    Way,
    WayOut,
    by_locked_digit,
    by_one_cell,
    by_one_digit,
    by_subset,
    escapes,
    grave_without,
    held_to,
)
from ninefold.techniques.machinery.links import two_digit_cells, two_digit_set
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.wording.words import name_units

_LONGEST_LOOP = 14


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


def _swappable_rectangles(tables: Tables) -> list[CellSet]:
    groups, found = tables.shared(_groups_at), []
    for upper, lower in combinations(tables.rows, 2):
        for (a, b), (c, d) in combinations(zip(upper.cells, lower.cells, strict=True), 2):
            if not groups[a] ^ groups[b] ^ groups[c] ^ groups[d]:
                found.append(set_of([a, b, c, d]))
    return found


def _rectangles(position: Position) -> list[Deadly]:
    """Four empty corners, of which one has just two digits and the others could share those."""
    two_digits, filled, found = two_digit_set(position), ~position.empty, []
    for corners in position.tables.shared(_swappable_rectangles):
        if not corners & filled and corners & two_digits:
            for digits in dict.fromkeys(
                [position.candidates[c] for c in members(corners & two_digits)]
            ):
                one, other = DIGITS_IN[digits]
                if not corners & ~(position.places[one] | position.places[other]):
                    found.append(held_to(position, corners, digits))
    return found


def _avoidable_rectangles(position: Position) -> list[Deadly]:
    """Rectangles that the solver, not the setter, has begun to fill."""
    found, digit_in, placed = [], bytes(position.grid), set_of(position.grid.filled)
    for corners in position.tables.shared(_swappable_rectangles):
        if not corners & position.givens and (filled := corners & placed).bit_count() > 1:
            digits = set_of([digit_in[corner] - 1 for corner in members(filled)])
            if digits.bit_count() == 2:
                one, other = DIGITS_IN[digits]
                if not corners & ~(filled | position.places[one] | position.places[other]):
                    found.append(held_to(position, corners, digits))
    return found


def _loops(position: Position) -> list[Deadly]:
    """Six or more cells with the same two digits, and two or none of them in every group."""
    groups_at = position.tables.shared(_groups_at)
    found: dict[CellSet, Deadly] = {}
    for start in two_digit_cells(position):
        digits = position.candidates[start]
        one, other = DIGITS_IN[digits]
        cells = position.places[one] & position.places[other]
        if cells.bit_count() >= 6:
            for loop in _closed(position, digits, 1 << start, cells, groups_at[start]):
                if loop.bit_count() >= 6:
                    found.setdefault(loop, held_to(position, loop, digits))
    return sorted(found.values(), key=lambda loop: loop.cells.bit_count())


def _closed(
    position: Position, digits: DigitSet, loop: CellSet, free: CellSet, odd: _GroupSet
) -> Iterator[CellSet]:
    """Each way to give a partner to the loop's cell in each ``odd`` group, where it is alone."""
    exits = [cell for cell in members(loop) if position.candidates[cell] != digits]
    too_many_escapes = exits[2:] and position.digits_in(set_of(exits)).bit_count() > 3
    if too_many_escapes or loop.bit_count() > _LONGEST_LOOP:
        return
    if not odd:
        yield loop
        return
    groups_at, cells_in = position.tables.shared(_groups_at), position.tables.shared(_group_cells)
    for cell in members(free & ~loop & cells_in[lowest(odd)]):
        paired = union([cells_in[group] for group in members(odd & groups_at[cell])])
        yield from _closed(
            position, digits, loop | 1 << cell, free & ~paired, odd ^ groups_at[cell]
        )


def _grave(position: Position) -> list[Deadly]:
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


def _by_one_digit_in_line(position: Position, pattern: Deadly) -> Iterator[Way]:
    if pattern.exits and position.tables.units_holding(pattern.exits):
        yield from by_one_digit(position, pattern)


def _by_one_digit_across(position: Position, pattern: Deadly) -> Iterator[Way]:
    if pattern.exits and not position.tables.units_holding(pattern.exits):
        yield from by_one_digit(position, pattern)


def _by_x_wing(position: Position, pattern: Deadly) -> Iterator[Way]:
    tables, words = position.tables, position.words
    if pattern.exits.bit_count() != 2 or _in_one_line(tables, pattern.exits):
        return
    lines = _lines_through(tables, members(pattern.exits))
    for digit in DIGITS_IN[pattern.digits]:
        if _confined(position, digit, lines, pattern.cells):
            yield Way(
                f"In {name_units(lines)}, the {words.digit(digit)} has no place outside the "
                f"rectangle, so it fills two opposite corners. In {words.cells(pattern.exits)} it "
                "would complete the pattern.",
                tables.digit_at(digit, pattern.exits),
                tables.digit_at(digit, union(tables.cells_in[line] for line in lines)),
                units=lines,
            )


def _by_hidden_corner(position: Position, pattern: Deadly) -> Iterator[Way]:
    tables, words = position.tables, position.words
    for plain in members(pattern.cells & ~pattern.exits):
        row, column, *_ = tables.cells_around[plain]
        (far,) = members(pattern.cells & ~(row | column))
        lines = tables.units_of[far][:2]
        for locked, other in permutations(DIGITS_IN[pattern.digits]):
            if position.places[other] >> far & 1 and _confined(
                position, locked, lines, pattern.cells
            ):
                yield Way(
                    f"In {name_units(lines)}, the {words.digit(locked)} has no place outside the "
                    f"rectangle. If {words.cells(1 << far)} were {words.digit(other)}, both "
                    f"corners next to it would be {words.digit(locked)} and "
                    f"{words.cells(1 << plain)} would be {words.digit(other)}, completing the "
                    "pattern.",
                    tables.digit_at(other, 1 << far),
                    tables.digit_at(locked, union(tables.cells_in[line] for line in lines)),
                    units=lines,
                )


def _lines_through(tables: Tables, cells: Iterable[Cell]) -> tuple[Unit, ...]:
    return tuple(line for cell in cells for line in tables.units_of[cell][:2])


def _in_one_line(tables: Tables, cells: CellSet) -> bool:
    return any(unit.kind in ("row", "column") for unit in tables.units_holding(cells))


def _confined(position: Position, digit: int, lines: Iterable[Unit], cells: CellSet) -> bool:
    for line in lines:
        places = position.places[digit] & position.tables.cells_in[line]
        if not places or places & ~cells:
            return False
    return True


def _technique(
    name: str,
    title: str,
    patterns: Callable[[Position], Iterable[Deadly]],
    ways: list[WayOut],
    codes: list[str],
    lesson: str,
) -> Technique:
    return Technique(
        name,
        title,
        lambda position: escapes(position, name, patterns, *ways),
        lesson,
        codes=tuple(codes),
        article="an" if title.startswith("a") else "a",
        caveat=CAVEAT,
        needs=Condition.UNIQUE | (Condition.UNITS_ONLY if patterns is _grave else Condition.NONE),
    )


RECTANGLE_1 = _technique(
    "unique-rectangle-1",
    "unique rectangle type 1",
    _rectangles,
    [by_one_cell],
    ["0600"],
    "Four cells in two rows, two columns and two boxes cannot all come down to the same two "
    "digits, or those could swap and give a second solution. If three corners have only those two "
    "candidates, remove both from the fourth.",
)
RECTANGLE_2 = _technique(
    "unique-rectangle-2",
    "unique rectangle type 2",
    _rectangles,
    [_by_one_digit_in_line],
    ["0601"],
    "Two corners of a rectangle have only its two digits, and the other two, side by side, have "
    "the same one extra. One of them must take the extra digit, so remove it from cells that see "
    "both.",
)
RECTANGLE_3 = _technique(
    "unique-rectangle-3",
    "unique rectangle type 3",
    _rectangles,
    [by_subset],
    ["0602"],
    "Two neighbouring corners of a rectangle have extra digits, and one of those must be used. "
    "Treat the extras as a single cell, and look for a naked subset that it makes with other cells "
    "of their unit.",
)
RECTANGLE_4 = _technique(
    "unique-rectangle-4",
    "unique rectangle type 4",
    _rectangles,
    [by_locked_digit],
    ["0603"],
    "Two neighbouring corners of a rectangle have extra digits, and are the only places in a unit "
    "for one of its two digits. One corner takes that digit and the other an extra, so remove the "
    "rectangle's other digit from both.",
)
RECTANGLE_5 = _technique(
    "unique-rectangle-5",
    "unique rectangle type 5",
    _rectangles,
    [_by_one_digit_across],
    ["0604"],
    "Two opposite corners of a rectangle, or three corners, have the same one extra digit, and the "
    "rest have none. One of them must take it, so remove it from cells that see them all.",
)
RECTANGLE_6 = _technique(
    "unique-rectangle-6",
    "unique rectangle type 6",
    _rectangles,
    [_by_x_wing],
    ["0605"],
    "Two opposite corners of a rectangle have only its two digits, and one of those digits has no "
    "other place in its rows and columns. Putting it in the other two corners would force the "
    "deadly pattern, so remove it from them.",
)
HIDDEN_RECTANGLE = _technique(
    "hidden-rectangle",
    "hidden rectangle",
    _rectangles,
    [_by_hidden_corner],
    ["0606"],
    "One corner of a rectangle has only two digits. If one of them has no place outside the "
    "rectangle in the opposite corner's row and column, remove the other digit from that opposite "
    "corner: it would force the deadly pattern.",
)
AVOIDABLE_RECTANGLE = _technique(
    "avoidable-rectangle",
    "avoidable rectangle",
    _avoidable_rectangles,
    [by_one_cell, by_one_digit],
    ["0607", "0608"],
    "Digits that you have placed can be corners of a deadly rectangle too, so long as no corner is "
    "a given. With three corners filled, the fourth cannot complete the pattern. With two filled, "
    "an extra digit shared by the other two must be in one of them.",
)
UNIQUE_LOOP = _technique(
    "unique-loop",
    "unique loop",
    _loops,
    [by_one_cell, by_one_digit, by_locked_digit, by_subset],
    [],
    "Six or more cells that share two digits are as deadly as a rectangle, if every row, column "
    "and box holds two of the cells or none. One of their extra candidates must be true, and the "
    "arguments of rectangle types 1 to 4 apply unchanged.",
)
BUG_PLUS_ONE = _technique(
    "bug-plus-one",
    "BUG+1",
    _grave,
    [by_one_cell],
    ["0610"],
    "A board where every empty cell has two candidates, and every digit two places in each unit, "
    "is a bivalue universal grave (BUG): it cannot have just one solution. If one cell has a third "
    "candidate, it must take the digit that appears three times in its units.",
)
BUG = _technique(
    "bug",
    "BUG",
    _grave,
    [by_one_digit, by_locked_digit, by_subset],
    [],
    "When several cells have extra candidates that keep the board from a bivalue universal grave, "
    "one of those extras is true. Use that as in rectangle types 2, 3 and 4.",
)
