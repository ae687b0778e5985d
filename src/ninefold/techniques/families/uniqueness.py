"""The uniqueness techniques: each is a kind of deadly pattern with some ways out of it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import permutations

from ninefold.geometry import Cell, Unit
from ninefold.techniques.bits import DIGITS_IN, CellSet, lowest, members, union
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
)
from ninefold.techniques.machinery.deadly_patterns import (
    avoidable_rectangles,
    graves,
    rectangles,
    unique_loops,
)
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.wording.words import name_units


def _by_one_digit_in_line(position: Position, pattern: Deadly) -> Iterator[Way]:
    if pattern.escape_digits.bit_count() == 1 and position.tables.units_holding(pattern.exits):
        yield from by_one_digit(position, pattern)


def _by_one_digit_across(position: Position, pattern: Deadly) -> Iterator[Way]:
    if pattern.escape_digits.bit_count() == 1 and not position.tables.units_holding(pattern.exits):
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
        far = lowest(pattern.cells & ~(row | column))
        row, column, *_ = tables.cells_around[far]
        for locked, other in permutations(DIGITS_IN[pattern.digits]):
            if position.places[locked] & (row | column) & ~pattern.cells:
                continue
            lines = tables.units_of[far][:2]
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
        needs=Condition.UNIQUE | (Condition.UNITS_ONLY if patterns is graves else Condition.NONE),
    )


RECTANGLE_1 = _technique(
    "unique-rectangle-1",
    "unique rectangle type 1",
    rectangles,
    [by_one_cell],
    ["0600"],
    "Four cells in two rows, two columns and two boxes cannot all come down to the same two "
    "digits, or those could swap and give a second solution. If three corners have only those two "
    "candidates, remove both from the fourth.",
)
RECTANGLE_2 = _technique(
    "unique-rectangle-2",
    "unique rectangle type 2",
    rectangles,
    [_by_one_digit_in_line],
    ["0601"],
    "Two corners of a rectangle have only its two digits, and the other two, side by side, have "
    "the same one extra. One of them must take the extra digit, so remove it from cells that see "
    "both.",
)
RECTANGLE_3 = _technique(
    "unique-rectangle-3",
    "unique rectangle type 3",
    rectangles,
    [by_subset],
    ["0602"],
    "Two neighbouring corners of a rectangle have extra digits, and one of those must be used. "
    "Treat the extras as a single cell, and look for a naked subset that it makes with other cells "
    "of their unit.",
)
RECTANGLE_4 = _technique(
    "unique-rectangle-4",
    "unique rectangle type 4",
    rectangles,
    [by_locked_digit],
    ["0603"],
    "Two neighbouring corners of a rectangle have extra digits, and are the only places in a unit "
    "for one of its two digits. One corner takes that digit and the other an extra, so remove the "
    "rectangle's other digit from both.",
)
RECTANGLE_5 = _technique(
    "unique-rectangle-5",
    "unique rectangle type 5",
    rectangles,
    [_by_one_digit_across],
    ["0604"],
    "Two opposite corners of a rectangle, or three corners, have the same one extra digit, and the "
    "rest have none. One of them must take it, so remove it from cells that see them all.",
)
RECTANGLE_6 = _technique(
    "unique-rectangle-6",
    "unique rectangle type 6",
    rectangles,
    [_by_x_wing],
    ["0605"],
    "Two opposite corners of a rectangle have only its two digits, and one of those digits has no "
    "other place in its rows and columns. Putting it in the other two corners would force the "
    "deadly pattern, so remove it from them.",
)
HIDDEN_RECTANGLE = _technique(
    "hidden-rectangle",
    "hidden rectangle",
    rectangles,
    [_by_hidden_corner],
    ["0606"],
    "One corner of a rectangle has only two digits. If one of them has no place outside the "
    "rectangle in the opposite corner's row and column, remove the other digit from that opposite "
    "corner: it would force the deadly pattern.",
)
AVOIDABLE_RECTANGLE = _technique(
    "avoidable-rectangle",
    "avoidable rectangle",
    avoidable_rectangles,
    [by_one_cell, by_one_digit],
    ["0607", "0608"],
    "Digits that you have placed can be corners of a deadly rectangle too, so long as no corner is "
    "a given. With three corners filled, the fourth cannot complete the pattern. With two filled, "
    "an extra digit shared by the other two must be in one of them.",
)
UNIQUE_LOOP = _technique(
    "unique-loop",
    "unique loop",
    unique_loops,
    [by_one_cell, by_one_digit, by_locked_digit, by_subset],
    [],
    "Six or more cells that share two digits are as deadly as a rectangle, if every row, column "
    "and box holds two of the cells or none. One of their extra candidates must be true, and the "
    "arguments of rectangle types 1 to 4 apply unchanged.",
)
BUG_PLUS_ONE = _technique(
    "bug-plus-one",
    "BUG+1",
    graves,
    [by_one_cell],
    ["0610"],
    "A board where every empty cell has two candidates, and every digit two places in each unit, "
    "is a bivalue universal grave (BUG): it cannot have just one solution. If one cell has a third "
    "candidate, it must take the digit that appears three times in its units.",
)
BUG = _technique(
    "bug",
    "BUG",
    graves,
    [by_one_digit, by_locked_digit, by_subset],
    [],
    "When several cells have extra candidates that keep the board from a bivalue universal grave, "
    "one of those extras is true. Use that as in rectangle types 2, 3 and 4.",
)
