"""A lesson, as the course states it. Its positions and puzzles are in the stock, by its name."""

from typing import NamedTuple, Self

from ninefold.techniques import Technique
from ninefold.techniques.catalogue import SINGLES, TECHNIQUES
from ninefold.techniques.wording.words import capital

_SUMS = ("cage-last-cell", "rule-of-45", "rule-of-45-several")


class Lesson(NamedTuple):
    name: str
    title: str
    technique: Technique
    """What its example shows and its practice asks for."""
    idea: tuple[str, ...]
    """Short paragraphs: what the pattern is, why it works, and where to look for it."""
    moral: str = ""
    """What its near miss teaches. The reference's lessons have no near miss."""
    rule: str = ""
    """For a lesson on a rule, the kind of unit, the chess piece, or ``cage``."""
    size: int = 9
    variant: str = ""
    """The side and the named rules of its puzzles."""

    @property
    def shows_candidates(self) -> bool:
        """Candidates would give a single away, and a sum needs none."""
        return not (self.rule or self.technique in SINGLES or self.technique.name in _SUMS)

    @classmethod
    def on(cls, name: str, *idea: str, moral: str = "", title: str = "") -> Self:
        """The lesson on a technique of the catalogue, whose own paragraph is the default idea."""
        technique = TECHNIQUES[name]
        title = title or capital(technique.title)
        return cls(name, title, technique, idea or (technique.lesson,), moral)


class Chapter(NamedTuple):
    title: str
    promise: str
    """What a player can do once it is learned."""
    lessons: tuple[Lesson, ...]
