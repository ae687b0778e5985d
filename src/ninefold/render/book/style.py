"""What goes into a book, and what the user has chosen about its look."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ninefold.grid import Grid
from ninefold.hints import explain
from ninefold.levels import Level
from ninefold.render.prose import Measure, estimate
from ninefold.techniques import Position, Step

INCH = 72.0

Body: TypeAlias = tuple[float, float]
"""The width and the height that a page has left, inside its margins, head and foot."""

_PAPERS = {"a4": (595.276, 841.89), "a5": (419.528, 595.276), "letter": (612.0, 792.0)}
_UNITS = {"": INCH, "in": INCH, "mm": INCH / 25.4, "cm": INCH / 2.54}
_LENGTH = r"\s*(\d{1,4}(?:[.,]\d{1,5})?)\s*"
_SMALLEST, _LARGEST = 3, 48  # inches


class Entry(NamedTuple):
    """A puzzle of the book, which has exactly one solution."""

    puzzle: Grid
    solution: Grid
    level: Level | None
    """None for a pencil-mark puzzle, which is set by its candidates and always shows them."""
    board: Grid
    """The givens, and any digits that came with ``candidates``."""
    candidates: Sequence[int] | None = None
    """Those that the input gave."""
    title: str = ""
    number: int = 0
    """Its place in the book, from 1, once that is settled."""

    def notes(self) -> Sequence[int]:
        """The candidates given, or else all that the digits allow."""
        return self.candidates or Position.of(self.puzzle).candidates

    def steps(self) -> Sequence[Step]:
        """The walkthrough, which for a pencil-mark puzzle starts from its candidates."""
        return explain(self.puzzle, notes=self.level is None).steps


def numbered(entries: Sequence[Entry]) -> list[Entry]:
    return [entry._replace(number=number) for number, entry in enumerate(entries, 1)]


@dataclass(frozen=True, kw_only=True)
class Style:
    title: str = ""
    author: str = ""
    paper: tuple[float, float] = _PAPERS["a4"]
    per_page: int | None = None
    """None leaves it to the kind of book."""
    large: bool = False
    candidates: bool = False
    answers: bool = False
    walkthrough: int | None = None
    """The number of the puzzle to solve step by step."""
    site: str = ""
    """Where the game is served, if each puzzle is to have a QR code that opens it there."""
    measure: Measure = estimate
    """All that is known of the font."""

    @property
    def text_size(self) -> float:
        return 16 if self.large else 10


def paper_size(name: str) -> tuple[float, float]:
    """Width and height in points, from a name, or from lengths in inches, mm or cm.

    >>> paper_size("6x9"), paper_size("25.4 x 12.7 cm")
    ((432.0, 648.0), (720.0, 360.0))
    """
    text = name.strip().lower().replace("\u00d7", "x")
    if text in _PAPERS:
        return _PAPERS[text]
    if not (found := re.fullmatch(f"{_LENGTH}(?:in|mm|cm)?\\s*x{_LENGTH}(in|mm|cm|)", text)):
        raise ValueError(f"{name!r:.40} is no paper; write {', '.join(_PAPERS)}, 6x9 or 148x210mm")
    *lengths, unit = found.groups()
    width, height = (round(float(each.replace(",", ".")) * _UNITS[unit], 3) for each in lengths)
    if not _SMALLEST * INCH <= min(width, height) <= max(width, height) <= _LARGEST * INCH:
        advice = "" if unit else "; for millimetres, write 148x210mm"
        raise ValueError(f"a page's sides are from {_SMALLEST} to {_LARGEST} inches{advice}")
    return width, height
