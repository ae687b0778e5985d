"""Puzzles of a level, from a seed or a date. The recipe itself is frozen in the kernel."""

import datetime
import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

from ninefold.errors import BudgetError
from ninefold.grid import Grid
from ninefold.kernel import levels as kernel
from ninefold.levels import LEVELS, Level

Symmetry: TypeAlias = Literal["none", "half-turn", "quarter-turn", "mirror", "diagonal"]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)

DEFAULT_LEVEL = Level.MEDIUM
GRID_BUDGET = 10_000
"""How many full grids the recipe may dig for one puzzle."""


class Generated(NamedTuple):
    """A new puzzle, with what is known of it."""

    puzzle: Grid
    solution: Grid
    level: Level
    technique: str | None = None
    """The one that it needs, if that was asked for."""
    score: float | None = None
    """Only if that was asked for."""


@dataclass(frozen=True)
class Request:
    """What to generate. One request stands for an endless, fixed series of puzzles."""

    seed: int
    level: Level | None = None
    symmetry: Symmetry = "none"
    minimal: bool = False

    def __post_init__(self) -> None:
        if self.symmetry not in SYMMETRIES:
            raise ValueError(
                f"{self.symmetry!r} is not a symmetry; choose from {', '.join(SYMMETRIES)}"
            )

    def puzzle(self, index: int) -> Generated:
        """The puzzle at ``index`` in the series, from 0. It depends on no other."""
        level = self.level or (None if self.minimal else DEFAULT_LEVEL)
        code = LEVELS.index(level) + 1 if level else 0
        symmetry = SYMMETRIES.index(self.symmetry)
        dug = kernel.generate(self.seed, index, code, symmetry, self.minimal, GRID_BUDGET)
        if not dug.level:
            raise BudgetError(f"none of {GRID_BUDGET:,} grids gave such a puzzle; ask for less")
        return _generated(dug)

    def attempt(self, index: int) -> Generated | None:
        """As a ``Hunt`` has it. Here every attempt gives a puzzle."""
        return self.puzzle(index)

    def within_budget(self, attempts: Iterator[Generated | None]) -> Iterator[Generated | None]:
        return attempts


def seed_number(seed: int | str | None) -> int:
    """The recipe's 64-bit seed. A number means the same typed as text; no seed is a random one."""
    if seed is None:
        return secrets.randbits(64)
    text = str(seed)
    if text.isascii() and text.isdigit() and len(text) <= 20 and int(text) < 1 << 64:
        return int(text)
    return int.from_bytes(hashlib.sha256(text.encode(errors="surrogatepass")).digest()[:8])


def puzzle_of_the_day(level: Level, date: datetime.date) -> Generated:
    """The daily puzzle, with its solution."""
    return _generated(kernel.daily(date.year, date.month, date.day, LEVELS.index(level) + 1))


def daily(level: str = DEFAULT_LEVEL, date: datetime.date | str | None = None) -> Grid:
    """The one puzzle of this level and date: a ``date``, ``"2027-01-31"``, or today, locally."""
    if isinstance(date, str):
        try:
            date = datetime.date.fromisoformat(date)
        except ValueError:
            raise ValueError(f"{date!r} is not a date; write it as 2027-01-31") from None
    return puzzle_of_the_day(Level(level), date or datetime.date.today()).puzzle


def _generated(dug: kernel.Dug) -> Generated:
    return Generated(Grid._of(dug.puzzle), Grid._of(dug.solution), LEVELS[dug.level - 1])
