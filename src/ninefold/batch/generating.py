"""``generate_many``: a seed's series of puzzles, made by any workers."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from ninefold.batch.hiring import hire
from ninefold.batch.workers import Workers
from ninefold.errors import BudgetError
from ninefold.generator.recipe import Generated, Request
from ninefold.generator.series import Series, series_by_level
from ninefold.grid import Grid

if TYPE_CHECKING:
    from concurrent.futures import Executor


def generate_many(
    number: int,
    level: str | None = None,
    *,
    levels: str | Iterable[str] | None = None,
    seed: int | str | None = None,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    **options: Any,
) -> Iterator[Grid]:
    """The puzzles that ``ninefold generate -n`` makes, with any of ``generate``'s options.

    ``levels``, such as ``"easy,hard"`` or ``"all"``, gives ``number`` of each in turn. Those are
    unrelated, whereas two calls with one seed and different ``level`` share many solutions.

    >>> len(set(generate_many(3, levels="easy,hard", seed=1)))
    6
    """
    if not hasattr(number, "__index__") or number < 0:
        raise ValueError(f"the number of puzzles is a whole number from 0 up, not {number!r}")
    every_series = series_by_level(level, levels, seed, **options)
    workers = hire(jobs, executor, threads=runs_in_the_kernel(every_series[0]))

    def stream() -> Iterator[Grid]:
        with workers:
            for series in every_series:
                found = filter(None, attempts(series, workers, number))
                yield from (made.puzzle for made in islice(found, number))

    return stream()


def runs_in_the_kernel(series: Series) -> bool:
    """Whether threads are enough to share the work."""
    return isinstance(series, Request)


def attempts(series: Series, workers: Workers, number: int) -> Iterator[Generated | None]:
    """Enough attempts for ``number`` puzzles, in order. Past the budget, ``BudgetError``."""
    end = number if isinstance(series, Request) else 1 << 62

    def chunks() -> Iterator[range]:
        chunk = range(0)
        while chunk := range(chunk.stop, min(chunk.stop + workers.chunk_size, end)):
            yield chunk

    def each() -> Iterator[Generated | None]:
        for outcome in chain.from_iterable(workers.map(partial(_attempt_each, series), chunks())):
            if isinstance(outcome, BudgetError):
                raise outcome
            yield outcome

    return series.within_budget(each())


def _attempt_each(series: Series, chunk: range) -> list[Generated | BudgetError | None]:
    """A refusal is passed on in its place, so that the puzzles before it in the chunk are kept."""
    outcomes: list[Generated | BudgetError | None] = []
    for index in chunk:
        try:
            outcomes.append(series.attempt(index))
        except BudgetError as error:
            return [*outcomes, error]
    return outcomes
