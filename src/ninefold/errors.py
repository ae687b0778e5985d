"""Everything that Ninefold raises on purpose. Each message names the place and the cause."""


class NinefoldError(Exception):
    """The base of every error that Ninefold raises on purpose."""


class UnreadableError(NinefoldError, ValueError):
    """The input is not a puzzle or a proof. ``line`` counts from 1, where it is known."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason, line)
        self.reason = reason
        self.line = line

    def __str__(self) -> str:
        return self.reason if self.line is None else f"line {self.line}: {self.reason}"


class NoSolutionError(NinefoldError):
    """The grid cannot be completed."""


class ClashError(NoSolutionError):
    """Two givens break a rule; the message names them and their unit."""


class MultipleSolutionsError(NinefoldError):
    """The grid has several solutions where exactly one is needed."""


class WrongDigitError(NinefoldError):
    """A player's digit differs from the solution, so nothing can be reasoned from the board."""


class BudgetError(NinefoldError):
    """The request was not met within its stated budget of work."""


class WorkerError(NinefoldError):
    """A scheduler or a worker could not do the work."""
