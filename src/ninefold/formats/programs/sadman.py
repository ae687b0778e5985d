"""The sections of a SadMan file: ``[Puzzle]``, then the player's progress, marks and colours."""

import re

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import digits_of
from ninefold.formats.layouts.positions import masks_of, record_of
from ninefold.formats.record import Record

_LATER_SECTION = re.compile(r"\[(state|progress|(?:pencil ?)?marks|colou?rs)\]", re.IGNORECASE)
_ENOUGH_LINES = 100


def opens_puzzle(text: str) -> bool:
    return text.lower() == "[puzzle]"


def opens_later_section(text: str) -> bool:
    return bool(_LATER_SECTION.fullmatch(text))


class Sections:
    """What follows the puzzle, up to the next ``[Puzzle]``. None of it is another puzzle."""

    def __init__(self) -> None:
        self._sections: dict[str, tuple[int, list[str]]] = {}
        self._lines: list[str] = []

    def add(self, text: str, line: int) -> None:
        if text.startswith("["):
            self._lines = []
            if opens_later_section(text):
                name = text.lower().strip("[]").replace("progress", "state")
                self._sections["marks" if "marks" in name else name] = line, self._lines
        elif text and not text.startswith("#") and len(self._lines) < _ENOUGH_LINES:
            self._lines.append(text)

    def applied_to(self, puzzle: Record) -> Record:
        """The puzzle with the player's digits and marks."""
        variant, board, notes = puzzle.variant, puzzle.board, None
        if "state" in self._sections:
            line, rows = self._sections["state"]
            try:
                entries = digits_of("".join(rows)) if rows else None
                board = record_of(variant, puzzle, line, entries=entries).board
            except UnreadableError as error:
                raise UnreadableError(f"in the progress section, {error.reason}", line) from None
        if "marks" in self._sections:
            line, rows = self._sections["marks"]
            groups = [group for row in rows for group in row.split("," if "," in row else None)]
            # No layout is documented, so marks in any other are passed over like the colours.
            if len(groups) == 81:
                notes = masks_of(groups, variant, line)
        return record_of(
            variant, puzzle, puzzle.line, entries=board, notes=notes, title=puzzle.title
        )
