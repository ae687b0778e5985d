"""A paperback's order: by kind, then by level, and within those from easiest to hardest."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ninefold.levels import LEVELS, Level
from ninefold.rating import score_of
from ninefold.render.book.style import Entry, numbered
from ninefold.variant.sentences import kind_name

_HIGHEST_SCORE_SOUGHT = 8.5
"""Telling harder puzzles apart can take minutes for each, so they follow in order of givens."""


class Section(NamedTuple):
    kind: str
    level: Level | None
    entries: Sequence[Entry]

    @property
    def name(self) -> str:
        return f"{self.kind} \u00b7 {self.level.title()}" if self.level else self.kind


def sections_of(entries: Sequence[Entry]) -> list[Section]:
    """Kinds come in the order in which they are first met. Puzzles are numbered afresh."""
    kinds = list(dict.fromkeys(map(_kind, entries)))
    ordered = sorted(entries, key=lambda entry: (kinds.index(_kind(entry)), *_difficulty(entry)))
    groups = groupby(numbered(ordered), lambda entry: (_kind(entry), entry.level))
    return [Section(kind, level, list(group)) for (kind, level), group in groups]


def _kind(entry: Entry) -> str:
    kind = kind_name(entry.puzzle.variant)
    return kind if entry.level else f"{kind}, pencil marks"


def _difficulty(entry: Entry) -> tuple[float, ...]:
    """A variant has no score. There, fewer givens and fewer cages stand for harder."""
    puzzle, score = entry.puzzle, 0.0
    if entry.level and puzzle.variant.is_classic:
        score = min(score_of(puzzle, ceiling=_HIGHEST_SCORE_SOUGHT).value, _HIGHEST_SCORE_SOUGHT)
    level = LEVELS.index(entry.level) if entry.level else 0
    return level, score, -len(puzzle.filled), -len(puzzle.variant.cages)
