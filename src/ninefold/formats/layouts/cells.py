"""How cells are written, and what to say when they are written wrongly."""

import re
from collections.abc import Iterable

from ninefold.errors import UnreadableError
from ninefold.variant import CLASSIC, SIZES, Variant

BLANKS = ".0_-*xX?"
SYMBOLS = frozenset(BLANKS + "123456789")
FEWEST_GIVENS = 17
"""No proper classic puzzle has fewer."""
SIDE_BY_CELLS = {side * side: side for side in SIZES}

_NOT_A_CELL = 255
_TO_DIGIT = bytes(
    0 if chr(byte) in BLANKS else int(chr(byte)) if chr(byte) in SYMBOLS else _NOT_A_CELL
    for byte in range(256)
)
_SPOILT_BY_A_SPREADSHEET = re.compile(r"\d([.,]\d+)?E\+[4-8]\d", re.IGNORECASE)
_HASH = re.compile(r"(?=.*[a-f])[-0-9a-f]{30,64}", re.IGNORECASE)


def digits_of(text: str, line: int | None = None) -> bytes:
    """The 81 digits that ``text`` spells, a character to a cell."""
    digits = text.encode("ascii", "replace").translate(_TO_DIGIT)
    if len(digits) != len(CLASSIC.cells):
        raise UnreadableError(wrong_length(text), line)
    if _NOT_A_CELL in digits or not text.isascii():
        cell = next(cell for cell, symbol in enumerate(text) if symbol not in SYMBOLS)
        raise not_a_digit(CLASSIC.cell_name(cell), text[cell], line)
    return digits


def wrong_length(text: str) -> str:
    """Why a word is no puzzle, given that its length is not that of a grid."""
    if _SPOILT_BY_A_SPREADSHEET.fullmatch(text):
        return f"the puzzle has been rounded to the number {text}; keep its column as text"
    if len(text) == 25 * 25:
        return other_size(25)
    if text and not resembles_cells(text):
        return f"{text!r:.40} is not a puzzle"
    return wrong_count(len(text))


def wrong_count(cells: int) -> str:
    return f"this has {counted(cells, 'cell')}, and a puzzle has 81"


def resembles_cells(text: str) -> bool:
    """Whether ``text`` is so nearly all cells that it was meant as cells."""
    return 3 * sum(map(SYMBOLS.__contains__, text)) >= 2 * len(text)


def resembles_puzzle(word: str) -> bool:
    """Whether a word was meant as a whole puzzle, though it may be broken or of another size."""
    if len(word) < 30:
        return bool(_SPOILT_BY_A_SPREADSHEET.fullmatch(word))
    if not word.strip("-_*+.~"):  # A rule or a frame, unless it is an empty grid.
        return len(set(word)) == 1 and (word[0] == "." or (len(word) == 81 and word[0] in BLANKS))
    if len(word) in (81, 144, 256, 625) and "/" not in word:
        return True
    is_lettered = len(word) >= 100 and re.fullmatch(r"[-.*_0-9A-P]+|[-.*_0-9a-p]+", word)
    return bool(is_lettered) or (resembles_cells(word) and not _is_hash(word))


def _is_hash(word: str) -> bool:
    return bool(_HASH.fullmatch(word)) and sum(map(str.isalpha, word)) > 3


def other_size(side: int) -> str:
    return f"this is a {side}x{side} grid, and sides run from 4 to 16"


def not_a_digit(place: str, text: str, line: int | None) -> UnreadableError:
    return UnreadableError(f"{place} holds {text!r:.20}, not a digit or a blank", line)


def counted(number: int, noun: str) -> str:
    """``1 cell``, ``8 cells``."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def extends(board: bytes, givens: bytes) -> bool:
    """Whether ``board`` keeps every one of ``givens``."""
    return all(given in (0, digit) for given, digit in zip(givens, board, strict=True))


def mask_of(digits: Iterable[str | int]) -> int:
    """Candidates as a mask, with bit ``d - 1`` for digit ``d``."""
    return sum({1 << int(digit) - 1 for digit in digits})


def digits_in(mask: int) -> list[int]:
    return [digit for digit in range(1, mask.bit_length() + 1) if mask >> digit - 1 & 1]


def text_of_mask(mask: int, variant: Variant = CLASSIC) -> str:
    """A mask's symbols, run together."""
    return "".join(map(variant.symbol, digits_in(mask)))


def open_candidates(board: bytes, variant: Variant = CLASSIC) -> list[int]:
    """For each empty cell, the digits that none of its peers holds."""
    return [
        0 if board[cell] else mask_of(set(variant.digits) - {board[peer] for peer in peers})
        for cell, peers in enumerate(variant.peers)
    ]
