"""OpenSudoku's XML: collections of puzzles, and exports of games in progress."""

import re
from collections.abc import Iterator

from ninefold.errors import UnreadableError
from ninefold.formats.decoding.safe_xml import Element
from ninefold.formats.layouts.cells import digits_of, mask_of
from ninefold.formats.record import Reading, Record

# A saved cell is its digit, its notes, more marks in later versions, and whether it is editable.
_FIELDS_BY_VERSION = {"1": 3, "2": 3, "3": 3, "4": 4, "5": 5}
_SAVED_CELL = re.compile(r"(\d)\|(-|[1-9](?:,[1-9])*,?|\d{1,3})\|(?:\d+\|)*([01])", re.ASCII)


def read_games(elements: Iterator[tuple[int, Element]]) -> Iterator[Reading]:
    """A reading for each ``game`` element, in whatever folder."""
    for _, element in elements:
        if element.tag == "game":
            try:
                yield _game(element)
            except UnreadableError as error:
                yield error


def _game(game: Element) -> Record:
    if "data" not in game.attributes:
        raise UnreadableError("this game has no data attribute", game.line)
    data, title = game.attributes["data"].strip(), game.attributes.get("note", "")
    saved = re.fullmatch(r"version: *(\d+)\s(.*)", data, re.DOTALL)
    if not saved:
        return Record(digits_of(data, game.line), game.line, title)
    version = saved[1]
    if not (size := _FIELDS_BY_VERSION.get(version)):
        raise UnreadableError(f"version {version:.20} of a saved game is not known", game.line)
    fields = re.findall(r"[^|\s]+", saved[2])
    cells = ["|".join(fields[at : at + size]) for at in range(0, len(fields), size)]
    if len(cells) != 81:
        raise UnreadableError(f"this saved game has {len(cells)} cells, not 81", game.line)
    givens, board, masks = bytearray(), bytearray(), []
    for cell in cells:
        if not (match := _SAVED_CELL.fullmatch(cell)):
            raise UnreadableError(f"{cell!r:.30} is not a saved cell", game.line)
        digit, notes, editable = int(match[1]), match[2], match[3] == "1"
        givens.append(0 if editable else digit)
        board.append(digit)
        is_mask = version != "1" and notes.isdigit()
        mask = int(notes) & 0b111111111 if is_mask else mask_of(re.findall("[1-9]", notes))
        masks.append(0 if digit else mask)
    candidates = tuple(masks) if any(masks) else None
    return Record(
        bytes(givens), game.line, title, bytes(board), candidates, candidates_are_notes=True
    )
