"""What a grid's cells mean. The symbols and the mark for a blank are chosen from the whole grid."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_uppercase

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import BLANKS, SIDE_BY_CELLS, SYMBOLS, digits_of, not_a_digit
from ninefold.variant import CLASSIC, Variant

_ALPHABETS = ("123456789ABCDEFG", "0123456789ABCDEF", "1234567890ABCDEF", ascii_uppercase)
_NUMBER = re.compile(r"(-?\d{1,3}(?:[.,]\d*)?(?:e[-+]?\d{1,3})?)(?:[fld]|_?[uif](?:8|16|32|64))?")
_NOTHING = re.compile(
    r"none|null|nan|n/?a|<na>|nil|nothing|missing|undefined|empty|blank|<>|-1|_\w+|([-.*?])\1"
)


@lru_cache(maxsize=1024)
def plain_cell(text: str) -> str:
    """A cell of a table or a program, with a whole number as digits and a word for nothing as "".

    >>> [plain_cell(text) for text in ("8.000e+00", "12L", "None", "-1.0", "7.5")]
    ['8', '12', '', '-1', '7.5']
    """
    if len(text) < 2 or (len(text) == 2 and text.isdecimal()):
        return text
    if number := _NUMBER.fullmatch(text.lower()):
        value = float(number[1].replace(",", "."))
        return str(int(value)) if value.is_integer() and abs(value) < 100 else text
    return "" if _NOTHING.fullmatch(text.lower()) else text


def is_cell(text: str) -> bool:
    """Whether a ``plain_cell`` could be a digit or a blank of some grid."""
    if len(text) < 2:
        return not text or text in SYMBOLS or text.isalpha()
    return text == "-1" or (len(text) == 2 and text.isdecimal() and int(text) <= 25)


def is_blank(text: str) -> bool:
    return text in BLANKS if len(text) == 1 else not text or bool(_NOTHING.fullmatch(text.lower()))


@lru_cache(maxsize=64)
def plain_variant(side: int, symbols: str | None = None) -> Variant:
    """Rows, columns and the usual boxes. One value serves all the puzzles of a file."""
    variant = Variant(side, symbols=symbols)
    return CLASSIC if variant == CLASSIC else variant


def spelled(cells: Sequence[str], lines: Sequence[int]) -> tuple[Variant, bytes]:
    """The variant and the digits of a square number of cells. ``lines`` has each row's line."""
    side = SIDE_BY_CELLS[len(cells)]
    if side == CLASSIC.size and SYMBOLS.issuperset(cells):
        return CLASSIC, digits_of("".join(cells))
    counts = Counter(cells)
    blanks = _blanks(counts, side)
    used = counts.keys() - blanks
    if any(len(cell) > 1 and cell.isdecimal() for cell in used) and side > CLASSIC.size:
        first = 0 if "0" in used else 1
        symbols, meanings = None, {str(first + index): index + 1 for index in range(side)}
        meanings |= {number.zfill(2): digit for number, digit in meanings.items()}
    else:
        symbols = _symbols(counts, used, side)
        meanings = {symbol: digit for digit, symbol in enumerate(symbols, 1)}
        meanings |= {symbol.swapcase(): digit for symbol, digit in meanings.items()}
    variant = plain_variant(side, symbols)
    for cell, text in enumerate(cells):
        if text not in meanings and text not in blanks:
            line, place = lines[cell // side], variant.cell_name(cell)
            if side == CLASSIC.size:
                raise not_a_digit(place, text, line)
            reason = f"{place} holds {text!r:.20}, not a digit of a {side}x{side} grid or a blank"
            raise UnreadableError(reason, line)
    return variant, bytes(meanings.get(text, 0) for text in cells)


def _blanks(counts: Counter[str], side: int) -> set[str]:
    blanks = {text for text in counts if is_blank(text) or text == "00"}
    if _zero_is_a_symbol(counts, blanks - {"0"}, side):
        blanks.remove("0")
    commonest, times = counts.most_common(1)[0]
    is_digit = commonest.isdecimal() and len(commonest) <= 2 and int(commonest) <= side
    # No symbol fills more cells than the side, so whatever does must stand for a blank.
    if not blanks and side < times < side * side and not is_digit:
        return {commonest}
    if blanks == {"0"} and side < times and not is_digit and side != CLASSIC.size:
        return {commonest} if _zero_is_a_symbol(counts, {commonest}, side) else blanks
    return blanks


def _zero_is_a_symbol(counts: Counter[str], other_blanks: set[str], side: int) -> bool:
    if not 0 < counts["0"] <= side or str(side) in counts:
        return False
    if side == CLASSIC.size:  # Dots and zeros have always been mixed as blanks in classic puzzles.
        return other_blanks == {"-1"}
    return bool(other_blanks) or (side > CLASSIC.size and counts["0"] == side)


def _symbols(counts: Counter[str], used: set[str], side: int) -> str:
    """The alphabet that explains the most cells, in the case that the grid has."""

    def explained(alphabet: str) -> int:
        return sum(counts[text] for text in used if len(text) == 1 and text.upper() in alphabet)

    alphabets = [alphabet[:side] for alphabet in _ALPHABETS if "0" in used or "0" not in alphabet]
    own = "".join(sorted(used)).upper()
    if len(used) == len(set(own)) == len(own) == side and own.isalpha() and own.isascii():
        alphabets.append(own)
    best = max(alphabets, key=explained)
    return best.lower() if "".join(used).islower() else best
