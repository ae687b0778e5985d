"""The census itself: each class of grids, with a completion if it has one."""

from dataclasses import dataclass
from typing import Any

from ninefold.census.classes import GridClass, classes
from ninefold.census.total import clash_free_grids
from ninefold.grid import Grid
from ninefold.search import attempt

MAX_ENTRIES = 5


@dataclass(frozen=True)
class Census:
    """The classes of grids with so many entries. True if their sizes add up as they must."""

    entries: int
    completions: dict[GridClass, Grid | None]
    independent_count: int
    """The number of grids, found without classes."""

    @property
    def grids(self) -> int:
        return sum(found.size for found in self.completions)

    @property
    def inconsistent(self) -> list[GridClass]:
        return [found for found, completion in self.completions.items() if completion is None]

    def to_json(self) -> dict[str, Any]:
        """What ``ninefold census --json`` prints."""
        return {
            "entries": self.entries,
            "classes": len(self.completions),
            "grids": self.grids,
            "independent_count": self.independent_count,
            "inconsistent_classes": len(self.inconsistent),
            "inconsistent_grids": sum(found.size for found in self.inconsistent),
            "examples": [str(found.grid) for found in self.inconsistent],
            "example_sizes": [found.size for found in self.inconsistent],
        }

    def __bool__(self) -> bool:
        return self.grids == self.independent_count

    def __str__(self) -> str:
        entries = f"{self.entries} {'entry' if self.entries == 1 else 'entries'}"
        lines = [f"Clash-free grids of {entries}: {_tally(list(self.completions))}."]
        if not self:
            lines.append(f"Wrong: an independent count gives {self.independent_count:,} grids.")
        elif inconsistent := self.inconsistent:
            lines += ["An independent count agrees.", f"Inconsistent: {_tally(inconsistent)}."]
            lines += [f"{grid}  {size:,}" for grid, size in inconsistent]
        else:
            lines += ["An independent count agrees.", "Every one of them can be completed."]
        return "\n".join(lines)


def take_census(entries: int) -> Census:
    """Enumerate the classes and solve one grid of each.

    >>> print(take_census(2))
    Clash-free grids of 2 entries: 255,150 grids in 7 classes.
    An independent count agrees.
    Every one of them can be completed.
    """
    completions = {found: attempt(found.grid)[1] for found in classes(entries)}
    return Census(entries, completions, clash_free_grids(entries))


def _tally(found: list[GridClass]) -> str:
    grids = sum(size for _, size in found)
    return f"{grids:,} grids in {len(found):,} {'classes' if found[1:] else 'class'}"
