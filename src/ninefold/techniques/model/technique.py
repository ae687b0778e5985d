"""An entry in the catalogue: a finder, with its name and its lesson."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from ninefold.techniques.model.conditions import Condition, conditions_met
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step

Finder: TypeAlias = Callable[[Position], Iterator[Step]]
"""Yields the steps open in a position lazily, plainest first, and changes nothing."""


@dataclass(frozen=True, eq=False)
class Technique:
    name: str
    """Its id, in lower case with hyphens, as in a step. Unlike the title, it never changes."""
    title: str
    """As written in the middle of a sentence."""
    finder: Finder = field(repr=False)
    lesson: str = field(repr=False)
    """One paragraph: what to look for, why it works, and what follows."""
    codes: tuple[str, ...] = ()
    """The HoDoKu codes that select it."""
    article: str = "a"
    in_hints: bool = True
    """False where a hint does better with another technique that reaches the same result."""
    last_resort: bool = False
    """True for a search that is open almost everywhere, and so is listed only when asked for."""
    caveat: str = ""
    """What a player must be told whenever it is used."""
    needs: Condition = Condition.NONE
    """What must hold for it to be offered."""

    def find(self, position: Position) -> Iterator[Step]:
        """The steps open in a position; none where the technique's needs are not met."""
        if self.needs is Condition.NONE or self.needs in position.shared(conditions_met):
            return self.finder(position)
        return iter(())

    @property
    def indefinite(self) -> str:
        """The title as something to look for: ``an X-wing``, ``simple colouring``."""
        return f"{self.article} {self.title}".lstrip()
