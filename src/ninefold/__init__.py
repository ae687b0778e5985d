"""Sudoku that gives its reasons.

The names in ``__all__`` are the whole public interface; every submodule is private. Each loads on
first use, so that solving one puzzle does not wait for the prover or the printer.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ninefold.version import __version__

_HOMES = {
    "batch": ["solve_many"],
    "diagnose": ["check"],
    "errors": [
        "BudgetError",
        "ClashError",
        "MultipleSolutionsError",
        "NinefoldError",
        "NoSolutionError",
        "UnreadableError",
        "WrongDigitError",
    ],
    "formats": ["read"],
    "generator": ["daily", "generate"],
    "grid": ["Grid"],
    "hints": ["explain", "hint"],
    "proof": ["prove", "verify"],
    "rating": ["rate"],
    "search": ["count", "solutions", "solve", "solve_sudoku"],
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names}

__all__ = ["__version__", *sorted(_HOME_OF)]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOME_OF:
            raise AttributeError(f"module 'ninefold' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"ninefold.{_HOME_OF[name]}"), name)
        return value
