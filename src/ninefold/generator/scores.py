"""A range of scores to ask for, and the levels that can reach it."""

import math
import re
from typing import NamedTuple, Self

from ninefold.levels import Level

_SCALE = (1.0, 12.0)
_TEXT = re.compile(r"\s*(\d{1,2}(?:\.\d+)?)\s*(?:(?:[-\u2013]|\.\.)\s*(\d{1,2}(?:\.\d+)?)\s*)?")

# The lowest and the highest score that a puzzle of each level can have.
REACH = {
    Level.EASY: (1.0, 2.3),
    Level.MEDIUM: (1.2, 2.3),
    Level.HARD: (1.7, 3.6),
    Level.EXPERT: (2.5, _SCALE[1]),
}


class Scores(NamedTuple):
    """From ``low`` to ``high``, both included."""

    low: float
    high: float

    @classmethod
    def of(cls, wanted: str | float | tuple[float, float]) -> Self:
        """Read one score or two, as text or as numbers.

        >>> [str(Scores.of(wanted)) for wanted in ("4-5", (4, 5.5), 7.2)]
        ['4.0-5.0', '4.0-5.5', '7.2']
        """
        try:
            low, high = map(float, _ends(wanted))
        except (TypeError, ValueError):
            raise ValueError(f"{wanted!r:.40} is not a score; write 4.2, or 4.0-5.0") from None
        if low > high:
            raise ValueError(f"the lower score comes first: {cls(high, low)}")
        if not (low <= _SCALE[1] and high >= _SCALE[0]):
            raise ValueError(f"scores run from {_SCALE[0]} to {_SCALE[1]}, so none is {wanted}")
        scores = cls(max(low, _SCALE[0]), min(high, _SCALE[1]))
        if math.ceil(round(scores.low * 10, 6)) > round(scores.high * 10, 6):
            raise ValueError(f"scores go in tenths, so none is {scores}")
        return scores

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"

    def suit(self, level: Level) -> bool:
        """Whether a puzzle of this level can have one of these scores."""
        least, most = REACH[level]
        return self.low <= most and self.high >= least


def _ends(wanted: str | float | tuple[float, float]) -> tuple[str | float, str | float]:
    if isinstance(wanted, str):
        if not (match := _TEXT.fullmatch(wanted)):
            raise ValueError(wanted)
        return match[1], match[2] or match[1]
    return (wanted, wanted) if isinstance(wanted, int | float) else wanted
