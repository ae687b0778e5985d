"""Reading a PDF back, as a viewer would."""

from typing import NamedTuple

import pypdfium2


class Letter(NamedTuple):
    char: str
    left: float
    bottom: float
    right: float
    top: float


def pages_of(file):
    return list(pypdfium2.PdfDocument(file))


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def letters_of(page):
    text = page.get_textpage()
    chars = [text.get_text_range(index, 1) for index in range(text.count_chars())]
    return [Letter(char, *text.get_charbox(at)) for at, char in enumerate(chars) if char.strip()]


def frames_of(page, least=100):
    """The bounds of each board's frame, in the order drawn."""
    bounds = [item.get_bounds() for item in page.get_objects() if item.type == _PATH]
    squares = [b for b in bounds if b[2] - b[0] > least and abs(b[2] - b[0] - b[3] + b[1]) < 0.1]
    return squares[2::3]  # The thin lines, the thick ones, and then the frame.


def boards_of(page, least=100):
    """Each board's 81 cells, by where the digits fall. A cell is the text of all that it holds."""
    letters, boards = letters_of(page), []
    for left, bottom, right, top in frames_of(page, least):
        cells = [""] * 81
        for letter in letters:
            x, y = (letter.left + letter.right) / 2, (letter.bottom + letter.top) / 2
            if left < x < right and bottom < y < top:
                row, column = (top - y) / (top - bottom), (x - left) / (right - left)
                cells[9 * int(9 * row) + int(9 * column)] += letter.char
        boards.append(cells)
    return boards


def lines_of(page, least=100):
    """Each board as an 81-character line."""
    return ["".join(cell or "." for cell in cells) for cells in boards_of(page, least)]


_PATH = pypdfium2.raw.FPDF_PAGEOBJ_PATH
