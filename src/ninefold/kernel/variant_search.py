"""The table-driven search, which serves every variant and any limits on a cell's digits."""

import ctypes
import threading
from array import array
from collections.abc import Iterator, Sequence

from ninefold.errors import BudgetError
from ninefold.kernel.library import BYTES, INT, SIZE, bind_wide, pointer_to
from ninefold.kernel.tables import table
from ninefold.variant import Variant

BUDGET = 500_000
"""The dead ends that a search may meet on its way to a solution, or to the end."""
BUDGET_WITH_TOTALS = 5_000_000
"""The same where cages have totals: the hardest Killers need more, and each costs less."""

# The work of one kernel call: some milliseconds, so that Ctrl-C is heard between calls.
_DEAD_ENDS_A_CALL = 2_000
_SOLUTIONS_A_CALL = 50_000
_SORTED_AT_ONCE = 200

_INT64 = ctypes.c_int64
_size = bind_wide("variant_search_size", SIZE)
_search = bind_wide("variant_search", INT, *[BYTES] * 4, _INT64, _INT64, BYTES, ctypes.c_void_p)


class _Workspace(threading.local):
    """A thread's room to search in. It keeps the last rules, since questions come in runs."""

    def __init__(self) -> None:
        self.space: object = None
        self.rules = b""
        self.progress = (_INT64 * 2)()


_workspace = _Workspace()


class Search:
    """Questions about grids of one variant, which share one budget.

    ``allowed`` has a mask for each cell, with bit ``d - 1`` for each digit that it may hold.
    """

    def __init__(self, variant: Variant, budget: int | None = None) -> None:
        self._variant = variant
        self._rules = table(variant)
        has_totals = any(cage.total for cage in variant.cages)
        self._budget = budget or (BUDGET_WITH_TOTALS if has_totals else BUDGET)
        self.spent = 0

    def count(self, grid: bytes, limit: int | None, allowed: Sequence[int] | None = None) -> int:
        """The number of solutions, up to ``limit``."""
        return self._run(grid, allowed, limit or 1 << 62, None)

    def some(self, grid: bytes, limit: int, allowed: Sequence[int] | None = None) -> list[bytes]:
        """Up to ``limit`` solutions. Which ones, and their order, may differ between releases."""
        room, cells = ctypes.create_string_buffer(limit * len(grid)), len(grid)
        found = self._run(grid, allowed, limit, room)
        solutions = room.raw
        return [solutions[start : start + cells] for start in range(0, found * cells, cells)]

    def first(self, grid: bytes, solution: bytes, allowed: Sequence[int] | None = None) -> bytes:
        """The first solution in row order, given any one."""
        masks = list(allowed or [(1 << self._variant.size) - 1] * len(grid))
        for cell in (cell for cell, digit in enumerate(grid) if not digit):
            while lower := masks[cell] & (1 << solution[cell] - 1) - 1:
                masks[cell] = lower
                if not (better := self.some(grid, 1, masks)):
                    break
                solution = better[0]
            masks[cell] = 1 << solution[cell] - 1
        return solution

    def in_row_order(self, grid: bytes, allowed: Sequence[int] | None = None) -> Iterator[bytes]:
        """Every solution. A grid with too many to sort is split on its first empty cell."""
        waiting = [grid]
        while waiting:
            grid = waiting.pop()
            found = self.some(grid, _SORTED_AT_ONCE, allowed)
            if found:
                self.spent = 0
            if len(found) < _SORTED_AT_ONCE:
                yield from sorted(found)
                continue
            before, _, after = grid.partition(b"\0")
            waiting += [before + bytes([digit]) + after for digit in self._variant.digits[::-1]]

    def _run(self, grid: bytes, allowed: Sequence[int] | None, limit: int, room: object) -> int:
        size = self._variant.size
        if len(grid) != size * size or (allowed is not None and len(allowed) != len(grid)):
            raise ValueError(f"a {size}x{size} grid has {size * size} cells")
        work = _workspace
        if work.space is None:
            work.space = pointer_to(bytearray(_size()))
        rules = None if work.rules == self._rules else self._rules
        masks = None if allowed is None else array("H", allowed).tobytes()
        start: tuple[bytes | None, ...] = (rules, grid, masks)
        work.rules = b""  # Until the call has loaded them.
        found = dead_ends = 0
        while True:
            allowance = min(_DEAD_ENDS_A_CALL, self._budget - self.spent)
            stops = min(limit, found + _SOLUTIONS_A_CALL), dead_ends + allowance
            finished = _search(work.space, *start, *stops, room, work.progress)
            work.rules, start = self._rules, (None, None, None)
            # A long count has a budget for each solution, and not one for them all.
            is_counting_on = work.progress[0] > max(found, 2)
            self.spent = 0 if is_counting_on else self.spent + work.progress[1] - dead_ends
            found, dead_ends = work.progress
            if finished or found >= limit:
                return found
            if self.spent >= self._budget:
                raise BudgetError(f"the search outran its budget of {self._budget:,} dead ends")
