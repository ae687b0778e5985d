"""Links that carry a puzzle: ours, Sudoku Exchange, SudokuWiki, SudokuPad and sudoku.coach."""

import re
import string
from urllib.parse import unquote

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import board_of, counted, digits_of, resembles_puzzle
from ninefold.formats.record import Record

_PACKING = string.digits + string.ascii_uppercase + string.ascii_lowercase[:24]
_PARAMETER = re.compile(r"[?&#;](\w+)=([^&#]*)")
_SUDOKUPAD = re.compile(r"sudokupad|crackingthecryptic", re.IGNORECASE)


def read_link(link: str, line: int) -> Record | None:
    """The puzzle that a link carries, or None for a link that is not about one."""
    link = unquote(link)
    values = dict(_PARAMETER.findall(link))
    if ours := values.get("puzzle", values.get("prove")):
        givens = digits_of(ours, line)
        board = board_of(values["board"], givens, line) if "board" in values else None
        return Record(givens, line, board=board)
    if "bd" in values:
        return _sudokuwiki(values["bd"], line)
    if "s" in values and ("exchange" in link or len(values["s"]) >= 17):
        packed = len(values["s"]) < 81 and re.search("[A-Za-w]", values["s"])
        return Record(
            _unpacked(values["s"], line) if packed else digits_of(values["s"], line), line
        )
    if _SUDOKUPAD.search(link) and (packing := re.search(r"[/=]scf(\w+)", link)):
        return Record(_unpacked(packing[1], line), line)
    if _SUDOKUPAD.search(link) or re.search(r"sudoku\.coach/(\w+/)?s/", link):
        raise UnreadableError(
            "only the site can open this link; open it there, and copy the puzzle as text", line
        )
    for word in re.split(r"[/?&#=]", link):
        if len(word) >= 60 and resembles_puzzle(word):
            return Record(digits_of(word, line), line)
    return None


def _unpacked(packed: str, line: int) -> bytes:
    """Each character is a cell and up to five blanks after it."""
    cells = ""
    for character in packed:
        if character not in _PACKING:
            raise UnreadableError(f"a packed puzzle cannot hold {character!r}", line)
        blanks, digit = divmod(_PACKING.index(character), 10)
        cells += str(digit) + "0" * blanks
    if len(cells) != 81:
        raise UnreadableError(f"the link unpacks to {counted(len(cells), 'cell')}, not 81", line)
    return digits_of(cells, line)


def _sudokuwiki(value: str, line: int) -> Record:
    if not value.startswith("S9B"):
        return Record(digits_of(value, line), line)
    if not re.fullmatch(r"S9B[0-9a-zA-Z]{162}", value):
        raise UnreadableError("an S9B link has two letters or digits for each of 81 cells", line)
    codes = [int(value[at : at + 2], 36) for at in range(3, len(value), 2)]
    masks = tuple(max(code - 18, 0) for code in codes)
    if max(masks) > 0b111111111:
        raise UnreadableError("a cell of this S9B link is neither a digit nor candidates", line)
    givens = bytes(code if code <= 9 else 0 for code in codes)
    board = bytes(code if code <= 9 else code - 9 if code <= 18 else 0 for code in codes)
    notes = masks if any(masks) else None
    return Record(givens, line, board=board, candidates=notes, candidates_are_notes=True)
