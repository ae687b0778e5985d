"""Puzzles of a level, from a seed or a date. The recipe itself is frozen in the kernel."""

import datetime
import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

from ninefold.errors import BudgetError
from ninefold.generator.kinds import CLASSIC_KIND, Kind
from ninefold.grid import Grid, Rules
from ninefold.kernel import levels as kernel
from ninefold.kernel import variant_levels
from ninefold.levels import LEVELS, Level

Symmetry: TypeAlias = Literal["none", "half-turn", "quarter-turn", "mirror", "diagonal"]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)

DEFAULT_LEVEL = Level.MEDIUM
GRID_BUDGET = 10_000
"""How many full grids the recipe may dig for one puzzle."""
_DAILY_INDEX = 1 << 63
"""No run of a seed reaches it, so a variant's dailies never repeat a seed's puzzles."""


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
    kind: Kind = CLASSIC_KIND

    def __post_init__(self) -> None:
        if self.symmetry not in SYMMETRIES:
            raise ValueError(
                f"{self.symmetry!r} is not a symmetry; choose from {', '.join(SYMMETRIES)}"
            )
        if self.minimal and "killer" in self.kind.drawn:
            raise ValueError("a new Killer has no givens, so there are none to make minimal")
        if self.level and not self.kind.is_classic:
            self.kind.insist_on(self.level)

    def puzzle(self, index: int) -> Generated:
        """The puzzle at ``index`` in the series, from 0. It depends on no other."""
        level = self.level or (None if self.minimal else default_level(self.kind))
        code = LEVELS.index(level) + 1 if level else 0
        symmetry = SYMMETRIES.index(self.symmetry)
        if not self.kind.is_classic:
            return self._variant_puzzle(index, code, symmetry)
        dug = kernel.generate(self.seed, index, code, symmetry, self.minimal, GRID_BUDGET)
        if not dug.level:
            raise BudgetError(f"none of {GRID_BUDGET:,} grids gave such a puzzle; ask for less")
        return _generated(dug)

    def _variant_puzzle(self, index: int, level: int, symmetry: int) -> Generated:
        kind = self.kind
        made = variant_levels.generate(
            kind.fixed, kind.drawn, self.seed, index, level, symmetry, self.minimal
        )
        if not made.level:
            raise BudgetError(f"the recipe's budget gave no such {kind} puzzle; ask for less")
        return Generated(*kind.grids_of(made), LEVELS[made.level - 1])

    def attempt(self, index: int) -> Generated | None:
        """As a ``Hunt`` has it. Here every attempt gives a puzzle."""
        return self.puzzle(index)

    def within_budget(self, attempts: Iterator[Generated | None]) -> Iterator[Generated | None]:
        return attempts


def default_level(kind: Kind) -> Level:
    """Medium, unless the board is too small for it."""
    return DEFAULT_LEVEL if kind.is_classic or kind.has_level(DEFAULT_LEVEL) else Level.EASY


def seed_number(seed: int | str | None) -> int:
    """The recipe's 64-bit seed. A number means the same typed as text; no seed is a random one."""
    if seed is None:
        return secrets.randbits(64)
    text = str(seed)
    if text.isascii() and text.isdigit() and len(text) <= 20 and int(text) < 1 << 64:
        return int(text)
    return int.from_bytes(hashlib.sha256(text.encode(errors="surrogatepass")).digest()[:8])


def puzzle_of_the_day(
    level: str | None, date: datetime.date, kind: Kind = CLASSIC_KIND
) -> Generated:
    """The daily puzzle, with its solution."""
    level = default_level(kind) if level is None else Level(level)
    if kind.is_classic:
        return _generated(kernel.daily(date.year, date.month, date.day, LEVELS.index(level) + 1))
    seed = date.year * 10000 + date.month * 100 + date.day
    return Request(seed, level, kind=kind).puzzle(_DAILY_INDEX)


def daily(
    level: str | None = None,
    date: datetime.date | str | None = None,
    *,
    size: int | None = None,
    variant: Rules = None,
) -> Grid:
    """The one puzzle of this level and date: a ``date``, ``"2027-01-31"``, or today, locally."""
    if isinstance(date, str):
        try:
            date = datetime.date.fromisoformat(date)
        except ValueError:
            raise ValueError(f"{date!r} is not a date; write it as 2027-01-31") from None
    return puzzle_of_the_day(level, date or datetime.date.today(), Kind.of(size, variant)).puzzle


def _generated(dug: kernel.Dug) -> Generated:
    return Generated(Grid._of(dug.puzzle), Grid._of(dug.solution), LEVELS[dug.level - 1])
