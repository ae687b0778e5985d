"""SudokuWiki's links, in which only the page's name tells a variant from a classic puzzle."""

import re
from collections.abc import Mapping

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import digits_in, digits_of
from ninefold.formats.layouts.positions import record_of
from ninefold.formats.programs.building import joined_groups
from ninefold.formats.record import Record
from ninefold.variant import CLASSIC, Variant


def read_link(fields: Mapping[str, str], rules: set[str], line: int) -> Record:
    """The puzzle of a link with these fields, on a page whose name gives these rules."""
    cells, variant = fields["bd"], CLASSIC
    if packing := re.match(r"(?![SX])[A-Z]9B", cells):
        raise UnreadableError(f"SudokuWiki's {packing[0]} packing cannot be read")
    if "jigmap" in fields:
        variant = variant.replace(pieces=fields["jigmap"])
    elif "jigsaw" in rules or "shape" in fields:
        raise UnreadableError("this jigsaw's shape is a layout that only the site has")
    rules = rules - {"jigsaw"} | ({"diagonal"} if cells.startswith("X9B") else set())
    if "killer" in rules or "," in cells:
        variant, cells = _killer(cells, variant), "0" * 81
    variant = variant.with_rules(rules) if rules else variant
    if cells[1:3] == "9B":
        return _base_36(cells, variant, line)
    if re.fullmatch(r"[0-9a-v]{162}", cells):
        return _base_32(cells, variant, line)
    return record_of(variant, digits_of(cells), line)


def _pairs(text: str, base: int) -> list[int]:
    return [int(text[at : at + 2], base) for at in range(0, len(text), 2)]


def _base_36(cells: str, variant: Variant, line: int) -> Record:
    """Up to 9 is a given, up to 18 a player's digit plus 9, and the rest a mask plus 18."""
    if not re.fullmatch(r"[0-9a-zA-Z]{162}", cells[3:]):
        raise UnreadableError(f"an {cells[:3]} link has two letters or digits for each of 81 cells")
    codes = _pairs(cells[3:], 36)
    return record_of(
        variant,
        [code if code <= 9 else 0 for code in codes],
        line,
        entries=[code - 9 if 9 < code <= 18 else 0 for code in codes],
        notes=[max(code - 18, 0) for code in codes],
    )


def _base_32(cells: str, variant: Variant, line: int) -> Record:
    """Twice a mask, plus 1 for a given. A mask of one digit is a filled cell."""
    masks, are_given = zip(*(divmod(code, 2) for code in _pairs(cells, 32)), strict=True)
    board = [digits_in(mask)[0] if mask.bit_count() == 1 else 0 for mask in masks]
    givens = [digit * is_given for digit, is_given in zip(board, are_given, strict=True)]
    return record_of(variant, givens, line, entries=board, notes=masks)


def _killer(cells: str, variant: Variant) -> Variant:
    if not re.fullmatch(r"\d{81},\d{162}", cells):
        raise UnreadableError("a Killer's link has 81 colours, a comma, and 81 two-digit totals")
    colours, totals = cells[:81], _pairs(cells[82:], 10)
    lines = [unit.cells for unit in (*CLASSIC.rows, *CLASSIC.columns)]
    neighbours = [(line[at], line[at + 1]) for line in lines for at in range(8)]
    cages = joined_groups(81, [(a, b) for a, b in neighbours if colours[a] == colours[b]])
    for cage in cages:
        if sum(bool(totals[cell]) for cell in cage) > 1:
            raise UnreadableError(f"the cage at {CLASSIC.cell_name(cage[0])} has several totals")
    return variant.replace(cages=[(cage, sum(totals[cell] for cell in cage)) for cage in cages])
