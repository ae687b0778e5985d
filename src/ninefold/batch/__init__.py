"""Many puzzles at once: in this thread, or on any ``Executor``, with results in input order."""

from ninefold.batch.solving import Solved, solve_many

__all__ = ["Solved", "solve_many"]
