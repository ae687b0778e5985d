"""Sudoku that gives its reasons.

The names in ``__all__`` are the whole public interface; every submodule is private. Each loads on
first use, so that solving one puzzle does not wait for the prover or the printer.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ninefold.version import __version__

__all__ = [
    "BudgetError",
    "ClashError",
    "Conclusion",
    "Diagnosis",
    "Explained",
    "Grid",
    "Hint",
    "Level",
    "Marked",
    "MultipleSolutionsError",
    "NinefoldError",
    "NoSolutionError",
    "Proof",
    "Rated",
    "Rating",
    "Record",
    "Repair",
    "Solved",
    "Status",
    "Step",
    "UnreadableError",
    "Variant",
    "Verdict",
    "Walkthrough",
    "WorkerError",
    "WrongDigitError",
    "__version__",
    "check",
    "count",
    "daily",
    "dataset",
    "explain",
    "explain_many",
    "generate",
    "generate_many",
    "hint",
    "mark",
    "prove",
    "rate",
    "rate_many",
    "read",
    "select",
    "solutions",
    "solve",
    "solve_many",
    "solve_sudoku",
    "steps",
    "transform",
    "verify",
]

if TYPE_CHECKING:
    from ninefold.batch import Solved, solve_many
    from ninefold.batch.explaining import Explained, explain_many
    from ninefold.batch.generating import generate_many
    from ninefold.batch.rating import Rated, rate_many
    from ninefold.collection.marking import Marked, mark
    from ninefold.collection.selecting import select
    from ninefold.collection.tabulating import dataset
    from ninefold.collection.transforming import transform
    from ninefold.diagnose import Diagnosis, Repair, check
    from ninefold.errors import (
        BudgetError,
        ClashError,
        MultipleSolutionsError,
        NinefoldError,
        NoSolutionError,
        UnreadableError,
        WorkerError,
        WrongDigitError,
    )
    from ninefold.formats import Record, read
    from ninefold.generator import daily, generate
    from ninefold.grid import Grid
    from ninefold.hints import Hint, Walkthrough, explain, hint
    from ninefold.hints.listing import steps
    from ninefold.levels import Level
    from ninefold.proof import Conclusion, Proof, Verdict, prove, verify
    from ninefold.rating import Rating, rate
    from ninefold.search import Status, count, solutions, solve, solve_sudoku
    from ninefold.techniques import Step
    from ninefold.variant import Variant
else:
    _HOMES = {
        "batch": ["Solved", "solve_many"],
        "batch.explaining": ["Explained", "explain_many"],
        "batch.generating": ["generate_many"],
        "batch.rating": ["Rated", "rate_many"],
        "collection.marking": ["Marked", "mark"],
        "collection.selecting": ["select"],
        "collection.tabulating": ["dataset"],
        "collection.transforming": ["transform"],
        "diagnose": ["Diagnosis", "Repair", "check"],
        "errors": [
            "BudgetError",
            "ClashError",
            "MultipleSolutionsError",
            "NinefoldError",
            "NoSolutionError",
            "UnreadableError",
            "WorkerError",
            "WrongDigitError",
        ],
        "formats": ["Record", "read"],
        "generator": ["daily", "generate"],
        "grid": ["Grid"],
        "hints": ["Hint", "Walkthrough", "explain", "hint"],
        "hints.listing": ["steps"],
        "levels": ["Level"],
        "proof": ["Conclusion", "Proof", "Verdict", "prove", "verify"],
        "rating": ["Rating", "rate"],
        "search": ["Status", "count", "solutions", "solve", "solve_sudoku"],
        "techniques": ["Step"],
        "variant": ["Variant"],
    }

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"ninefold.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module 'ninefold' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
