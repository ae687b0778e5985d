"""A variant's line: a whole puzzle in one word, safe in a shell, a table and an address.

    ninefold1:4:diagonal:cages=3aaab7acad:1.../..../..../...2

The fields are the version, the side, any rules and data, and the rows. Rows and columns are
lettered from ``a``, so ``3aaab`` is a cage of 3 over R1C1 and R1C2. The slashes between rows keep
a reader that knows only classic puzzles from taking the digits for one.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.geometry import Cell
from ninefold.variant.arguments import SIZES, SYMBOLS
from ninefold.variant.units import usual_box
from ninefold.variant.value import Variant

VERSION = 1
LINE = re.compile(r"ninefold(\d{1,4}):([\w:=./-]*)", re.ASCII)
"""Finds a variant's line among other text."""

_LETTERS = "abcdefghijklmnop"
_CELLS = "(?:[a-p]{2})+"
_NO_DIGIT = 255


def write_line(variant: Variant, digits: bytes) -> str:
    """The line of a grid."""
    cells, size = spelled(variant, digits), variant.size
    rows = "/".join(cells[start : start + size] for start in range(0, len(cells), size))
    return f"ninefold{VERSION}:{write_rules(variant)}:{rows}"


def spelled(variant: Variant, digits: bytes) -> str:
    """The cells alone: a symbol for each digit, and a dot for each empty cell."""
    return digits.translate(_to_symbols(variant.symbols)).decode()


def write_rules(variant: Variant) -> str:
    """The middle of a line, which holds the side and the rules."""
    arguments = variant._arguments()
    size = variant.size
    fields = [str(size), *arguments["rules"]]
    if variant.pieces:
        fields.append("pieces=" + "".join(_LETTERS[label] for label in arguments["pieces"]))
    elif variant.box != usual_box(size):
        fields.append("box={}x{}".format(*variant.box) if variant.box else "box=none")
    if variant.extra:
        fields.append("extra=" + "-".join(_lettered(cells, size) for cells in variant.extra))
    if variant.cages:
        cages = (f"{total or 0}{_lettered(cells, size)}" for cells, total in variant.cages)
        fields.append("cages=" + "".join(cages))
    if variant.symbols != SYMBOLS[:size]:
        fields.append("symbols=" + variant.symbols)
    return ":".join(fields)


def read_line(text: str) -> tuple[Variant, bytes]:
    """The rules and the digits of a line."""
    found = LINE.fullmatch(text)
    if not found:
        raise UnreadableError(f"{text!r:.40} is not a variant's line")
    if int(found[1]) != VERSION:
        raise UnreadableError(f"this line has version {found[1]}, which needs a later Ninefold")
    rules, _, rows = found[2].rpartition(":")
    variant = read_rules(rules)
    if list(map(len, rows.split("/"))) != [variant.size] * variant.size:
        raise UnreadableError(f"the line must end in {variant.size} rows of {variant.size} cells")
    cells = rows.replace("/", "")
    digits = cells.encode().translate(_from_symbols(variant.symbols))
    if (cell := digits.find(_NO_DIGIT)) >= 0:
        raise UnreadableError(f"{variant.cell_name(cell)} holds {cells[cell]!r}, which is no digit")
    return variant, digits


@lru_cache(maxsize=64)
def read_rules(text: str) -> Variant:
    """The variant that ``write_rules`` wrote."""
    side, *fields = text.split(":")
    if side not in map(str, SIZES):
        raise UnreadableError(f"a variant's line starts with a side from 4 to 16, not {side!r:.20}")
    size = int(side)
    data: dict[str, Any] = {}
    for field in fields:
        key, equals, value = field.partition("=")
        if key in data:
            raise UnreadableError(f"the line gives {key} twice")
        if equals:
            data[key] = _value(key, value, size)
    return Variant(size, [field for field in fields if "=" not in field], **data)


def _value(key: str, text: str, size: int) -> object:
    if key in ("pieces", "symbols"):
        return text
    if key == "box" and re.fullmatch(r"none|\dx\d", text):
        return None if text == "none" else (int(text[0]), int(text[2]))
    if key == "extra" and re.fullmatch(f"{_CELLS}(-{_CELLS})*", text):
        return [_cells(letters, size) for letters in text.split("-")]
    if key == "cages" and re.fullmatch(rf"(\d{{1,3}}{_CELLS})+", text):
        cages = re.findall(r"(\d+)(\D+)", text)
        return [(_cells(letters, size), int(total)) for total, letters in cages]
    raise UnreadableError(f"{f'{key}={text}'!r:.40} is not a rule that a line can hold")


def _lettered(cells: Iterable[Cell], size: int) -> str:
    return "".join(_LETTERS[cell // size] + _LETTERS[cell % size] for cell in cells)


def _cells(letters: str, size: int) -> list[Cell]:
    cell_at = _cell_at(size)
    try:
        return [cell_at[letters[start : start + 2]] for start in range(0, len(letters), 2)]
    except KeyError:
        raise UnreadableError(
            f"the cells {letters!r:.40} are not all on a {size}x{size} grid"
        ) from None


@lru_cache(maxsize=64)
def _cell_at(size: int) -> dict[str, Cell]:
    return {_lettered([cell], size): cell for cell in range(size * size)}


@lru_cache(maxsize=64)
def _from_symbols(symbols: str) -> bytes:
    digits = {ord(symbol): digit for digit, symbol in enumerate("." + symbols)}
    return bytes(digits.get(byte, _NO_DIGIT) for byte in range(256))


@lru_cache(maxsize=64)
def _to_symbols(symbols: str) -> bytes:
    return bytes.maketrans(bytes(range(len(symbols) + 1)), b"." + symbols.encode())
