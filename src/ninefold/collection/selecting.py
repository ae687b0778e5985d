"""Choosing puzzles by level, score and technique, dropping twins, and sorting."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import tee
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self, TypeAlias, TypeVar, get_args

from ninefold.batch.hiring import hire
from ninefold.batch.streams import Given, each_of, grids_of
from ninefold.collection.pencil_marks import givens_only
from ninefold.collection.twins import Seen, fingerprint
from ninefold.errors import BudgetError, NinefoldError
from ninefold.generator.scores import Scores
from ninefold.generator.series import levels_in
from ninefold.grid import Grid, Rules, classic_only
from ninefold.levels import LEVELS, Level, level_of

if TYPE_CHECKING:
    from concurrent.futures import Executor

Order: TypeAlias = Literal["score", "level", "givens"]
ORDERS: tuple[Order, ...] = get_args(Order)

_Item = TypeVar("_Item")
_TOP_SCORE = 12.0


class Fit(NamedTuple):
    """What is needed to place a puzzle that fits among the others."""

    fingerprint: bytes
    rank: float


@dataclass(frozen=True)
class Selection:
    """What to keep. ``judge`` looks at one puzzle, so workers can share it; ``kept`` sees all."""

    distinct: bool
    levels: tuple[Level, ...]
    scores: Scores | None
    techniques: tuple[str, ...]
    order: Order | None

    @classmethod
    def of(
        cls,
        distinct: bool,
        level: str | Iterable[str] | None,
        score: str | float | tuple[float, float] | None,
        technique: str | None,
        sort: Order | None,
    ) -> Self:
        """Raises ``ValueError`` for an option that makes no sense."""
        if sort is not None and sort not in ORDERS:
            raise ValueError(f"{sort!r} is not an order; choose from {', '.join(ORDERS)}")
        levels = () if level is None else tuple(levels_in(level))
        scores = None if score is None else Scores.of(score)
        return cls(distinct, levels, scores, () if technique is None else _named(technique), sort)

    @property
    def runs_in_the_kernel(self) -> bool:
        return not (self.scores or self.techniques or self.order == "score")

    def judge(self, puzzle: Given) -> Fit | NinefoldError | None:
        """None for a puzzle that does not fit, and an error for one that cannot be judged."""
        try:
            return puzzle if isinstance(puzzle, NinefoldError) else self._fit(puzzle)
        except NinefoldError as error:
            return error

    def kept(self, fitting: Iterable[tuple[_Item, Fit] | None]) -> Iterator[_Item | None]:
        """The first of each set of twins, in order. A None is a pause, and is passed on."""
        seen = Seen()
        waiting: dict[float, list[_Item]] = {}
        for pair in fitting:
            if pair is None:
                yield None
            elif not self.distinct or seen.add(pair[1].fingerprint):
                if self.order:
                    waiting.setdefault(pair[1].rank, []).append(pair[0])
                else:
                    yield pair[0]
        for rank in sorted(waiting):
            yield from waiting.pop(rank)

    def _fit(self, puzzle: Grid) -> Fit | None:
        rank: float = len(puzzle.filled) if self.order == "givens" else 0
        if self.levels or self.order == "level" or not self.runs_in_the_kernel:
            level = level_of(puzzle)
            if (self.levels and level not in self.levels) or not self._needs(puzzle, level):
                return None
            if self.order == "level":
                rank = LEVELS.index(level)
            if self.scores or self.order == "score":
                if (score := self._score_in_range(puzzle)) is None:
                    return None
                rank = score if self.order == "score" else rank
        if not self.distinct:
            return Fit(b"", rank)
        what = "the search for twins"
        return Fit(fingerprint(givens_only(classic_only(puzzle, what), what)), rank)

    def _needs(self, puzzle: Grid, level: Level) -> bool:
        if not self.techniques:
            return True
        from ninefold.generator.needs import level_needing
        from ninefold.techniques.catalogue import TECHNIQUES
        from ninefold.techniques.solving import first_need

        return any(
            first_need(puzzle, name)
            for name in self.techniques
            if not puzzle.variant.is_classic or level_needing(TECHNIQUES[name]) is level
        )

    def _score_in_range(self, puzzle: Grid) -> float | None:
        from ninefold.rating import score_of

        low, high = self.scores or (0, _TOP_SCORE)
        value, exact, _ = score_of(classic_only(puzzle, "a score"), ceiling=high)
        is_open = value < low or high < _TOP_SCORE
        if not exact and value <= high and is_open:
            raise BudgetError(f"the rating's budget shows only that it scores {value} or more")
        return value if low <= value <= high else None


def select(
    puzzles: Any,
    *,
    distinct: bool = False,
    level: str | Iterable[str] | None = None,
    score: str | float | tuple[float, float] | None = None,
    technique: str | None = None,
    sort: Order | None = None,
    on_error: Callable[[NinefoldError], object] | None = None,
    variant: Rules = None,
    jobs: int | None = None,
    executor: "Executor | None" = None,
) -> Iterator[Grid]:
    """The puzzles that fit, from whatever ``solve_many`` takes. Records stay records.

    ``distinct`` keeps the first of each set of twins. ``technique`` means that a puzzle needs it,
    as for ``generate``. A puzzle that cannot be judged raises its error; with ``on_error`` that is
    passed to the function instead, and the puzzle is left out.

    >>> len(list(select(["1" + "." * 80, "." * 80 + "7"], distinct=True)))
    1
    """
    selection = Selection.of(distinct, level, score, technique, sort)
    workers = hire(jobs, executor, threads=selection.runs_in_the_kernel)
    to_keep, to_judge = tee(grids_of(puzzles, variant))

    def fitting() -> Iterator[tuple[Any, Fit]]:
        for verdict in each_of(selection.judge, to_judge, workers):
            puzzle = next(to_keep)
            if isinstance(verdict, Fit):
                yield puzzle, verdict
            elif verdict and on_error:
                on_error(verdict)
            elif verdict:
                raise verdict

    return filter(None, selection.kept(fitting()))


def _named(technique: str) -> tuple[str, ...]:
    from ninefold.techniques.listing import named  # Dropping twins need not wait for it to load.

    return tuple(each.name for each in named(technique))
