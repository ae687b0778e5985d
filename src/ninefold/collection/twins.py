"""Twins: puzzles that a symmetry of Sudoku carries into each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b

from ninefold.collection.transforming import canonical_form
from ninefold.grid import Grid

_SMALLEST_SIZE_WITH_MANY_SOLUTIONS = 6


def fingerprint(grid: Grid) -> bytes:
    """What twins share. The odds of a mix-up in a billion puzzles are 1 in 10^20."""
    return blake2b(canonical_form(grid), digest_size=16).digest()


class Seen:
    """A set of fingerprints, packed end to end. Python's own set takes five times the memory."""

    def __init__(self) -> None:
        self._buckets: defaultdict[int, bytearray] = defaultdict(bytearray)

    def add(self, fingerprint: bytes) -> bool:
        """True if it is new."""
        bucket = self._buckets[int.from_bytes(fingerprint[:3]) >> 6]
        if fingerprint in bucket:
            return False
        bucket += fingerprint
        return True


def relations(puzzles: Iterable[tuple[Grid, Grid]]) -> Iterator[str]:
    """A sentence for each puzzle, given with its solution, that an earlier one gives away.

    A variant has no canonical form, so there only exact repeats are noticed.
    """
    first_with_puzzle: dict[object, int] = {}
    first_with_solution: dict[object, int] = {}
    for number, (puzzle, solution) in enumerate(puzzles, 1):
        keys = [canonical_form(g) if g.variant.is_classic else g for g in (puzzle, solution)]
        twin = first_with_puzzle.setdefault(keys[0], number)
        relative = first_with_solution.setdefault(keys[1], number)
        if twin != number:
            yield f"puzzles {twin} and {number} are twins"
        elif relative != number and puzzle.variant.size >= _SMALLEST_SIZE_WITH_MANY_SOLUTIONS:
            yield f"puzzles {relative} and {number} share a solution"
