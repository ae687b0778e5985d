"""How cells are written, and what to say when they are written wrongly."""

import re
from collections.abc import Iterable

from ninefold.errors import UnreadableError
from ninefold.geometry import CELLS, DIGITS, PEERS, Cell, cell_name

BLANKS = ".0_-*xX"
SYMBOLS = frozenset(BLANKS + "123456789")
FEWEST_GIVENS = 17
"""No proper puzzle has fewer."""

_NOT_A_CELL = 255
_TO_DIGIT = bytes(
    0 if chr(byte) in BLANKS else int(chr(byte)) if chr(byte) in SYMBOLS else _NOT_A_CELL
    for byte in range(256)
)
_SPOILT_BY_A_SPREADSHEET = re.compile(r"\d([.,]\d+)?E\+[4-8]\d", re.IGNORECASE)


def digits_of(text: str, line: int | None = None) -> bytes:
    """The 81 digits that ``text`` spells, a character to a cell."""
    digits = text.encode("ascii", "replace").translate(_TO_DIGIT)
    if len(digits) != len(CELLS):
        raise UnreadableError(_wrong_length(text), line)
    if _NOT_A_CELL in digits:
        cell = digits.index(_NOT_A_CELL)
        raise not_a_digit(cell, text[cell], line)
    return digits


def _wrong_length(text: str) -> str:
    if _SPOILT_BY_A_SPREADSHEET.fullmatch(text):
        return f"the puzzle has been rounded to the number {text}; keep its column as text"
    for side in (12, 16, 25):
        if len(text) == side * side:
            return other_size(side)
    for side in (4, 6):
        if len(text) == side * side and set(text) <= set(BLANKS + "123456"[:side]):
            return other_size(side)
    if text and not resembles_cells(text):
        return f"{text!r:.40} is not a puzzle"
    return f"this has {counted(len(text), 'cell')}, and a puzzle has 81"


def resembles_cells(text: str) -> bool:
    """Whether ``text`` is so nearly all cells that it was meant as cells."""
    return 3 * sum(map(SYMBOLS.__contains__, text)) >= 2 * len(text)


def resembles_puzzle(word: str) -> bool:
    """Whether a word was meant as a whole puzzle, though it may be broken or of another size."""
    if len(word) in (81, 144, 256, 625) and "/" not in word:
        return True
    if _SPOILT_BY_A_SPREADSHEET.fullmatch(word):
        return True
    return len(word) >= 30 and resembles_cells(word) and bool(word.strip("-_*"))


def other_size(side: int) -> str:
    return f"this is a {side}x{side} grid, and only 9x9 is supported"


def not_a_digit(cell: Cell, text: str, line: int | None) -> UnreadableError:
    return UnreadableError(f"{cell_name(cell)} holds {text!r:.20}, not a digit or a blank", line)


def counted(number: int, noun: str) -> str:
    """``1 cell``, ``8 cells``."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def extends(board: bytes, givens: bytes) -> bool:
    """Whether ``board`` keeps every one of ``givens``."""
    return all(given in (0, digit) for given, digit in zip(givens, board, strict=True))


def board_of(text: str, givens: bytes, line: int) -> bytes:
    """A player's digits laid over the givens, which ``text`` may repeat but not contradict."""
    board = bytes(a or b for a, b in zip(digits_of(text, line), givens, strict=True))
    if not extends(board, givens):
        raise UnreadableError("the player's digits overwrite a given", line)
    return board


def mask_of(digits: Iterable[str | int]) -> int:
    """Candidates as a mask, with bit ``d - 1`` for digit ``d``."""
    return sum({1 << int(digit) - 1 for digit in digits})


def text_of_mask(mask: int) -> str:
    """A mask's digits, run together."""
    return "".join(str(digit) for digit in DIGITS if mask >> digit - 1 & 1)


def open_candidates(board: bytes) -> list[int]:
    """For each empty cell, the digits that none of its peers holds."""
    return [
        0 if board[cell] else mask_of(set(DIGITS) - {board[peer] for peer in PEERS[cell]})
        for cell in CELLS
    ]


def candidates_of(groups: Iterable[str], board: bytes, line: int) -> tuple[int, ...] | None:
    """The masks of 81 groups of digits, or None if no empty cell has any."""
    groups = [group.strip(" .0-") for group in groups]
    if len(groups) != len(CELLS) or any(group.strip("123456789") for group in groups):
        raise UnreadableError("the candidates are not 81 groups of digits", line)
    masks = tuple(0 if board[cell] else mask_of(groups[cell]) for cell in CELLS)
    return masks if any(masks) else None
